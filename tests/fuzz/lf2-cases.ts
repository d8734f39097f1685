import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { BLANK_BLOCKS } from '$lib/lf2/files/builder';
import { FRAME_FIELDS, HEADER_FIELDS } from '$lib/lf2/files/data';
import { Id } from '$lib/lf2/model/ids';
import { Effect, Pose, State } from '$lib/lf2/model/names';
import { DEFINE, encipher, TEXT } from '../lf2-files/samples';
import { mutations } from '../support/fuzz';

/* Games whose character is `HERO`. A case is text, so that a failure can be read; `saved` turns it into files. */

export const HERO = 'data/ember.txt';

export interface Case {
  /** Laid over the bundled pack's data files. */
  texts: Record<string, string>;
  ciphered: boolean;
}

const FOLDER = 'characters/lf2-pack';
const PACK = Object.fromEntries(
  readdirSync(`${FOLDER}/data`).map((name) => [
    `data/${name}`,
    readFileSync(`${FOLDER}/data/${name}`, 'utf8'),
  ]),
);
const INDEX = 'data/data.txt';

export function saved({ texts, ciphered }: Case) {
  const files: Record<string, string | Uint8Array> = { ...PACK, ...texts };
  if (ciphered) files[HERO] = encipher(files[HERO]);
  return files;
}

const oneOf = <T>(values: readonly T[]) => fc.noBias(fc.constantFrom(...values));

/** The pack's ids, and those that the rules know. */
const id = fc.oneof(oneOf([70, 71, 110, 122, 160, 240, 241, 242, 243]), oneOf(Object.values(Id)));

const number = fc.oneof(
  fc.integer({ min: -2, max: 20 }),
  oneOf([...Object.values(Pose), 240, 250, 260, 270, -60, -999]),
  oneOf([550, 999, 1000, 1100, 1299, 9999, 10_000, -842150451, 2 ** 31 - 1, -(2 ** 31), 1e15]),
  fc.integer({ min: -500, max: 500 }),
);

function valueFor(key: string): fc.Arbitrary<number> {
  if (key === 'oid') return id;
  if (key === 'kind') return fc.oneof(fc.integer({ min: 1, max: 2 }), fc.nat(16));
  if (key === 'effect') return oneOf(Object.values(Effect));
  if (key !== 'state') return number;
  return fc.oneof(
    oneOf(Object.values(State)),
    id.map((become) => State.firstBecome + become),
  );
}

const field = (keys: readonly string[]) =>
  fc.noBias(fc.oneof(...keys.map((key) => valueFor(key).map((value) => `${key}: ${value}`))));

/** With a kind, a size and an id, so that most blocks do something. */
const block = fc.oneof(
  ...Object.entries(BLANK_BLOCKS).map(([name, blank]) => {
    const size = 'w' in blank ? 'x: -100 y: -100 w: 400 h: 400' : '';
    const fields = [field(['kind']), field(['oid']), fc.array(field(Object.keys(blank)), { maxLength: 8 })];
    return fc.tuple(...fields).map((all) => `${name}: ${size} ${all.flat().join(' ')} ${name}_end:`);
  }),
);

const statement = fc.oneof(field(['state', 'next', 'wait', 'hit_Fa']), field(FRAME_FIELDS), block);

const headerValue = fc
  .tuple(oneOf(HEADER_FIELDS), fc.oneof(number, oneOf([0, 0.001, -0.5, 1e-300])))
  .map((pair) => pair.join(' '));

/** Sound grammar with odd values. A statement goes into every nth frame of a file, so that play meets it. */
export const oddValues: fc.Arbitrary<Case> = fc
  .record({
    edits: fc.array(
      fc.record({
        path: fc.oneof(fc.constant(HERO), oneOf(Object.keys(PACK).filter((path) => path !== INDEX))),
        every: oneOf([1, 2, 3, 7, 20]),
        from: fc.nat(19),
        statement,
        header: fc.option(headerValue, { freq: 2, nil: '' }),
      }),
      { minLength: 1, maxLength: 10 },
    ),
    aliases: fc.array(fc.tuple(id, fc.nat(6), oneOf(Object.keys(PACK))), { maxLength: 8 }),
    heroId: id,
  })
  .map(({ edits, aliases, heroId }) => {
    const lines = [[heroId, 0, HERO], ...aliases].map(
      ([id, type, file]) => `id: ${id} type: ${type} file: ${file}`,
    );
    const texts = { [INDEX]: [...lines, PACK[INDEX]].join('\n') } as Case['texts'];
    for (const { path, every, from, statement, header } of edits) {
      let place = from;
      texts[path] = (texts[path] ?? PACK[path])
        .replace('<bmp_end>', `${header} <bmp_end>`)
        .replaceAll('<frame_end>', (end) => (place++ % every === 0 ? `${statement} ${end}` : end));
    }
    return { texts, ciphered: false };
  });

const DEFINE_INDEX = `define({ object: [
  { id: 70, type: 'character', file: 'data/ember.txt' }, { id: 240, type: 'specialattack', file: 'data/fire_bolt.txt' },
] });`;

const piecesOf = (text: string) => text.match(/\s+|[\w.]+|[^]/g)!;

const ODD_WORDS = [
  ...'#\n\r\0\uFEFF\u2028\u00A0:<>{}[](),\'"\\/@拳',
  ...['/*', '*/', '//', '..\\', 'C:\\', '__proto__', 'constructor', 'toString', 'null', 'NaN', '-Infinity'],
  ...['1e999', '-0', '0x10', '.5', '9'.repeat(400), 'a'.repeat(400), '['.repeat(400), 'define', '<FRAME>'],
];

function mangled(path: string, text: string, others: Case['texts'] = {}): fc.Arbitrary<Case> {
  const pieces = piecesOf(text);
  const words = fc.oneof(oneOf(pieces), oneOf(ODD_WORDS), number.map(String), statement, fc.string());
  return fc.record({
    texts: mutations([pieces], words).map((edited) => ({ ...others, [path]: edited.join('') })),
    ciphered: fc.boolean(),
  });
}

/** Each form of object and of index, with its grammar broken. */
export const brokenGrammar: fc.Arbitrary<Case> = fc.oneof(
  { weight: 4, arbitrary: mangled(HERO, TEXT, { [INDEX]: '' }) },
  {
    weight: 3,
    arbitrary: mangled(HERO, DEFINE, { [INDEX]: '' }).map((each) => ({ ...each, ciphered: false })),
  },
  { weight: 1, arbitrary: mangled(INDEX, PACK[INDEX], { [HERO]: TEXT }) },
  { weight: 1, arbitrary: mangled('data/data.js', DEFINE_INDEX, { [HERO]: TEXT, [INDEX]: '' }) },
);
