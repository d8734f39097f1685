<!-- @component The card for the player's latest move: its figures, and what it left this time. -->
<script lang="ts">
  import type { Action } from '$lib/game/character';
  import { opponentOf } from '$lib/game/player';
  import type { Contact } from '$lib/game/ruleset';
  import { signed } from '$lib/lab/advantage';
  import { lastMove } from '$lib/lab/readout';
  import type { Hit } from '$lib/lab/timeline';
  import { afterFrame } from './after-frame.svelte';
  import type { Link } from './links-into';
  import type { MoveFacts } from './move-facts';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const DETAILS: Record<NonNullable<Contact['detail']>, string> = {
    counter: 'counter hit',
    throw: 'thrown',
    tech: 'throw teched',
    armour: 'absorbed',
    'guard-break': 'guard broken',
  };
  const MOST_LISTED = 4;

  /** The measuring code is not needed to play, so it is fetched once something has been pressed. */
  let analysis = $state.raw<typeof import('./move-facts')>();
  const isWanted = $derived(room.playback.length > 0 && !room.playback.timeline.isBlank);
  $effect(() => void (isWanted && import('./move-facts').then((loaded) => (analysis = loaded))));

  const { timeline, tick, player: own } = $derived(room.playback);
  const player = $derived(room.rival.isRecording ? opponentOf(own) : own);
  const move = $derived(lastMove(timeline, player, tick));
  // These hold still from tick to tick, so nothing below is measured twice.
  const { action, hit, activeTick, advantage } = $derived(move ?? ({} as Partial<NonNullable<typeof move>>));
  const knownFacts = afterFrame<Action, MoveFacts>();
  const knownLinks = afterFrame<Hit, Link[]>();
  const facts = $derived.by(() => {
    const [measure, character, measured] = [analysis?.factsOf, timeline.setup.characters[player], action];
    return measure && measured && knownFacts(measured, () => measure(character, measured));
  });
  const links = $derived.by(() => {
    const [find, played, landed] = [analysis?.linksInto, timeline, hit];
    return (find && landed && knownLinks(landed, () => find(played, landed))) ?? [];
  });

  const outcome = $derived.by(() => {
    if (!hit) return 'no contact';
    const result = hit.detail ? DETAILS[hit.detail] : { hit: 'hit', block: 'blocked' }[hit.result];
    if (hit.projectile) return `projectile ${result}`;
    const isTimed = activeTick && facts?.activeTicks && activeTick <= facts.activeTicks;
    return isTimed ? `${result} on active tick ${activeTick} of ${facts.activeTicks}` : result;
  });

  function listed(items: readonly string[]): string {
    const more = items.length > MOST_LISTED + 1 ? items.length - MOST_LISTED : 0;
    return more ? `${items.slice(0, MOST_LISTED).join(', ')} and ${more} more` : items.join(', ');
  }

  const followUps = $derived.by(() => {
    const windows = links.map(
      ({ notation, window }, index) => `${notation} (${window}${index ? '' : '-tick window'})`,
    );
    return [
      hit?.knockdown && 'Knocks down.',
      windows.length > 0 && `Links into ${listed(windows)}.`,
      facts?.cancels.length && `Cancels into ${listed(facts.cancels)}.`,
    ].filter(Boolean);
  });
</script>

<section class="card" aria-label="Last move">
  <div class="title">
    {#if action}
      <h2><code>{action.notation}</code> {action.move.replaceAll('_', ' ')}</h2>
      <span class={hit ? { good: hit.result === 'hit', blocked: hit.result === 'block' } : 'muted'}>
        {outcome}
      </span>
    {:else}
      <h2 class="muted">Last move</h2>
    {/if}
  </div>
  <dl>
    {#each ['startup', 'active', 'recovery'] as key (key)}
      <div>
        <dt>{key}</dt>
        <dd>{facts?.figures[key] ?? signed(null)}</dd>
      </div>
    {/each}
    <div>
      <dt>advantage</dt>
      <dd class={{ good: (advantage ?? 0) > 0, bad: (advantage ?? 0) < 0 }}>{signed(advantage)}</dd>
    </div>
  </dl>
  <p>{action ? followUps.join(' ') : 'Attack, and the move’s figures and what it leaves you appear here.'}</p>
</section>

<style>
  section {
    flex: none;
    padding: 10px 12px;
  }

  /* The card keeps one height, so that the controls under it hold still during play. */
  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    height: 20px;
    white-space: nowrap;
  }

  h2 {
    overflow: hidden;
    font-size: inherit;
    font-weight: 400;
    text-overflow: ellipsis;
  }

  code {
    margin-right: 3px;
    color: var(--accent);
  }

  .title span {
    font-size: 12px;
  }

  .blocked {
    color: var(--stun);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 2px;
    margin: 4px 0 6px;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    min-width: 58px;
    overflow: hidden;
  }

  dt {
    color: var(--muted);
    font-size: 11px;
  }

  dd {
    margin: 0;
    font: 20px / 1.4 var(--mono);
    white-space: nowrap;
  }

  p {
    height: 3lh;
    overflow: hidden;
    color: var(--soft);
    font-size: 12px;
    line-height: 1.35;
  }
</style>
