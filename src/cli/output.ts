import { once } from 'node:events';
import { printable } from '../lib/analysis/printable';

export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

const CHUNK_LETTERS = 64 * 1024;

/** Writes a message to standard error. It may quote a user's file, so nothing in it can drive the terminal. */
export function tell(message: string): void {
  console.error(message.split('\n').map(printable).join('\n'));
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) tell(`warning: ${warning}`);
}

/** Counts up on one line of a terminal, which it clears at the end. A log is spared it. */
export const showProgress =
  (label: string) =>
  (share: number): void => {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    if (share < 1) process.stderr.write(`${label} ${Math.floor(100 * share)}%`);
  };

/** Writes to standard output no faster than it is read, so that long output is never held in memory. */
export async function print(
  pieces: Iterable<string>,
  escape = (text: string): string => text,
): Promise<void> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LETTERS) continue;
    if (!process.stdout.write(escape(chunk))) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(escape(chunk));
}

/** JSON escapes most of what a terminal would obey, but not these. Spelt out, they read back the same. */
export const inertJson = (json: string): string =>
  json.replace(/[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g, printable);

export const printJson = (value: unknown): Promise<void> =>
  print([JSON.stringify(value, null, 2), '\n'], inertJson);
