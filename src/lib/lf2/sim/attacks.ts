import { DIRECTIONS } from '../../game/input';
import { ObjectType } from '../files/data';
import { Pose } from '../model/names';
import { beginMove, BUILT_IN } from './conduct';
import { NOBODY, type Entity } from './entity';
import { gainMp } from './vitals';
import { inSlot, tossCoin, type World } from './world';

/* What A does, by what the fighter is doing and holding. */

/** Starts one of the engine's own moves. A character that lacks the frame ignores the key. */
export function begin(world: World, fighter: Entity, number: number): boolean {
  const frame = fighter.form.frames[number];
  if (!frame) return false;
  fighter.frame = frame;
  fighter.age = 0;
  beginMove(world, fighter, BUILT_IN);
  return true;
}

/** Punches and jump attacks charge what mp there is, and come out regardless. */
function beginOnCredit(world: World, fighter: Entity, number: number): void {
  if (!begin(world, fighter, number)) return;
  gainMp(fighter, -fighter.frame.mp);
  fighter.mp = Math.max(0, fighter.mp);
}

function beginIfPaid(world: World, fighter: Entity, number: number): void {
  const cost = fighter.form.frames[number]?.mp ?? 0;
  if ((cost <= 0 || fighter.mp >= cost) && begin(world, fighter, number)) gainMp(fighter, -cost);
}

const aims = ({ pad }: Entity): boolean => (pad.held & DIRECTIONS) !== 0;

/** One of two frames at random, or the one that the character has. */
function either(world: World, { form }: Entity, first: number, second: number): number {
  const [chosen, other] = tossCoin(world) ? [first, second] : [second, first];
  return form.frames[chosen] ? chosen : other;
}

function standingWeaponPose(world: World, fighter: Entity): number {
  if (fighter.grip === ObjectType.heavyWeapon) return Pose.heavyThrow;
  if (fighter.grip === ObjectType.drink) return Pose.drink;
  if (fighter.grip === ObjectType.thrownWeapon) return Pose.lightThrow;
  if (aims(fighter) && inSlot(world, fighter.weapon)?.form.rules.easilyThrown) return Pose.lightThrow;
  return either(world, fighter, Pose.swing, Pose.otherSwing);
}

export function attackStanding(world: World, fighter: Entity): void {
  if (fighter.weapon !== NOBODY) begin(world, fighter, standingWeaponPose(world, fighter));
  else if (fighter.superPunchMark > 0 || world.room.starts[fighter.slot].superPunch) {
    begin(world, fighter, Pose.superPunch);
  } else beginOnCredit(world, fighter, either(world, fighter, Pose.punch, Pose.otherPunch));
}

export function attackRunning(world: World, fighter: Entity): void {
  const { weapon, grip } = fighter;
  if (weapon === NOBODY) beginIfPaid(world, fighter, Pose.runAttack);
  else if (grip === ObjectType.heavyWeapon) begin(world, fighter, Pose.heavyThrow);
  else if (grip === ObjectType.thrownWeapon || aims(fighter)) begin(world, fighter, Pose.lightThrow);
  else begin(world, fighter, grip === ObjectType.drink ? Pose.drink : Pose.runSwing);
}

export function attackJumping(world: World, fighter: Entity): void {
  const { weapon, grip } = fighter;
  if (weapon === NOBODY) beginOnCredit(world, fighter, Pose.jumpAttack);
  else if (grip === ObjectType.lightWeapon && !aims(fighter)) begin(world, fighter, Pose.jumpSwing);
  else if (grip !== ObjectType.heavyWeapon) begin(world, fighter, Pose.airThrow);
}

export function attackDashing(world: World, fighter: Entity): void {
  const { weapon, grip } = fighter;
  if (weapon === NOBODY) return beginIfPaid(world, fighter, Pose.dashAttack);
  const swings = grip === ObjectType.lightWeapon;
  if (!swings && (grip === ObjectType.heavyWeapon || !aims(fighter))) return;
  if (begin(world, fighter, swings ? Pose.dashSwing : Pose.airThrow)) fighter.vy -= 1;
}
