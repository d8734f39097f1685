import JSON5 from 'json5';
import { FileError } from './warnings';

/** Comments and strings, to be passed over; names, which may hold digits; brackets; numbers and numeric keys. */
const PIECE =
  /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,999}"?|'[^'\\\r\n]*(?:\\.[^'\\\r\n]*){0,999}'?|[A-Za-z_$][\w$]*|[();[\]{}]|\r\n?|\n|([\d.]+)(\s*:)?/g;
const LINE_END = /\r\n?|\n/g;

/** F.LF's files go six deep. */
const DEEPEST = 32;

export type Literal = Record<string, unknown>;

export const isLiteral = (value: unknown): value is Literal =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** F.LF writes one thing bare and several in an array. */
export const literalsIn = (value: unknown): Literal[] => [value].flat().filter(isLiteral);

/** The number and line in a key that `parseLiteral` has marked. */
export function numberedKey(key: string): { text: string; line: number } {
  const [text, line] = key.split('@');
  return { text, line: Number(line) || 1 };
}

/**
 * The argument of F.LF's `define({...})`, parsed as data and never run. JSON5 has no numeric keys, so `12:` on line 40
 * becomes `"12@40":`, which also keeps its line and any repeats.
 */
export function parseLiteral(source: string): Literal {
  let line = 1;
  let inCall = false;
  let depth = 0;
  function rewrite(piece: string, digits?: string, colon?: string): string {
    if (piece === ']' || piece === '}') depth--;
    if ((piece === '[' || piece === '{') && ++depth > DEEPEST)
      throw new FileError(`Brackets are nested past the limit of ${DEEPEST} deep.`, line);
    const startLine = line;
    line += piece.match(LINE_END)?.length ?? 0;
    if (digits && colon) return `"${digits}@${startLine}"${colon}`;
    if (digits) return digits.replace(/^0+(?=\d)/, '');
    if (piece === 'define' && !inCall) {
      inCall = true;
      return '';
    }
    // JSON5 would write to the console about a line separator in a string.
    return '();'.includes(piece) ? ' ' : piece.replace(/[\u2028\u2029]/g, ' ');
  }
  // `replace` would find every piece before it rewrote the first, which takes many times the file's size.
  let json = '';
  let copied = 0;
  for (const { 0: piece, 1: digits, 2: colon, index } of source.matchAll(PIECE)) {
    const rewritten = rewrite(piece, digits, colon);
    if (rewritten === piece) continue;
    json += source.slice(copied, index) + rewritten;
    copied = index + piece.length;
  }
  try {
    const value = JSON5.parse(json + source.slice(copied));
    return isLiteral(value) ? value : {};
  } catch (error) {
    const { message, lineNumber } = error as SyntaxError & { lineNumber: number };
    const fault = message.replace(/^JSON5: | at \d+:\d+$/g, '');
    throw new FileError(`define({...}) may hold only plain data, but has an ${fault}.`, lineNumber);
  }
}
