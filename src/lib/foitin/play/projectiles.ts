import type { Kit } from '../kit';
import type { Frame, Launcher, Move } from '../move';
import { along, PIXEL, STAGE_EDGE } from '../units';
import { findOverlap } from './overlap';
import type { Fighter, Projectile, Rules, State } from './state';

/** Far enough past a wall to have gone through a fighter who stands against it. */
const OUT_OF_PLAY = (STAGE_EDGE + 200) * PIXEL;

const launcherOf = (projectile: Projectile, kit: Kit): Launcher => kit.moves[projectile.source].projectile!;

export const moveOf = (projectile: Projectile, kit: Kit): Move => kit.moves[launcherOf(projectile, kit).move];

export const tickOf = ({ age }: Projectile, { total, loop }: Move): number =>
  loop ? ((age - 1) % total) + 1 : Math.min(age, total);

export function frameOf(projectile: Projectile, kit: Kit): Frame {
  const move = moveOf(projectile, kit);
  return move.frames[tickOf(projectile, move)];
}

export const isArmed = ({ hitsLeft, rest }: Projectile): boolean => hitsLeft > 0 && rest === 0;

export function spendHit(projectile: Projectile, kit: Kit): void {
  projectile.hitsLeft--;
  projectile.rest = launcherOf(projectile, kit).interval;
}

/** One projectile at a time, though a move that costs meter waits only for its own. */
export function canRelease(fighter: Fighter, move: Move): boolean {
  if (move.projectile === null) return true;
  for (const { source, hitsLeft } of fighter.projectiles) {
    if (hitsLeft > 0 && (move.cost === 0 || source === move.index)) return false;
  }
  return true;
}

/** Moves those in flight, and drops those that are spent. */
function fly({ projectiles }: Fighter, kit: Kit): void {
  for (let index = projectiles.length - 1; index >= 0; index--) {
    const projectile = projectiles[index];
    const { vx, vy, lifetime } = launcherOf(projectile, kit);
    projectile.x += along(projectile.facing, vx);
    projectile.y += vy;
    projectile.age++;
    if (projectile.rest > 0) projectile.rest--;
    const isOver = projectile.hitsLeft === 0 || projectile.age > (lifetime ?? moveOf(projectile, kit).total);
    if (isOver || Math.abs(projectile.x) > OUT_OF_PLAY) projectiles.splice(index, 1);
  }
}

function letLoose(fighter: Fighter, kit: Kit): void {
  const launcher = kit.moves[fighter.move].projectile;
  if (launcher === null || launcher.tick !== fighter.tick) return;
  fighter.projectiles.push({
    source: fighter.move,
    x: fighter.x + along(fighter.facing, launcher.x),
    y: fighter.y + launcher.y,
    facing: fighter.facing,
    age: 1,
    hitsLeft: launcher.hits,
    rest: 0,
  });
}

/** Opposing projectiles that meet each lose a hit. */
function clash({ fighters }: State, { kits }: Rules): void {
  for (const ours of fighters[0].projectiles) {
    for (const theirs of fighters[1].projectiles) {
      if (!isArmed(ours) || !isArmed(theirs)) continue;
      if (!findOverlap(frameOf(ours, kits[0]).hitboxes, ours, frameOf(theirs, kits[1]).hitboxes, theirs))
        continue;
      spendHit(ours, kits[0]);
      spendHit(theirs, kits[1]);
    }
  }
}

export function moveProjectiles(state: State, rules: Rules): void {
  for (let player = 0; player < 2; player++) {
    const fighter = state.fighters[player];
    if (fighter.projectiles.length > 0) fly(fighter, rules.kits[player]);
    if (fighter.phase === 'active') letLoose(fighter, rules.kits[player]);
  }
  clash(state, rules);
}
