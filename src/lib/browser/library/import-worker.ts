import { expose, transfer } from 'comlink';
import type { FileTree } from '../../game/files';
import { InputError, type Problem } from '../../game/problem';
import { mediaFinder, publishLoose } from '../../library/publish';
import { scan } from '../../library/scan';
import { tally } from '../../library/tally';
import { nameUploads, openUploads, type Upload } from '../../library/upload';
import { PackShelf } from './pack-shelf';
import type { Pack } from './packs';

export interface Progress {
  step: string;
  /** From 0 to 1, or null when there is no telling. */
  share: number | null;
}

/** A pack, or the reasons that there is none. */
export type Outcome = { pack: Pack; files: Uint8Array[] } | { problems: Problem[] };

const REPORT_EVERY_MS = 50;

/** Enough for a whole game, and little to waste on files that turn out not to be needed. */
const READ_AHEAD = { files: 1000, bytes: 64 * 2 ** 20, names: /\.(dat|txt|json|bmp|png|webp|wav)$/i };

/** Reads each file once, though an image is both checked and stored. The disk works while the readers parse. */
function readingAhead(tree: FileTree): FileTree {
  const reads = new Map<string, Promise<Uint8Array>>();
  function read(path: string) {
    if (!reads.has(path)) reads.set(path, tree.read(path));
    return reads.get(path)!;
  }
  let bytes = 0;
  for (const path of tree.paths.filter((path) => READ_AHEAD.names.test(path)).slice(0, READ_AHEAD.files)) {
    if ((bytes += tree.size(path)) > READ_AHEAD.bytes) break;
    // A failure is reported by whichever reader asks for the file.
    read(path).catch(() => undefined);
  }
  return { ...tree, read };
}

function watched(tree: FileTree, report: (progress: Progress) => void): FileTree {
  const asked = new Set<string>();
  let reported = 0;
  return {
    ...tree,
    read(path) {
      asked.add(path);
      if (performance.now() - reported > REPORT_EVERY_MS) {
        reported = performance.now();
        report({ step: `Reading ${path}`, share: asked.size / tree.paths.length });
      }
      return tree.read(path);
    },
  };
}

async function buildPack(uploads: Upload[], report: (progress: Progress) => void): Promise<Outcome> {
  const opened = await openUploads(uploads);
  if (opened.problems.length > 0 && opened.tree.paths.length === 0) return { problems: opened.problems };
  const tree = watched(readingAhead(opened.tree), report);
  const found = await scan(tree);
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
  const { files } = shelf;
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
