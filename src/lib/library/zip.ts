import CRC32 from 'crc-32';
import { Inflate } from 'fflate';
import type { FileTree } from '../game/files';
import { InputError, type Problem } from '../game/problem';
import { checkImportSize, treeOf, withoutTopFolder } from './tree';
import { readZipDirectory, type ZipEntry } from './zip-directory';

/*
 * fflate's own unzip walks the whole directory for every file that it is asked for, goes on inflating past a file's
 * declared size, and checks no checksum. So the directory is read once, and fflate inflates one file at a time.
 */

const METHOD = { stored: 0, deflated: 8 };

/** Deflate expands at most about 1,000 times, so this bounds how far a file can overrun before it is caught. */
const INFLATE_STEP = 16 * 1024;

/** No system makes a longer path, and the cost of sorting files by folder grows with the square of one. */
const LONGEST_PATH = { letters: 1024, folders: 64 };

/** The first `length` bytes, or fewer; null if the data is bad or comes to more than its declared size. */
function inflate({ packed, size }: ZipEntry, length: number): Uint8Array | null {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    if (filled < length) bytes.set(chunk.subarray(0, length - filled), filled);
    filled += chunk.length;
  });
  const enough = length < size ? length : size + 1;
  try {
    for (let at = 0; at < packed.length && filled < enough; at += INFLATE_STEP) {
      stream.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
    }
  } catch {
    return null;
  }
  return filled > size ? null : bytes.subarray(0, filled);
}

function unpack(entry: ZipEntry, most = entry.size): Uint8Array {
  const { method, packed, size, checksum } = entry;
  const length = Math.min(most, size);
  const bytes =
    method === METHOD.stored ? new Uint8Array(packed.subarray(0, length)) : inflate(entry, length);
  if (bytes?.length === length && (length < size || CRC32.buf(bytes) === checksum)) return bytes;
  throw new InputError(`${entry.name} is damaged in the zip; download or pack it again`);
}

function checkedPath({ name, method, encrypted }: ZipEntry): string {
  const parts = name.split('/').filter((part) => part !== '' && part !== '.');
  if (name.length > LONGEST_PATH.letters || parts.length > LONGEST_PATH.folders + 1) {
    const limit = `${LONGEST_PATH.letters.toLocaleString('en')} letters or ${LONGEST_PATH.folders} folders`;
    throw new InputError(`the path "${name.slice(0, 60)}…" is past the limit of ${limit}`);
  }
  if (parts.includes('..')) throw new InputError(`the path "${name}" leads out of the zip`);
  if (encrypted) throw new InputError('it has a password; unpack it and open the folder');
  if (method !== METHOD.stored && method !== METHOD.deflated) {
    throw new InputError(`${name} is not compressed with Deflate; unpack the zip and open the folder`);
  }
  return parts.join('/');
}

export interface ZipTree extends FileTree {
  /** Warnings about the zip itself. */
  problems: Problem[];
}

/** Inflates nothing until a file is read. Throws `InputError` for a zip that is damaged, unsafe or too large. */
export function zipTree(zip: Uint8Array): ZipTree {
  const entries = readZipDirectory(zip);
  checkImportSize(entries);
  const files = withoutTopFolder(
    entries.map((entry) => ({
      path: checkedPath(entry),
      size: entry.size,
      read: async () => unpack(entry),
      entry,
    })),
  );
  const byPath = new Map(files.map(({ path, entry }) => [path, entry]));
  const doubtful = files.find(({ path, entry }) => entry.isNameInDoubt && /[^ -~]/.test(path));
  const message =
    'the zip does not say how its names are encoded; if this one looks wrong, unpack the zip and open the folder';
  return {
    ...treeOf(files),
    peek: async (path, length) => unpack(byPath.get(path)!, length),
    problems: doubtful ? [{ severity: 'warning', file: doubtful.path, message }] : [],
  };
}
