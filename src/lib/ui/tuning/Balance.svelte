<!-- @component The balance checks that play a character. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { fromPlain, Run } from '$lib/browser/analysis';
  import { linksTo } from '$lib/browser/replays/links';
  import type { Character } from '$lib/game/character';
  import type { Finding } from '$lib/workshop/balance';
  import { USUAL_EFFORT } from '$lib/workshop/balance/effort';
  import Progress from './Progress.svelte';

  const { character }: { character: Character } = $props();

  const LONGER = 5;

  let effort = $state(USUAL_EFFORT);
  let run = $state.raw<Run<'balance'> | null>(null);
  const findings = $derived(run?.result?.findings ?? []);

  $effect(() => {
    const started = new Run('balance', [character, character], { effort });
    run = started;
    return () => started.stop();
  });

  function fragmentOf({ proof }: Finding): string {
    const take = fromPlain(proof!, [character, character]);
    return new URL(linksTo({ take, tick: 0, dummy: null }).full).hash.slice(1);
  }
</script>

<section aria-label="Balance checks">
  <Progress {run} label="Playing every move…" />
  {#if findings.length > 0}
    <ul>
      {#each findings as finding, index (index)}
        <li>
          <span>warning</span>
          {finding.message}
          {#if finding.proof}<a href={resolve(`/#${fragmentOf(finding)}`)}>Open in the room</a>{/if}
        </li>
      {/each}
    </ul>
  {/if}
  <p role="status" class={findings.length > 0 ? 'muted' : 'good'}>
    {#if run?.status === 'finished'}
      {findings.length > 0
        ? 'These are warnings: the character plays all the same.'
        : 'Every attack connects, every cancel combos, and no infinite was found.'}
    {/if}
  </p>
  {#if run?.status === 'finished' && !run.result?.complete}
    <p class="muted">The search for infinites stopped before it had tried everything.</p>
    <button class="button" onclick={() => (effort *= LONGER)}>Search longer</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    overflow-wrap: anywhere;
  }

  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0 0 0 10px;
    border-left: 2px solid var(--line-strong);
    color: var(--soft);
    list-style: none;
  }

  span {
    margin-right: 4px;
    color: var(--accent);
  }

  a {
    margin-left: 6px;
    white-space: nowrap;
  }

  button {
    justify-self: start;
  }
</style>
