import type { Kit } from '../kit';
import type { Fighter } from './state';

export const FLASH_TICKS = 12;

/** The earliest look that a fighter with this much health can have. */
export function lookForHealth(kit: Kit, health: number): number {
  const last = kit.looks.length - 1;
  if (!kit.bands) return health < kit.tearBelow ? last : 0;
  return Math.min(Math.floor(((kit.health - health) * kit.looks.length) / kit.health), last);
}

/** Moves the look on after damage. It never goes back. */
export function wear(fighter: Fighter, kit: Kit, tears: boolean): void {
  const torn = tears && !kit.bands ? Math.min(fighter.look + 1, kit.looks.length - 1) : fighter.look;
  const look = Math.max(torn, lookForHealth(kit, fighter.health));
  if (kit.bands && look > fighter.look) fighter.flash = FLASH_TICKS;
  fighter.look = look;
}
