import { deflateSync, strToU8, zipSync } from 'fflate';
import type { CharacterData } from '$lib/game/character';
import { longestTake } from '$lib/game/limits';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { fromRuns, type Run } from '$lib/lab/take';
import { nameFor } from '$lib/replay/archive';
import { ByteWriter } from '$lib/replay/format/bytes';
import { seal } from '$lib/replay/format/envelope';
import { packSections, Tag } from '$lib/replay/format/sections';
import { packTracks } from '$lib/replay/format/tracks';
import { toJson } from '$lib/replay/json';
import { BODY, itr, range, tester, thing, type Frames } from '../lf2/arena';
import { attack, foitinData } from '../support/foitin';

/* Links and files as no Framelab would write them, with true checksums. */

const MB = 2 ** 20;
const PRESS = 16;

type Parts = Partial<Record<keyof typeof Tag, Uint8Array>>;

export const sealed = (parts: Parts) =>
  seal(1, packSections(new Map(Object.entries(parts).map(([name, bytes]) => [Tag[name as 'tick'], bytes]))));

const tracks = (ticks: number, runs: Run[] = []) => packTracks([fromRuns(runs, ticks), fromRuns([], ticks)]);

/** A mirror match of an embedded character, at point-blank range. */
export function embedding({ id, name, ruleset, color, gameplay }: CharacterData, parts: Parts = {}) {
  return sealed({
    hashes: new Uint8Array(8),
    names: toJson([{ id, name, ruleset, color }]),
    gameplay: toJson([gameplay]),
    setup: toJson([
      [
        [300, 0, 1, {}],
        [360, 0, -1, {}],
      ],
      { survive: true },
      [],
      0,
    ]),
    tracks: tracks(10),
    ...parts,
  });
}

const plain = foitinData();
const text = (json: string) => strToU8(json);
const listOf = (entry: string, bytes = 7 * MB) =>
  `[${Array(Math.floor(bytes / (entry.length + 1))).fill(entry)}]`;
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const gameplayWith = (field: string) => text(`[${JSON.stringify(plain.gameplay).slice(0, -1)},${field}}]`);

const FILL_STAGE = 'opoint: kind: 1 x: 0 y: 0 action: 0 oid: 500 facing: 3500 opoint_end:';

/** A fighter whose punch fills the stage with things that never leave. */
function spawner(spawned: string, frames: Frames = {}) {
  return tester({
    frames: { 61: `state: 3 wait: 3 next: 999 ${BODY} ${FILL_STAGE}`, ...frames },
    objects: [thing(500, 5, { 0: `state: 3005 wait: 9 next: 0 dvx: 550 dvy: 550 dvz: 550 ${spawned}` })],
  }).data;
}

const CROWD_OF_BOXES = `${itr('kind: 8 vrest: 1')} ${BODY} `.repeat(32);
const punching = (ticks: number) => ({ tracks: tracks(ticks, [[1, PRESS]]) });

/** Each of 200 moves leads to ten more, and none ends. */
const endlessMoves = Object.fromEntries(
  range(1000, 1200).map((frame) => [
    frame,
    `state: 3 wait: 500 next: 0 hit_a: ${frame + 1} hit_j: ${frame + 2} hit_d: ${frame + 3} ${BODY}`,
  ]),
);

/** The punch hits, waits for the take to end, fills the stage and never recovers. */
const lateSpawn = {
  61: `state: 3 wait: 30 next: 62 ${itr('kind: 0 injury: 1')}`,
  62: `state: 3 wait: 1 next: 1000 ${FILL_STAGE}`,
  ...endlessMoves,
};

function hail() {
  const hits = range(1, 100).map((tick) => ({ active: [tick, tick], damage: 0, hitstun: 3600 }));
  const data = foitinData({}, { jab: attack({ startup: 1, active: 100, recovery: 0, hits, pushback: 0 }) });
  const taps = Array.from({ length: longestTake(60) }, (_, tick): Run => [1, tick % 2 ? 0 : PRESS]);
  return embedding(data, { tracks: tracks(longestTake(60), taps) });
}

function looping(uses: number, ticks: number) {
  const slot = { id: 'a', name: '', ruleset: 'foitin', buttons: [], weight: 1, runs: [[ticks, 0]] };
  const loop = { ...IDLE_DUMMY.loop, slots: Array(uses).fill('a') };
  return embedding(plain, { dummy: toJson({ ...IDLE_DUMMY, loop }), slots: toJson([slot]) });
}

