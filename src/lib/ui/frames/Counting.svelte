<script lang="ts">
  const { tickRate }: { tickRate: number } = $props();
</script>

<aside class="muted" aria-label="How the figures are counted">
  <p>
    <b>Startup</b> includes the first active tick: a move with startup 6 can hit on its 6th tick. There are {tickRate}
    ticks a second, and hitstop is never counted.
  </p>
  <p>
    <b>Advantage</b> is how many ticks sooner the attacker can act. A move that is -8 on block is punished by
    startup 8 or less. <b>KD</b> counts until the opponent has risen.
  </p>
  <p>
    <b>Every figure is measured</b> by playing the move, away from the walls, at the distance where it lands
    soonest.
    <b>Reach</b> is the furthest apart the fighters can start, in pixels.
  </p>
</aside>

<style>
  aside {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: 8px 28px;
    font-size: 12px;
  }

  b {
    color: var(--soft);
    font-weight: 600;
  }
</style>
