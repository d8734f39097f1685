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

/* One small character in both grammars. */

export const TEXT = `<bmp_begin>
name: Two Words
head: sprite\\face.bmp
file(0-5): sprite\\a.bmp  w: 9  h: 19  row: 3  col: 2
walking_speed 4.500000
jump_height -16.25
<bmp_end>
<weapon_strength_list>
  entry: 1 normal
    dvx: 2  fall: 40  injury: 45
<weapon_strength_list_end>
<frame> 0 standing
  pic: 2  state: 0  wait: 5  next: 1  centerx: 4  centery: 18  hit_Fa: 1  sound: data\\003.wav
  bpoint: x: 3 y: 4 bpoint_end:
  bdy: kind: 0 x: 1 y: 2 w: 3 h: 4 bdy_end:
<frame_end>
<frame> 1 grab
  pic: 3  state: 3  next: 0
  itr: kind: 03 x: 5 w: 6 h: 7 catchingact: 120 121 caughtact: 130 131 itr_end:
  itr: kind: 0 w: 1 h: 1 dvx: -7 injury: 30 itr_end:
  wpoint: kind: 1 weaponact: 23 wpoint_end:
<frame_end>`;

export const DEFINE = `// define({ a comment })
define({
  bmp: {
    file: [{ "file(0-5)": "sprite/a.png", w: 9, h: 19, row: 3, col: 2 }/*, { 7: gone }*/],
    name: 'Two Words', head: "sprite/face.png", walking_speed: 4.5, jump_height: -16.25,
  },
  weapon_strength_list: { 1: { entry: 'normal', dvx: 2, fall: 40, injury: 45 } },
  frame: {
    0: { name: "standing", pic: 2, state: 0, wait: 5, next: 1, centerx: 4, centery: 18, hit_Fa: 1, sound: "1/003",
      bpoint: { x: 3, y: 4 }, bdy: { kind: 0, x: 1, y: 2, w: 3, h: 4 } },
    1: { name: "grab", pic: 3, state: 3, next: 0, wpoint: { kind: 1, weaponact: 23 },
      itr: [{ kind: 03, x: 5, w: 6, h: 7, catchingact: [120, 121], caughtact: [130, 131] }, { w: 1, h: 1, dvx: -7, injury: 30 }] },
  },
});`;
