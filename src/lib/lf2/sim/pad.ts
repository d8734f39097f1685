import { buttonBit, DOWN, LEFT, RIGHT, UP, type Facing, type Input } from '../../game/input';
import { Tag } from '../model/frame';

export const BUTTON_NAMES = ['A', 'J', 'D'];
export const ATTACK = buttonBit(0);
export const JUMP = buttonBit(1);
export const DEFEND = buttonBit(2);

const KEYS = LEFT | RIGHT | UP | DOWN | ATTACK | JUMP | DEFEND;

/** A press counts for this many ticks. */
const FRESH = 5;

/** What a tap of left or right sets the tap counter to. It loses 1 a tick, and a second tap must find some left. */
const TAP = 10;
const SECOND_TAP = TAP + 1;

/** What the game remembers of one player's keys. */
export class Pad {
  held: Input = 0;
  /** The keys that went down on this tick. */
  struck: Input = 0;
  /** Freshness: `FRESH` on the tick of the press, then one less each tick. */
  attack = 0;
  jump = 0;
  defend = 0;
  /** Whether up went down later than down did, and is still fresh. */
  upAhead = 0;
  /** A bit for each of `SEQUENCES` that has had its D, its second key, and all three. */
  opened = 0;
  aimed = 0;
  armed = 0;
  /** Signed toward the last tap of left or right. A second tap before it fades starts a run. */
  taps = 0;

  copy(): Pad {
    const pad = new Pad();
    pad.held = this.held;
    pad.struck = this.struck;
    pad.attack = this.attack;
    pad.jump = this.jump;
    pad.defend = this.defend;
    pad.upAhead = this.upAhead;
    pad.opened = this.opened;
    pad.aimed = this.aimed;
    pad.armed = this.armed;
    pad.taps = this.taps;
    return pad;
  }
}

/** Summons and objects share this pad, on which nothing is ever pressed. */
export const NO_KEYS = new Pad();

export interface Sequence {
  tag: number;
  /** The two keys after D. */
  middle: Input;
  last: Input;
  /** The way that it turns the fighter, if any. */
  facing: Facing | 0;
  notation: string;
}

/** In the order in which the game tries them. */
export const SEQUENCES: readonly Sequence[] = [
  { tag: Tag.hit_Fa, middle: RIGHT, last: ATTACK, facing: 1, notation: 'D>A' },
  { tag: Tag.hit_Fa, middle: LEFT, last: ATTACK, facing: -1, notation: 'D>A' },
  { tag: Tag.hit_Ua, middle: UP, last: ATTACK, facing: 0, notation: 'D^A' },
  { tag: Tag.hit_Da, middle: DOWN, last: ATTACK, facing: 0, notation: 'DvA' },
  { tag: Tag.hit_Fj, middle: RIGHT, last: JUMP, facing: 1, notation: 'D>J' },
  { tag: Tag.hit_Fj, middle: LEFT, last: JUMP, facing: -1, notation: 'D>J' },
  { tag: Tag.hit_Uj, middle: UP, last: JUMP, facing: 0, notation: 'D^J' },
  { tag: Tag.hit_Dj, middle: DOWN, last: JUMP, facing: 0, notation: 'DvJ' },
  { tag: Tag.hit_ja, middle: JUMP, last: ATTACK, facing: 0, notation: 'DJA' },
];

const EVERY_SEQUENCE = (1 << SEQUENCES.length) - 1;

/** For each set of keys, the bits of the sequences that have one of them in that place. */
const sequencesBy = (place: 'middle' | 'last'): Uint16Array =>
  Uint16Array.from({ length: KEYS + 1 }, (_, keys) =>
    SEQUENCES.reduce((bits, sequence, index) => (keys & sequence[place] ? bits | (1 << index) : bits), 0),
  );

const BY_MIDDLE = sequencesBy('middle');
const BY_LAST = sequencesBy('last');

const isOneKey = (keys: Input): boolean => (keys & (keys - 1)) === 0;

/** Moves each sequence on by the keys that went down, or cancels it if any other key did. */
function advanceSequences(pad: Pad): void {
  const { struck, opened, aimed, armed } = pad;
  const reachingMiddle = (struck & DEFEND ? EVERY_SEQUENCE : opened) & BY_MIDDLE[struck];
  pad.armed = armed | ((aimed | reachingMiddle) & BY_LAST[struck]);
  pad.aimed = isOneKey(struck) ? reachingMiddle : 0;
  pad.opened = struck === DEFEND ? EVERY_SEQUENCE & ~(opened | aimed | armed) : 0;
}

function countTaps(pad: Pad): void {
  const way = across(pad.struck);
  if (way !== 0) pad.taps = way * (way * pad.taps > 0 ? SECOND_TAP : TAP);
  if (pad.struck & (ATTACK | JUMP | DEFEND)) pad.taps = 0;
}

/** The first tap may come in any state, so a run can start straight out of a move's recovery. */
export const isDoubleTap = ({ struck, held, taps }: Pad): boolean =>
  across(struck) * taps === SECOND_TAP && across(held) !== 0;

function notePresses(pad: Pad): void {
  const { struck } = pad;
  if (struck & ATTACK) pad.attack = FRESH;
  if (struck & JUMP) pad.jump = FRESH;
  if (struck & DEFEND) pad.defend = FRESH;
  if (struck & (UP | DOWN)) pad.upAhead = struck & DOWN ? 0 : FRESH;
  advanceSequences(pad);
  countTaps(pad);
}

export function readKeys(pad: Pad, input: Input): void {
  pad.struck = input & KEYS & ~pad.held;
  pad.held = input & KEYS;
  if (pad.attack > 0) pad.attack--;
  if (pad.jump > 0) pad.jump--;
  if (pad.defend > 0) pad.defend--;
  if (pad.upAhead > 0) pad.upAhead--;
  if (pad.taps !== 0) pad.taps += pad.taps > 0 ? -1 : 1;
  if (pad.struck !== 0) notePresses(pad);
}

/** A finished sequence that found no tag waits for one, until another key goes down. */
export function disarmStale(pad: Pad, armedBefore: number): void {
  pad.armed &= isOneKey(pad.struck) ? ~armedBefore : 0;
}

/** A tag that fires uses up every press, which is why it overrides the built-in action of the same key. */
export function spendPresses(pad: Pad): void {
  pad.attack = pad.jump = pad.defend = pad.upAhead = pad.struck = 0;
}

export const pressesAttack = (pad: Pad): boolean => pad.attack > 0 && (pad.held & ATTACK) !== 0;
export const pressesJump = (pad: Pad): boolean => pad.jump > 0 && (pad.held & JUMP) !== 0;
export const pressesDefend = (pad: Pad): boolean => pad.defend > 0 && (pad.held & DEFEND) !== 0;

/** 1 for right, -1 for left, and 0 for neither or both. */
export const across = (keys: Input): Facing | 0 =>
  ((keys & RIGHT ? 1 : 0) - (keys & LEFT ? 1 : 0)) as Facing | 0;

/** 1 for down, which is toward the viewer, -1 for up, and 0 for neither or both. */
export const inward = (keys: Input): number => (keys & DOWN ? 1 : 0) - (keys & UP ? 1 : 0);

/** As `inward`, but with both held the fresher key wins, and down wins a tie. */
export function inwardByFreshness({ held, upAhead }: Pad): number {
  if (held & UP && held & DOWN) return upAhead > 0 ? -1 : 1;
  return inward(held);
}
