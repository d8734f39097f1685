import type { Action, Character } from '../game/character';
import { NEUTRAL } from '../game/input';

/** What wikis, chats and word processors put in the place of what a keyboard has. */
const LOOKALIKES: [RegExp, string][] = [
  [/[\p{Cf}\p{Variation_Selector}"'`‘’“”„「」]/gu, ''],
  [/\s+/g, ' '],
  [/[\p{Pd}−]/gu, '-'],
  [/[➡➔➜➝⟶⇒⇨⮕]/g, '→'],
  [/⬅/g, '←'],
  [/⬆/g, '↑'],
  [/⬇/g, '↓'],
  [/[›»▶►〉⟩]/g, '>'],
  [/[、;]/g, ','],
  [/[✕✖]/g, '×'],
];

/** Full-width letters and odd spaces go too. A wave dash is a tilde before it can be taken for a hyphen. */
export const asTyped = (text: string): string =>
  LOOKALIKES.reduce(
    (typed, [lookalike, plain]) => typed.replace(lookalike, plain),
    text.normalize('NFKC').replace(/[〜∼]/g, '~'),
  );

/** These are left out, so that `j.K`, `jK`, `rush_palm`, `rush-palm` and `Rush Palm` all match. */
export const isFiller = (letter: string): boolean => ' ._-'.includes(letter);

const squash = (name: string): string =>
  [...asTyped(name).toLowerCase()].filter((letter) => !isFiller(letter)).join('');

const NICKNAMES = new Map([
  ['66', 'dash'],
  ['44', 'backdash'],
]);

const MOTIONS = new Map([
  ['236', 'qcf'],
  ['214', 'qcb'],
  ['623', 'dp'],
  ['421', 'rdp'],
  ['41236', 'hcf'],
  ['63214', 'hcb'],
]);

/** By numpad digit. */
const ARROWS = ' ↙↓↘← →↖↑↗';

const withPlus = (notation: string): string => notation.replace(/(?<=\d)(?=\p{L})/u, '+');

const withArrows = (notation: string): string =>
  notation.replace(/^(j\.)?[\d[\]]+/, (motion) => motion.replace(/\d/g, (digit) => ARROWS[Number(digit)]));

const withMotionName = (notation: string): string =>
  notation.replace(/\d+/, (digits) => MOTIONS.get(digits) ?? digits);

/** Little Fighter 2's `D>A`, `D^J` and `DvA` with other signs for forward, up and down. */
const withSigns = (notation: string, signs: string, between = ''): string =>
  notation.replace(/(?<=D)[>^v](?=[AJ])/g, (sign) => between + signs['>^v'.indexOf(sign)] + between);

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
  ({ notation }) => withPlus(notation),
  // `P` is any punch, and `PP` any two.
  ({ notation }) => notation.replace(/\+?[LMH]([PK])/g, '$1'),
  // A held button gives the same move as a pressed one.
  ({ notation }) => notation.replace(/\p{L}+$/u, '[$&]'),
  ({ notation }) => withArrows(notation),
  ({ notation }) => withArrows(withPlus(notation)),
  ({ notation }) => withMotionName(notation),
  ({ notation }) => withMotionName(withPlus(notation)),
  ...['→↑↓', '>^v', 'fud', 'rud'].flatMap((signs) =>
    ['', '+'].map((between) => (action: Action) => withSigns(action.notation, signs, between)),
  ),
];

type Spelling = [name: string, action: Action];

const known = new WeakMap<readonly Action[], Spelling[]>();

/** Every way to write each action, longest first. */
export function spellings(actions: readonly Action[]): Spelling[] {
  if (known.has(actions)) return known.get(actions)!;
  const names = new Map<string, Action>();
  for (const way of WAYS) {
    for (const action of actions) {
      const name = squash(way(action));
      if (name && !names.has(name)) names.set(name, action);
    }
  }
  const sorted = [...names].sort(([a], [b]) => b.length - a.length);
  known.set(actions, sorted);
  return sorted;
}

const keys = new WeakMap<Action, string>();

function keysOf(action: Action): string {
  if (!keys.has(action)) keys.set(action, action.inputs.filter((input) => input !== NEUTRAL).join());
  return keys.get(action)!;
}

/** The action that one's keys give during another: `A` during `D>A` is `D>A+A`, and during a run `>>A`. */
export function followUpOf({ actions }: Character, first: Action, second: Action): Action | undefined {
  const isWrittenOut = second.leadIn >= first.inputs.length && keysOf(second).startsWith(`${keysOf(first)},`);
  if (isWrittenOut) return undefined;
  const both = `${keysOf(first)},${keysOf(second)}`;
  return actions.find((action) => action.leadIn >= first.inputs.length && keysOf(action) === both);
}
