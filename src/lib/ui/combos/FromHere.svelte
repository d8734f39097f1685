<!-- @component The best combos from one tick of a take, for either fighter. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { describeEnding } from '$lib/analysis/search/wording';
  import { fromPlain, Run, toPlain } from '$lib/browser/analysis';
  import { PLAYERS, type Pair, type Player } from '$lib/game/player';
  import { takeUpTo, type Take } from '$lib/lab/take';
  import Dialog from '../common/Dialog.svelte';
  import Notation from './Notation.svelte';
  import Status from './Status.svelte';

  interface Props {
    take: Take;
    tick: number;
    /** The attacker to begin with. */
    player: Player;
    names: Pair<string>;
    /** Given the take with the combo played on from the tick. */
    onplay: (take: Take, tick: number) => void;
    onclose: () => void;
  }

  const { take, tick, player: first, names, onplay, onclose }: Props = $props();

  const COUNT = 6;
  const LONGER = 6;

  let player = $derived(first);
  let seconds = $state(10);
  let run = $state.raw<Run<'combos'>>();

  $effect(() => {
    const request = { take: toPlain(takeUpTo(take, tick)), tick, player, constraints: { count: COUNT } };
    const started = new Run('combos', take.setup.characters, request, seconds);
    run = started;
    return () => started.stop();
  });

  const combos = $derived(run?.result?.combos.slice(0, COUNT) ?? []);
</script>

<Dialog title="Best combo from tick {tick}" width={560} {onclose}>
  <div class="players" role="group" aria-label="Attacker">
    {#each PLAYERS as each (each)}
      <button class="button" aria-pressed={each === player} onclick={() => (player = each)}>
        {names[each]}
      </button>
    {/each}
  </div>
  {#if run}<Status {run} onlonger={() => (seconds *= LONGER)} />{/if}
  <ol>
    {#each combos as combo, index (index)}
      <li>
        <button
          onclick={() => {
            onplay({ ...fromPlain(combo.take, take.setup.characters), setup: take.setup }, tick);
            onclose();
          }}
        >
          <span>
            <Notation {combo} />
            <span class="muted figures">
              {combo.damage} damage · {combo.hits}
              {combo.hits === 1 ? 'hit' : 'hits'} · {describeEnding(combo)}
              {#if combo.windows.length > 0}· tightest window {Math.min(...combo.windows)}{/if}
            </span>
          </span>
          <Play />
        </button>
      </li>
    {/each}
  </ol>
  {#if combos.length === 0 && run?.status === 'finished'}
    <p class="muted">
      {names[player]} can land nothing from here: the opponent is out of reach or recovers first.
    </p>
  {/if}
</Dialog>

<style>
  .players {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  ol {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    width: 100%;
    padding: 7px 12px;
    border: 0;
    border-radius: var(--radius);
    background: var(--raised);
    text-align: left;
    cursor: pointer;
  }

  li button:hover {
    background: var(--hover);
  }

  .figures {
    display: block;
    color: var(--soft);
    font-size: 12px;
  }
</style>
