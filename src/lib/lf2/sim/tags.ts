import type { Input } from '../../game/input';
import { Tag, type Frame } from '../model/frame';
import { Next } from '../model/names';
import { beginMove } from './conduct';
import { turn, whole, type Entity } from './entity';
import { dropGuise } from './forms';
import { disarmStale, readKeys, SEQUENCES, spendPresses, type Sequence } from './pad';
import { gainMp } from './vitals';
import { carriesHeavy } from './weapons';
import type { World } from './world';

/** Each full thousand in a frame's `mp` is a price in hp. */
const HP_PRICE = { per: 1000, hp: 10 };

export const mpCost = ({ mp }: Frame): number => mp % HP_PRICE.per;
export const hpCost = ({ mp }: Frame): number => Math.max(0, whole(mp / HP_PRICE.per)) * HP_PRICE.hp;

/** The frame that a `hit_` tag's value leads to. */
export function taggedFrame({ form }: Pick<Entity, 'form'>, value: number): Frame | undefined {
  if (value === 0) return undefined;
  return Math.abs(value) === Next.idle ? form.idle : form.frames[Math.abs(value)];
}

function followTag(world: World, fighter: Entity, value: number, notation: string): void {
  const frame = taggedFrame(fighter, value);
  if (!frame || fighter.mp < mpCost(frame) || fighter.hp <= hpCost(frame)) return;
  gainMp(fighter, -mpCost(frame));
  fighter.hp -= hpCost(frame);
  fighter.frame = frame;
  if (value < 0) turn(fighter);
  spendPresses(fighter.pad);
  beginMove(world, fighter, notation);
}

/** Whether the sequence was used up, which it is even when its cost cannot be paid. */
function trySequence(world: World, fighter: Entity, { tag, facing, notation }: Sequence): boolean {
  const value = fighter.frame.tags[tag];
  if (tag === Tag.hit_ja) {
    if (dropGuise(world, fighter)) {
      spendPresses(fighter.pad);
      beginMove(world, fighter, notation);
      return true;
    }
    const { lastResort } = fighter.form.rules;
    if (lastResort && value === lastResort.frame && fighter.hp > lastResort.hp) return true;
  }
  if (value === 0) return false;
  followTag(world, fighter, value, notation);
  if (facing !== 0) fighter.facing = facing;
  return true;
}

function trySequences(world: World, fighter: Entity): void {
  if (carriesHeavy(fighter)) return;
  const { pad } = fighter;
  for (let index = 0; index < SEQUENCES.length; index++) {
    const bit = 1 << index;
    if (!(pad.armed & bit) || !trySequence(world, fighter, SEQUENCES[index])) continue;
    pad.armed &= ~bit;
    // A move that came out has used the presses, so no other sequence gets them.
    if (world.conduct[fighter.slot].began) pad.armed = pad.opened = pad.aimed = 0;
  }
}

/** `hit_a`, `hit_d` and `hit_j` answer to the strictly freshest of the three keys, and use it up. */
function trySingleKeys(world: World, fighter: Entity): void {
  const { pad, frame } = fighter;
  const { attack, jump, defend } = pad;
  if (attack > jump && attack > defend && frame.tags[Tag.hit_a] !== 0) {
    pad.attack = 0;
    followTag(world, fighter, frame.tags[Tag.hit_a], 'A');
  } else if (defend > attack && defend > jump && frame.tags[Tag.hit_d] !== 0) {
    pad.defend = 0;
    followTag(world, fighter, frame.tags[Tag.hit_d], 'D');
  } else if (jump > attack && jump > defend && frame.tags[Tag.hit_j] !== 0) {
    pad.jump = 0;
    followTag(world, fighter, frame.tags[Tag.hit_j], 'J');
  }
}

/** Reads a fighter's keys and follows the `hit_` tags that they call for. */
export function answerTags(world: World, fighter: Entity, input: Input): void {
  const { pad } = fighter;
  const armedBefore = pad.armed;
  readKeys(pad, input);
  if (fighter.defendLock > 0) fighter.defendLock--;
  if (pad.armed !== 0) {
    if (fighter.frame.hasTags || fighter.guise) trySequences(world, fighter);
    if (pad.struck !== 0) disarmStale(pad, armedBefore);
  }
  if ((pad.attack | pad.jump | pad.defend) !== 0 && fighter.frame.hasTags) trySingleKeys(world, fighter);
}
