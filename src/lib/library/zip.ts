import { Inflate } from 'fflate';
import type { FileTree } from '../game/files';
import { InputError } from '../game/problem';
import { checkFileCount, checkImportSize, treeOf, withoutTopFolder } from './tree';

/*
 * fflate's own unzip walks the whole directory for every file that it is asked for, and goes on inflating past a
 * file's declared size. So the directory is read here, once, and fflate inflates one file at a time.
 */

const SIGNATURE = { end: 0x06054b50, zip64Locator: 0x07064b50, entry: 0x02014b50 };
const LENGTH = { end: 22, zip64Locator: 20, entry: 46, localHeader: 30, longestComment: 0xffff };
const METHOD = { stored: 0, deflated: 8 };
const ENCRYPTED_FLAG = 1;
const ZIP64_FIELD = 1;
const SEE_ZIP64 = 0xffffffff;

/** Deflate expands at most about 1,000 times, so this bounds how far a file can overrun before it is caught. */
const INFLATE_STEP = 16 * 1024;

const DAMAGED = 'it is not a zip file, or it is cut short; download or pack it again';

interface Entry {
  name: string;
  method: number;
  encrypted: boolean;
  size: number;
  packed: Uint8Array;
}

function readDirectory(zip: Uint8Array): Entry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));

  let end = zip.length - LENGTH.end;
  while (u32(end) !== SIGNATURE.end) {
    if (zip.length - --end > LENGTH.end + LENGTH.longestComment) throw new InputError(DAMAGED);
  }
  const locator = end - LENGTH.zip64Locator;
  const end64 = locator >= 0 && u32(locator) === SIGNATURE.zip64Locator ? u64(locator + 8) : null;
  const count = end64 === null ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === null ? u32(end + 16) : u64(end64 + 48);

  /** Numbers too large for their places follow one another in an extra field. */
  function widen(numbers: number[], field: number): number[] {
    if (!numbers.includes(SEE_ZIP64)) return numbers;
    while (u16(field) !== ZIP64_FIELD) field += 4 + u16(field + 2);
    let taken = 0;
    return numbers.map((number) => (number === SEE_ZIP64 ? u64(field + 4 + 8 * taken++) : number));
  }

  const decoder = new TextDecoder();
  const entries: Entry[] = [];
  for (let index = 0; index < count; index++) {
    if (u32(at) !== SIGNATURE.entry) throw new InputError(DAMAGED);
    const nameEnd = at + LENGTH.entry + u16(at + 28);
    const name = decoder.decode(zip.subarray(at + LENGTH.entry, nameEnd)).replaceAll('\\', '/');
    const [size, packedSize, header] = widen([u32(at + 24), u32(at + 20), u32(at + 42)], nameEnd);
    const start = header + LENGTH.localHeader + u16(header + 26) + u16(header + 28);
    const packed = zip.subarray(start, start + packedSize);
    const encrypted = (u16(at + 8) & ENCRYPTED_FLAG) !== 0;
    if (!name.endsWith('/'))
      checkFileCount(entries.push({ name, method: u16(at + 10), encrypted, size, packed }));
    at = nameEnd + u16(at + 30) + u16(at + 32);
  }
  return entries;
}

/** Null when the bytes do not come to the declared size. */
function inflate({ packed, size }: Entry): Uint8Array | null {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += INFLATE_STEP) {
      stream.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
    }
  } catch {
    // Either fflate met bad data, or `set` refused to write past the declared size.
    return null;
  }
  return filled === size ? bytes : null;
}

function unpack(entry: Entry): Uint8Array {
  const bytes = entry.method === METHOD.stored ? entry.packed.slice() : inflate(entry);
  if (bytes?.length !== entry.size)
    throw new InputError(`${entry.name} is damaged in the zip; pack it again`);
  return bytes;
}

function checkedPath({ name, method, encrypted }: Entry): string {
  const parts = name.split('/').filter((part) => part !== '' && part !== '.');
  if (parts.includes('..')) throw new InputError(`the path "${name}" leads out of the zip`);
  if (encrypted) throw new InputError('it has a password; unpack it and open the folder');
  if (method !== METHOD.stored && method !== METHOD.deflated) {
    throw new InputError(`${name} is not compressed with Deflate; unpack the zip and open the folder`);
  }
  return parts.join('/');
}

export const isZipName = (name: string): boolean => /\.zip$/i.test(name);

/** Inflates nothing until a file is read. Throws `InputError` for a zip that is damaged, unsafe or too large. */
export function zipTree(zip: Uint8Array): FileTree {
  let entries: Entry[];
  try {
    entries = readDirectory(zip);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(DAMAGED) : error;
  }
  checkImportSize(entries);
  const files = entries.map((entry) => ({
    path: checkedPath(entry),
    size: entry.size,
    read: async () => unpack(entry),
  }));
  return treeOf(withoutTopFolder(files));
}
