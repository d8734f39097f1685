import { greatest } from 'd3-array';
import { bothPlayers, opponentOf, type Player } from '../../game/player';
import type { Setup } from '../../game/setup';
import { combosIn, type TakenCombo } from '../combo/read-back';
import type { Work } from '../combo/work';
import { LONGEST_NOTATION } from '../dummy/settings';
import { parseNotation } from '../notation';
import { performing } from '../perform';
import { dragged, placed } from '../places';
import type { Timeline } from '../timeline';
import { LONGEST_TRIAL_NAME, type Trial } from './trial';

const MOST_COMPARED = 200;

export const trialFor = (notation: string, confirm = 0): Trial => ({
  name: notation.slice(0, LONGEST_TRIAL_NAME),
  notation,
  confirm,
});

/** The take's room with the fighters where they stood before a combo, and its attacker as player 1. */
export function setupBefore(timeline: Timeline, { attacker, since }: TakenCombo): Setup {
  const { setup, match } = timeline;
  const side = (player: Player): Player => (player === 0 ? attacker : opponentOf(attacker));
  const { fighters } = match.view(timeline.stateAt(since));
  const turned = {
    ...setup,
    characters: bothPlayers((player) => setup.characters[side(player)]),
    starts: bothPlayers((player) => setup.starts[side(player)]),
  };
  return dragged(dragged(turned, 0, fighters[side(0)]), 1, fighters[side(1)]);
}

/** Where to try a combo from a take: where it was done, and failing that at point-blank range. */
function placesFor(timeline: Timeline, combo: TakenCombo): Setup[] {
  const asDone = setupBefore(timeline, combo);
  const apart = timeline.ruleset.touching(...asDone.characters);
  return [asDone, placed(asDone, { spot: 'centre', apart }), placed(asDone, { spot: 'right', apart })];
}

/** The most damaging combo between two ticks, as a trial; null if there is none that can be done on a waiting dummy. */
export function* findingTrial(
  timeline: Timeline,
  from?: number,
  to?: number,
): Work<{ trial: Trial; setup: Setup } | null> {
  const combo = greatest(combosIn(timeline, MOST_COMPARED, from, to), ({ damage }) => damage);
  if (!combo || combo.notation.length > LONGEST_NOTATION) return null;
  const steps = parseNotation(combo.notation, timeline.setup.characters[combo.attacker]);
  for (const setup of placesFor(timeline, combo)) {
    if (!(yield* performing(setup, steps)).failure) return { trial: trialFor(combo.notation), setup };
  }
  return null;
}
