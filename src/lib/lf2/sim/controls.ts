import type { Facing } from '../../game/input';
import { Fall, Pose, State } from '../model/names';
import { attackDashing, attackJumping, attackRunning, attackStanding, begin } from './attacks';
import { isGrounded, reversed, whole, type Entity } from './entity';
import { across, ATTACK, inward, isDoubleTap, pressesAttack, pressesDefend, pressesJump } from './pad';
import { carriesHeavy } from './weapons';
import type { World } from './world';

/* The controls that are built into the states. Where keys tie, the one handled last wins. */

const WALK_CYCLE = [0, 1, 2, 3, 2, 1];
const RUN_CYCLE = [0, 1, 2, 1];

/** Moving in depth divides the speed across by these. */
const WALK_DIAGONAL = 1.4;
const RUN_DIAGONAL = 1.2;

/** A character that lacks the frame keeps the one that it has. */
function show(fighter: Entity, number: number): void {
  fighter.frame = fighter.form.frames[number] ?? fighter.frame;
}

function takeStride(fighter: Entity, first: number, cycle: readonly number[], frameRate: number): void {
  fighter.age = 0;
  const rate = Math.max(1, whole(frameRate));
  fighter.stride = (fighter.stride + 1) % (cycle.length * rate);
  show(fighter, first + cycle[whole(fighter.stride / rate)]);
}

function faceKeys(fighter: Entity): void {
  fighter.facing = across(fighter.pad.held) || fighter.facing;
}

function walk(fighter: Entity, heavy: boolean): void {
  const { header } = fighter.form;
  const { pad } = fighter;
  const way = across(pad.held);
  const depth = inward(pad.held);
  if (way === 0 && depth === 0) return;
  if (way !== 0) {
    fighter.facing = way;
    fighter.vx = way * (heavy ? header.heavy_walking_speed : header.walking_speed);
  }
  if (depth !== 0) {
    fighter.vz = depth * (heavy ? header.heavy_walking_speedz : header.walking_speedz);
    fighter.vx /= WALK_DIAGONAL;
  }
  takeStride(fighter, heavy ? Pose.heavyWalking : Pose.walking, WALK_CYCLE, header.walking_frame_rate);
}

function stand(world: World, fighter: Entity): void {
  const { pad } = fighter;
  const heavy = carriesHeavy(fighter);
  if (heavy && fighter.frame.number < Pose.heavyWalking) show(fighter, Pose.heavyWalking);

  if (pad.held === 0) return;
  if (isGrounded(fighter)) walk(fighter, heavy);

  if (!heavy && pressesDefend(pad) && fighter.defendLock === 0) begin(world, fighter, Pose.defend);
  else if (!heavy && pressesJump(pad)) begin(world, fighter, Pose.jump);
  else if (pressesAttack(pad)) attackStanding(world, fighter);
  else if (!isDoubleTap(pad) || !isGrounded(fighter)) return;
  else if (begin(world, fighter, heavy ? Pose.heavyRunning : Pose.running)) fighter.stride = 0;
  pad.taps = 0;
}

function dash(world: World, fighter: Entity, way: Facing): void {
  if (!begin(world, fighter, way === fighter.facing ? Pose.dash : Pose.backDash)) return;
  const { header } = fighter.form;
  const depth = inward(fighter.pad.held);
  fighter.vx = way * header.dash_distance;
  fighter.vy = header.dash_height;
  if (depth !== 0) fighter.vz = depth * header.dash_distancez;
}

function run(world: World, fighter: Entity): void {
  const { header } = fighter.form;
  const { pad, facing } = fighter;
  const heavy = carriesHeavy(fighter);
  const depth = inward(pad.held);
  takeStride(fighter, heavy ? Pose.heavyRunning : Pose.running, RUN_CYCLE, header.running_frame_rate);
  fighter.vx = facing * (heavy ? header.heavy_running_speed : header.running_speed);
  if (depth !== 0) {
    fighter.vz = depth * (heavy ? header.heavy_running_speedz : header.running_speedz);
    fighter.vx /= RUN_DIAGONAL;
  }

  if (
    across(pad.held) === -facing &&
    !begin(world, fighter, heavy ? Pose.heavyStopRunning : Pose.stopRunning)
  ) {
    fighter.frame = fighter.form.idle;
  }
  if (!heavy && pressesJump(pad)) dash(world, fighter, facing);
  else if (!heavy && pressesDefend(pad)) begin(world, fighter, Pose.roll);
  else if (pressesAttack(pad)) attackRunning(world, fighter);
}

function steerJump(world: World, fighter: Entity): void {
  faceKeys(fighter);
  if (fighter.pad.held & ATTACK) attackJumping(world, fighter);
}

function steerDash(world: World, fighter: Entity): void {
  faceKeys(fighter);
  const { number } = fighter.frame;
  const ahead = fighter.vx * fighter.facing;
  if (ahead > 0 && number !== Pose.lateDash) show(fighter, Pose.dash);
  if (ahead < 0 && number !== Pose.lateBackDash) show(fighter, Pose.backDash);
  if (ahead > 0 && fighter.pad.held & ATTACK) attackDashing(world, fighter);
}

function springFromCrouch(world: World, fighter: Entity): void {
  const { pad } = fighter;
  const depth = inward(pad.held);
  const way = across(pad.held) || (Math.sign(fighter.vx) as Facing | 0);
  if (depth !== 0) fighter.vz = depth * fighter.form.header.dash_distancez;
  if (carriesHeavy(fighter)) return;
  if (pressesJump(pad) && way !== 0) dash(world, fighter, way);
  else if (pressesDefend(pad)) begin(world, fighter, Pose.roll);
}

export function canRecover({ frame, hp, floated }: Entity): boolean {
  const isLevel =
    frame.number === Pose.fallBackward + Fall.level || frame.number === Pose.fallForward + Fall.level;
  return isLevel && hp > 0 && !floated;
}

function recover(world: World, fighter: Entity): void {
  const { vx, facing } = fighter;
  const { rowing_height, rowing_distance } = fighter.form.header;
  if (!begin(world, fighter, vx * facing > 0 ? Pose.recoverForward : Pose.recoverBackward)) return;
  fighter.vy = Math.min(fighter.vy, rowing_height);
  fighter.vx = (Math.abs(vx) < 1 ? reversed(facing) : Math.sign(vx)) * rowing_distance;
  fighter.throwInjury = 0;
}

function steerInDepth(fighter: Entity): void {
  const depth = inward(fighter.pad.held);
  if (depth !== 0 && isGrounded(fighter)) fighter.vz = depth * fighter.form.header.running_speedz;
}

/** Standing hands over to running within a tick, so the second tap already moves at running speed. */
export function answerControls(world: World, fighter: Entity): void {
  // With no key down, only a run, a dash and a heavy load have anything to do.
  if (fighter.pad.held === 0 && fighter.frame.answers !== 'always') return;
  if (fighter.frame.number === Pose.defend) faceKeys(fighter);
  if (fighter.frame.isUpright) stand(world, fighter);

  const { state, number } = fighter.frame;
  if (state === State.running) run(world, fighter);
  else if (state === State.jumping && !isGrounded(fighter)) steerJump(world, fighter);
  else if (state === State.dashing) steerDash(world, fighter);
  else if (state === State.fireRun || state === State.steerable) steerInDepth(fighter);
  else if (number === Pose.crouch) springFromCrouch(world, fighter);
  else if (pressesJump(fighter.pad) && canRecover(fighter)) recover(world, fighter);
}
