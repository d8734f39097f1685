import type { Action, Character } from '../game/character';
import { NEUTRAL } from '../game/input';

/** Dots, underscores and spaces are left out, so that `j.K`, `jK`, `rush_palm` and `Rush Palm` all match. */
export const isFiller = (letter: string): boolean => /[\s._]/.test(letter);

const squash = (name: string): string =>
  [...name.toLowerCase()].filter((letter) => !isFiller(letter)).join('');

const NICKNAMES = new Map([
  ['66', 'dash'],
  ['44', 'backdash'],
]);

/** The ways to write an action. Where two actions share a spelling, the earlier way wins. */
const WAYS: ((action: Action) => string)[] = [
  ({ notation }) => notation,
  // Neutral may be left out, or spelt out.
  ({ notation }) => notation.replace(/^(j\.)?5(?=\D)/, '$1'),
  ({ notation }) => notation.replace(/^(j\.)?(?![\d[]|j\.)/, (air) => `${air}5`),
  ({ move }) => move,
  ({ move }) => move.replace(/ \d+$/, ''),
  ({ notation }) => NICKNAMES.get(notation) ?? '',
  ({ notation }) => notation.replace(/^2(?=\D)/, 'cr.').replace(/^5(?=\D)/, 'st.'),
  ({ notation }) => notation.replaceAll('+', ''),
  ({ notation }) => notation.replace(/(?<=\d)(?=\p{L})/u, '+'),
  // `P` is any punch, and `PP` any two.
  ({ notation }) => notation.replace(/\+?[LMH]([PK])/g, '$1'),
  // A held button gives the same move as a pressed one.
  ({ notation }) => notation.replace(/\p{L}+$/u, '[$&]'),
];

/** Every way to write each action, longest first. */
export function spellings(actions: readonly Action[]): [string, Action][] {
  const names = new Map<string, Action>();
  for (const way of WAYS) {
    for (const action of actions) {
      const name = squash(way(action));
      if (name && !names.has(name)) names.set(name, action);
    }
  }
  return [...names].sort(([a], [b]) => b.length - a.length);
}

const keysOf = (...actions: Action[]): string =>
  actions.flatMap(({ inputs }) => inputs.filter((input) => input !== NEUTRAL)).join();

/** The action that one's keys give during another: `A` during `D>A` is `D>A+A`, and during a run `>>A`. */
export function followUpOf({ actions }: Character, first: Action, second: Action): Action | undefined {
  const keys = keysOf(first, second);
  return actions.find((action) => action.leadIn >= first.inputs.length && keysOf(action) === keys);
}
