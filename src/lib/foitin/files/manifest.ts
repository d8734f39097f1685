import { hexColorOf } from '../../game/color';
import type { CompactGameplay, CompactMove } from '../gameplay';
import { BASE_LOOK, DEFAULTS, OPTIONAL_CLIPS } from '../values';
import type { Cast } from './cast';
import { unlessUsual, withoutBlanks } from './compact';
import { fold } from './listing';
import type { ManifestFile } from './schema';
import type { Checked } from './validate';

type Part = Partial<CompactGameplay>;

const GREY = '#8a93a6';

export function readColor({ source, fields: { color = GREY } }: Checked<ManifestFile>): string {
  const hex = hexColorOf(color);
  if (!hex) source.warn(['color'], `"${color.slice(0, 40)}" is not a colour; write it as "#rrggbb"`);
  return hex ?? GREY;
}

export function readWardrobe({ source, fields: { wardrobe } }: Checked<ManifestFile>): Part {
  if (!wardrobe) return {};
  const looks = wardrobe.states.map((look) =>
    fold(look) === BASE_LOOK ? BASE_LOOK : look.trim().normalize(),
  );
  const repeat = looks.findIndex((look, index) => !look || looks.map(fold).indexOf(fold(look)) < index);
  if (repeat >= 0)
    source.error(['wardrobe', 'states', repeat], 'each look needs a name of its own; rename it');
  if (looks.length === 1) return looks[0] === BASE_LOOK ? {} : { looks };
  return {
    looks,
    ...withoutBlanks(wardrobe.hp_bands ? { bands: true } : { tearBelow: wardrobe.tear_below_hp }),
  };
}

/** The dashes and the optional clips. */
export function castExtras({ source, fields: { dashes, clips } }: Checked<ManifestFile>, cast: Cast): Part {
  const use = (field: string, key: string, name: string | undefined): number | undefined =>
    name === undefined ? undefined : cast.use(source, [field, key], name);
  const named = OPTIONAL_CLIPS.filter((clip) => clips?.[clip] !== undefined);
  return {
    ...unlessUsual('forwardDash', use('dashes', 'forward', dashes?.forward)),
    ...unlessUsual('backDash', use('dashes', 'back', dashes?.back)),
    ...(named.length > 0 && {
      clips: Object.fromEntries(named.map((clip) => [clip, use('clips', clip, clips?.[clip])])),
    }),
  };
}

/** A character has a gauge if it asks for one, or if any of its moves gains or spends meter. */
export function readMeter({ source, fields: { meter } }: Checked<ManifestFile>, moves: CompactMove[]): Part {
  const dearest = Math.max(...moves.map(({ cost = 0 }) => cost));
  if (meter) {
    if (dearest > meter.max) source.error(['meter', 'max'], `a move costs ${dearest}; make it at least that`);
    return { meter: meter.max, ...unlessUsual('meterBars', meter.bars, 1) };
  }
  const gains = moves.some(({ hits }) => hits?.some(({ meterGain }) => meterGain));
  return gains || dearest > 0 ? { meter: Math.max(dearest, DEFAULTS.meter) } : {};
}

export const readStats = (fields: ManifestFile): Omit<CompactGameplay, 'buttons' | 'bindings' | 'moves'> => ({
  health: fields.health,
  walkSpeed: fields.walk_speed,
  backSpeed: fields.back_speed,
  jumpVelocity: fields.jump_velocity,
  ...unlessUsual('jumpSpeed', fields.jump_speed),
  ...unlessUsual('gravity', fields.gravity, DEFAULTS.gravity),
  ...unlessUsual('pushbox', fields.pushbox, DEFAULTS.pushbox),
  ...withoutBlanks({ preJump: fields.pre_jump, landing: fields.landing, scaling: fields.scaling }),
});
