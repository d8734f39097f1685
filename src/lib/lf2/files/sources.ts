import type { FileTree } from '../../game/files';
import { LIMITS } from '../../game/limits';
import type { Problem } from '../../game/problem';
import type { ParsedObject } from './builder';
import { decipher } from './cipher';
import { isDefineForm, parseDefineForm } from './define-form';
import { isTextForm, parseTextForm } from './text-form';
import { FileError, Warnings } from './warnings';

/** What one data file turned out to be. With neither `object` nor `error` it is a stage, a readme or the like. */
export interface Source {
  object: ParsedObject | null;
  error: Problem | null;
  warnings: Warnings;
  /** The undeciphered text of a file that is no object, where id lines may be. */
  text: string;
}

const decoder = new TextDecoder();

export function parseObject(bytes: Uint8Array, text: string, warnings: Warnings): ParsedObject | null {
  if (isDefineForm(text)) return parseDefineForm(text, warnings);
  const plain = isTextForm(text) ? text : decoder.decode(decipher(bytes));
  return isTextForm(plain) ? parseTextForm(plain, warnings) : null;
}

export function asProblem(error: unknown, file: string): Problem {
  if (!(error instanceof FileError)) throw error;
  return { severity: 'error', file, line: error.line, message: error.message };
}

export async function readSource(tree: FileTree, path: string): Promise<Source> {
  const warnings = new Warnings(path);
  try {
    if (tree.size(path) > LIMITS.dataFileBytes) {
      throw new FileError(
        `This file is past the limit of ${LIMITS.dataFileBytes / 2 ** 20} MB for a data file.`,
      );
    }
    const bytes = await tree.read(path).catch((error: Error) => {
      throw new FileError(`This file cannot be read: ${error.message}`);
    });
    const text = decoder.decode(bytes);
    const object = parseObject(bytes, text, warnings);
    // A readme may quote a frame or two, but it has no header.
    return { object, error: null, warnings, text: object?.hasHeader ? '' : text };
  } catch (error) {
    return { object: null, error: asProblem(error, path), warnings, text: '' };
  }
}
