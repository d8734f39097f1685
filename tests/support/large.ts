import { png, type Files } from '../library/samples';
import { attack, foitinData, foitinFiles, type Moves } from './foitin';

/* Characters and folders many times the usual size. Their figures vary by arithmetic, so they are the same each run. */

const BUTTONS = ['LP', 'MP', 'HP', 'LK', 'MK', 'HK'];
const DIRECTIONS = ['', '6', '4', '2', 'j.'];

/** Nine clips and the jab that `foitinFiles` starts from. */
const GIVEN_MOVES = 10;

const NORMALS = DIRECTIONS.flatMap((direction) => BUTTONS.map((button) => direction + button));

/** Three directions along the ground, none twice running, and then four. */
function motions(): number[][] {
  const grounded = [2, 6, 4, 3, 1];
  const longer = (motion: number[]) =>
    grounded.filter((next) => next !== motion.at(-1)).map((next) => [...motion, next]);
  const threes = longer([]).flatMap(longer).flatMap(longer);
  return [...threes, ...threes.flatMap(longer)];
}

function figures(index: number, cancels: string[]) {
  return attack({
    startup: 4 + ((index * 7) % 15),
    active: 2 + (index % 4),
    recovery: 8 + ((index * 5) % 19),
    reach: 90 + ((index * 13) % 120),
    damage: 20 + ((index * 11) % 90),
    hitstun: 12 + ((index * 3) % 13),
    blockstun: 6 + (index % 9),
    pushback: 5 + (index % 5),
    knockdown: index % 6 === 5,
    cancels,
  });
}

/** The manifest and moves of a fighter with `count` moves in all. Up to 30 are normals, which cancel into specials. */
function largeFighter(count = 300, id = 'large'): [manifest: object, moves: Moves] {
  const names = Array.from({ length: count - GIVEN_MOVES + 1 }, (_, index) =>
    index ? `move${index}` : 'jab',
  );
  const normals = NORMALS.slice(0, Math.ceil(names.length * 0.6));
  const specials = names.slice(normals.length);
  const all = motions();
  const commands = specials.map((move, index) => ({
    motion: all[Math.floor(index / BUTTONS.length)],
    button: BUTTONS[index % BUTTONS.length],
    move,
  }));
  const cancelsOf = (index: number) =>
    index < normals.length ? specials.filter((_, other) => (other + index) % 5 === 0) : [];
  return [
    {
      id,
      normals: Object.fromEntries(normals.map((input, index) => [input, names[index]])),
      // The longest motions come first, since a shorter one inside them would win.
      command_moves: commands.toReversed(),
    },
    Object.fromEntries(names.map((name, index) => [name, figures(index, cancelsOf(index))])),
  ];
}

/** The same fighter, read; `foitin.compile` makes it playable. */
export const largeData = (count = 300, id?: string) => foitinData(...largeFighter(count, id));

/** The same fighter's files, with a picture for each move, for `memoryTree`, `writeFolder` or `zipOf`. */
export function largeFiles(count = 300, id = 'large', folder = '', picture = png()): Files {
  const files: Files = { [`${folder && `${folder}/`}portrait.png`]: picture };
  for (const [path, content] of Object.entries(foitinFiles(...largeFighter(count, id), folder))) {
    files[path] = JSON.stringify(content, null, 2);
    if (path.endsWith('/data.json')) files[path.replace(/data\.json$/, 'frames/0000.png')] = picture;
  }
  return files;
}

/** A folder of `count` different fighters, `fighter-1` and so on, of 20 to 39 moves each. */
export function manyFighters(count = 200): Files {
  const picture = png();
  const files: Files = {};
  for (let index = 1; index <= count; index++) {
    const id = `fighter-${index}`;
    Object.assign(files, largeFiles(20 + (index % 20), id, id, picture));
    const manifest = JSON.parse(files[`${id}/manifest.json`] as string);
    files[`${id}/manifest.json`] = JSON.stringify({ ...manifest, health: 900 + index }, null, 2);
  }
  return files;
}
