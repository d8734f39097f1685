import { max } from 'd3-array';
import type { Span } from '$lib/lab/meter';
import type { MoveFile } from '$lib/workshop/edit/foitin/folder';
import { gapsIn } from '$lib/workshop/edit/foitin/ranges';
import { activeOf, hitSpans, totalOf } from '$lib/workshop/edit/foitin/timing';
import { PHASE_STYLES } from '../../meter/phases';

const FEWEST_TICKS = 30;
const ROUND_TICKS = 10;
/** Room to drag the total into. */
const SPARE = 1.25;
const LONG_STEP = 10;

export const axisLength = (total: number): number =>
  Math.max(FEWEST_TICKS, Math.ceil((total * SPARE) / ROUND_TICKS) * ROUND_TICKS);

/** The phases as the file declares them. */
export function phasesOf(file: MoveFile): (Span & { color: string })[] {
  const whole = { from: 1, to: totalOf(file) };
  const active = activeOf(file);
  if (!active) return [{ ...whole, color: PHASE_STYLES.movement.color }];
  const release = file.projectile?.tick;
  const hits = [...hitSpans(file), ...(release ? [{ from: release, to: release }] : [])];
  return [
    ...gapsIn(hits, whole).map((gap) => ({
      ...gap,
      color: PHASE_STYLES[gap.to < active.from ? 'startup' : 'recovery'].color,
    })),
    ...hits.map((hit) => ({ ...hit, color: PHASE_STYLES.active.color })),
  ];
}

/** A bar for each tick's root motion, forward being up, in a lane that is 1 high each way and 1 wide a tick. */
export function motionPath({ root_motion: steps = [] }: MoveFile): string {
  const longest = max(steps, Math.abs) || 1;
  return steps.map((step, index) => `M${index + 0.05} 0v${-step / longest}h0.9V0z`).join('');
}

/** Where a slider's key leads. */
export function tickAfterKey(key: string, tick: number, total: number): number | undefined {
  const steps = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -LONG_STEP,
    PageUp: LONG_STEP,
  };
  const targets = { Home: 0, End: total };
  return key in steps ? tick + steps[key as keyof typeof steps] : targets[key as keyof typeof targets];
}
