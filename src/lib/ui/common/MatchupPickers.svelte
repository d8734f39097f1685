<!-- @component The header's choice of a character and an opponent from the same game. -->
<script lang="ts">
  import { roster, type Entry } from '$lib/browser/library';
  import { characterOptions } from './character-options';
  import HeaderControls from './HeaderControls.svelte';
  import Select from './Select.svelte';

  interface Props {
    entry: Entry | undefined;
    againstId: string | null;
    onpick: (character: string, against?: string) => void;
  }

  const { entry, againstId, onpick }: Props = $props();

  const rivals = $derived(roster.entries.filter(({ ruleset }) => ruleset === entry?.ruleset));
</script>

<HeaderControls>
  {#if roster.entries.length > 0}
    <Select
      aria-label="Character"
      value={entry?.id ?? ''}
      options={characterOptions(roster.entries)}
      onchange={(id) => onpick(id)}
    />
  {/if}
  {#if entry}
    <span class="muted">vs</span>
    <Select
      aria-label="Opponent"
      value={againstId ?? entry.id}
      options={characterOptions(rivals)}
      onchange={(against) => onpick(entry.id, against)}
    />
  {/if}
</HeaderControls>
