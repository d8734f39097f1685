<!-- @component The take's latest combos, as notation. -->
<script lang="ts">
  import { combosIn, type TakenCombo } from '$lib/lab/combo/read-back';
  import { describeTotals } from '$lib/lab/combo/wording';
  import { countUpTo } from '$lib/lab/events';
  import { setupBefore } from '$lib/lab/trial/from-take';
  import Group from '../Group.svelte';
  import type { Room } from '../room.svelte';
  import Row from './Row.svelte';
  import { typed } from './typed.svelte';

  const { room }: { room: Room } = $props();

  const MOST_LISTED = 6;

  const timeline = $derived(room.playback.timeline);
  /** The list is made again only when this changes, and not on every tick. */
  const contacts = $derived(countUpTo(timeline.hits, room.playback.length));
  const combos = $derived(contacts > 0 ? combosIn(timeline, MOST_LISTED, listedSince()).reverse() : []);

  /** The tick on which the earliest of them began. Hours of hits before it need not be read. */
  function listedSince(): number {
    let left = MOST_LISTED;
    return (
      timeline.hits.findLast(({ result, combo }) => result === 'hit' && combo === 1 && --left === 0)?.tick ??
      1
    );
  }

  function pick(combo: TakenCombo) {
    typed.text = combo.notation;
    typed.asDone = setupBefore(timeline, combo);
    typed.origin = 'take';
    document.querySelector<HTMLElement>('[aria-label="Combo"]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Group title="In this take" note={combos.length > 0 ? 'latest first' : undefined}>
  {#each combos as combo, index (index)}
    {const isOwn = $derived(timeline.setup.characters[combo.attacker] === room.characters[0])}
    <Row
      notation={combo.notation}
      name={combo.attacker === 0 ? `Tick ${combo.since + 1}` : `${room.names[1]}, tick ${combo.since + 1}`}
      figure={describeTotals(combo)}
      onclick={() => (isOwn ? pick(combo) : room.playback.seek(combo.since))}
    />
  {:else}
    <p class="muted">Combos that land are written here. Choose one to time it or practise it.</p>
  {/each}
</Group>
