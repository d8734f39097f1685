import {
  BDY_FIELDS,
  CPOINT_FIELDS,
  FRAME_FIELDS,
  HEADER_FIELDS,
  ITR_FIELDS,
  OPOINT_FIELDS,
  WPOINT_FIELDS,
} from './data';

/* Every word that the grammar gives a meaning to, as the game spells it. */

export const HEADER_PATHS = [
  'head',
  'small',
  'weapon_hit_sound',
  'weapon_drop_sound',
  'weapon_broken_sound',
] as const;

export const SHEET_FIELDS = ['w', 'h', 'row', 'col'] as const;

const BLOCKS = ['itr', 'bdy', 'opoint', 'wpoint', 'cpoint', 'bpoint'];

export const HEADER_KEYS = ['name', 'file', ...HEADER_PATHS, ...SHEET_FIELDS, ...HEADER_FIELDS];
export const FRAME_KEYS = ['pic', 'sound', ...FRAME_FIELDS, ...BLOCKS];

export const TAGS = [
  'bmp_begin',
  'bmp_end',
  'weapon_strength_list',
  'weapon_strength_list_end',
  'frame',
  'frame_end',
];

const KEYS = [
  'entry',
  ...BLOCKS.map((block) => `${block}_end`),
  ...[HEADER_KEYS, FRAME_KEYS, BDY_FIELDS, ITR_FIELDS, OPOINT_FIELDS, WPOINT_FIELDS, CPOINT_FIELDS].flat(),
];

const SPELLINGS = new Map(KEYS.flatMap((key) => [key, key.toLowerCase()].map((written) => [written, key])));

/** The key that some text is in any letter case. No two keys differ by case alone. */
export const keyFor = (text: string): string | undefined =>
  SPELLINGS.get(text) ?? SPELLINGS.get(text.toLowerCase());
