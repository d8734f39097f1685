import type { Pad } from './pad';
import type { Fighter, Projectile, State } from './state';

/* Copies name every field: that is over ten times as fast as a spread, and searches make millions of them. */

const copyProjectile = (projectile: Projectile): Projectile => ({
  source: projectile.source,
  x: projectile.x,
  y: projectile.y,
  facing: projectile.facing,
  age: projectile.age,
  hitsLeft: projectile.hitsLeft,
  rest: projectile.rest,
});

const copyFighter = (fighter: Fighter): Fighter => ({
  x: fighter.x,
  y: fighter.y,
  vx: fighter.vx,
  vy: fighter.vy,
  slide: fighter.slide,
  slideRebounds: fighter.slideRebounds,
  facing: fighter.facing,
  mode: fighter.mode,
  left: fighter.left,
  move: fighter.move,
  tick: fighter.tick,
  nextClip: fighter.nextClip,
  crouching: fighter.crouching,
  lean: fighter.lean,
  jumping: fighter.jumping,
  hasAirAttack: fighter.hasAirAttack,
  landing: fighter.landing,
  binding: fighter.binding,
  cancelled: fighter.cancelled,
  isAirMove: fighter.isAirMove,
  hitsSpent: fighter.hitsSpent,
  connected: fighter.connected,
  hasGrabbed: fighter.hasGrabbed,
  holding: fighter.holding,
  holdingHit: fighter.holdingHit,
  combo: fighter.combo,
  juggles: fighter.juggles,
  techLeft: fighter.techLeft,
  health: fighter.health,
  meter: fighter.meter,
  look: fighter.look,
  flash: fighter.flash,
  phase: fighter.phase,
  invulnerable: fighter.invulnerable,
  started: fighter.started,
  projectiles: fighter.projectiles.map(copyProjectile),
  pad: copyPad(fighter.pad),
});

const copyPad = (pad: Pad): Pad => ({
  input: pad.input,
  direction: pad.direction,
  tick: pad.tick,
  clock: pad.clock,
  acrossSince: pad.acrossSince,
  uprightSince: pad.uprightSince,
  run: pad.run,
  runs: pad.runs.slice(),
  holds: pad.holds.slice(),
  presses: pad.presses.slice(),
  unused: pad.unused,
  pressClock: pad.pressClock,
  dashClock: pad.dashClock,
  dashSide: pad.dashSide,
});

export const copyState = (state: State): State => ({
  fighters: [copyFighter(state.fighters[0]), copyFighter(state.fighters[1])],
  clock: state.clock,
  hitstop: state.hitstop,
  frozen: state.frozen,
  side: state.side,
  solid: state.solid,
  contacts: state.contacts,
});
