import { OPTIONAL_CLIPS, REQUIRED_CLIPS } from '../../../foitin/values';
import { sameName } from '../../../game/spelling';
import { portableName } from '../../edit/names';

/* What a folder's name says about the clip in it. */

export const DASHES = { forward: 'dash_f', back: 'dash_b' };

const KNOWN: readonly string[] = [...REQUIRED_CLIPS, ...OPTIONAL_CLIPS, ...Object.values(DASHES)];

const ALIASES: [name: string, aliases: string[]][] = [
  ['idle', ['stand', 'standing', 'stance']],
  ['walk_f', ['walk', 'walking', 'walk forward', 'walk fwd', 'forward']],
  ['walk_b', ['walk back', 'walk backward', 'walk backwards', 'back', 'backward']],
  ['crouch', ['crouching', 'crouch idle', 'duck']],
  ['jump', ['jumping', 'jump up']],
  ['block', ['blocking', 'guard', 'defend']],
  ['hit', ['hurt', 'hitstun', 'get hit', 'take hit', 'damage']],
  ['knockdown', ['knocked down', 'down', 'fall down']],
  ['getup', ['wakeup', 'stand up', 'rise']],
  ['landing', ['land']],
  ['pre_jump', ['squat']],
  ['dash_f', ['dash', 'dash forward']],
  ['dash_b', ['dash back', 'back dash']],
];

/** The name by which the game knows a clip: `Walk Back` is `walk_b`. An attack keeps its own. */
export function moveNameOf(written: string): string {
  const isWritten = (name: string): boolean => sameName(name, written);
  const known = KNOWN.find(isWritten) ?? ALIASES.find(([, aliases]) => aliases.some(isWritten))?.[0];
  return known ?? portableName(written);
}

/** Clips that a fighter often has, and that the lab has no use for. */
const UNUSED = /^(win|victory|intro|taunt|lose|defeat|death|die|dead|ko|dizzy|turn|run|fall)[\s_-]*\d*$/i;

export const isUnused = (name: string): boolean => UNUSED.test(name);
export const isAttack = (name: string): boolean => !KNOWN.includes(name);
export const isAirborne = (name: string): boolean =>
  /jump|(?<![a-z])air|aerial|dive|launched|thrown|^j[._-]/i.test(name);

/** How a clip stands on the floor, which decides what its frames can be lined up by. */
export type Footwork = 'planted' | 'stepping' | 'airborne';

export function footworkOf(name: string): Footwork {
  if (isAirborne(name)) return 'airborne';
  return /^(walk|dash)_[fb]$/.test(name) ? 'stepping' : 'planted';
}

/** What a missing clip is made of: another one, backward or as it is. Failing that, it is idle's first frame. */
export const BORROWED = new Map([
  ['walk_f', { from: 'walk_b', isBackward: true }],
  ['walk_b', { from: 'walk_f', isBackward: true }],
  ['jump', { from: 'jump_f', isBackward: false }],
  ['knockdown', { from: 'hit', isBackward: false }],
  ['getup', { from: 'knockdown', isBackward: true }],
]);
