import { inquiry, type Inquiry } from '../../analysis/questions/inquiry';
import type { Character } from '../../game/character';
import { hashOf } from '../../game/identity';
import { bothPlayers, type Pair } from '../../game/player';
import type { Setup } from '../../game/setup';
import type { Work } from '../../lab/combo/work';
import { recastTake } from '../../lab/recast';
import { emptyTake, type Take } from '../../lab/take';
import { BUNDLED_TRIALS, setupFor } from '../../lab/trial/bundled';
import { USUAL_EFFORT } from '../balance/effort';
import { findInfinites, loopKey, type Infinite } from '../balance/infinites';
import { inTurn } from '../progress';
import { fighterFigures } from './fighter';
import { changesBetween, compareMoves, type Change, type MoveChanges } from './moves';
import { compareReplay, compareTrial, type ReplayChange, type TrialChange } from './replays';
import { compareRoutes, linksOf, punishesOf, type RouteChanges } from './routes';
import { isVersionOf, requireOneGame } from './versions';

/** What was made with a character before the patch. */
export interface Records {
  replays: { name: string; take: Take }[];
  trials: { name: string; notation: string; setup: Setup }[];
}

type Loop = Omit<Infinite, 'proof'>;

/** Plain data. Each part is empty until it has been worked out. */
export interface PatchNotes {
  before: { id: string; name: string; hash: string };
  after: { id: string; name: string; hash: string };
  fighter: Change[];
  moves: MoveChanges;
  links: RouteChanges;
  punishes: RouteChanges;
  /** `complete` is false if a search had to stop early. */
  infinites: { gained: Loop[]; lost: Loop[]; complete: boolean };
  replays: { checked: number; changed: (ReplayChange & { name: string })[] };
  trials: { checked: number; changed: (TrialChange & { name: string; notation: string })[] };
  progress: number;
}

/** The take on each version. Other fighters stay as they were recorded. */
const onEach = (take: Take, versions: Pair<Character>): Pair<Take> =>
  bothPlayers((version) => {
    const cast = take.setup.characters;
    const isPatched = bothPlayers((player) => isVersionOf(cast[player].data, versions));
    return recastTake(
      take,
      bothPlayers((player) => (isPatched[player] ? versions[version] : cast[player])),
    );
  });

function blankNotes(versions: Pair<Character>): PatchNotes {
  const [before, after] = versions.map(({ data }) => ({ id: data.id, name: data.name, hash: hashOf(data) }));
  return {
    before,
    after,
    fighter: [],
    moves: { changed: [], added: [], removed: [] },
    links: compareRoutes([], []),
    punishes: compareRoutes([], []),
    infinites: { gained: [], lost: [], complete: true },
    replays: { checked: 0, changed: [] },
    trials: { checked: 0, changed: [] },
    progress: 0,
  };
}

function* compareInfinites([before, after]: Pair<Character>, effort: number): Work<PatchNotes['infinites']> {
  const [was, is] = [yield* findInfinites(before, effort), yield* findInfinites(after, effort)];
  // One that has come out of the corner is new, and one that has retreated into it is lost.
  const onlyIn = (some: Infinite[], others: Infinite[]): Loop[] =>
    some
      .filter(
        (one) =>
          !others.some(({ loop, corner }) => loopKey(loop) === loopKey(one.loop) && (one.corner || !corner)),
      )
      .map(({ loop, notation, corner }) => ({ loop, notation, corner }));
  return {
    gained: onlyIn(is.found, was.found),
    lost: onlyIn(was.found, is.found),
    complete: was.complete && is.complete,
  };
}

/** What a new version of a character changes for those who play it. Each version plays against itself. */
export function patchNotes(
  versions: Pair<Character>,
  records: Records = { replays: [], trials: [] },
  effort = USUAL_EFFORT,
): Inquiry<PatchNotes> {
  requireOneGame(versions);
  const [before, after] = versions;
  const notes = blankNotes(versions);

  function* frameData(): Work<void> {
    notes.fighter = changesBetween(fighterFigures(before), fighterFigures(after));
    notes.moves = yield* compareMoves(before, after);
  }
  function* routes(): Work<void> {
    notes.links = compareRoutes(yield* linksOf(before), yield* linksOf(after));
    notes.punishes = compareRoutes(yield* punishesOf(before), yield* punishesOf(after));
  }
  function* replays(): Work<void> {
    for (const { name, take } of records.replays) {
      const change = yield* compareReplay(onEach(take, versions));
      if (change) notes.replays.changed.push({ name, ...change });
      notes.replays.checked++;
    }
  }
  function* trial(name: string, notation: string, setups: Pair<Setup>): Work<void> {
    const change = yield* compareTrial(notation, setups);
    if (change) notes.trials.changed.push({ name, notation, ...change });
    notes.trials.checked++;
  }
  function* trials(): Work<void> {
    for (const bundled of BUNDLED_TRIALS.get(before.data.id) ?? BUNDLED_TRIALS.get(after.data.id) ?? []) {
      const setups = bothPlayers((version) => setupFor(bundled, [versions[version], versions[version]]));
      yield* trial(bundled.trial.name, bundled.trial.notation, setups);
    }
    for (const { name, notation, setup } of records.trials) {
      const [was, is] = onEach(emptyTake(setup), versions);
      yield* trial(name, notation, [was.setup, is.setup]);
    }
  }
  function* infinites(): Work<void> {
    notes.infinites = yield* compareInfinites(versions, effort);
  }

  const parts = notes.before.hash === notes.after.hash ? [] : [frameData, routes, replays, trials, infinites];
  return inquiry(notes, inTurn(notes, parts));
}
