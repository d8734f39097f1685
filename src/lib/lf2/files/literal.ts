import JSON5 from 'json5';
import { FileError } from './warnings';

/** Comments and strings, to be passed over; names, which may hold digits; the call's brackets; numbers and numeric keys. */
const PIECE =
  /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\r\n]|\\.)*"?|'(?:[^'\\\r\n]|\\.)*'?|[A-Za-z_$][\w$]*|[();]|\r\n?|\n|([\d.]+)(\s*:)?/g;
const LINE_END = /\r\n?|\n/g;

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
  const json = source.replace(PIECE, (piece, digits?: string, colon?: string) => {
    const startLine = line;
    line += piece.match(LINE_END)?.length ?? 0;
    if (digits && colon) return `"${digits}@${startLine}"${colon}`;
    if (digits) return digits.replace(/^0+(?=\d)/, '');
    if (piece === 'define' && !inCall) {
      inCall = true;
      return '';
    }
    return '();'.includes(piece) ? ' ' : piece;
  });
  try {
    const value = JSON5.parse(json);
    return isLiteral(value) ? value : {};
  } catch (error) {
    const { message, lineNumber } = error as SyntaxError & { lineNumber: number };
    const fault = message.replace(/^JSON5: | at \d+:\d+$/g, '');
    throw new FileError(`define({...}) may hold only plain data, but has an ${fault}.`, lineNumber);
  }
}