function replayFile(index: Uint8Array, name = nameFor(index)) {
  return zipSync(
    { 'framelab.json': toJson({ kind: 'replay', version: 1, index: name }), [name]: index },
    { level: 1 },
  );
}

const scenario = (fields: string, player = '', character = 'alpha') =>
  `{${fields}, "players": [{"character": "${character}"${player}}, {"character": "${character}"}]}`;

/** What it is, how to make it, and the refusal that it gets; null where it has to play. */
export const CRAFTED: [string, () => string | Uint8Array, RegExp | null][] = [
  [
    'a link that inflates to 64 MB',
    () => seal(1, deflateSync(new Uint8Array(64 * MB), { level: 1 })),
    /limit of 8 MB/,
  ],
  [
    'a take of 2^34 ticks',
    () => embedding(plain, { tracks: new ByteWriter().varint(2 ** 34).finish() }),
    /limit of 3 hours/,
  ],
  [
    'a run longer than its take',
    () => embedding(plain, { tracks: Uint8Array.of(9, 1, 0, 15, 255, 255, 255, 127) }),
    /damaged/,
  ],
  [
    'a checkpoint on every tick',
    () => embedding(plain, { tracks: tracks(600_000), checkpoints: new Uint8Array(1_200_000) }),
    /damaged/,
  ],
  [
    'data nested a million deep',
    () => embedding(plain, { gameplay: gameplayWith(`"more":${nested(1e6)}`) }),
    /damaged/,
  ],
  [
    'millions of broken moves',
    () => embedding(plain, { gameplay: gameplayWith(`"moves":${listOf('{}')}`) }),
    /limit of 1,000,000 values/,
  ],
  [
    'millions of broken runs in a slot',
    () =>
      embedding(plain, {
        dummy: toJson(IDLE_DUMMY),
        slots: text(`[{"id":"a","name":"","ruleset":"","buttons":[],"weight":0,"runs":${listOf('[0,-1]')}}]`),
      }),
    /limit of 1,000,000 values/,
  ],
  [
    'nearly a million faults',
    () =>
      embedding(plain, {
        gameplay: gameplayWith(
          `"moves":${listOf(`{"name":"a","total":1,"dx":${listOf('1e9', 8000)}}`, 3.7 * MB)}`,
        ),
      }),
    /damaged/,
  ],
  ['a name of megabytes', () => embedding({ ...plain, name: 'A'.repeat(7 * MB) }), null],
  ['a slot that is used without end', () => looping(100_000, 1), /limit of 2,000 recordings/],
  ['a long slot that is used often', () => looping(2000, longestTake(60)), /limit of 30 hours of recordings/],
  [
    'a note on every tick',
    () => embedding(plain, { caption: toJson(['', range(1, 100_000).map((tick) => [tick, 'a'])]) }),
    /limit of 1,000 notes/,
  ],
  ['a hit on every tick', hail, /limit of 500,000 hits/],
  ['a full stage for three hours', () => embedding(spawner(''), punching(longestTake(30))), /too crowded/],
  ['a stage full of boxes', () => embedding(spawner(CROWD_OF_BOXES), punching(1000)), /too crowded/],
  [
    'a stage that fills just after the take',
    () => embedding(spawner(CROWD_OF_BOXES, lateSpawn), punching(10)),
    null,
  ],
  [
    'a replay file that inflates to 64 MB of JSON',
    () => replayFile(new Uint8Array(64 * MB).fill(32), 'index'),
    /limit of 32 MB/,
  ],
  ['a replay file nested a million deep', () => replayFile(text(nested(1e6))), /damaged/],
  ['a scenario of 10^15 ticks', () => scenario('"ticks": 1e15'), /limit of 3 hours/],
  [
    'a scenario with runs of 10^15 ticks',
    () => scenario('"ticks": 9', ', "inputs": [[1e15, "P"], [1e15, "K"]]'),
    null,
  ],
  ['a scenario nested a million deep', () => scenario(`"ticks": ${nested(1e6)}`), /nested too deeply/],
  ['a scenario of 9 MB', () => scenario(`"ticks": 1${' '.repeat(9 * MB)}`), /limit of 8 MB/],
  [
    'a scenario with an endless reversal',
    () => scenario('"ticks": 9', ', "dummy": {"reversal": {"hit": "{5P > 6P} x999999999"}}'),
    /at most 200 moves/,
  ],
];
