import type { Facing } from '../../game/input';
import type { Binding, Kit } from '../kit';
import type { Move } from '../move';
import { directionAt, findPress, hasMotion, NO_PRESS, spend, tickOf } from './pad';
import { canRelease } from './projectiles';
import type { Fighter, Rules } from './state';

/** What a fighter's presses may start on this tick. */
export interface Opening {
  facing: Facing;
  /** The move being cancelled, whose list limits the choice. */
  cancelling: Move | null;
  /** The binding that a chord may replace. Its buttons count as pressed, and its meter as unspent. */
  replacing: Binding | null;
  commandsOnly: boolean;
}

export const isAllowed = (move: Move, { cancelling }: Opening): boolean =>
  cancelling === null || cancelling.cancels.has(move.index);

export const isAvailable = (fighter: Fighter, move: Move, { replacing }: Opening): boolean =>
  move.cost <= fighter.meter + (replacing?.move.cost ?? 0) && canRelease(fighter, move);

/** The buttons that must have been pressed; none if this button or chord has no place in the opening. */
function toPress(buttons: number, buttonCount: number, { replacing }: Opening): number {
  if (replacing === null) return buttons;
  return buttonCount > replacing.buttonCount ? buttons & ~replacing.buttons : 0;
}

function chooseCommand(fighter: Fighter, kit: Kit, rules: Rules, opening: Opening): Binding | null {
  const { pad } = fighter;
  for (const binding of (fighter.y < 0 ? kit.air : kit.ground).commands) {
    const press = findPress(pad, toPress(binding.buttons, binding.buttonCount, opening), rules.buffer);
    if (press === NO_PRESS || !hasMotion(pad, press, binding, opening.facing, rules.charged)) continue;
    if (!isAllowed(binding.move, opening) || !isAvailable(fighter, binding.move, opening)) continue;
    spend(pad, press);
    return binding;
  }
  return null;
}

function firstAvailable(fighter: Fighter, bindings: readonly Binding[], opening: Opening): Binding | null {
  for (const binding of bindings) if (isAvailable(fighter, binding.move, opening)) return binding;
  return null;
}

/** The latest press wins, then the larger chord, then the character's first button. */
function chooseNormal(fighter: Fighter, kit: Kit, rules: Rules, opening: Opening): Binding | null {
  const { pad } = fighter;
  let best: Binding | null = null;
  let bestPress = NO_PRESS;
  for (const { buttons, buttonCount, byDirection } of (fighter.y < 0 ? kit.air : kit.ground).normals) {
    const press = findPress(pad, toPress(buttons, buttonCount, opening), rules.buffer);
    if (press === NO_PRESS) continue;
    if (best && (tickOf(pad, press) - tickOf(pad, bestPress) || buttonCount - best.buttonCount) <= 0)
      continue;
    const binding = firstAvailable(fighter, byDirection[directionAt(pad, press, opening.facing)], opening);
    if (binding === null || !isAllowed(binding.move, opening)) continue;
    best = binding;
    bestPress = press;
  }
  if (best) spend(pad, bestPress);
  return best;
}

/** The binding that the buffered presses ask for, if any. Its press is used up. */
export function chooseAttack(fighter: Fighter, kit: Kit, rules: Rules, opening: Opening): Binding | null {
  const command = chooseCommand(fighter, kit, rules, opening);
  return command !== null || opening.commandsOnly ? command : chooseNormal(fighter, kit, rules, opening);
}
