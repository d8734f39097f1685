import { COLUMNS, NO_FIGURE } from '../../analysis/columns';
import { moveData, type FrameRow } from '../../analysis/frame-table';
import type { Action, Character } from '../../game/character';
import type { Work } from '../../lab/combo/work';

/** A figure as the frame table shows it: `on hit`, `+6`, `KD +17`. */
export interface Change {
  figure: string;
  before: string;
  after: string;
}

export interface ListedMove {
  move: string;
  input: string;
}

export interface MoveChanges {
  changed: (ListedMove & { changes: Change[] })[];
  added: ListedMove[];
  removed: ListedMove[];
}

export type Figures = ReadonlyMap<string, string>;

export const changesBetween = (before: Figures, after: Figures): Change[] =>
  [...new Set([...before.keys(), ...after.keys()])]
    .map((figure) => ({
      figure,
      before: before.get(figure) ?? NO_FIGURE,
      after: after.get(figure) ?? NO_FIGURE,
    }))
    .filter((change) => change.before !== change.after);

/** The table's notes mostly say how a move was measured, so the ones that the character declares stand in for them. */
const SHOWN = COLUMNS.filter(({ key }) => key !== 'move' && key !== 'notes');

const figuresOf = (row: FrameRow, { traits }: Action): Figures =>
  new Map([
    ...SHOWN.map(({ label, show }): [string, string] => [label.toLowerCase(), show(row)]),
    ['hits', String(row.hits)],
    ['chip', String(row.chip ?? 0)],
    ['properties', traits.notes ?? NO_FIGURE],
  ]);

const listed = ({ move, notation }: Action): ListedMove => ({ move, input: notation });

/** Each new action's old self: the same move on the same input, or else on an input that it has lost. */
function pairUp(before: readonly Action[], after: readonly Action[]): Map<Action, Action> {
  const pairs = new Map<Action, Action>();
  const unpaired = new Set(before);
  for (const needsInput of [true, false]) {
    for (const action of after.filter((each) => !pairs.has(each))) {
      const old = [...unpaired].find(
        ({ move, notation }) => move === action.move && (!needsInput || notation === action.notation),
      );
      if (old && unpaired.delete(old)) pairs.set(action, old);
    }
  }
  return pairs;
}

/** Each version is measured against itself. Dashes and jumps are listed when they come or go. */
export function* compareMoves(before: Character, after: Character): Work<MoveChanges> {
  const pairs = pairUp(before.actions, after.actions);
  const kept = new Set(pairs.values());
  const changed: MoveChanges['changed'] = [];
  for (const action of after.actions) {
    const old = pairs.get(action);
    if (!old || (old.kind === 'movement' && action.kind === 'movement')) continue;
    const [was, is] = [moveData(before, old), moveData(after, action)];
    const changes = changesBetween(figuresOf(was, old), figuresOf(is, action));
    if (changes.length > 0) changed.push({ ...listed(action), changes });
    yield;
  }
  return {
    changed,
    added: after.actions.filter((action) => !pairs.has(action)).map(listed),
    removed: before.actions.filter((action) => !kept.has(action)).map(listed),
  };
}
