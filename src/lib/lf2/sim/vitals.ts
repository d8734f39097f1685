import { FULL_HP, FULL_MP, State } from '../model/names';
import { canAct, reportAftermath } from './conduct';
import { isFighter, whole, type Entity } from './entity';
import type { World } from './world';

export const HP_PERIOD = 12;
export const MP_PERIOD = 3;
const HP_MISSING_PER_MP = 100;
const SUMMON_MP_LIMIT = 150;
const FLOAT_INJURY = 9;

export const FULL_HEAL = 100;
const HEAL_STEP = 8;

/** With refill on, health comes back after this many ticks out of stun. */
const REFILL_DELAY = 30;

/** Dark hp, the level that hp climbs back to, loses a third of the injury unless told otherwise. */
export function injure(world: World, victim: Entity, injury: number, darkInjury = whole(injury / 3)): void {
  victim.hp -= injury;
  victim.darkHp -= darkInjury;
  if (world.room.survive && isFighter(victim)) {
    victim.hp = Math.max(1, victim.hp);
    victim.darkHp = Math.max(1, victim.darkHp);
  }
}

export function gainMp(character: Entity, amount: number): void {
  character.mp = Math.min(FULL_MP, character.mp + amount);
}

/** Runs once in `MP_PERIOD` ticks, which divides the hp period. */
export function regenerate(world: World, character: Entity): void {
  if (world.tick % HP_PERIOD === 0 && character.hp > 0) {
    if (character.hp < character.darkHp) character.hp++;
    if (character.floated) {
      injure(world, character, FLOAT_INJURY);
      reportAftermath(world, character, FLOAT_INJURY);
    }
  }
  if (character.mp < (isFighter(character) ? FULL_MP : SUMMON_MP_LIMIT) && character.blink >= 0) {
    const missing = FULL_HP - whole(Math.min(character.hp, FULL_HP) * character.form.rules.hpShareForMp);
    gainMp(character, 1 + whole(missing / HP_MISSING_PER_MP));
  }
}

/** One tick of a heal timer. Gives what is left of it. */
function runHeal(character: Entity, timer: number): number {
  if (character.hp <= 0) return 0;
  if ((timer - 1) % HEAL_STEP !== 0) return timer - 1;
  character.hp = Math.max(character.hp, Math.min(character.darkHp, character.hp + HEAL_STEP));
  return character.hp < character.darkHp ? timer - 1 : 0;
}

export function heal(character: Entity): void {
  if (character.healing > 0) character.healing = runHeal(character, character.healing);
  if (character.angelHealing > 0) character.angelHealing = runHeal(character, character.angelHealing);
  if (character.frame.state === State.healing) character.healing = FULL_HEAL;
}

/** The room's refills wait for the fighter to be free, so that a combo or a move shows its full cost. */
export function refill({ room, conduct, tick }: World, fighter: Entity): void {
  if (!canAct(fighter)) return;
  const start = room.starts[fighter.slot];
  if (room.refillMp) fighter.mp = Math.max(fighter.mp, start.mp);
  if (room.refill && tick - conduct[fighter.slot].lastStunned >= REFILL_DELAY) {
    fighter.hp = Math.max(fighter.hp, start.hp);
    fighter.darkHp = Math.max(fighter.darkHp, start.darkHp);
  }
}
