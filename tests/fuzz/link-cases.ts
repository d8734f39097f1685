import fc from 'fast-check';
import { strFromU8, strToU8 } from 'fflate';
import { strict as assert } from 'node:assert';
import { hashOf } from '$lib/game/identity';
import { PLAYERS } from '$lib/game/player';
import { combosIn } from '$lib/lab/combo/read-back';
import { ordersFor } from '$lib/lab/dummy/orders';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { readMeter } from '$lib/lab/meter';
import { setupOf } from '$lib/lab/places';
import { fromRuns, lengthOf, takeUpTo, type Run } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { decodeColumn, encodeColumn } from '$lib/lf2/files/column';
import { seal, unseal } from '$lib/replay/format/envelope';
import { packSections, Tag, unpackSections } from '$lib/replay/format/sections';
import { makeLink, openLink } from '$lib/replay/link';
import { jsonTrace } from '$lib/replay/trace';
import { cast } from '../combos/cast';
import { mutations } from '../support/fuzz';

const TICKS = 240;

const sectionsOf = (link: string) => unpackSections(unseal(link).body);

const mashing = (seed: number) =>
  fromRuns(
    fc.sample(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.noBias(fc.nat(127))), {
      seed,
      numRuns: 60,
    }) as Run[],
    TICKS,
  );

/** A link with every section in it. */
function sampleLink(first: string, second: string, isEmbedded: boolean) {
  const { ruleset, buttons, props, actions } = cast[first];
  const objects = props.slice(0, 2).map(({ id }) => ({ id, x: 720, y: 0, z: 150 }));
  const setup = { ...setupOf([cast[first], cast[second]], { spot: 'centre', apart: 70 }), objects };
  const slot = {
    id: 'a',
    name: 'Slot',
    ruleset: ruleset.id,
    buttons: [...buttons],
    weight: 1,
    runs: [[3, 16]] as Run[],
  };
  const replies = [
    { slot: 'a', weight: 1, delay: 0 },
    { notation: actions[0].notation, weight: 1, delay: 2 },
  ];
  const settings = { ...IDLE_DUMMY, reversals: { block: replies, hit: [], wakeup: replies } };
  const trial = { name: 'Trial', notation: actions[0].notation, confirm: 0 };
  return makeLink(
    {
      take: { setup, tracks: [mashing(1), mashing(2)] },
      tick: 9,
      dummy: { settings, slots: [slot] },
      caption: { title: 'Title', notes: [{ tick: 3, text: 'Note' }] },
      marks: { from: 2, to: 90, loops: true },
      practice: { trial, setup: { ...setup, seed: 1 } },
    },
    { base: 'https://example.com/', isBundled: () => !isEmbedded },
  );
}

const NAMED = [sampleLink('alpha', 'bravo', false), sampleLink('ember', 'rime', false)];
/** Under a hash that nobody has, so that their data is used. */
const EMBEDDED = ['alpha', 'bravo', 'charlie', 'ember', 'rime'].map((id) =>
  resealed(sampleLink(id, id, true), Tag.hashes, () => new Uint8Array(8)),
);

/** Its data has few bounds, so it can take more edits. */
const isLf2 = (link: string) => strFromU8(sectionsOf(link).get(Tag.names)!).includes('lf2');

const place = fc.noBias(fc.nat(2 ** 24));

const numbers = fc.oneof(
  fc.integer({ min: -3, max: 30 }),
  fc.noBias(fc.integer({ min: 0, max: 420 })),
  fc.constantFrom(
    0.001,
    0.5,
    550,
    999,
    -999,
    1000,
    1100,
    2000,
    -2000,
    3600,
    9999,
    1e5,
    -1e5,
    1e9,
    2 ** 31 - 1,
    -(2 ** 31),
    1e300,
  ),
  fc
    .integer({ min: 0, max: 9 })
    .chain((thousands) => fc.integer({ min: 1000 * thousands, max: 1000 * thousands + 10 })),
);
const oddities = fc.constantFrom(null, true, '', '__proto__', 'constructor', [], {}, [[]], [null], 'lf2');

const edits = fc.array(
  fc.record({ at: place, row: place, number: numbers, odd: oddities, how: fc.noBias(fc.nat(39)) }),
  { minLength: 1, maxLength: 8, size: 'max' },
);

