import type { Action, Character } from '../game/character';
import { InputError } from '../game/problem';

/** One move of a typed combo. */
export interface Step {
  action: Action;
  /** How it follows the step before: after that one has recovered, or interrupting it. */
  joint: 'link' | 'cancel';
  /** `dl.` */
  delayed: boolean;
  /** `CH` */
  counter: boolean;
  /** `(5P)`: meant to miss. */
  whiff: boolean;
  /** `5P(1)`: how many of its hits land before the next step; null for all. */
  hits: number | null;
}

const MOST_STEPS = 200;
const DEEPEST_GROUP = 8;

const LINK = /,/y;
const CANCEL = /->|→|>|xx|~/iy;
const DELAY = /(?:delay(?:ed)?|dl)\.?/iy;
const COUNTER = /ch\b|ch(?=\d)/iy;
/** The way of a jump, as in `8j.K`. The timing search picks its own. */
const JUMP = /[789](?=j)/iy;
const EITHER = /\//y;
const HIT_COUNT = /\(\s*(\d+)\s*\)/y;
const REPEAT = /[x×*]\s*(\d+)(?![\p{L}\d])/iuy;
const GROUPS = new Map([
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
]);

/** Dots, underscores and spaces are left out, so that `j.K`, `jK`, `rush_palm` and `Rush Palm` all match. */
const isFiller = (letter: string): boolean => /[\s._]/.test(letter);
const squash = (name: string): string =>
  [...name.toLowerCase()].filter((letter) => !isFiller(letter)).join('');

