import type { Contact } from '../game/ruleset';
import { measureAdvantage } from '../lab/advantage';
import { contactOn } from '../lab/play';
import type { Take } from '../lab/take';
import type { Landing } from './spacing';

/** All that follows from a move landing. */
export interface Outcome {
  /** None for a grab that only holds. */
  contacts: Contact[];
  damage: number;
  knockdown: boolean;
  /** After the last contact. Null if someone never recovers, or if it depends on how high the opponent had jumped. */
  advantage: number | null;
  leadInLanded: boolean;
  /** Whether the attacker was hurt too, as by standing too near someone they set on fire. */
  backfired: boolean;
  take: Take;
}

/** Plays on until both fighters can act again. A landing can be played out only once. */
export function playOut({ staging, drill }: Landing): Outcome {
  const { match, state } = drill;
  const caughtJumping = staging.stance > 0 && match.view(state, 'bare').fighters[1].y < 0;

  const contacts: Contact[] = [];
  let afterLast: unknown;
  let knockdown = false;
  let backfired = false;
  let hasRecovered = false;
  let waited = 0;
  for (; waited < staging.patience; waited++, drill.step()) {
    if (drill.contacts.length > 0) {
      contacts.push(...drill.contacts.map((contact) => ({ ...contact })));
      afterLast = match.copy(state);
      hasRecovered = false;
    }
    backfired ||= contactOn(match, state, 0) !== undefined;
    knockdown ||= match.phase(state, 1) === 'knockdown';
    hasRecovered ||= match.canAct(state, 1);
    if (hasRecovered && match.canAct(state, 0)) break;
  }
  const last = contacts.at(-1);
  const hasFigure = last && waited < staging.patience && !caughtJumping;
  return {
    contacts,
    damage: contacts.reduce((sum, { damage }) => sum + damage, 0),
    knockdown: knockdown || contacts.some((contact) => contact.knockdown),
    advantage: hasFigure ? (measureAdvantage(match, afterLast, last)?.ticks ?? null) : null,
    leadInLanded: drill.leadInLanded,
    backfired,
    take: drill.take,
  };
}
