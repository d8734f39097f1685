import { BLANK_BLOCKS } from '../../../lf2/files/builder';
import { FRAME_FIELDS, HEADER_FIELDS } from '../../../lf2/files/data';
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

/** The fields of a header, a frame or a block, from the lists that the reader goes by. */
export function fieldsAt(place: Place): Record<string, Schema> {
  if (place === 'header') return fieldsOf(HEADER_FIELDS, 'number');
  if (place.block) return fieldsOf(Object.keys(BLANK_BLOCKS[place.block]), 'integer');
  return { ...fieldsOf(['name', 'sound'], 'string'), ...fieldsOf(['pic', ...FRAME_FIELDS], 'integer') };
}
