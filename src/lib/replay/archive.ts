import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strFromU8, Zip, ZipDeflate } from 'fflate';
import * as z from 'zod/mini';
import type { FileTree } from '../game/files';
import { InputError } from '../game/problem';
import { checkImportSize } from '../library/tree';
import { zipTree } from '../library/zip';
import { readJson, toJson } from './json';

/*
 * Replay files and backups are zips. A label says which of the two it is and names an index, which names the other
 * files. Those are all named after their content, so each is stored once and any damage shows.
 */

const LABEL = 'framelab.json';
const VERSION = 1;
const DIGEST_BYTES = 12;
/** Most of the bulk is pictures, which gain little from more effort. */
const COMPRESSION = { level: 3 } as const;

export const ARCHIVES = {
  replay: { name: 'replay file', extension: '.framelab', use: 'Open it in the room.', indexMb: 32 },
  backup: { name: 'backup', extension: '.framelab-backup', use: 'Restore it in the Library.', indexMb: 400 },
};

export type ArchiveKind = keyof typeof ARCHIVES;

const labelSchema = z.object({ kind: z.enum(['replay', 'backup']), version: z.int(), index: z.string() });

/** Parsed, JSON takes many times its size, so it has a lower limit than the archive. */
function checkJsonSize(bytes: number, kind: ArchiveKind): void {
  const { indexMb } = ARCHIVES[kind];
  if (bytes > indexMb * 2 ** 20) throw new InputError(`its index is larger than the limit of ${indexMb} MB`);
}

export const nameFor = (bytes: Uint8Array): string => bytesToHex(sha256(bytes).subarray(0, DIGEST_BYTES));

/** Whether a file begins as a zip does. */
export const looksLikeArchive = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 2)) === 'PK';

export class ArchiveWriter {
  readonly #chunks: Uint8Array[] = [];
  readonly #files = new Map<string, { size: number }>();
  readonly #zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.#chunks.push(chunk);
  });

  /** Gives the name that finds the file again. */
  add(bytes: Uint8Array): string {
    const name = nameFor(bytes);
    if (!this.#files.has(name)) this.#write(name, bytes);
    return name;
  }

  /** Throws `InputError` for an archive too large to be opened again. */
  finish(kind: ArchiveKind, index: unknown): Blob {
    const listed = toJson(index);
    this.#write(LABEL, toJson({ kind, version: VERSION, index: this.add(listed) }));
    try {
      checkJsonSize(listed.length, kind);
      checkImportSize([...this.#files.values()]);
    } catch (error) {
      throw new InputError(`The ${ARCHIVES[kind].name} cannot be made: ${(error as Error).message}.`);
    }
    this.#zip.end();
    return new Blob(this.#chunks as BlobPart[]);
  }

  #write(name: string, bytes: Uint8Array): void {
    const file = new ZipDeflate(name, COMPRESSION);
    this.#zip.add(file);
    file.push(bytes, true);
    this.#files.set(name, { size: bytes.length });
  }
}

/** Every method throws `InputError`, with a message that the caller puts the file's name before. */
export class Archive {
  readonly #tree: FileTree;
  readonly #name: string;

  private constructor(tree: FileTree, name: string) {
    this.#tree = tree;
    this.#name = name;
  }

  static async open<T>(
    bytes: Uint8Array,
    kind: ArchiveKind,
    schema: z.ZodMiniType<T>,
  ): Promise<{ archive: Archive; index: T }> {
    const { name } = ARCHIVES[kind];
    const foreign = new InputError(`it is not a Framelab ${name}`);
    if (!looksLikeArchive(bytes)) throw foreign;
    const tree = zipTree(bytes);
    if (!tree.paths.includes(LABEL)) throw foreign;

    const archive = new Archive(tree, name);
    checkJsonSize(tree.size(LABEL), 'replay');
    const label = archive.#parse(await archive.#unpack(LABEL), labelSchema);
    const found = ARCHIVES[label.kind];
    if (label.kind !== kind) throw new InputError(`it is a ${found.name}, not a ${name}. ${found.use}`);
    if (label.version !== VERSION) throw new InputError('it was made by a newer version of Framelab');
    if (!tree.paths.includes(label.index)) throw archive.damaged();
    checkJsonSize(tree.size(label.index), kind);
    return { archive, index: archive.#parse(await archive.file(label.index), schema) };
  }

  damaged(): InputError {
    return new InputError(`this ${this.#name} is damaged; use another copy of it`);
  }

  async file(name: string): Promise<Uint8Array> {
    const bytes = await this.#unpack(name);
    if (nameFor(bytes) !== name) throw this.damaged();
    return bytes;
  }

  #unpack(name: string): Promise<Uint8Array> {
    return this.#tree.read(name).catch(() => Promise.reject(this.damaged()));
  }

  #parse<T>(bytes: Uint8Array, schema: z.ZodMiniType<T>): T {
    const value = readJson(bytes, schema);
    if (value === undefined) throw this.damaged();
    return value;
  }
}
