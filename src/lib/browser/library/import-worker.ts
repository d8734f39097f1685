import { expose, transfer } from 'comlink';
import type { FileTree } from '../../game/files';
import { InputError, type Problem } from '../../game/problem';
import { mediaFinder, publishLoose } from '../../library/publish';
import { findCharacters } from '../../library/scan';
import { tally } from '../../library/tally';
import { nameUploads, openUploads, type Upload } from '../../library/upload';
import { PackShelf } from './pack-shelf';
import type { Pack } from './packs';
import { readingAhead } from './read-ahead';

export interface Progress {
  step: string;
  /** From 0 to 1, or null when there is no telling. */
  share: number | null;
}

/** A pack, or the reasons that there is none. */
export type Outcome = { pack: Pack; files: Uint8Array[] } | { problems: Problem[] };

const REPORT_EVERY_MS = 100;

/** Reads each file once, though an image is both checked and stored, and reports how far it has got. */
function watched(tree: FileTree, report: (progress: Progress) => void): FileTree {
  const reads = new Map<string, Promise<Uint8Array>>();
  let reported = 0;
  function read(path: string): Promise<Uint8Array> {
    if (!reads.has(path)) reads.set(path, tree.read(path));
    if (performance.now() - reported > REPORT_EVERY_MS) {
      reported = performance.now();
      report({ step: `Reading ${path}`, share: reads.size / tree.paths.length });
    }
    return reads.get(path)!;
  }
  return { ...tree, read };
}

async function buildPack(uploads: Upload[], report: (progress: Progress) => void): Promise<Outcome> {
  const opened = await openUploads(readingAhead(uploads));
  if (opened.problems.length > 0 && opened.tree.paths.length === 0) return { problems: opened.problems };
  const tree = watched(opened.tree, report);
  const found = await findCharacters(tree);
  const problems = [...opened.problems, ...found.problems];
  if (found.characters.length === 0) return { problems };

  const shelf = new PackShelf(tree);
  const mediaOf = mediaFinder(tree);
  const characters: Pack['characters'] = [];
  for (const each of found.characters) {
    const listing = await publishLoose(each, mediaOf(each), shelf);
    const portrait = each.portrait === null ? null : new Blob([(await tree.read(each.portrait)) as BlobPart]);
    characters.push({ ...listing, portrait });
  }
  const counted = { ...tally(problems), file: await shelf.addJson(problems) };
  const files = shelf.attachments();
  const bytes = files.reduce((sum, { length }) => sum + length, 0);
  const pack = { name: nameUploads(uploads), imported: Date.now(), characters, problems: counted, bytes };
  const buffers = files.map(({ buffer }) => buffer as ArrayBuffer);
  return transfer({ pack, files }, buffers);
}

const importer = (uploads: Upload[], report: (progress: Progress) => void): Promise<Outcome> =>
  buildPack(uploads, report).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { problems: [{ severity: 'error', file: nameUploads(uploads), message: error.message }] };
  });

export type Importer = typeof importer;

expose(importer);
