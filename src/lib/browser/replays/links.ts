import { resolve } from '$app/paths';
import { hashOf } from '../../game/identity';
import type { FindCharacter } from '../../replay/format/cast';
import { makeLink } from '../../replay/link';
import type { Replay } from '../../replay/replay';
import type { LoadCharacter } from '../../replay/scenario/read';
import { roster } from '../library';

/** Chat services such as Discord take this many characters in a message. */
export const LONGEST_MESSAGE = 2000;

export const isBundled = (hash: string): boolean => roster.isBundled(hash);

export const findCharacter: FindCharacter = (hash, id) => roster.loadByHash(hash, id);

/** The page cannot follow a scenario's path, so it looks for a character that goes by the path's last name. */
export const loadNamed: LoadCharacter = (reference) => {
  const name = reference.split(/[\\/]/).findLast(Boolean) ?? reference;
  const ids = [reference, name, name.replace(/\.\w+$/, '').toLowerCase()];
  return roster.load(ids.find((id) => roster.entries.some((entry) => entry.id === id)) ?? name);
};

export interface Links {
  full: string;
  /** Without the characters' data; null when the full link has none either. */
  short: string | null;
}

export function linksTo(replay: Replay): Links {
  const options = { base: new URL(resolve('/'), location.href).href, isBundled };
  const embeds = replay.take.setup.characters.some(({ data }) => !isBundled(hashOf(data)));
  return {
    full: makeLink(replay, options),
    short: embeds ? makeLink(replay, { ...options, short: true }) : null,
  };
}
