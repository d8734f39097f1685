import type { CompactMove, RectData } from '../gameplay';
import { ATTACK_KINDS, DEFAULTS } from '../values';
import type { Cast } from './cast';
import { unlessUsual, withoutBlanks } from './compact';
import { readAttack } from './hits';
import type { MoveFile } from './schema';
import { spreadRanges, toRuns } from './ticks';
import type { Checked } from './validate';

const NONE: never[] = [];

/** Gives a place to the moves that this one brings into play. */
export function castParts({ source, fields }: Checked<MoveFile>, cast: Cast): void {
  for (const part of ['projectile', 'throw'] as const) {
    const name = fields[part]?.move;
    if (name !== undefined) cast.use(source, [part, 'move'], name);
  }
}

function placeOf(cast: Cast, name: string | undefined): number | undefined {
  const folder = name === undefined ? undefined : cast.find(name);
  return folder && cast.placeOf(folder);
}

/** A move that nothing can start is left out, as it could never be cancelled into. */
function readCancels({ source, fields: { cancels = [] } }: Checked<MoveFile>, cast: Cast): number[] {
  const names = new Set(cancels);
  const missing = [...names].find((name) => !cast.find(name));
  if (missing !== undefined)
    source.warnOfMisreading(['cancels', cancels.indexOf(missing)], cast.describeMissing(missing));
  const places = new Set([...names].flatMap((name) => placeOf(cast, name) ?? []));
  return [...places].sort((a, b) => a - b);
}

function readProjectile({ source, fields }: Checked<MoveFile>, cast: Cast): CompactMove['projectile'] {
  if (!fields.projectile) return undefined;
  const { tick, move, velocity, offset, lifetime, hits, interval } = fields.projectile;
  if (tick > fields.total) {
    source.error(['projectile', 'tick'], `comes after the move's total of ${fields.total}; change one`);
  }
  return {
    tick,
    move: placeOf(cast, move) ?? 0,
    velocity,
    ...withoutBlanks({ lifetime, offset: offset?.some(Boolean) ? offset : undefined }),
    ...unlessUsual('hits', hits, 1),
    ...unlessUsual('interval', interval, DEFAULTS.projectileInterval),
  };
}

function readGrab({ source, fields }: Checked<MoveFile>, cast: Cast): CompactMove['grab'] {
  if (!fields.throw) return undefined;
  const { tech_window: techWindow = 0, release = techWindow, move, swap_sides: swapsSides } = fields.throw;
  if (release < techWindow) {
    source.error(['throw', 'release'], `comes inside the tech window; make it at least ${techWindow}`);
  }
  return {
    ...withoutBlanks({ techWindow, release, swapsSides }),
    ...unlessUsual('move', placeOf(cast, move)),
  };
}

/** The list of root motion, without what comes after the move or after its last step. */
const trimmed = (path: number[] = [], total: number): number[] =>
  path.slice(0, path.slice(0, total).findLastIndex(Boolean) + 1);

/** `body` is the hurtboxes of a move that gives no default of its own. */
export function readMove(name: string, move: Checked<MoveFile>, cast: Cast, body: RectData[]): CompactMove {
  const { source, fields } = move;
  const { total, hurtboxes } = fields;
  const attack = readAttack(move);
  const hurt = spreadRanges(source, ['hurtboxes', 'frames'], hurtboxes?.frames, total);
  const invuln = spreadRanges(source, ['invuln'], fields.invuln, total);
  return {
    name,
    total,
    ...withoutBlanks({
      loop: fields.loop,
      hurtboxes: toRuns(hurt.map((boxes) => boxes ?? hurtboxes?.default ?? body)),
      hitboxes: toRuns(attack.hitboxes),
      invuln: toRuns(
        invuln.map((kinds) => (kinds ? ATTACK_KINDS.filter((kind) => kinds.includes(kind)) : NONE)),
      ),
      hits: attack.hits,
      cancels: readCancels(move, cast),
      dx: trimmed(fields.root_motion, total),
      dy: fields.root_motion_y?.slice(0, total),
      cost: fields.meter_cost,
      projectile: readProjectile(move, cast),
      grab: readGrab(move, cast),
    }),
    ...unlessUsual('cancelWindow', fields.cancel_window, DEFAULTS.cancelWindow),
    ...unlessUsual('landing', fields.landing_recovery),
  };
}
