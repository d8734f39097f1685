import type { Node } from 'jsonc-parser';
import * as z from 'zod/mini';
import { lineAt, parseJsonc, quote } from '../../game/jsonc';
import { describeProblem, InputError } from '../../game/problem';
import { nearest, sameName } from '../../game/spelling';

interface Source {
  file: string;
  text: string;
  warnings: string[];
}

const CODE_FENCE = /^```\w*/gm;
const LONGEST_WORD = 60;
const QUOTED_NUMBER = /^-?\d+(\.\d+)?$/;

const wordSchema = z.union([z.string(), z.number()]);

/** A user's word, short enough for a message. */
export const clipped = (word: string): string =>
  word.length > LONGEST_WORD ? `${word.slice(0, LONGEST_WORD)}…` : word;

export function suggestion(word: string, names: readonly string[]): string {
  const near = nearest(word, names);
  return near ? `did you mean "${near}"?` : `use one of: ${names.join(', ')}`;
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

  /** Allows a byte-order mark, comments, trailing commas and a chat's code fence. What is only odd goes to `warnings`. */
  static parse(written: string, file: string, warnings: string[]): Field {
    const source = { file, text: written.replace(/^\uFEFF/, '').replace(CODE_FENCE, ''), warnings };
    const parsed = parseJsonc(source.text);
    if (parsed.root) return new Field(source, parsed.root, '');
    throw new InputError(describeProblem({ severity: 'error', file, ...parsed }));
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
    return this.error(`expected ${what}, but found ${quote(this.#source.text, this.#node)}`);
  }

  /** A string, a boolean, or a number with or without quotes. */
  read<T>(schema: z.ZodMiniType<T>, what: string): T {
    const { value } = this.#node;
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const unquoted = QUOTED_NUMBER.test(value) && schema.safeParse(Number(value));
    if (unquoted && unquoted.success) return unquoted.data;
    throw this.expected(what);
  }

  /** The option whose name this spells. */
  choose<Name extends string>(names: readonly Name[]): Name {
    const word = String(this.read(wordSchema, `one of: ${names.join(', ')}`));
    const chosen = names.find((name) => name === word) ?? names.find((name) => sameName(name, word));
    if (chosen === undefined)
      throw this.error(`"${clipped(word)}" is not an option; ${suggestion(word, names)}`);
    return chosen;
  }

  items(what: string): Field[] {
    if (this.type !== 'array') throw this.expected(what);
    return this.#node.children!.map(
      (node, index) => new Field(this.#source, node, `${this.#path}[${index}]`),
    );
  }

  get(key: string): Field | undefined {
    const [first, second] = this.#entries().filter(([name]) => sameName(name, key));
    if (second) throw second[1].error('this field is given twice; keep one');
    return first?.[1];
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
      return [name, new Field(this.#source, node, (this.#path && `${this.#path}.`) + clipped(name))];
    });
  }

  #describe(message: string): string {
    const { file, text } = this.#source;
    const line = lineAt(text, this.#node.offset);
    return describeProblem({
      severity: 'error',
      file,
      line,
      message: this.#path ? `${this.#path}: ${message}` : message,
    });
  }
}
