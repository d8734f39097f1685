import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import type * as z from 'zod/mini';
import { LIMITS } from '../../game/limits';
import { InputError } from '../../game/problem';
import { readJson } from '../json';
import { blockOf, ByteReader, damaged, tooLarge } from './bytes';

/** Links that are out in the world use these numbers, so none is ever changed or reused. */
export const Tag = {
  hashes: 1,
  names: 2,
  gameplay: 3,
  setup: 4,
  tracks: 5,
  tick: 6,
  checkpoints: 7,
  dummy: 8,
  slots: 9,
  caption: 10,
  marks: 11,
  trial: 12,
  trialSetup: 13,
} as const;

export type Tag = (typeof Tag)[keyof typeof Tag];

/** A reader passes over tags that it does not know, so adding a section needs no new version. */
export type Sections = Map<Tag, Uint8Array>;

/** Text that most links hold, for the compressor to point at. It is part of the format, and cannot be edited. */
const DICTIONARY = strToU8(
  [
    '{"id":"","name":"","ruleset":"foitin","color":"#","lf2","buttons":["A","J","D"],["P","K"],"weight":1,"runs":[[',
    '"health":"meter":"look":"mp":"team":"frame":"buffer":"survive":true,"counter":true,"refillMp":true',
    '"crouch","jump","random","first-hit-only","on",{"slot":"[{"notation":"","weight":1,"delay":0}]',
    ...['all', 'after-first-hit', 'none'].map(
      (guard) =>
        `{"stance":"stand","guard":"${guard}","escape":"off","reversals":{"block":[],"hit":[],"wakeup":[]},` +
        '"loop":{"slots":[],"order":"in-order","delay":0}}',
    ),
    '[[[670,150,1,{}],[830,150,-1,{}]],{},[],0][[[-600,0,-1,{}],[-800,0,1,{}]],',
    '[[[600,0,1,{}],[800,0,-1,{}]],{"refill":true,"meterUse":"refill"},[],0]"infinite"',
    '[[[-40,0,1,{}],[40,0,-1,{}]],{},[],0][[[-100,0,1,{}],[100,0,-1,{}]],{"refill":true},[],0]',
  ].join(''),
);

/** Deflate can grow a thousandfold, so unpacking this much at a time overshoots the limit by 32 MB at most. */
const CHUNK_BYTES = 32 * 1024;

export function packSections(sections: Sections): Uint8Array {
  const payload = concatBytes(
    ...[...sections].flatMap(([tag, bytes]) => [Uint8Array.of(tag), blockOf(bytes)]),
  );
  if (payload.length > LIMITS.linkPayloadBytes) throw tooLarge();
  return deflateSync(payload, { level: 9, dictionary: DICTIONARY });
}

function inflate(body: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary: DICTIONARY }, (chunk) => {
    if ((size += chunk.length) > LIMITS.linkPayloadBytes) throw tooLarge();
    chunks.push(chunk);
  });
  try {
    for (let at = 0; at < body.length; at += CHUNK_BYTES) {
      stream.push(body.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= body.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  return concatBytes(...chunks);
}

export function unpackSections(body: Uint8Array): Sections {
  const reader = new ByteReader(inflate(body));
  const sections: Sections = new Map();
  while (reader.left > 0) sections.set(reader.byte() as Tag, reader.block());
  return sections;
}

export function required(sections: Sections, tag: Tag): Uint8Array {
  const bytes = sections.get(tag);
  if (!bytes) throw damaged();
  return bytes;
}

export function fromJson<T>(bytes: Uint8Array, schema: z.ZodMiniType<T>): T {
  const value = readJson(bytes, schema);
  if (value === undefined) throw damaged();
  return value;
}

export function optionalJson<T>(sections: Sections, tag: Tag, schema: z.ZodMiniType<T>): T | undefined {
  const bytes = sections.get(tag);
  return bytes && fromJson(bytes, schema);
}