/** Every way to write each action, longest first. Notation wins over a move's name of the same spelling. */
function spellings(actions: readonly Action[]): [string, Action][] {
  const names = new Map<string, Action>();
  const ways = [
    ({ notation }: Action) => notation,
    // Neutral may be left out, or spelt out.
    ({ notation }: Action) => notation.replace(/^(j\.)?5(?=\D)/, '$1'),
    ({ notation }: Action) => notation.replace(/^(j\.)?(?![\d[]|j\.)/, (air) => `${air}5`),
    ({ move }: Action) => move,
  ];
  for (const way of ways) {
    for (const action of actions) {
      const name = squash(way(action));
      if (name && !names.has(name)) names.set(name, action);
    }
  }
  return [...names].sort(([a], [b]) => b.length - a.length);
}

class Reader {
  #at = 0;
  readonly #text: string;
  readonly #character: Character;
  readonly #names: [string, Action][];

  constructor(text: string, character: Character) {
    this.#text = text;
    this.#character = character;
    this.#names = spellings(character.actions);
  }

  /** Steps up to the end of the text, or of the group. */
  sequence(closer: string | undefined, depth: number): Step[] {
    const steps: Step[] = [];
    do {
      const isCancel = steps.length > 0 && !this.#accept(LINK) && this.#acceptCancel();
      const [first, ...rest] = this.#repeated(this.#term(depth));
      steps.push({ ...first, joint: isCancel ? 'cancel' : 'link' }, ...rest);
      this.#limit(steps.length);
    } while (this.#peek() !== closer);
    this.#at++;
    return steps;
  }

  /** A move with its prefixes, or a group. The character's own names come before any syntax. */
  #term(depth: number): Step[] {
    const marks = { delayed: false, counter: false };
    for (;;) {
      const named = this.#name();
      const length = named ? named.end - this.#at : 0;
      if (this.#accept(DELAY, length)) marks.delayed = true;
      else if (this.#accept(COUNTER, length)) marks.counter = true;
      else if (named) {
        this.#at = named.end;
        const hits = this.#accept(HIT_COUNT)?.[1];
        // Of `A/B`, the first is played.
        if (this.#accept(EITHER)) this.#term(this.#deeper(depth));
        return [
          { action: named.action, joint: 'link', whiff: false, hits: hits ? Number(hits) : null, ...marks },
        ];
      } else if (!this.#accept(JUMP)) {
        const [first, ...rest] = this.#group(depth);
        return [
          { ...first, delayed: first.delayed || marks.delayed, counter: first.counter || marks.counter },
          ...rest,
        ];
      }
    }
  }

  #group(depth: number): Step[] {
    const opener = this.#peek();
    const closer = GROUPS.get(opener ?? '');
    // A bracket around a digit is a charge, so it is a move that the character lacks.
    if (!closer || /^\[\d\]/.test(this.#text.slice(this.#at))) throw this.#noSuchMove();
    if (!this.#text.includes(closer, this.#at))
      throw new InputError(`“${opener}” has no “${closer}” to close it.`);
    this.#at++;
    const steps = this.sequence(closer, this.#deeper(depth));
    return opener === '(' && steps.length === 1 && !this.#sees(REPEAT)
      ? [{ ...steps[0], whiff: true }]
      : steps;
  }

  #repeated(steps: Step[]): Step[] {
    const times = Number(this.#accept(REPEAT)?.[1] ?? 1);
    if (times === 0) throw new InputError('A repeat needs a count of at least 1.');
    this.#limit(times * steps.length);
    const again = steps.map((step) => ({ ...step, counter: false }));
    return [...steps, ...Array.from({ length: times - 1 }, () => again).flat()];
  }

  /** A name may itself begin with `>`; then the mark is a joint only if a move follows it too. */
  #acceptCancel(): boolean {
    const start = this.#at;
    const startsName = this.#name() !== null;
    if (!this.#accept(CANCEL)) return false;
    if (!startsName || this.#name()) return true;
    this.#at = start;
    return false;
  }

  #name(): { action: Action; end: number } | null {
    this.#peek();
    for (const [name, action] of this.#names) {
      const end = this.#endOf(name);
      if (end !== null) return { action, end };
    }
    return null;
  }

  #endOf(name: string): number | null {
    let at = this.#at;
    for (let rest = name; rest; at++) {
      const letter = this.#text[at]?.toLowerCase();
      if (letter === undefined) return null;
      if (rest.startsWith(letter)) rest = rest.slice(letter.length);
      else if (!isFiller(letter)) return null;
    }
    // `P` is not the start of `poke` or `PK`, but `Pxx` and `Px3` are a move and a mark.
    return /^(?!xx|x\s*\d)[\p{L}+]/iu.test(this.#text.slice(at, at + 8)) ? null : at;
  }

  /** The next letter that is not a space. */
  #peek(): string | undefined {
    while (/\s/.test(this.#text[this.#at] ?? '')) this.#at++;
    return this.#text[this.#at];
  }

  #sees(pattern: RegExp): RegExpExecArray | null {
    this.#peek();
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text);
  }

  #accept(pattern: RegExp, longerThan = 0): RegExpExecArray | null {
    const found = this.#sees(pattern);
    if (!found || found[0].length <= longerThan) return null;
    this.#at += found[0].length;
    return found;
  }

  #deeper(depth: number): number {
    if (depth === DEEPEST_GROUP) throw new InputError(`Groups nest at most ${DEEPEST_GROUP} deep.`);
    return depth + 1;
  }

  #limit(steps: number): void {
    if (steps > MOST_STEPS) throw new InputError(`A combo has at most ${MOST_STEPS} moves.`);
  }

  #noSuchMove(): InputError {
    const { data, actions } = this.#character;
    const word = /^[^\s,]{1,40}/.exec(this.#text.slice(this.#at))?.[0];
    const examples = actions.slice(0, 12).map(({ notation }) => notation);
    const hint = `Its moves include ${examples.join(' ')}.`;
    return new InputError(
      word
        ? `${data.name} has no move “${word}”. ${hint}`
        : `A move is missing at letter ${this.#at + 1}. ${hint}`,
    );
  }
}

/** Reads a combo as the wikis write it. Throws `InputError`, naming the part that it cannot read. */
export const parseNotation = (text: string, character: Character): Step[] =>
  new Reader(text.replace(/\.\s*$/, ''), character).sequence(undefined, 0);
