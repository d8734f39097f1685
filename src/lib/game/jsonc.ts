import { parseTree, printParseErrorCode, visit, type Node, type ParseError } from 'jsonc-parser';

/* JSON as people write it, with comments and trailing commas. */

type Path = readonly (string | number)[];

interface Fault {
  line?: number;
  message: string;
}

const LENIENT = { allowTrailingComma: true };
const LONGEST_QUOTE = 40;
const MOST_REPEATS = 20;
const DEEPEST = 64;
const TOO_DEEP = `its brackets are nested too deeply; the limit is ${DEEPEST}`;

/** What word processors, web pages and other languages leave behind, by how the text goes on from the fault. */
const FIXES: [RegExp, string][] = [
  [/^['‘’“”]/, 'use straight double quotes'],
  [/^[^\S \t\r\n]|^\p{Cf}/u, 'retype the invisible character there as a plain space'],
  [/^[，：]/, 'use a plain comma or colon'],
  [/^(True|False|None)\b/, 'write true, false or null'],
  [/^#/, 'start a comment with //'],
  [/^[-+]?\.\d|^\+\d/, 'write a number as 0.5 or -0.5'],
  [/^[a-z_]\w*\s*:/i, "put the field's name in double quotes"],
  [/^(<{7}|={7}|>{7})/, 'finish the merge'],
];

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n?|\n/).length;

/** The start of a value as it was written, for a message. */
export function quote(text: string, { offset, length }: Pick<Node, 'offset' | 'length'>): string {
  const start = text.slice(offset, offset + Math.min(length, LONGEST_QUOTE)).replace(/\s+/g, ' ');
  return length > LONGEST_QUOTE ? `${start}…` : start;
}

function describeFault(text: string, { error, offset }: Pick<ParseError, 'error' | 'offset'>): Fault {
  if (text.trim() === '') return { message: 'not valid JSON: the file is empty' };
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  const [rest] = text.slice(offset, offset + LONGEST_QUOTE).split(/[\r\n]/);
  const fix = FIXES.find(([pattern]) => pattern.test(rest))?.[1];
  const message = `not valid JSON: ${cause.toLowerCase()} at ${rest || 'the end of the file'}`;
  return { line: lineAt(text, offset), message: fix ? `${message}; ${fix}` : message };
}

/** Gives a tree that knows where each value stands, or says what is wrong and where. */
export function parseJsonc(text: string): { root: Node } | ({ root: null } & Fault) {
  // The tree's parser goes on after a fault, and gathers every one.
  const read = readJsonc(text);
  return 'message' in read ? { root: null, ...read } : { root: parseTree(text, [], LENIENT)! };
}

class Stop {
  constructor(readonly fault: Fault) {}
}

/** Gives the plain value, which takes far less memory than a tree, and the first fields that are given twice. */
export function readJsonc(text: string): { value: unknown; repeated: Path[] } | Fault {
  const repeated: Path[] = [];
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = '';

  /** A field set to null counts as absent. */
  function add(value: unknown): void {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else if (value === null) delete parent[key];
    else if (key !== '__proto__') parent[key] = value;
  }
  function enter(container: (typeof open)[number], line: number): void {
    add(container);
    if (open.push(container) > DEEPEST + 1) throw new Stop({ line: line + 1, message: TOO_DEEP });
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, line) => enter({}, line),
        onArrayBegin: (_offset, _length, line) => enter([], line),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: add,
        onObjectProperty(name, _offset, _length, _line, _column, pathTo) {
          key = name;
          if (Object.hasOwn(open.at(-1)!, key) && repeated.length < MOST_REPEATS)
            repeated.push([...pathTo(), key]);
        },
        onError(error, offset) {
          throw new Stop(describeFault(text, { error, offset }));
        },
      },
      LENIENT,
    );
  } catch (thrown) {
    if (thrown instanceof Stop) return thrown.fault;
    throw thrown;
  }
  return { value: top[0], repeated };
}

/** Where a value stands in sound JSON, and how it starts. For one that is absent, the line is its parent's. */
export function locateJsonc(text: string, path: Path): { line?: number; written?: string } {
  let found: ReturnType<typeof locateJsonc> = {};

  /** Returns whether to look inside the value. */
  function meet(offset: number, _length: number, line: number, _column: number, pathTo: () => Path): boolean {
    const here = pathTo();
    if (here.some((part, index) => part !== path[index])) return false;
    found = { line: line + 1 };
    if (here.length < path.length) return true;
    const { length } = parseTree(text.slice(offset, offset + LONGEST_QUOTE + 1))!;
    found.written = quote(text, { offset, length });
    return false;
  }
  // The parser sees that a skipped value has ended only if it is given something to call then.
  const ends = { onObjectEnd() {}, onArrayEnd() {} };
  visit(
    text,
    {
      onObjectBegin: meet,
      onArrayBegin: meet,
      onLiteralValue: (_, ...place) => void meet(...place),
      ...ends,
    },
    LENIENT,
  );
  return found;
}
