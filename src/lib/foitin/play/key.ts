import { packKey } from '../../game/key';
import type { Kit } from '../kit';
import { NONE, type Fighter, type Mode, type Rules, type State } from './state';

// prettier-ignore
const MODES: Record<Mode, number> = {
  free: 0, 'pre-jump': 1, airborne: 2, landing: 3, move: 4, hitstun: 5,
  blockstun: 6, launched: 7, down: 8, getup: 9, grabbed: 10, tech: 11,
};

/** Holds only what can still change the play, so that as many states as possible merge. */
function fighterKey(fighter: Fighter, kit: Kit, opponent: Kit): string {
  const inMove = fighter.mode === 'move';
  const canBeReplaced = inMove && fighter.tick === 1;
  // prettier-ignore
  const flags = [
    fighter.slideRebounds, fighter.crouching, fighter.jumping, fighter.hasAirAttack, fighter.isAirMove,
    fighter.connected, fighter.hasGrabbed, fighter.phase === 'recovery',
  ];
  // prettier-ignore
  const numbers = [
    MODES[fighter.mode], fighter.left, fighter.move, inMove || !kit.moves[fighter.move].isStill ? fighter.tick : 0,
    fighter.x, fighter.y, fighter.vx, fighter.vy, fighter.slide, fighter.facing,
    fighter.nextClip, fighter.lean, fighter.landing,
    canBeReplaced ? fighter.binding : NONE, canBeReplaced ? fighter.cancelled : NONE,
    fighter.hitsSpent, fighter.holding, fighter.holdingHit, fighter.juggles, fighter.techLeft, fighter.meter,
    // Past the end of the scaling table one more hit changes nothing, which is how a loop is recognised.
    Math.min(fighter.combo, opponent.scaling.length),
    flags.reduce((bits, flag) => bits * 2 + Number(flag), 0),
  ];
  for (const { source, x, y, facing, age, hitsLeft, rest } of fighter.projectiles)
    numbers.push(source, x, y, facing, age, hitsLeft, rest);
  return packKey(numbers);
}

export function keyOf({ fighters, hitstop, side, solid }: State, { kits }: Rules): string {
  const first = fighterKey(fighters[0], kits[0], kits[1]);
  const second = fighterKey(fighters[1], kits[1], kits[0]);
  return packKey([hitstop, side, Number(solid)]) + first + second;
}
