import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { CharacterData } from '$lib/game/character';
import type { FileTree } from '$lib/game/files';
import { describeProblem } from '$lib/game/problem';
import { assemble, prepare } from '$lib/lf2/files/assemble';
import { NO_ID, ObjectType } from '$lib/lf2/files/data';
import { readLf2 } from '$lib/lf2/files/read';
import { parseTextForm } from '$lib/lf2/files/text-form';
import { Warnings } from '$lib/lf2/files/warnings';
import { reference } from './reference';

interface ObjectText {
  id: number;
  type: ObjectType;
  text: string;
}

function partOf({ id, type, text }: ObjectText) {
  const path = `object${id}.txt`;
  const locate = (written: { text: string }) => written.text.replaceAll('\\', '/');
  return { id, type, prepared: prepare(path, parseTextForm(text, new Warnings(path)), locate) };
}

/** A character from LF2 text, with all of `objects`. Every image and sound that it names counts as present. */
export const lf2Data = (text: string, objects: ObjectText[] = [], id = NO_ID): CharacterData =>
  assemble('test', partOf({ id, type: ObjectType.character, text }), objects.map(partOf));

export function folderTree(root: string): FileTree {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return {
    paths: files.map((file) => relative(root, join(file.parentPath, file.name)).replaceAll(sep, '/')),
    size: (path) => statSync(join(root, path)).size,
    read: (path) => readFile(join(root, path)),
  };
}

async function readOne(root: string, path: string): Promise<CharacterData> {
  const { characters, problems } = await readLf2(folderTree(root), path);
  if (characters.length === 0) throw new Error(problems.map(describeProblem).join('\n'));
  return characters[0].data;
}

/** A character of the outside data, such as `original/data/davis.dat`. Its art's paths start at `reference('lf2')`. */
export const referenceLf2 = (path: string) => readOne(reference('lf2'), path);

/** Every character of one outside collection. Their art's paths start at that collection's folder. */
export const referenceCollection = (name: 'original' | 'mod' | 'converted') =>
  readLf2(folderTree(reference(`lf2/${name}`)));
