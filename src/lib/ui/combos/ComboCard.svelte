<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { resolve } from '$app/paths';
  import type { Pathname } from '$app/types';
  import { describeEnding } from '$lib/analysis/search/wording';
  import type { PlainCombo } from '$lib/browser/analysis';
  import { copyText } from '../common/files';
  import { notify } from '../common/toasts.svelte';
  import Figures from '../frames/Figures.svelte';
  import Notation from './Notation.svelte';

  const { combo, place, link }: { combo: PlainCombo; place: number; link: Pathname } = $props();

  const figures = $derived([
    { label: 'damage', value: combo.loop === null ? combo.damage : '∞' },
    { label: combo.hits === 1 ? 'hit' : 'hits', value: combo.loop === null ? combo.hits : '∞' },
    { label: 'carry, px', value: combo.carry },
    { label: 'after', value: describeEnding(combo) },
  ]);
  const tightest = $derived(Math.min(...combo.windows));

  async function copy() {
    notify((await copyText(combo.notation)) ? 'Notation copied.' : 'This browser did not allow copying.');
  }
</script>

<section class="card" aria-label="Chosen combo">
  <h2 class="eyebrow">{place === 1 ? 'Best combo' : `Number ${place}`}</h2>
  <p class="notation"><Notation {combo} /></p>
  <Figures items={figures}>{#snippet children({ value })}{value}{/snippet}</Figures>
  <p class="muted">
    {#if combo.windows.length > 0}
      Its tightest window is {tightest} {tightest === 1 ? 'tick' : 'ticks'}, before any input buffer.
    {:else}
      A single move, with nothing to time.
    {/if}
  </p>
  <div class="actions">
    <a class="button primary" href={resolve(link)}>
      <Play fill="currentColor" /> Open in the room
    </a>
    <button class="button" onclick={copy}>Copy notation</button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 14px 16px 16px;
  }

  .notation {
    color: var(--accent);
    font-size: 17px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: auto;
  }
</style>
