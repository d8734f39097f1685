<!-- @component Asks what to do with an import that looks like a new version of a pack. Nothing is written yet. -->
<script lang="ts">
  import { importing } from '$lib/browser/library/importing.svelte';
  import type { Pack, StoredPack } from '$lib/browser/library/packs';
  import Dialog from '../common/Dialog.svelte';
  import { count, dayOf } from './wording';

  const { pack, earlier }: { pack: Pack; earlier: StoredPack } = $props();

  const paths = $derived(new Set(pack.characters.map(({ path }) => path)));
  const missing = $derived(earlier.characters.filter(({ path }) => !paths.has(path)));
</script>

<Dialog title="Replace {earlier.name}?" onclose={() => importing.dismiss()}>
  <p>
    You imported a pack of this name on {dayOf(earlier.imported)}. If the new one replaces it, your rooms,
    presets and trials go on with the new characters.
  </p>
  {#if missing.length > 0}
    <p class="bad">
      The new one lacks {count(missing.length, 'character')}, such as <bdi>{missing[0].name}</bdi>{pack
        .problems.errors > 0
        ? `, and has ${count(pack.problems.errors, 'error')}`
        : ''}.
    </p>
  {/if}
  {#snippet actions(close)}
    <button class="button" onclick={close}>Cancel</button>
    <button class="button" onclick={() => importing.choose('keep both')}>Keep both</button>
    <button class="button primary" onclick={() => importing.choose('replace')}>Replace</button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
