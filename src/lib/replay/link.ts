import { InputError } from '../game/problem';
import { lengthOf, type Take } from '../lab/take';
import { ByteReader, ByteWriter } from './format/bytes';
import { packCast, unpackCast, type CastOptions, type FindCharacter } from './format/cast';
import { checkpointsOf, firstDifference } from './format/checkpoints';
import { packDummy, unpackDummy } from './format/dummy';
import { seal, unseal } from './format/envelope';
import { packPresentation, unpackPresentation } from './format/presentation';
import { packSections, required, Tag, unpackSections, type Sections } from './format/sections';
import { packSetup, unpackSetup } from './format/setup';
import { packTracks, unpackTracks } from './format/tracks';
import type { OpenedReplay, Replay } from './replay';

const VERSION = 1;

export interface LinkOptions extends CastOptions {
  /** The address of the room. Any fragment that it has is replaced. */
  base: string;
}

/** Throws `InputError` if the replay is past a limit. */
export function makeLink(replay: Replay, options: LinkOptions): string {
  const { take, tick, dummy } = replay;
  const sections: Sections = new Map();
  packCast(sections, take.setup.characters, options);
  sections.set(Tag.setup, packSetup(take.setup));
  sections.set(Tag.tracks, packTracks(take.tracks));
  sections.set(Tag.checkpoints, checkpointsOf(take));
  if (tick > 0) sections.set(Tag.tick, new ByteWriter().varint(tick).finish());
  if (dummy) packDummy(sections, dummy);
  packPresentation(sections, replay);
  return options.base.split('#')[0] + seal(VERSION, packSections(sections));
}

function driftWarnings(take: Take, checkpoints: Uint8Array | undefined): string[] {
  const span = firstDifference(take, checkpoints);
  if (!span) return [];
  return [
    `The rules have changed since this link was made. It has all of its inputs, but first plays differently between ticks ${span.from} and ${span.to}.`,
  ];
}

/** Opens the link in a URL, a fragment or a pasted message. Throws `InputError`, saying what is wrong with it. */
export async function openLink(text: string, find: FindCharacter): Promise<OpenedReplay> {
  const { version, body } = unseal(text);
  if (version !== VERSION)
    throw new InputError('This link was made by a newer version of Framelab than this one.');
  const sections = unpackSections(body);

  const characters = await unpackCast(sections, find);
  const take = {
    setup: unpackSetup(required(sections, Tag.setup), characters),
    tracks: unpackTracks(required(sections, Tag.tracks), characters[0].ruleset.tickRate),
  };
  const tick = sections.get(Tag.tick);
  return {
    take,
    tick: tick ? Math.min(new ByteReader(tick).varint(), lengthOf(take)) : 0,
    dummy: unpackDummy(sections),
    ...unpackPresentation(sections, take),
    warnings: driftWarnings(take, sections.get(Tag.checkpoints)),
  };
}
