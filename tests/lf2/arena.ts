import { keysOf } from '$lib/game/input';
import type { Pair } from '$lib/game/player';
import type { Contact, Match } from '$lib/game/ruleset';
import type { Settings } from '$lib/game/settings';
import type { Placement } from '$lib/game/setup';
import { lf2 } from '$lib/lf2';
import type { ObjectType } from '$lib/lf2/files/data';
import type { World } from '$lib/lf2/sim/world';
import { lf2Data } from '../support/lf2';

/* Small characters for testing rules. Every anchor is at (0, 0), so boxes and points read as offsets from it. */

export type Frames = Record<number, string>;

export const BODY = 'bdy: x: -20 y: -60 w: 40 h: 60 bdy_end:';

/** An itr that reaches 60 px ahead, from the floor to above the head. */
export const itr = (fields: string) => `itr: x: 0 y: -200 w: 60 h: 200 ${fields} itr_end:`;

const HEADER = `name: Tester walking_frame_rate 3 walking_speed 4 walking_speedz 2 running_frame_rate 3 running_speed 8
  running_speedz 1.3 heavy_walking_speed 3 heavy_walking_speedz 1.5 heavy_running_speed 5 heavy_running_speedz 0.8
  jump_height -16.3 jump_distance 8 jump_distancez 3 dash_height -11 dash_distance 15 dash_distancez 3.75
  rowing_height -2 rowing_distance 5`;

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const each = (numbers: number[], text: string): Frames =>
  Object.fromEntries(numbers.map((number) => [number, text]));

const hand = (fields = '') => `wpoint: kind: 1 x: 10 y: -30 weaponact: 20 ${fields} wpoint_end:`;
const pose = (fields: string, wpoint = '') => `${fields} ${BODY} ${hand(wpoint)}`;
export const holding = (fields: string) => `cpoint: kind: 1 x: 30 y: -30 ${fields} cpoint_end:`;

const FIGHTER: Frames = {
  0: pose('state: 0 wait: 3 next: 0 hit_Fa: 300'),
  ...each(
    range(5, 8),
    pose(`state: 1 wait: 3 next: 999 ${itr('kind: 1 catchingact: 120 124 caughtact: 130 131')}`),
  ),
  ...each([...range(9, 11), ...range(16, 18)], pose('state: 2 wait: 3 next: 0')),
  ...each(range(12, 15), pose('state: 1 wait: 3 next: 0')),
  ...each([20, 25], pose('state: 3 wait: 3 next: 999', 'attacking: 1')),
  35: pose('state: 3 wait: 3 next: 999', 'attacking: 3'),
  ...each([45, 50, 52], pose('state: 15 wait: 3 next: 999', 'dvx: 12 dvy: -4 dvz: 3')),
  55: pose('state: 17 wait: 3 next: 55 hit_d: 999'),
  ...each([60, 65], pose(`state: 3 wait: 2 next: 61 ${itr('kind: 2 vrest: 1')}`)),
  61: pose(`state: 3 wait: 3 next: 999 ${itr('kind: 0 dvx: 2 bdefend: 16 injury: 20')}`),
  ...each([30, 40, 70, 80, 85, 90], pose('state: 3 wait: 5 next: 999')),
  ...each([100, 108], 'state: 6 wait: 3 next: 0'),
  102: `state: 6 wait: 8 next: 219 dvx: 7 ${itr('kind: 7 vrest: 1')} ${hand()}`,
  110: pose('state: 7 wait: 12 next: 999 hit_Fa: 300'),
  111: pose('state: 7 wait: 0 next: 110'),
  112: pose('state: 8 wait: 5 next: 114'),
  114: pose('state: 8 wait: 2 next: 999'),
  ...each([19, 94, 115, 116, 215, 219], pose('state: 15 wait: 2 next: 999')),
  ...each([120, 124], pose(`state: 9 wait: 0 next: 0 ${holding('vaction: 130 hurtable: 1 decrease: -7')}`)),
  ...each(
    range(130, 132),
    pose(
      'state: 10 wait: 3 next: 0 cpoint: kind: 2 x: 10 y: -30 fronthurtact: 132 backhurtact: 131 cpoint_end:',
    ),
  ),
  ...each(
    [...range(180, 183), ...range(186, 189)],
    pose(`state: 12 wait: 3 next: 0 ${itr('kind: 4 dvx: 2 fall: 70 vrest: 20 injury: 30')}`),
  ),
  ...each([185, 191], 'state: 12 wait: 3 next: 0'),
  200: pose('state: 15 wait: 2 next: 201'),
  201: pose('state: 13 wait: 90 next: 202'),
  202: pose('state: 15 wait: 1 next: 182 dvx: -4 dvy: -3'),
  ...each([203, 205], pose('state: 18 wait: 1 next: 0')),
  210: pose('state: 4 wait: 1 next: 211'),
  211: pose('state: 4 wait: 1 next: 212'),
  212: pose('state: 4 wait: 1 next: 0'),
  ...each([213, 214], pose('state: 5 wait: 8 next: 0')),
  218: pose('state: 15 wait: 5 next: 999 dvx: 1'),
  ...each([220, 222, 224], pose('state: 11 wait: 6 next: 999')),
  226: pose(`state: 16 wait: 27 next: 999 ${itr('kind: 6 vrest: 1')}`),
  ...each([230, 231], 'state: 14 wait: 30 next: 219'),
};

