<!-- @component Lies over a fighter, so that it can be moved by pointer or by keyboard. -->
<script lang="ts">
  import { floorPointAt, pictureBounds, type Camera, type FloorPoint } from '$lib/browser/stage';
  import type { Stage } from '$lib/game/ruleset';
  import type { Body } from '$lib/game/scene';
  import { nudged } from './moving';

  interface Props {
    label: string;
    fighter: Body;
    stage: Stage;
    camera: Camera;
    onmove: (to: FloorPoint, done: boolean) => void;
  }

  const { label, fighter, stage, camera, onmove }: Props = $props();

  /** In CSS pixels. A shaky click must not start a new take. */
  const LEAST_DRAG = 4;

  const bounds = $derived(pictureBounds(camera, stage, fighter));
  let grip: { event: PointerEvent; from: FloorPoint; to?: FloorPoint } | null = null;

  function pickUp(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { event, from: { x: fighter.x, z: fighter.z } };
  }

  function drag({ clientX, clientY }: PointerEvent) {
    if (!grip) return;
    const [across, down] = [clientX - grip.event.clientX, clientY - grip.event.clientY];
    if (!grip.to && Math.hypot(across, down) < LEAST_DRAG) return;
    const x = camera.x + grip.from.x * camera.scale + across * camera.density;
    const y = camera.y + grip.from.z * camera.scale + down * camera.density;
    grip.to = floorPointAt(camera, stage, x, y);
    onmove(grip.to, false);
  }

  function putDown() {
    if (grip?.to) onmove(grip.to, true);
    grip = null;
  }

  function nudge(event: KeyboardEvent) {
    const to = nudged(fighter, stage, event);
    if (!to) return;
    event.preventDefault();
    onmove(to, true);
  }

  // Play may resume in the middle of a drag.
  $effect(() => putDown);
</script>

<div
  role="slider"
  tabindex="0"
  title="Drag to move, or use the arrow keys"
  aria-label={label}
  aria-valuemin={stage.minX}
  aria-valuemax={stage.maxX}
  aria-valuenow={Math.round(fighter.x)}
  style:left="{bounds.x / camera.density}px"
  style:top="{bounds.y / camera.density}px"
  style:width="{bounds.w / camera.density}px"
  style:height="{bounds.h / camera.density}px"
  onpointerdown={pickUp}
  onpointermove={drag}
  onlostpointercapture={putDown}
  onkeydown={nudge}
></div>

<style>
  div {
    position: absolute;
    border-radius: var(--radius);
    cursor: grab;
    touch-action: none;
  }

  div:hover {
    background: #ffffff0f;
  }

  div:active {
    cursor: grabbing;
  }
</style>
