import type { Kit } from '../kit';
import type { Fighter, Rules, State } from './state';

/** Holds only what can still change the play, so that as many states as possible merge. */
function fighterKey(fighter: Fighter, kit: Kit, opponent: Kit): string {
  const inMove = fighter.mode === 'move';
  const canBeReplaced = inMove && fighter.tick === 1;
  const flags = [
    fighter.slideRebounds,
    fighter.crouching,
    fighter.jumping,
    fighter.hasAirAttack,
    fighter.isAirMove,
    fighter.connected,
    fighter.hasGrabbed,
    fighter.phase === 'recovery',
  ];
  return [
    fighter.mode,
    fighter.x,
    fighter.y,
    fighter.vx,
    fighter.vy,
    fighter.slide,
    fighter.facing,
    fighter.left,
    fighter.move,
    inMove || !kit.moves[fighter.move].isStill ? fighter.tick : 0,
    fighter.nextClip,
    fighter.lean,
    fighter.landing,
    canBeReplaced ? `${fighter.binding}/${fighter.cancelled}` : '',
    fighter.hitsSpent,
    fighter.holding,
    fighter.holdingHit,
    // Past the end of the scaling table one more hit changes nothing, which is how a loop is recognised.
    Math.min(fighter.combo, opponent.scaling.length),
    fighter.juggles,
    fighter.techLeft,
    fighter.meter,
    flags.reduce((bits, flag) => bits * 2 + Number(flag), 0),
    ...fighter.projectiles.map((projectile) => Object.values(projectile).join('/')),
  ].join();
}

export function keyOf({ fighters, hitstop, side, solid }: State, { kits }: Rules): string {
  const first = fighterKey(fighters[0], kits[0], kits[1]);
  const second = fighterKey(fighters[1], kits[1], kits[0]);
  return `${hitstop},${side},${Number(solid)};${first};${second}`;
}
