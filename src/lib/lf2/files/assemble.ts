import type { CharacterData } from '../../game/character';
import type { Art, ObjectArt } from './art';
import type { ParsedObject, Written } from './builder';
import type { ObjectType } from './data';
import { packBody, type PackedBody, type PackedGameplay, type PackedObject } from './packed';
import { stemOf } from './paths';

/** Gives the real path of an image or sound, or null when it is absent. */
export type Locate = (written: Written, kind: 'image' | 'sound') => string | null;

/** One file made ready for any character that needs it. */
export interface Prepared {
  body: PackedBody;
  art: Omit<ObjectArt, 'id'>;
  head: string | null;
  small: string | null;
}

export interface Part {
  id: number;
  type: ObjectType;
  prepared: Prepared;
}

/** LF2 files name no colour, so a character's name picks one. */
const COLORS = ['#e6b23c', '#ec6fa6', '#58c27d', '#f2704b', '#b07ff0', '#4ba8f2', '#3fc4c0', '#9fbf45'];

const colorOf = (name: string): string =>
  COLORS[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLORS.length];

export function prepare(path: string, { header, strengths, frames }: ParsedObject, locate: Locate): Prepared {
  const { paths } = header;
  const find = (written: Written | null | undefined, kind: 'image' | 'sound'): string | null =>
    written ? locate(written, kind) : null;
  const size = (value: number): number => Math.max(0, value);
  return {
    body: packBody({ header: header.values, strengths, frames }),
    head: find(paths.head, 'image'),
    small: find(paths.small, 'image'),
    art: {
      name: header.name || stemOf(path).normalize(),
      sheets: header.sheets.map(({ path, w, h, row, col }) => {
        return { image: find(path, 'image'), w: size(w), h: size(h), row: size(row), col: size(col) };
      }),
      pics: frames.map((frame) => frame.pic),
      sounds: frames.flatMap(({ number, sound }) => {
        const path = find(sound, 'sound');
        return path === null ? [] : [{ frame: number, path }];
      }),
      bpoints: frames.flatMap(({ number, bpoint }) => (bpoint ? [{ frame: number, ...bpoint }] : [])),
      hitSound: find(paths.weapon_hit_sound, 'sound'),
      dropSound: find(paths.weapon_drop_sound, 'sound'),
      brokenSound: find(paths.weapon_broken_sound, 'sound'),
    },
  };
}

export function assemble(id: string, fighter: Part, parts: readonly Part[]): CharacterData {
  const objects = [...parts].sort((a, b) => a.id - b.id);
  const gameplayOf = ({ id, type, prepared }: Part): PackedObject => ({ id, type, ...prepared.body });
  const artOf = ({ id, prepared }: Part): ObjectArt => ({ id, ...prepared.art });
  const { head, small, art } = fighter.prepared;
  return {
    ruleset: 'lf2',
    id,
    name: art.name,
    color: colorOf(art.name),
    gameplay: { fighter: gameplayOf(fighter), objects: objects.map(gameplayOf) } satisfies PackedGameplay,
    art: { head, small, fighter: artOf(fighter), objects: objects.map(artOf) } satisfies Art,
  };
}
