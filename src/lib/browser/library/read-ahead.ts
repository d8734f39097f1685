import { isSkipped } from '../../library/tree';
import type { Upload } from '../../library/upload';

const LIKELY_NEEDED = /\.(dat|txt|json|bmp|png|webp|wav)$/i;

/** Enough for a whole game, and little to waste on files that turn out not to be needed. */
const MOST_BYTES = 64 * 2 ** 20;

const FILES_TOGETHER = 128;

/** Null if any of them cannot be read. */
async function readTogether(uploads: readonly Upload[]): Promise<ArrayBuffer[] | null> {
  const files = uploads.map(({ file }) => file);
  const joined = await new Blob(files).arrayBuffer().catch(() => null);
  let end = 0;
  return joined && files.map(({ size }) => joined.slice(end, (end += size)));
}

/**
 * The same files, of which the first read starts all that are likely to be needed, so the disk works while the
 * readers parse. A browser spends far longer on starting a read than on a small file, so they are read as joined blobs.
 */
export function readingAhead(uploads: readonly Upload[]): Upload[] {
  let bytes = 0;
  const isLikely = ({ path, file }: Upload) =>
    LIKELY_NEEDED.test(path) &&
    !isSkipped(path.slice(path.indexOf('/') + 1)) &&
    (bytes += file.size) <= MOST_BYTES;
  const likely = uploads.filter(isLikely);
  const groups: ReturnType<typeof readTogether>[] = [];

  async function read(index: number): Promise<ArrayBuffer> {
    for (let at = groups.length * FILES_TOGETHER; at < likely.length; at += FILES_TOGETHER) {
      groups.push(readTogether(likely.slice(at, at + FILES_TOGETHER)));
    }
    const group = await groups[Math.floor(index / FILES_TOGETHER)];
    // One at a time shows which file is at fault.
    return group?.[index % FILES_TOGETHER] ?? likely[index].file.slice().arrayBuffer();
  }

  const places = new Map(likely.map((upload, index) => [upload, index]));
  return uploads.map((upload) => {
    const index = places.get(upload);
    if (index === undefined) return upload;
    // The worker's copy of the file is its own to change.
    return { ...upload, file: Object.assign(upload.file, { arrayBuffer: () => read(index) }) };
  });
}