type Place = [holder: Record<string, unknown>, key: string];

function placesIn(value: unknown): Place[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [[value, key] as Place, ...placesIn(part)]);
}

/** Most edits keep a value's type, so that the data passes its checks and has to be played. */
function editJson(bytes: Uint8Array, changes) {
  const root = JSON.parse(strFromU8(bytes));
  const places = placesIn(root);
  for (const { at, row, number, odd, how } of changes) {
    const [holder, key] = places[at % places.length];
    const old = holder[key];
    const column = typeof old === 'string' && decodeColumn(old);
    if (how === 0) holder[key] = structuredClone(odd);
    else if (how === 1) delete holder[key];
    else if (typeof old === 'number') holder[key] = number;
    else if (Array.isArray(old) && old.length > 0)
      old.splice(row % old.length, how % 2, ...(how % 2 ? [] : [structuredClone(old[0])]));
    else if (column && column.length > 0 && key !== 'at')
      holder[key] = encodeColumn(
        how < 16 ? column.fill(number | 0) : column.with(row % column.length, number | 0),
      );
  }
  return strToU8(JSON.stringify(root));
}

function resealed(link: string, tag: Tag, edit: (bytes: Uint8Array) => Uint8Array) {
  const sections = sectionsOf(link);
  return seal(1, packSections(sections.set(tag, edit(sections.get(tag) ?? strToU8('[0]')))));
}

const JSON_TAGS = [Tag.names, Tag.setup, Tag.dummy, Tag.slots, Tag.caption, Tag.trial, Tag.trialSetup];
const byte = fc.noBias(fc.nat(255));
const bytesOf = (bytes: Uint8Array) => mutations([[...bytes]], byte).map((edited) => Uint8Array.from(edited));

/** Links with edits at each layer: the text, the compressed body, a section's bytes, its JSON, and a character's data. */
export const links = fc.oneof(
  mutations(
    NAMED.map((link) => [...link]),
    fc.constantFrom(...'A_-%#=&\n >…—]('.split(''), '%25', '%2D', '%ff', '#r='),
  ).map((letters) => letters.join('')),
  fc.oneof(...NAMED.map((link) => bytesOf(unseal(link).body))).map((body) => seal(1, body)),
  ...NAMED.map((link) =>
    fc.oneof(
      ...[...sectionsOf(link)].map(([tag, bytes]) =>
        bytesOf(bytes).map((edited) => resealed(link, tag, () => edited)),
      ),
    ),
  ),
  fc
    .tuple(fc.constantFrom(...NAMED, EMBEDDED[0]), fc.constantFrom(...JSON_TAGS), edits)
    .map(([link, tag, changes]) => resealed(link, tag, (bytes) => editJson(bytes, changes.slice(0, 2)))),
  {
    weight: 5,
    arbitrary: fc
      .tuple(fc.noBias(fc.constantFrom(...EMBEDDED)), edits)
      .map(([link, changes]) =>
        resealed(link, Tag.gameplay, (bytes) => editJson(bytes, changes.slice(0, isLf2(link) ? 8 : 2))),
      ),
  },
);

const byHash = new Map(Object.values(cast).map((character) => [hashOf(character.data), character]));
const find = async (hash: string) => byHash.get(hash);

/** What opens has to play, be read as the room reads it, and be shared again. */
export async function openAndPlay(link: string) {
  const replay = await openLink(link, find);
  const timeline = new Timeline(takeUpTo(replay.take, 10 * TICKS));
  const { characters } = timeline.setup;
  const trace = JSON.parse([...jsonTrace(timeline)].join(''));
  for (const { players } of trace.ticks)
    for (const { x, y, z, health } of players) assert([x, y, z, health].every(Number.isFinite));
  timeline.match.view(timeline.end);
  if (timeline.length > 0) readMeter(timeline, { from: 1, to: timeline.length });
  combosIn(timeline, 5);
  if (replay.dummy)
    for (const player of PLAYERS) ordersFor(characters[player], replay.dummy.settings, replay.dummy.slots);

  const again = await openLink(makeLink(replay, { base: '', isBundled: () => true }), async (hash) =>
    characters.find(({ data }) => hashOf(data) === hash),
  ).catch((error) => assert.fail(String(error)));
  assert.deepEqual([lengthOf(again.take), again.warnings], [lengthOf(replay.take), []]);
}
