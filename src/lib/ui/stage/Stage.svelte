<!-- @component One tick of a timeline, with the HUD over it. It fills its parent. -->
<script lang="ts">
  import { roster } from '$lib/browser/library';
  import { cameraFor, drawStage, floorPointAt, shotOf } from '$lib/browser/stage';
  import type { Camera, FloorPoint, OverlayKind } from '$lib/browser/stage';
  import { hasDepth } from '$lib/browser/stage/camera';
  import { bothPlayers, PLAYERS, type Player } from '$lib/game/player';
  import type { Scene } from '$lib/game/scene';
  import type { Timeline } from '$lib/lab/timeline';
  import { prefersReducedMotion } from 'svelte/motion';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import BoxLegend from './BoxLegend.svelte';
  import FighterHandle from './FighterHandle.svelte';
  import Hud from './Hud.svelte';
  import { withFighterAt } from './moving';

  interface Props {
    timeline: Timeline;
    tick: number;
    scene: Scene;
    overlays: readonly OverlayKind[];
    showInputs?: boolean;
    sparks?: boolean;
    /** Leaves out the HUD. `solo` also keeps the camera on player 1 alone. */
    bare?: boolean | 'solo';
    draggable?: boolean;
    /** `done` is true for the last move of a drag, and for each move by keyboard. */
    ondrag?: (player: Player, to: FloorPoint, done: boolean) => void;
    /** Whether the next click picks a spot on the floor. */
    placing?: boolean;
    onplace?: (at: FloorPoint) => void;
  }

  const {
    timeline,
    tick,
    scene,
    overlays,
    showInputs,
    sparks = true,
    bare,
    draggable,
    ondrag,
    placing,
    onplace,
  }: Props = $props();

  const INPUT_ROW_HEIGHT = 22;
  const MOST_INPUT_ROWS = 12;

  let canvas: HTMLCanvasElement;
  let size = $state.raw<DOMRectReadOnly>();
  let artVersion = $state(0);
  /** The camera holds still during a drag, or the fighter would slip from under the pointer. */
  let drag = $state.raw<{ player: Player; to: FloorPoint; camera: Camera } | null>(null);

  const { stage } = $derived(timeline.ruleset);
  const characters = $derived(timeline.setup.characters);
  const art = $derived(bothPlayers((player) => roster.artOf(characters[player])));
  const density = $derived(devicePixelRatio.current ?? 1);
  const width = $derived(Math.round((size?.width ?? 1) * density) || 1);
  const height = $derived(Math.round((size?.height ?? 1) * density) || 1);
  const shown = $derived(drag ? withFighterAt(scene, drag.player, drag.to) : scene);
  const framed: Scene = $derived(
    bare === 'solo' ? { ...scene, fighters: [scene.fighters[0], scene.fighters[0]] } : scene,
  );
  const camera = $derived(drag?.camera ?? cameraFor(framed, stage, { width, height, density }));
  const inputRows = $derived(Math.min(Math.floor(height / density / 2 / INPUT_ROW_HEIGHT), MOST_INPUT_ROWS));

  $effect(() => {
    const stops = art.map((each) => each.onChange(() => artVersion++));
    return () => stops.forEach((stop) => stop());
  });

  $effect(() => {
    void artVersion;
    const shot = shotOf(timeline, tick, shown, { art, overlays, calm: prefersReducedMotion.current });
    drawStage(canvas.getContext('2d', { alpha: false })!, camera, sparks ? shot : { ...shot, sparks: [] });
  });

  function move(player: Player, to: FloorPoint, done: boolean) {
    drag = done ? null : { player, to, camera };
    ondrag?.(player, to, done);
  }

  /** A press from the keyboard has no position, and picks the spot between the fighters. */
  function place({ detail, offsetX, offsetY }: MouseEvent) {
    const [first, second] = scene.fighters;
    const middle = { x: Math.round((first.x + second.x) / 2), z: Math.round((first.z + second.z) / 2) };
    onplace?.(detail === 0 ? middle : floorPointAt(camera, stage, offsetX * density, offsetY * density));
  }
</script>

<section aria-label="Stage" bind:contentRect={size}>
  <canvas bind:this={canvas} {width} {height}>
    {characters[0].data.name} against {characters[1].data.name}
  </canvas>
  <div class="hud">
    {#if !bare}<Hud {timeline} {tick} {scene} inputRows={showInputs ? inputRows : 0} />{/if}
    <BoxLegend {overlays} hasDepth={hasDepth(stage)} />
  </div>
  {#if placing}
    <button aria-label="Place it on the floor" onclick={place}></button>
  {:else if draggable}
    {#each PLAYERS as player (player)}
      <FighterHandle
        label="Player {player + 1} position"
        fighter={shown.fighters[player]}
        {stage}
        {camera}
        onmove={(to, done) => move(player, to, done)}
      />
    {/each}
  {/if}
</section>

<style>
  section {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
    background: #1c2232;
    container: stage / size;
    user-select: none;
  }

  canvas,
  .hud,
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .hud {
    contain: strict;
    pointer-events: none;
  }

  button {
    padding: 0;
    border: 0;
    outline-offset: -2px;
    background: none;
    cursor: crosshair;
  }
</style>
