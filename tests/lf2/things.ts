import { ObjectType } from '$lib/lf2/files/data';
import { each, range, thing, type Frames } from './arena';

const BOX = 'x: -10 y: -10 w: 20 h: 20';
export const SMALL_BODY = `bdy: ${BOX} bdy_end:`;
export const smallItr = (fields: string) => `itr: ${BOX} ${fields} itr_end:`;

const DURABILITY = 'weapon_hp: 200 weapon_drop_hurt: 35';
const GRIP = 'wpoint: kind: 2 x: 0 y: 0 wpoint_end:';

const STRENGTHS = `<weapon_strength_list>
  entry: 1 normal dvx: 2 fall: 40 vrest: 10 bdefend: 16 injury: 40
  entry: 3 run dvx: 10 fall: 70 vrest: 10 bdefend: 16 injury: 55
<weapon_strength_list_end>`;

export const weapon = (id = 110, type: ObjectType = ObjectType.lightWeapon) =>
  thing(
    id,
    type,
    {
      ...each(range(0, 15), `state: 1000 wait: 0 next: 0 ${SMALL_BODY}`),
      20: `state: 1001 wait: 0 next: 0 ${GRIP} itr: kind: 5 x: 0 y: -10 w: 70 h: 20 injury: 789 itr_end:`,
      40: `state: 1002 wait: 0 next: 0 ${smallItr('kind: 0 dvx: 8 fall: 70 injury: 50')} ${SMALL_BODY}`,
      ...each([60, 70], 'state: 1003 wait: 1 next: 64'),
      64: `state: 1004 wait: 0 next: 0 ${SMALL_BODY}`,
    },
    DURABILITY,
    STRENGTHS,
  );

/** The tester holds every weapon in its frame 20, which for a heavy one is also its resting frame. */
export const boulder = (id = 160) =>
  thing(
    id,
    ObjectType.heavyWeapon,
    {
      ...each(
        range(0, 5),
        `state: 2000 wait: 0 next: 0 ${smallItr('kind: 0 dvx: 5 fall: 70 vrest: 17 injury: 60')} ${SMALL_BODY}`,
      ),
      20: `state: 2004 wait: 0 next: 0 ${GRIP} ${SMALL_BODY}`,
    },
    DURABILITY,
  );

/** Flies at 10 px a tick. From frame 30 it sends a new one back. */
export const ball = (id = 250, { state = 3000, fields = '', frames = {} as Frames } = {}) =>
  thing(id, ObjectType.projectile, {
    0: `state: ${state} wait: 1 next: 0 dvx: 10 ${fields} ${smallItr('kind: 0 dvx: 7 vrest: 20 injury: 30')} ${SMALL_BODY}`,
    10: 'state: 3001 wait: 5 next: 1000',
    20: 'state: 3002 wait: 5 next: 1000',
    30: 'state: 3003 wait: 1 next: 31',
    31: `state: 3003 wait: 1 next: 1000 opoint: kind: 1 oid: ${id} facing: 1 opoint_end:`,
    40: 'state: 3004 wait: 5 next: 1000',
    ...frames,
  });

/** A projectile that stays put with one frame. */
export const marker = (id: number, text = '') =>
  thing(id, ObjectType.projectile, { 0: `state: 3001 wait: 500 next: 1000 ${text}` });

export const lyingAt = (id: number, x = 520) => ({ objects: [{ id, x, y: 0, z: 150 }] });
