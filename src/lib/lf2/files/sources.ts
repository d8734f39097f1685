import type { FileTree } from '../../game/files';
import { LIMITS } from '../../game/limits';
import type { ParsedObject } from './builder';
import { decipher } from './cipher';
import { isDefineForm, parseDefineForm } from './define-form';
import { isTextForm, parseTextForm } from './text-form';
import { FileError, type Warnings } from './warnings';

const decoder = new TextDecoder();

/** Throws `FileError`. */
export async function readDataFile(
  tree: FileTree,
  path: string,
): Promise<{ bytes: Uint8Array; text: string }> {
  if (tree.size(path) > LIMITS.dataFileBytes) {
    throw new FileError(
      `This file is past the limit of ${LIMITS.dataFileBytes / 2 ** 20} MB for a data file.`,
    );
  }
  const bytes = await tree.read(path).catch((error: Error) => {
    throw new FileError(`This file cannot be read: ${error.message}`);
  });
  return { bytes, text: decoder.decode(bytes) };
}

/** Null for a stage, a readme or the like. Throws `FileError`. */
export function parseObject(bytes: Uint8Array, text: string, warnings: Warnings): ParsedObject | null {
  if (isDefineForm(text)) return parseDefineForm(text, warnings);
  const plain = isTextForm(text) ? text : decoder.decode(decipher(bytes));
  return isTextForm(plain) ? parseTextForm(plain, warnings) : null;
}

export const NOT_UTF8 = 'This file is UTF-16 ("Unicode" in Notepad). Save it again as UTF-8 or ANSI.';

/** Read as UTF-8, such a file has a NUL beside each letter, and would pass for one with nothing in it. */
export const isUtf16 = (text: string): boolean => /^\uFFFD{0,2}\0?(?:[\t-~]\0){4}/.test(text);
