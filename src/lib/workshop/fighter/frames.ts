import type { Motion } from '../puppet/motions';
import { poseAt, type Clip, type Pose } from '../puppet/pose';
import { posesOf } from '../puppet/strikes';
import type { Limb, Strike } from '../puppet/strikes/strike';
import { frameOn, ticksOf, type Span } from './ticks';

/** A strike, and the ticks on which it is at full stretch. */
export interface Blow {
  strike: Strike;
  active: Span;
}

/** One picture of a move. */
export interface Frame {
  pose: Pose;
  /** The blow that the picture shows landing. */
  impact?: Strike;
  /** A limb that is out where it can be hit. */
  extended?: Limb;
}

/** Ticks that one picture may stay up before an attack looks jerky. */
const LONGEST_HOLD = 5;
const RIPPLE_PER_TICK = 0.06;

/** Pictures are spread evenly, so this finds the fewest that change exactly as each blow starts and ends. */
function frameCount(blows: readonly Blow[], total: number): number {
  const changes = blows.flatMap(({ active: [first, last] }) => [first, last + 1]);
  let count = Math.ceil(total / LONGEST_HOLD);
  while (changes.some((tick) => frameOn(tick, count, total) === frameOn(tick - 1, count, total))) count++;
  return count;
}

/** Wind-up, impact and follow-through, with the impact on exactly the active ticks. */
export function attackFrames(blows: readonly Blow[], total: number, stance: Pose): Frame[] {
  const count = frameCount(blows, total);
  const beats = blows.map(({ strike, active }) => ({
    strike,
    poses: posesOf(strike, stance),
    first: frameOn(active[0], count, total),
    last: frameOn(active[1], count, total),
  }));
  const final = beats[beats.length - 1];
  // A somersault goes on round instead of unwinding.
  const spin = 360 * Math.round(final.poses.followThrough.spin / 360);
  const clip: Clip = [
    [-1.3, beats[0].poses.rest],
    ...beats.flatMap(({ poses, first, last }): Clip => [
      [first - 1, poses.windUp],
      [first, poses.impact],
      [last, poses.impact],
    ]),
    [final.last + 1, final.poses.followThrough],
    [count, { ...final.poses.rest, spin }],
  ];
  return Array.from({ length: count }, (_, index) => {
    const landing = beats.find(({ first, last }) => index >= first && index <= last);
    return {
      pose: { ...poseAt(clip, index), ripple: ticksOf(index, count, total)[0] * RIPPLE_PER_TICK },
      impact: landing?.strike,
      extended: index === final.last + 1 ? final.strike.limb : landing?.strike.limb,
    };
  });
}

export const motionFrames = (motion: Motion, count: number, stance: Pose): Frame[] =>
  Array.from({ length: count }, (_, index) => ({ pose: motion(stance, index / count) }));
