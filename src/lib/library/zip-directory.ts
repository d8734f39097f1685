import { InputError } from '../game/problem';
import { checkFileCount } from './tree';

const SIGNATURE = { end: 0x06054b50, zip64Locator: 0x07064b50, entry: 0x02014b50 };
const LENGTH = { end: 22, zip64Locator: 20, entry: 46, localHeader: 30, longestComment: 0xffff };
const EXTRA_FIELD = { zip64: 1, unicodePath: 0x7075 };
const ENCRYPTED_FLAG = 1;
const SEE_ZIP64 = 0xffffffff;

/** The upper half of code page 437, which the format names for whatever is not UTF-8. No `TextDecoder` has it. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0';

const DAMAGED = 'it is not a zip file, or it is cut short; download or pack it again';

export interface ZipEntry {
  name: string;
  /** Windows writes a name in the code page of its own language, and does not say which that is. */
  isNameInDoubt: boolean;
  method: number;
  encrypted: boolean;
  size: number;
  checksum: number;
  packed: Uint8Array;
}

const utf8 = new TextDecoder();

/** macOS and Linux write UTF-8 without setting the flag for it, so the flag tells nothing. */
function decodeName(bytes: Uint8Array): Pick<ZipEntry, 'name' | 'isNameInDoubt'> {
  const text = utf8.decode(bytes);
  const isNameInDoubt = text.includes('\uFFFD');
  const name = isNameInDoubt
    ? Array.from(bytes, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join('')
    : text;
  return { name: name.replaceAll('\\', '/'), isNameInDoubt };
}

function listEntries(zip: Uint8Array): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));

  /** Where the content of each extra field starts, by the field's id. */
  function extraFields(start: number, end: number): Map<number, number> {
    const fields = new Map<number, number>();
    for (let at = start; at + 4 <= end; at += 4 + u16(at + 2)) fields.set(u16(at), at + 4);
    return fields;
  }

  function entryAt(at: number): ZipEntry {
    const nameEnd = at + LENGTH.entry + u16(at + 28);
    const extras = extraFields(nameEnd, nameEnd + u16(at + 30));
    // Numbers too large for their places follow one another in an extra field.
    let wide = (extras.get(EXTRA_FIELD.zip64) ?? Infinity) - 8;
    const [size, packedSize, header] = [u32(at + 24), u32(at + 20), u32(at + 42)].map((number) =>
      number === SEE_ZIP64 ? u64((wide += 8)) : number,
    );
    // 7-Zip and WinRAR add the name in UTF-8, after a version and a checksum.
    const unicode = extras.get(EXTRA_FIELD.unicodePath);
    const name = unicode
      ? zip.subarray(unicode + 5, unicode + u16(unicode - 2))
      : zip.subarray(at + LENGTH.entry, nameEnd);
    const start = header + LENGTH.localHeader + u16(header + 26) + u16(header + 28);
    return {
      ...decodeName(name),
      method: u16(at + 10),
      encrypted: (u16(at + 8) & ENCRYPTED_FLAG) !== 0,
      size,
      checksum: view.getInt32(at + 16, true),
      packed: zip.subarray(start, start + packedSize),
    };
  }

  let end = zip.length - LENGTH.end;
  while (u32(end) !== SIGNATURE.end) {
    if (zip.length - --end > LENGTH.end + LENGTH.longestComment) throw new InputError(DAMAGED);
  }
  const locator = end - LENGTH.zip64Locator;
  const end64 = locator >= 0 && u32(locator) === SIGNATURE.zip64Locator ? u64(locator + 8) : null;
  let promised = end64 === null ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === null ? u32(end + 16) : u64(end64 + 48);

  const files: ZipEntry[] = [];
  let packedBytes = 0;
  // Some packers let the count wrap at 65,536, so it is only the least that there must be.
  for (; u32(at) === SIGNATURE.entry; at += LENGTH.entry + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    const entry = entryAt(at);
    promised--;
    packedBytes += entry.packed.length;
    if (!entry.name.endsWith('/')) checkFileCount(files.push(entry));
  }
  // Files that share their bytes would make a small zip as slow as a huge one.
  if (promised > 0 || packedBytes > zip.length) throw new InputError(DAMAGED);
  return files;
}

/** The files of a zip, still packed. Throws `InputError`. */
export function readZipDirectory(zip: Uint8Array): ZipEntry[] {
  try {
    return listEntries(zip);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(DAMAGED) : error;
  }
}
