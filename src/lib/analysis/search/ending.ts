import { NEUTRAL, type Input } from '../../game/input';
import type { Contact } from '../../game/ruleset';
import { LONGEST_WAIT, measureAdvantage } from '../../lab/advantage';
import { stepAs } from '../../lab/play';
import type { Bout, Cursor, Word } from './bout';
import type { Ending } from './question';

/** How long a knocked-out opponent is watched for. */
const KNOCKOUT_SECONDS = 2;

/** Part of a combo played to the end, with all that happened. Ticks count from 1, on that of the first word. */
export interface Recording extends Ending {
  /** For each tick, the player's input and the opponent's, as on screen. */
  inputs: [mine: Input, theirs: Input][];
  hits: { tick: number; contact: Contact }[];
}

/** Plays words, and then nothing for as long as the combo lasts. What is recorded ends with its last hit. */
function playToLastHit(
  bout: Bout,
  from: Cursor,
  words: readonly Word[],
): Pick<Recording, 'inputs' | 'hits'> & { state: unknown } {
  const { match } = bout;
  const cursor = bout.fork(from);
  const inputs: Recording['inputs'] = [];
  const hits: Recording['hits'] = [];
  let state: unknown = null;
  for (let tick = 1; tick <= words.length + LONGEST_WAIT && !bout.isSpent(cursor); tick++) {
    const word = words[tick - 1] ?? NEUTRAL;
    inputs.push([bout.mine(cursor.state, word), bout.theirs(cursor.state)]);
    if (!bout.advance(cursor, word)) break;
    const contacts = match.contacts(cursor.state);
    for (const contact of contacts) hits.push({ tick, contact });
    if (contacts.length > 0) state = match.copy(cursor.state);
  }
  return { inputs: inputs.slice(0, hits.at(-1)!.tick), hits, state };
}

/** Plays words that hit from a cursor, which is left as it is, and on until both fighters have recovered. */
export function record(bout: Bout, from: Cursor, words: readonly Word[]): Recording {
  const { match, player, opponent, timeline } = bout;
  const { inputs, hits, state } = playToLastHit(bout, from, words);
  const { contact } = hits.at(-1)!;
  const advantage = measureAdvantage(match, state, contact);
  const ticks = advantage ? Math.max(...advantage.freeAfter) : KNOCKOUT_SECONDS * timeline.ruleset.tickRate;
  let knockdown = contact.knockdown;
  for (let tick = 0; tick < ticks; tick++) {
    const theirs = bout.theirs(state);
    stepAs(match, state, player, NEUTRAL, theirs);
    // A hit after the combo is no part of it.
    if (match.contacts(state).length > 0) break;
    inputs.push([NEUTRAL, theirs]);
    knockdown ||= match.phase(state, opponent) === 'knockdown';
  }
  return { inputs, hits, carry: bout.carryIn(state), advantage: advantage?.ticks ?? null, knockdown };
}
