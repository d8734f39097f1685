import type { Action, Character } from '../game/character';
import { InputError } from '../game/problem';
import { asTyped, followUpOf, isFiller, spellings } from './spellings';

/** What may be written before a move. */
interface Prefixes {
  /** `dl.` */
  delayed: boolean;
  /** `CH` */
  counter: boolean;
  /** `AA`: it hits an opponent who has jumped. */
  antiAir: boolean;
  /** `walk`: after some steps forward. */
  walks: boolean;
  /** `jc`: from a jump that interrupts the step before. */
  jumpCancel: boolean;
  /** The numpad digit of `8j.K`; null for whichever jump works. */
  jump: number | null;
}

/** One move of a typed combo. */
export interface Step extends Prefixes {
  action: Action;
  /** How it follows the step before: after that one has recovered, or interrupting it. */
  joint: 'link' | 'cancel';
  /** `(5P)`: meant to miss. */
  whiff: boolean;
  /** `5P(1)`: how many of its hits land before the next step; null for all. */
  hits: number | null;
  /** Set once the simulation has shown that the move has no hit to land. */
  isHarmless?: boolean;
}

export const plainStep = (action: Action): Step => ({
  action,
  joint: 'link',
  whiff: false,
  hits: null,
  delayed: false,
  counter: false,
  antiAir: false,
  walks: false,
  jumpCancel: false,
  jump: null,
});

export const MOST_STEPS = 200;
const DEEPEST_GROUP = 8;
const MOST_LETTERS = 50 * MOST_STEPS;
/** Between two letters of a name. */
const MOST_FILLERS = 3;

/** The wikis put a triangle where a jump lands. */
const LINK = /,|▷|\|>/y;
const CANCEL = /[-=]{0,2}>|→|xx|~/iy;
/** `walk` and `jc` are often written as steps of their own, with a mark after them. */
const PREFIXES: [RegExp, (found: RegExpExecArray) => Partial<Prefixes>][] = [
  [/(?:delay(?:ed)?|dl)\.?/iy, () => ({ delayed: true })],
  // Neither game tells a punish counter from any other.
  [/(?:ch|pc)(?!\p{L})\.?/iuy, () => ({ counter: true })],
  [/aa(?!\p{L})\.?/iuy, () => ({ antiAir: true })],
  [/(?:micro[ -]?)?walk(?: forward)?\.?(?:\s*(?:,|>(?!>)))?/iy, () => ({ walks: true })],
  [
    /([789])?jc(?!\p{L})\.?([789](?!\d))?(?:\s*(?:,|>(?!>)|xx))?/iuy,
    ([, before, after]) => ({ jumpCancel: true, jump: Number(before ?? after) || null }),
  ],
  [/([789])(?=\s*j)|n(?=j)/iy, ([, digit]) => ({ jump: Number(digit ?? 8) })],
  // Nor does either have close and far normals.
  [/(?:cl|c|f)\./iy, () => ({})],
];
const RELEASE = /\]\w+\[/y;
const EITHER = /\//y;
const HIT_COUNT = /\(\s*(\d{1,4})\s*(?:hits?\s*)?\)/iy;
const REPEAT = /[x×*]\s*(\d+)(?![\p{L}\d])/iuy;
const GROUPS = new Map([
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
]);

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
    const prefixes: Partial<Prefixes> = {};
    for (let more = this.#prefix(); more; more = this.#prefix()) Object.assign(prefixes, more);
    const [first, ...rest] = this.#move(depth) ?? this.#group(depth);
    return [{ ...first, ...prefixes }, ...rest];
  }

  #prefix(): Partial<Prefixes> | null {
    const named = this.#name();
    for (const [pattern, read] of PREFIXES) {
      const found = this.#accept(pattern, named ? named.end - this.#at : 0);
      if (found) return read(found);
    }
    return null;
  }

  #move(depth: number): Step[] | null {
    const named = this.#name();
    if (!named) return null;
    this.#at = named.end;
    const count = this.#accept(HIT_COUNT)?.[1];
    const hits = count === undefined ? null : Number(count);
    // Of `A/B`, the first is played.
    if (this.#accept(EITHER)) this.#term(this.#deeper(depth));
    return [{ ...plainStep(named.action), whiff: hits === 0, hits: hits || null }];
  }

  #group(depth: number): Step[] {
    const release = this.#sees(RELEASE)?.[0];
    if (release) throw new InputError(`“${release}” lets go of a button, and no move comes from that.`);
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
    const again = steps.map((step) => ({ ...step, counter: false, antiAir: false }));
    // Each is a copy, since what a step is read as depends on the one before it.
    const laps = Array.from({ length: times - 1 }, () => again.map((step) => ({ ...step })));
    return [...steps, ...laps.flat()];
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
    for (let rest = name, fillers = 0; rest; at++) {
      const letter = this.#text[at]?.toLowerCase();
      if (letter === undefined) return null;
      if (rest.startsWith(letter)) [rest, fillers] = [rest.slice(letter.length), 0];
      else if (!isFiller(letter) || ++fillers > MOST_FILLERS) return null;
    }
    // `P` is not the start of `poke` or `PK`, but `Pxx` and `Px3` are a move and a mark.
    return /^(?!xx|x\s*\d)[\p{L}+]/iu.test(this.#text.slice(at, at + 8)) ? null : at;
  }

  /** The next letter that is not a space. */
  #peek(): string | undefined {
    while (this.#text[this.#at] === ' ') this.#at++;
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
    const hint = examples.length > 0 ? `Its moves include ${examples.join(' ')}.` : 'It has none.';
    return new InputError(
      word
        ? `${data.name} has no move “${word}”. ${hint}`
        : `A move is missing at letter ${this.#at + 1}. ${hint}`,
    );
  }
}

/** Reads a combo as the wikis write it. Throws `InputError`, naming the part that it cannot read. */
export function parseNotation(text: string, character: Character): Step[] {
  if (text.length > MOST_LETTERS)
    throw new InputError(`A combo has at most ${MOST_LETTERS.toLocaleString('en')} characters.`);
  const steps = new Reader(asTyped(text).replace(/[.。!] ?$/, ''), character).sequence(undefined, 0);
  for (const [index, step] of steps.entries()) {
    if (step.jumpCancel) step.joint = 'cancel';
    const previous = steps[index - 1]?.action;
    const continues = previous && (step.joint === 'cancel' || previous.kind === 'movement');
    if (continues) step.action = followUpOf(character, previous, step.action) ?? step.action;
  }
  return steps;
}
