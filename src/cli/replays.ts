import { createReadStream, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../lib/game/problem';
import { hasLink } from '../lib/replay/fragment';
import type { OpenedReplay } from '../lib/replay/replay';
import { checkScenarioSize, readScenario } from '../lib/replay/scenario/read';
import { findByHash, loadCharacter } from './characters';
import { warn } from './output';

export interface ReplayOptions {
  /** Where a short link's characters are. */
  characters?: string;
}

const STANDARD_INPUT = '-';

const REASONS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder; expected a scenario file or a link'],
]);

/** Stops at the size limit, since a pipe does not tell its size beforehand. */
async function readText(source: string, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source === STANDARD_INPUT ? process.stdin : createReadStream(source)) {
      checkScenarioSize((size += chunk.length), name);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(`${name}: ${REASONS.get(code) ?? message}`);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function openLinkIn(text: string, { characters }: ReplayOptions): Promise<OpenedReplay> {
  const { openLink } = await import('../lib/replay/link');
  return openLink(text, (hash) => findByHash(hash, characters));
}

async function open(source: string, options: ReplayOptions): Promise<OpenedReplay> {
  const isAddress = hasLink(source) || /^https?:\/\//i.test(source);
  if (isAddress && !existsSync(source)) return openLinkIn(source, options);

  const name = source === STANDARD_INPUT ? 'standard input' : source;
  const text = await readText(source, name);
  // A scenario may mention a link in a comment.
  if (hasLink(text) && !/"players"/i.test(text)) {
    return openLinkIn(text, options).catch((error) => {
      throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
    });
  }
  return readScenario(text, name, (reference) => loadCharacter(reference, dirname(source)));
}

/** Opens a link, or a scenario or link in a file, and passes on its warnings. */
export async function openReplay(source: string, options: ReplayOptions): Promise<OpenedReplay> {
  const replay = await open(source, options);
  warn(replay.warnings);
  return replay;
}
