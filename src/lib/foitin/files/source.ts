import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { lineAt, parseJsonc, quote } from '../../game/jsonc';
import type { Problem } from '../../game/problem';

/** Where a value is in a file: `['hitboxes', '6-8', 0]`. */
export type FieldPath = readonly (string | number)[];

const MOST_PROBLEMS = 20;

/** Deeper than any field of ours. What lies below is some other tool's, and is not looked into. */
const DEEPEST = 8;

/** How a message names a field. */
export function nameOf(path: FieldPath): string {
  const parts = path.map((part) =>
    typeof part === 'string' && /^[a-z_]\w*$/i.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`,
  );
  return parts.join('').replace(/^\./, '');
}

/** A JSON file of a character's. It knows where each value stands, so that every message can say so. */
export class Source {
  readonly file: string;
  /** Undefined if the text is not JSON. A field set to null counts as absent. */
  readonly value: unknown;
  readonly #text: string;
  readonly #root: Node | null;
  readonly #problems: Problem[];
  readonly #reported = { error: 0, warning: 0 };

  constructor(file: string, text: string, problems: Problem[]) {
    const parsed = parseJsonc(text);
    this.file = file;
    this.#text = text;
    this.#root = parsed.root;
    this.#problems = problems;
    if (parsed.root) this.value = this.#valueOf(parsed.root, []);
    else problems.push({ severity: 'error', file, line: parsed.line, message: parsed.message });
  }

  error(path: FieldPath, message: string): void {
    this.#report('error', path, message);
  }

  warn(path: FieldPath, message: string): void {
    this.#report('warning', path, message);
  }

  /** A value as it was written; undefined if it is absent. */
  written(path: FieldPath): string | undefined {
    const node = this.#find(path);
    return node && quote(this.#text, node);
  }

  #find(path: FieldPath): Node | undefined {
    return findNodeAtLocation(this.#root!, [...path]);
  }

  #report(severity: Problem['severity'], path: FieldPath, message: string): void {
    if (++this.#reported[severity] > MOST_PROBLEMS) return;
    const node = this.#find(path) ?? this.#find(path.slice(0, -1));
    this.#problems.push({
      severity,
      file: this.file,
      line: node && lineAt(this.#text, node.offset),
      message: path.length > 0 ? `${nameOf(path)}: ${message}` : message,
    });
  }

  #valueOf(node: Node, path: FieldPath): unknown {
    const { type, children = [] } = node;
    if (path.length > DEEPEST) return null;
    if (type === 'array') return children.map((child, index) => this.#valueOf(child, [...path, index]));
    if (type !== 'object') return node.value;

    const fields = new Map<string, unknown>();
    for (const property of children) {
      const [{ value: key }, child] = property.children!;
      if (fields.has(key)) this.warn([...path, key], 'is given twice, and the last one counts; keep one');
      if (child.type !== 'null') fields.set(key, this.#valueOf(child, [...path, key]));
    }
    return Object.fromEntries(fields);
  }
}
