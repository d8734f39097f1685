import { distance } from 'fastest-levenshtein';
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import * as z from 'zod/mini';
import { describeProblem, InputError } from '../../game/problem';

interface Source {
  file: string;
  text: string;
  warnings: string[];
}

const LONGEST_QUOTE = 40;

/** `afterFirstHit`, `After first hit` and `after-first-hit` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);

/** The name that a word is probably a slip for. Very short names are all a slip away from each other. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const slips = (name: string): number => distance(plain(word), plain(name));
  const isNear = (name: string): boolean => slips(name) <= Math.min(2, Math.floor(name.length / 2));
  return names.filter(isNear).sort((a, b) => slips(a) - slips(b))[0];
}

export function suggestion(word: string, names: readonly string[]): string {
  const near = nearest(word, names);
  return near ? `did you mean "${near}"?` : `use one of: ${names.join(', ')}`;
}

function located({ file, text }: Source, offset: number, message: string): string {
  const line = text.slice(0, offset).split('\n').length;
  return describeProblem({ severity: 'error', file, line, message });
}

/** A value in a JSON file that a person wrote. It knows where it stands, so that every message can say so. */
export class Field {
  readonly #source: Source;
  readonly #node: Node;
  readonly #path: string;

  private constructor(source: Source, node: Node, path: string) {
    this.#source = source;
    this.#node = node;
    this.#path = path;
  }

  /** Allows a byte-order mark, comments and trailing commas. What is only odd goes to `warnings`. */
  static parse(written: string, file: string, warnings: string[]): Field {
    const source = { file, text: written.replace(/^\uFEFF/, ''), warnings };
    const errors: ParseError[] = [];
    let root: Node | undefined;
    try {
      root = parseTree(source.text, errors, { allowTrailingComma: true });
    } catch {
      throw new InputError(`${file}: its brackets are nested too deeply`);
    }
    if (root && errors.length === 0) return new Field(source, root, '');
    const [{ error, offset }] = errors;
    const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
    const [rest] = source.text.slice(offset, offset + LONGEST_QUOTE).split(/[\r\n]/);
    const message = `not valid JSON: ${cause.toLowerCase()} at ${rest || 'the end of the file'}`;
    throw new InputError(located(source, offset, message));
  }

  get type(): Node['type'] {
    return this.#node.type;
  }

  error(message: string): InputError {
    return new InputError(this.#describe(message));
  }

  warn(message: string): void {
    this.#source.warnings.push(this.#describe(message));
  }

  expected(what: string): InputError {
    const { offset, length } = this.#node;
    const found = this.#source.text
      .slice(offset, offset + Math.min(length, LONGEST_QUOTE))
      .replace(/\s+/g, ' ');
    return this.error(`expected ${what}, but found ${found}${length > LONGEST_QUOTE ? '…' : ''}`);
  }

  /** A string, number or boolean. */
  read<T>(schema: z.ZodMiniType<T>, what: string): T {
    const result = schema.safeParse(this.#node.value);
    if (!result.success) throw this.expected(what);
    return result.data;
  }

  /** The option whose name this spells. */
  choose<Name extends string>(names: readonly Name[]): Name {
    const word = String(this.read(wordSchema, `one of: ${names.join(', ')}`));
    const chosen = names.find((name) => name === word) ?? names.find((name) => sameName(name, word));
    if (chosen === undefined) throw this.error(`"${word}" is not an option; ${suggestion(word, names)}`);
    return chosen;
  }

  items(what: string): Field[] {
    if (this.type !== 'array') throw this.expected(what);
    return this.#node.children!.map(
      (node, index) => new Field(this.#source, node, `${this.#path}[${index}]`),
    );
  }

  /** A field set to null counts as absent. */
  get(key: string): Field | undefined {
    const [first, second] = this.#entries().filter(([name]) => sameName(name, key));
    if (second) throw second[1].error('this field is given twice; keep one');
    return first?.[1].type === 'null' ? undefined : first?.[1];
  }

  require(key: string, example: string): Field {
    const field = this.get(key);
    if (field) return field;
    const slip = this.#entries().find(([name]) => !sameName(name, key) && nearest(name, [key]));
    throw (
      slip?.[1].error(`unknown field; did you mean "${key}"?`) ??
      this.error(`"${key}" is missing; add "${key}": ${example}`)
    );
  }

  /** A misspelt field would silently change the result, so it is an error. Any other is passed over with a warning. */
  allow(keys: readonly string[]): void {
    const unknown = this.#entries().filter(([name]) => !keys.some((key) => sameName(name, key)));
    for (const [name, field] of unknown) {
      const near = nearest(name, keys);
      if (near) throw field.error(`unknown field; did you mean "${near}"?`);
    }
    const [first, ...others] = unknown.filter(([name]) => !/^[$_/]/.test(name));
    const more = others.length > 0 ? `, like ${others.length} more` : '';
    first?.[1].warn(`unknown field, ignored${more}; the fields here are: ${keys.join(', ')}`);
  }

  #entries(): [name: string, field: Field][] {
    if (this.type !== 'object') throw this.expected('an object in { }');
    return this.#node.children!.map(({ children }) => {
      const [{ value: name }, node] = children!;
      return [name, new Field(this.#source, node, this.#path ? `${this.#path}.${name}` : name)];
    });
  }

  #describe(message: string): string {
    return located(this.#source, this.#node.offset, this.#path ? `${this.#path}: ${message}` : message);
  }
}

const wordSchema = z.union([z.string(), z.number()]);
