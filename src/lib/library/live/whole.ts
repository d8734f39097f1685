import { decipher } from '../../lf2/files/cipher';
import { isTextForm } from '../../lf2/files/text-form';
import { readImageHeader } from '../images';

/* Half an image has a sound header, and half an LF2 file is a fighter with fewer frames, so no reader refuses them. */

const decoder = new TextDecoder();

/** How near to its end a PNG file names its last chunk. */
const PNG_TAIL = 12;
/** A RIFF file's length leaves out its first 8 bytes. */
const RIFF_HEAD = 8;

export function isWholeImage(bytes: Uint8Array): boolean {
  const type = readImageHeader(bytes)?.type;
  const wordAt = (offset: number): number =>
    new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);
  if (type === 'png') return decoder.decode(bytes.subarray(-PNG_TAIL)).includes('IEND');
  if (type === 'webp') return bytes.length >= wordAt(4) + RIFF_HEAD;
  if (type === 'bmp') return bytes.length >= wordAt(2);
  return type !== undefined;
}

/** Whether it has frames, and its last one is closed. */
export function isWholeLf2Object(bytes: Uint8Array): boolean {
  const written = decoder.decode(bytes);
  const text = (isTextForm(written) ? written : decoder.decode(decipher(bytes))).toLowerCase();
  return text.lastIndexOf('<frame_end>') > text.lastIndexOf('<frame>');
}
