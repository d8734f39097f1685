<!-- @component The page of the move that an input names. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { resolve } from '$app/paths';
  import Select from '$lib/ui/common/Select.svelte';
  import { addressWith, visit } from '../address';
  import type { Sheet } from '../sheet';
  import MoveStudy from './MoveStudy.svelte';

  const { sheet, input }: { sheet: Sheet; input: string } = $props();

  const move = $derived(sheet.moves.find((each) => each.input === input));
  const options = $derived(
    sheet.moves.map(({ input, move }) => ({ value: input, label: `${input} · ${move}` })),
  );
</script>

<div class="toolbar">
  <a class="button" href={resolve(addressWith({ move: null }))}><ChevronLeft /> All moves</a>
  <Select aria-label="Move" value={input} {options} onchange={(move) => visit({ move })} />
</div>
{#if move}
  {#key move}<MoveStudy {sheet} {move} />{/key}
{:else}
  <p class="card notice bad" role="alert">{sheet.entry.name} has no move "{input}".</p>
{/if}
