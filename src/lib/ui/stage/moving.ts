import type { FloorPoint } from '$lib/browser/stage';
import { clamp } from '$lib/browser/stage/camera';
import { bothPlayers, type Player } from '$lib/game/player';
import type { Stage } from '$lib/game/ruleset';
import type { Scene } from '$lib/game/scene';

const STEP = 10;

/** Where a key moves a fighter: arrows by a step, or a pixel with Shift, and Home and End to the walls. */
export function nudged(from: FloorPoint, stage: Stage, { key, shiftKey }: KeyboardEvent): FloorPoint | null {
  const step = shiftKey ? 1 : STEP;
  const moves = new Map([
    ['ArrowLeft', [-step, 0]],
    ['ArrowRight', [step, 0]],
    ['ArrowUp', [0, -step]],
    ['ArrowDown', [0, step]],
    ['Home', [-Infinity, 0]],
    ['End', [Infinity, 0]],
  ]);
  const [across, deep] = moves.get(key) ?? [0, 0];
  const x = clamp(from.x + across, stage.minX, stage.maxX);
  const z = clamp(from.z + deep, stage.minZ, stage.maxZ);
  return x === from.x && z === from.z ? null : { x: Math.round(x), z: Math.round(z) };
}

/** The scene with one fighter somewhere else, as it looks in the middle of a drag. */
export function withFighterAt(scene: Scene, player: Player, to: FloorPoint): Scene {
  const fighter = scene.fighters[player];
  const shift = <T extends { x: number }>(part: T): T => ({ ...part, x: part.x + to.x - fighter.x });
  const moved = { ...fighter, ...to, boxes: fighter.boxes.map(shift), points: fighter.points.map(shift) };
  return { ...scene, fighters: bothPlayers((each) => (each === player ? moved : scene.fighters[each])) };
}