function textOf(header: string, frames: Frames, strengths = '') {
  const blocks = Object.entries(frames).map(([number, text]) => `<frame> ${number} f\n${text}\n<frame_end>`);
  return `<bmp_begin>\n${header.replace('Tester ', 'Tester\n')}\n<bmp_end>\n${strengths}\n${blocks.join('\n')}`;
}

export const thing = (id: number, type: ObjectType, frames: Frames, header = '', strengths = '') => ({
  id,
  type,
  text: textOf(header, frames, strengths),
});

/** Another character of the same game, for summons and transformations. */
export const person = (id: number, frames: Frames = {}) => thing(id, 0, { ...FIGHTER, ...frames }, HEADER);

interface Side {
  /** Added to the tester's frames. Null takes one away. */
  frames?: Record<number, string | null>;
  objects?: ReturnType<typeof thing>[];
  header?: string;
  id?: number;
  x?: number;
  z?: number;
  facing?: 1 | -1;
  settings?: Settings;
}

export function tester({ frames = {}, objects = [], header = '', id }: Side = {}) {
  const kept = Object.entries({ ...FIGHTER, ...frames }).filter(([, text]) => text !== null);
  return lf2.compile(
    lf2Data(textOf(`${HEADER}\n${header}`, Object.fromEntries(kept) as Frames), objects, id),
  );
}

/** A fighter who starts in frame 300, which lasts `wait` + 1 ticks and holds `text`. */
export const doing = (text: string, wait = 0, side: Side = {}): Side => ({
  ...side,
  frames: { 300: `state: 3 wait: ${wait} next: 999 ${BODY} ${text}`, ...side.frames },
  settings: { frame: 300, ...side.settings },
});

/** A fighter whose attack lands on the first tick. */
export const striking = (fields: string, side: Side = {}) => doing(itr(`kind: 0 ${fields}`), 0, side);

/** A fighter who lets an object loose at the end of the first tick, 20 px ahead and 30 up. */
export const shooting = (object: ReturnType<typeof thing>, opoint = '', side: Side = {}): Side => ({
  ...side,
  frames: {
    300: `state: 3 wait: 0 next: 301 ${BODY}`,
    301: pose(
      `state: 3 wait: 3 next: 999 opoint: kind: 1 x: 20 y: -30 oid: ${object.id} ${opoint} opoint_end:`,
    ),
    ...side.frames,
  },
  objects: [object, ...(side.objects ?? [])],
  settings: { frame: 300, ...side.settings },
});

const KEYS = keysOf(['A', 'J', 'D']);

export const keys = (names: string) =>
  KEYS.filter(({ name }) => names.split(' ').includes(name)).reduce((input, { bit }) => input | bit, 0);

export class Arena {
  readonly match: Match<World>;
  readonly world: World;
  readonly contacts: (Contact & { tick: number })[] = [];

  constructor(match: Match) {
    this.match = match as Match<World>;
    this.world = this.match.start();
  }

  get p1() {
    return this.world.entities[0];
  }

  get p2() {
    return this.world.entities[1];
  }

  get objects() {
    return this.world.entities.slice(2);
  }

  get view() {
    return this.match.view(this.world);
  }

  play(ticks = 1, first = '', second = '') {
    for (let tick = 0; tick < ticks; tick++) {
      this.match.step(this.world, keys(first), keys(second));
      this.contacts.push(...this.world.contacts.map((contact) => ({ ...contact, tick: this.world.tick })));
    }
    return this;
  }

  /** One tick for each of player 1's inputs. */
  press(...inputs: string[]) {
    for (const input of inputs) this.play(1, input);
    return this;
  }

  /** What `read` gives after each of the next ticks. */
  watch<T>(ticks: number, read: () => T, first = '', second = '') {
    return range(1, ticks).map(() => this.play(1, first, second) && read());
  }

  /** Plays until `isDone`, and gives the number of ticks that took. */
  until(isDone: () => boolean, first = '', second = '') {
    for (let ticks = 1; ticks <= 5000; ticks++) if (this.play(1, first, second) && isDone()) return ticks;
    throw new Error('It never happened');
  }
}

/** Two testers, by default 50 px apart and facing each other. */
export function arena(
  first: Side = {},
  second: Side = {},
  { objects = [] as Placement[], settings = {} as Settings, seed = 0 } = {},
) {
  const start = ({ x, z = 150, facing, settings = {} }: Side, defaults: Pair<number>) => ({
    x: x ?? defaults[0],
    z,
    facing: facing ?? (defaults[1] as 1 | -1),
    settings,
  });
  return new Arena(
    lf2.match({
      characters: [tester(first), tester(second)],
      starts: [start(first, [500, 1]), start(second, [550, -1])],
      settings,
      objects,
      seed,
    }),
  );
}

/** An opponent who is out of everything's way. */
export const AWAY: Side = { x: 1400, z: 0 };

/** Lengths of runs: `[5, 5, 7]` gives `[[5, 2], [7, 1]]`. */
export function runs<T>(values: T[]) {
  const found: [T, number][] = [];
  for (const value of values) {
    const last = found.at(-1);
    if (last?.[0] === value) last[1]++;
    else found.push([value, 1]);
  }
  return found;
}
