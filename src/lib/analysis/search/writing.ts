import { RIGHT } from '../../game/input';
import { leadsInto } from '../../lab/combo/inputs';
import type { Recording } from './ending';
import type { Attack } from './step';

/** One attack's part of a combo's notation, and how it is joined to the part before. */
export interface Phrase {
  joint: ', ' | ' > ';
  text: string;
}

export const joinPhrases = (phrases: readonly Phrase[]): string =>
  phrases.map(({ joint, text }, index) => (index === 0 ? text : joint + text)).join('');

function approachTo({ approach, action, isDelayed, cancels }: Attack): string {
  if (!approach) return isDelayed ? 'dl.' : '';
  if (approach.kind === 'walk') return 'walk ';
  if (approach.action) return leadsInto(approach.action, action) ? '' : `${approach.action.notation}, `;
  if (cancels) return 'jc ';
  // An air attack says by itself that there is a jump, which is forward unless it is marked.
  return !(approach.words[0] & RIGHT) && /^j/.test(action.notation) ? '8' : '';
}

/**
 * Writes a combo as `parseNotation` reads it, one phrase for each attack. `cut[index]` is true for an attack that had
 * more hits to come. The phrase is null for a move that is only the start of the next.
 */
export function phrasesOf(
  attacks: readonly Attack[],
  hits: Recording['hits'],
  cut: readonly boolean[],
): (Phrase | null)[] {
  let tick = 0;
  const presses = attacks.map(({ words }) => (tick += words.length));
  const counts = attacks.map(() => 0);
  for (const { tick, contact } of hits) {
    const sources = [...attacks.keys()].filter(
      (index) => attacks[index].action.move === contact.move && presses[index] <= tick,
    );
    // Projectiles of one kind arrive in the order in which they were thrown.
    const source =
      (contact.projectile ? sources.find((index) => counts[index] === 0) : undefined) ?? sources.at(-1);
    if (source !== undefined) counts[source]++;
  }

  let carried: { joint: Phrase['joint']; approach: string } | null = null;
  return attacks.map((attack, index) => {
    const { action, cancels } = attack;
    const start = carried ?? { joint: cancels ? ' > ' : ', ', approach: approachTo(attack) };
    const next = attacks.at(index + 1);
    carried = counts[index] === 0 && next?.cancels && leadsInto(action, next.action) ? start : null;
    if (carried) return null;
    const move = counts[index] === 0 ? `(${action.notation})` : action.notation;
    return {
      joint: start.joint,
      text: start.approach + move + (cut[index] && counts[index] > 0 ? `(${counts[index]})` : ''),
    };
  });
}
