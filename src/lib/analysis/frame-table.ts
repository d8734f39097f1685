import type { Action, Character } from '../game/character';
import type { Span } from '../lab/meter';
import type { Take } from '../lab/take';
import { unlessOverloaded } from './drill';
import { forEachMove, isBlocked, measure } from './measure';
import { notesOn } from './notes';
import { playOut } from './outcome';
import { remembered } from './remembered';
import { findReach, land, type Landing } from './spacing';

/** One line of a frame table, in ticks and pixels. A figure that does not exist is null. */
export interface FrameRow {
  move: string;
  input: string;
  /** The first tick that can hit. */
  startup: number | null;
  /** From the first tick that can hit to the last. */
  active: number | null;
  recovery: number | null;
  total: number | null;
  damage: number | null;
  /** With `knockdown`, up to the opponent's first action after rising. */
  onHit: number | null;
  onBlock: number | null;
  knockdown: boolean;
  onCounterHit: number | null;
  kind: Action['kind'];
  /** The ticks that can hit: more than one span where there is a pause between hits. */
  activeSpans: Span[];
  hits: number;
  /** The damage on block. */
  chip: number | null;
  guard: string | null;
  invulnerable: string | null;
  /** The inputs of the moves that may interrupt it. */
  cancels: string[];
  /** The furthest that the opponent's pivot may start from the fighter's. */
  reach: number | null;
  /** How far apart the fighters stood for `onHit`, and on which of its ticks the move first landed. */
  distance: number | null;
  contactTick: number | null;
  notes: string[];
}

export interface MoveData extends FrameRow {
  action: Action;
  /** What proves the figures, with player 1 attacking. */
  takes: { whiff: Take | null; hit: Take | null; block: Take | null };
}

function counterAdvantage({ staging }: Landing): number | null {
  const canCounter = staging.characters[0].ruleset.roomFields.some(({ key }) => key === 'counter');
  const landing = canCounter ? land({ ...staging, counter: true }) : null;
  const outcome = landing && playOut(landing);
  return outcome?.contacts[0]?.detail === 'counter' ? outcome.advantage : null;
}

const spanText = ({ from, to }: Span): string => (from === to ? `${from}` : `${from}-${to}`);

function cancelsOf({ actions }: Character, { cancels, cancelInputs }: Action): string[] {
  if (cancelInputs || cancels.length === 0) return [...(cancelInputs ?? [])];
  const names = new Set(cancels);
  return [...new Set(actions.filter(({ move }) => names.has(move)).map(({ notation }) => notation))];
}

function measureMove(character: Character, action: Action, against: Character): MoveData {
  const measured = measure(character, action, against);
  const { timing, landing, hit, guarded } = measured;
  const block = isBlocked(guarded) ? guarded : null;
  const activeSpans = timing?.active ?? [];
  const [first, last] = [activeSpans.at(0)?.from, activeSpans.at(-1)?.to];
  const total = timing?.total ?? null;
  return {
    move: action.move,
    input: action.notation,
    startup: first ?? null,
    active: first && last && total ? last - first + 1 : null,
    recovery: last && total ? total - last : null,
    total,
    damage: hit && hit.damage,
    onHit: hit && !isBlocked(hit) ? hit.advantage : null,
    onBlock: block && block.advantage,
    knockdown: hit?.knockdown ?? false,
    onCounterHit: landing && unlessOverloaded(() => counterAdvantage(landing)),
    kind: action.kind,
    activeSpans,
    hits: hit?.contacts.length ?? 0,
    chip: block && block.damage,
    guard: action.traits.guard ?? null,
    invulnerable: action.traits.invulnerable ?? (timing?.invulnerable.map(spanText).join(', ') || null),
    cancels: cancelsOf(character, action),
    reach:
      landing && !timing?.hold && !hit?.contacts[0]?.projectile
        ? unlessOverloaded(() => findReach(landing))
        : null,
    distance: landing && landing.staging.distance,
    contactTick: landing && landing.tick,
    notes: notesOn(action, measured),
    action,
    takes: {
      whiff: timing?.hold && hit ? null : timing && timing.take,
      hit: hit && hit.take,
      block: block && block.take,
    },
  };
}

/** One action's figures, measured on the simulation the first time that they are asked for. */
export const moveData = forEachMove(measureMove);

/** Every action but plain movement, in the character's order. */
export const attacksOf = remembered(({ actions }: Character): readonly Action[] =>
  actions.filter(({ kind }) => kind !== 'movement'),
);

/** Both characters are of one ruleset. */
export const frameTable = (character: Character, against: Character = character): MoveData[] =>
  attacksOf(character).map((action) => moveData(character, action, against));

/** What a table for people to read has rows for: the character's attacks, and then those made holding something. */
export const rowsFor = (character: Character): [performer: Character, Action][] =>
  [character, character.holding ?? []]
    .flat()
    .flatMap((performer) => attacksOf(performer).map((action): [Character, Action] => [performer, action]));

/** Just the figures, as plain JSON. */
export function rowOf(data: MoveData): FrameRow {
  const row: FrameRow & Partial<MoveData> = { ...data };
  delete row.action;
  delete row.takes;
  return row;
}
