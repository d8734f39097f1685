import { InputError } from '../../game/problem';
import { nearest, sameName } from '../../game/spelling';
import type { GEAR } from '../puppet/gear';

/* What an author chooses about a new fighter. It is apart from the puppet, so that listing the choices is cheap. */

export type GearName = keyof typeof GEAR;

export const BUILD_NAMES = ['athletic', 'slender', 'heavy', 'chibi'] as const;
export type BuildName = (typeof BUILD_NAMES)[number];

export interface Identity {
  id: string;
  name: string;
  /** As `#rrggbb`. */
  color: string;
}

export interface Design extends Identity {
  build: BuildName;
  gear: readonly GearName[];
}

export const DEFAULT_COLOR = '#4f9df0';
export const LONGEST_NAME = 60;

/** In pixels, standing. */
export const HEIGHTS = { least: 32, usual: 300, most: 1000 };
export const HIGHEST_FPS = 120;

/** Places that hold one thing at a time. The first of each is worn unless another is chosen. */
export const SLOTS: readonly { label: string; choices: readonly GearName[] }[] = [
  { label: 'Legs', choices: ['trousers', 'tornTrousers', 'leggings', 'tights'] },
  { label: 'Feet', choices: ['boots', 'shoes'] },
  { label: 'Top', choices: ['vest', 'tornVest', 'coat', 'harness'] },
  { label: 'Belt', choices: ['sash', 'titleBelt'] },
  { label: 'Head', choices: ['spikyHair', 'ponytail', 'wrestlingMask'] },
];

export const EXTRAS: readonly GearName[] = [
  'scarf',
  'wristWraps',
  'kneePads',
  'beard',
  'headband',
  'breastplate',
  'pauldrons',
  'bracers',
  'greaves',
  'browGuard',
];

/** Innermost first. */
export const GEAR_NAMES = [...SLOTS.flatMap(({ choices }) => choices), ...EXTRAS];

export const spellGear = (name: GearName, separator = '-'): string =>
  name.replace(/[A-Z]/g, (capital) => separator + capital.toLowerCase());

const BARE = 'none';

function gearCalled(word: string): GearName {
  const name = GEAR_NAMES.find((each) => sameName(each, word));
  if (name) return name;
  const spelt = GEAR_NAMES.map((each) => spellGear(each));
  const meant = nearest(word, spelt);
  const fix = meant ? `Did you mean ${meant}?` : `Choose from ${spelt.join(', ')}.`;
  throw new InputError(`There is no gear called "${word}". ${fix}`);
}

/** The named gear, and the usual clothes in the slots that it leaves empty. The word `none` leaves them empty. */
export function outfitOf(words: readonly string[]): GearName[] {
  const named = words.filter((word) => !sameName(word, BARE)).map(gearCalled);
  if (named.length < words.length) return named;
  const empty = SLOTS.filter(({ choices }) => !choices.some((choice) => named.includes(choice)));
  return [...empty.map(({ choices }) => choices[0]), ...named];
}
