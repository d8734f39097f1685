import { describeProblem } from '$lib/game/problem';
import { artSchema } from '$lib/lf2/files/art';
import { unpackGameplay } from '$lib/lf2/files/packed';
import { readLf2 } from '$lib/lf2/files/read';

export const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** A tree that notes what is read from it. */
export function treeOf(files: Record<string, string | Uint8Array>) {
  const reads: string[] = [];
  return {
    reads,
    paths: Object.keys(files),
    size: (path: string) => bytesOf(files[path]).length,
    async read(path: string) {
      reads.push(path);
      return bytesOf(files[path]);
    },
  };
}

export function encipher(content: string | Uint8Array, preamble = '') {
  const key = 'odBearBecauseHeIsVeryGoodSiuHungIsAGo';
  const body = bytesOf(content).map((byte, i) => byte + key.charCodeAt(i % key.length));
  return Buffer.concat([bytesOf(preamble.padEnd(123, '\0')), body]);
}

export const header = (extra = '') => `<bmp_begin> name: Tester walking_speed 4 ${extra} <bmp_end>`;
export const frame = (number: number, body = '') => `<frame> ${number} pose\n${body}\n<frame_end>\n`;
export const fighter = (frames = frame(0)) => `${header()}\n${frames}`;
export const thing = (frames = frame(0)) => `<bmp_begin> weapon_hp: 10 <bmp_end>\n${frames}`;
export const spawning = (oid: number, number = 0) => frame(number, `opoint: kind: 1 oid: ${oid} opoint_end:`);

export const index = (...entries: [id: number, type: number, name: string][]) =>
  [
    '<object>',
    ...entries.map(([id, type, name]) => `id: ${id} type: ${type} file: data\\${name}`),
    '<object_end>',
  ].join('\n');

/** Opens a tree and spreads out its first character. The samples are too small to have every standard frame. */
export async function open(files: Record<string, string | Uint8Array>, only?: string) {
  const { characters, problems } = await readLf2(treeOf(files), only);
  const { fighter, objects } = unpackGameplay(characters[0].data.gameplay);
  return {
    ...characters[0],
    characters,
    problems,
    fighter,
    objects,
    art: artSchema.parse(characters[0].data.art),
    warnings: problems.filter(({ message }) => !message.startsWith('Standard frames')).map(describeProblem),
  };
}
