import { BLANK_BLOCKS } from '../../../lf2/files/builder';
import { FRAME_FIELDS, HEADER_FIELDS, STRENGTH_FIELDS } from '../../../lf2/files/data';
import type { Schema } from '../schema';
import type { Place } from './object';

const frameAfter = (keys: string): string => `The frame that ${keys} leads to; 0 for none.`;

const HELP = new Map(
  Object.entries({
    pic: 'Which cell of the sheets is drawn, counted from 0.',
    state: 'How the frame behaves: 0 standing, 3 attacking, 7 defending, 15 plain, and so on.',
    wait: 'The frame lasts one tick more than this.',
    next: 'The frame that follows. 999 ends the move, 0 stays, and a minus sign turns round.',
    centerx: 'The pixel of the picture, from its left, that stands on the position.',
    centery: 'The pixel of the picture, from its top, that stands on the position.',
    mp: 'What entering the frame costs.',
    hit_a: frameAfter('attack'),
    hit_d: frameAfter('defend'),
    hit_j: frameAfter('jump'),
    hit_Fa: frameAfter('D>A'),
    hit_Ua: frameAfter('D^A'),
    hit_Da: frameAfter('DvA'),
    hit_Fj: frameAfter('D>J'),
    hit_Uj: frameAfter('D^J'),
    hit_Dj: frameAfter('DvJ'),
    hit_ja: frameAfter('DJA'),
    head: 'The portrait, as a path from the game’s folder.',
    small: 'The icon, as a path from the game’s folder.',
    file: 'The picture, as a path from the game’s folder.',
    row: 'How many cells there are across.',
    col: 'How many cells there are down.',
    x: 'Pixels from the left of the picture.',
    y: 'Pixels from the top of the picture.',
    zwidth: 'How far it reaches in depth; the usual distance if 0.',
    fall: 'How much the hit adds toward a knockdown.',
    bdefend: 'How much the hit adds toward breaking a guard.',
    injury: 'Health taken.',
    arest: 'Ticks before the attacker can hit again.',
    vrest: 'Ticks before the same victim can be hit again.',
    oid: 'The id of the object to spawn.',
    action: 'The frame that the spawned object starts on.',
    weaponact: 'The frame that the held weapon shows.',
    vaction: 'The frame that the held fighter shows.',
    catchingactBack: 'The second number of catchingact: for a grab from behind.',
    caughtactBack: 'The second number of caughtact: for a grab from behind.',
  }),
);

const fieldsOf = (keys: readonly string[], type: Schema['type']): Record<string, Schema> =>
  Object.fromEntries(keys.map((key) => [key, { type, description: HELP.get(key) }]));

const FIGHTER_TEXTS = ['name', 'head', 'small'];
const WEAPON_TEXTS = ['weapon_hit_sound', 'weapon_drop_sound', 'weapon_broken_sound'];

/** The fields of a place, from the lists that the reader goes by. A header has a fighter's, or else a weapon's. */
export function fieldsAt(place: Place, isFighter: boolean): Record<string, Schema> {
  if (place === 'header') {
    const numbers = HEADER_FIELDS.filter((key) => key.startsWith('weapon_') !== isFighter);
    return {
      ...fieldsOf(isFighter ? FIGHTER_TEXTS : WEAPON_TEXTS, 'string'),
      ...fieldsOf(numbers, 'number'),
    };
  }
  if ('sheet' in place)
    return { ...fieldsOf(['file'], 'string'), ...fieldsOf(['w', 'h', 'row', 'col'], 'integer') };
  if ('strength' in place) return fieldsOf(STRENGTH_FIELDS, 'integer');
  if ('block' in place) return fieldsOf(Object.keys(BLANK_BLOCKS[place.block]), 'integer');
  return { ...fieldsOf(['name', 'sound'], 'string'), ...fieldsOf(['pic', ...FRAME_FIELDS], 'integer') };
}
