import { createReadStream, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Character } from '../lib/game/character';
import { aboutFile, InputError } from '../lib/game/problem';
import { checkImportSize } from '../lib/library/tree';
import { looksLikeArchive } from '../lib/replay/archive';
import type { FindCharacter } from '../lib/replay/format/cast';
import { hasLink } from '../lib/replay/fragment';
import type { OpenedReplay } from '../lib/replay/replay';
import { clipped } from '../lib/replay/scenario/field';
import { checkScenarioSize, isLinkFile, readScenario } from '../lib/replay/scenario/read';
import { findByHash, loadCharacter } from './characters';
import { warn } from './output';

export interface ReplayOptions {
  /** Where a short link's characters are. */
  characters?: string;
  /** Is asked first. */
  atHand?: (hash: string) => Character | undefined;
}

const STANDARD_INPUT = '-';

const REASONS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EACCES', 'permission to read it is denied'],
  ['ENAMETOOLONG', 'there is no such file, and it is not a link: it has no "#r=" part'],
  ['EISDIR', 'it is a folder; expected a scenario, a replay file or a link'],
]);

/** Stops at the size limit, since a pipe does not tell its size beforehand. */
async function readBytes(source: string, name: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source === STANDARD_INPUT ? process.stdin : createReadStream(source)) {
      chunks.push(chunk);
      size += chunk.length;
      if (looksLikeArchive(chunks[0])) await aboutFile(name, async () => checkImportSize([{ size }]));
      else checkScenarioSize(size, name);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(
      `${code === 'ENAMETOOLONG' ? clipped(name) : name}: ${REASONS.get(code) ?? message}`,
    );
  }
  return Buffer.concat(chunks);
}

const finder =
  ({ characters, atHand }: ReplayOptions): FindCharacter =>
  async (hash) =>
    atHand?.(hash) ?? findByHash(hash, characters);

async function openLinkIn(text: string, options: ReplayOptions): Promise<OpenedReplay> {
  const { openLink } = await import('../lib/replay/link');
  return openLink(text, finder(options));
}

async function open(source: string, options: ReplayOptions): Promise<OpenedReplay> {
  const isAddress = hasLink(source) || /^https?:\/\//i.test(source);
  if (isAddress && !existsSync(source)) return openLinkIn(source, options);

  const name = source === STANDARD_INPUT ? 'standard input' : source;
  const bytes = await readBytes(source, name);
  if (looksLikeArchive(bytes)) {
    const { readReplayFile } = await import('../lib/replay/file');
    return aboutFile(name, () => readReplayFile(bytes, { find: finder(options) }));
  }
  const text = new TextDecoder().decode(bytes);
  if (isLinkFile(text)) return aboutFile(name, () => openLinkIn(text, options));
  return readScenario(text, name, (reference) => loadCharacter(reference, dirname(source)));
}

/** Opens a link, or a file that holds a scenario, a replay or a link, and passes on its warnings. */
export async function openReplay(source: string, options: ReplayOptions): Promise<OpenedReplay> {
  const replay = await open(source, options);
  warn(replay.warnings);
  return replay;
}
