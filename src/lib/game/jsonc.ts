import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';

const LONGEST_QUOTE = 40;

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n?|\n/).length;

/** The start of a value as it was written, for a message. */
export function quote(text: string, { offset, length }: Node): string {
  const start = text.slice(offset, offset + Math.min(length, LONGEST_QUOTE)).replace(/\s+/g, ' ');
  return length > LONGEST_QUOTE ? `${start}…` : start;
}

/** Reads JSON as people write it, with comments and trailing commas, or says what is wrong and where. */
export function parseJsonc(text: string): { root: Node } | { root: null; line?: number; message: string } {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    return { root: null, message: 'its brackets are nested too deeply' };
  }
  if (root && errors.length === 0) return { root };
  const [{ error, offset }] = errors;
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  const [rest] = text.slice(offset, offset + LONGEST_QUOTE).split(/[\r\n]/);
  const message = `not valid JSON: ${cause.toLowerCase()} at ${rest || 'the end of the file'}`;
  return { root: null, line: lineAt(text, offset), message };
}
