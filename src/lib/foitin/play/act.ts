import type { Facing } from '../../game/input';
import type { Binding, Kit } from '../kit';
import type { Move } from '../move';
import { along } from '../units';
import { chooseAttack, isAllowed, isAvailable, type Opening } from './choose';
import { aimJump, startJump } from './jump';
import { ACROSS, hasDoubleTap, hasPress, spendDoubleTap, UPRIGHT } from './pad';
import { enter, NONE, play, type Fighter, type Rules } from './state';

const CHORD_TICK = 2;

/** One opening is filled in again and again, so that a step allocates nothing. */
const opening: Opening = { facing: 1, cancelling: null, replacing: null, commandsOnly: false };

function open(
  facing: Facing,
  cancelling: Move | null,
  replacing: Binding | null,
  commandsOnly: boolean,
): void {
  opening.facing = facing;
  opening.cancelling = cancelling;
  opening.replacing = replacing;
  opening.commandsOnly = commandsOnly;
}

function startMove(fighter: Fighter, kit: Kit, rules: Rules, binding: Binding): void {
  const { move, air, direction } = binding;
  enter(fighter, 'move', 0);
  play(fighter, move);
  fighter.facing = opening.facing;
  fighter.binding = fighter.started = binding.index;
  fighter.cancelled = opening.cancelling?.index ?? NONE;
  fighter.isAirMove = air;
  fighter.hasAirAttack = false;
  fighter.crouching = !air && UPRIGHT[direction] < 0;
  fighter.landing = air ? (move.landing ?? kit.landing) : 0;
  fighter.lean = 0;
  if (rules.meterUse !== 'infinite') fighter.meter += (opening.replacing?.move.cost ?? 0) - move.cost;
}

function tryAttack(fighter: Fighter, kit: Kit, rules: Rules): boolean {
  const binding = hasPress(fighter.pad, rules.buffer) ? chooseAttack(fighter, kit, rules, opening) : null;
  if (binding) startMove(fighter, kit, rules, binding);
  return binding !== null;
}

function tryDash(fighter: Fighter, kit: Kit, rules: Rules): boolean {
  const { pad } = fighter;
  if (!hasDoubleTap(pad, rules.buffer)) return false;
  const dash = pad.dashSide === opening.facing ? kit.forwardDash : kit.backDash;
  if (!dash || !isAllowed(dash.move, opening) || !isAvailable(fighter, dash.move, opening)) return false;
  spendDoubleTap(pad);
  startMove(fighter, kit, rules, dash);
  return true;
}

function tryJump(fighter: Fighter, kit: Kit): boolean {
  if (UPRIGHT[fighter.pad.direction] <= 0 || !isAllowed(kit.clips.jump, opening)) return false;
  fighter.facing = opening.facing;
  startJump(fighter, kit);
  return true;
}

const tryAnything = (fighter: Fighter, kit: Kit, rules: Rules): boolean =>
  tryAttack(fighter, kit, rules) ||
  (fighter.y === 0 && (tryDash(fighter, kit, rules) || tryJump(fighter, kit)));

function walkOrCrouch(fighter: Fighter, kit: Kit): void {
  const { direction } = fighter.pad;
  const { idle, crouch, walk_f, walk_b } = kit.clips;
  fighter.crouching = UPRIGHT[direction] < 0;
  let clip = fighter.crouching ? crouch : idle;
  if (!fighter.crouching && ACROSS[direction] !== 0) {
    const isForward = ACROSS[direction] === fighter.facing;
    clip = isForward ? walk_f : walk_b;
    fighter.vx = along(ACROSS[direction], isForward ? kit.walkSpeed : kit.backSpeed);
  }
  if (fighter.move !== clip.index) play(fighter, clip);
}

/** A chord whose buttons came a tick apart takes the place of what the first of them started. */
function tryChord(fighter: Fighter, kit: Kit, rules: Rules): void {
  const replacing = kit.bindings[fighter.binding];
  const hasLeftTheGround = fighter.y < 0 && !replacing.air;
  if (replacing.buttons === 0 || hasLeftTheGround || replacing.move.projectile?.tick === 1) return;
  const cancelling = fighter.cancelled === NONE ? null : kit.moves[fighter.cancelled];
  open(fighter.facing, cancelling, replacing, replacing.motion.length > 0);
  tryAttack(fighter, kit, rules);
}

function interruptMove(fighter: Fighter, kit: Kit, rules: Rules, toward: Facing): void {
  if (fighter.connected) {
    const move = kit.moves[fighter.move];
    if (fighter.tick > move.lastCancel || move.cancels.size === 0) return;
    open(fighter.y < 0 ? fighter.facing : toward, move, null, false);
    tryAnything(fighter, kit, rules);
  } else if (fighter.tick === CHORD_TICK && !fighter.hasGrabbed) {
    tryChord(fighter, kit, rules);
  }
}

/** Starts whatever the fighter's inputs ask for and the fighter's mode allows. */
export function act(fighter: Fighter, kit: Kit, rules: Rules, toward: Facing): void {
  switch (fighter.mode) {
    case 'free':
      fighter.facing = toward;
      open(toward, null, null, false);
      if (!tryAnything(fighter, kit, rules)) walkOrCrouch(fighter, kit);
      return;
    case 'move':
      return interruptMove(fighter, kit, rules, toward);
    case 'pre-jump':
      // A motion that passes through up still comes out.
      open(toward, null, null, true);
      if (!tryAttack(fighter, kit, rules)) aimJump(fighter);
      return;
    case 'airborne':
      open(fighter.facing, null, null, false);
      if (fighter.hasAirAttack && fighter.y < 0) tryAttack(fighter, kit, rules);
  }
}
