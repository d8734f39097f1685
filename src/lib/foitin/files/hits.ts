import type { CompactHit, RectData } from '../gameplay';
import { DEFAULTS } from '../values';
import { unlessUsual, withoutBlanks } from './compact';
import type { MoveFile } from './schema';
import type { FieldPath, Source } from './source';
import { spreadRanges } from './ticks';
import type { Checked } from './validate';

type HitFields = NonNullable<MoveFile['hits']>[number];
type Span = [first: number, last: number];

export interface Attack {
  hits: CompactHit[];
  /** By tick, from tick 1: the boxes that can really hit. */
  hitboxes: RectData[][];
}

function checkSpan(source: Source, path: FieldPath, [first, last]: Span, total: number): void {
  if (first < 1) source.error(path, 'ticks count from 1; raise the first number');
  else if (first > last) source.error(path, `runs backward; write it as [${last}, ${first}]`);
  else if (last > total)
    source.error(path, `ends on tick ${last}, after the move's total of ${total}; change one`);
}

/** `[]` and `[0, 0]` are ways to say that a move has no active ticks. */
function activeSpan({ source, fields: { active = [], total } }: Checked<MoveFile>): Span | null {
  if (active.every((tick) => tick === 0)) return null;
  const span: Span = [active[0], active.at(-1)!];
  checkSpan(source, ['active'], span, total);
  return span;
}

/** Each hit with all its values. What would end a combo goes to the last hit only. */
function declaredHits(move: Checked<MoveFile>, active: Span | null): HitFields[] {
  const { source, fields } = move;
  const { hits = [], knockdown = fields.throw && !fields.launch, launch, tears, ...shared } = fields;
  const ending = { knockdown, launch, tears };
  if (hits.length === 0) return active ? [{ ...shared, ...ending, active }] : [];
  return hits.map((hit, index) => {
    const path = ['hits', index, 'active'];
    checkSpan(source, path, hit.active, fields.total);
    if (index > 0 && hit.active[0] <= hits[index - 1].active[1]) {
      source.error(
        path,
        `must start after the hit before it, which ends on tick ${hits[index - 1].active[1]}`,
      );
    }
    // A throw lands once, whichever of its hits takes hold.
    return { ...shared, ...((index === hits.length - 1 || fields.throw) && ending), ...hit };
  });
}

const compactHit = (hit: HitFields, last: number): CompactHit => ({
  last,
  ...withoutBlanks({
    damage: hit.damage,
    hitstun: hit.hitstun,
    blockstun: hit.blockstun,
    pushback: hit.pushback,
    knockdown: hit.knockdown,
    tears: hit.tears,
    hitstop: hit.hitstop,
    chip: hit.chip,
    meterGain: hit.meter_gain,
    counterDamage: hit.counter_hit?.damage,
    counterStun: hit.counter_hit?.hitstun,
    launch: hit.launch?.velocity,
  }),
  ...unlessUsual('guard', hit.guard, 'mid'),
  ...unlessUsual('juggles', hit.launch?.juggle_limit, DEFAULTS.juggleLimit),
});

function warnOfDoubts({ source, fields }: Checked<MoveFile>, declared: HitFields[], attack: Attack): void {
  const firstHit = attack.hitboxes.findIndex((boxes) => boxes.length > 0) + 1;
  const firstActive = declared[0]?.active[0];
  if (attack.hits.length < declared.length && !fields.projectile) {
    const field = fields.hits?.length ? 'hits' : 'active';
    source.warn([field], 'has no hitbox on its ticks, so it cannot hit; add one to "hitboxes"');
  }
  if (fields.startup !== undefined && firstActive !== undefined) {
    const real = (firstHit || firstActive) - 1;
    if (fields.startup !== real || firstActive - 1 !== real) {
      const cause = `is ${fields.startup} and "active" starts on tick ${firstActive}`;
      const fix = `so make "startup" ${real} and start "active" on ${real + 1}`;
      source.warn(['startup'], `${cause}; the move first hits on tick ${real + 1}, ${fix}`);
    }
  }
  if (attack.hits.length > 0 && declared.some(({ damage }) => damage === undefined)) {
    source.warn(['damage'], 'is missing, so the attack does none; add it');
  }
}

/** A move can hit on a tick that is active and has a hitbox. */
export function readAttack(move: Checked<MoveFile>): Attack {
  const { source, fields } = move;
  const active = activeSpan(move);
  const declared = declaredHits(move, active);
  const written = spreadRanges(source, ['hitboxes'], fields.hitboxes, fields.total);
  const attack: Attack = { hits: [], hitboxes: new Array(fields.total).fill([]) };

  for (const hit of declared) {
    let last = 0;
    const end = Math.min(hit.active[1], active?.[1] ?? Infinity, fields.total);
    for (let tick = Math.max(hit.active[0], active?.[0] ?? 1, 1); tick <= end; tick++) {
      const boxes = written[tick - 1];
      if (!boxes?.length) continue;
      attack.hitboxes[tick - 1] = boxes;
      last = tick;
    }
    if (last > 0) attack.hits.push(compactHit(hit, last));
  }

  const stray = written.findIndex((boxes, index) => boxes?.length && boxes !== attack.hitboxes[index]);
  if (stray >= 0) {
    const fix = 'widen "active" or remove the box';
    source.warn(
      ['hitboxes'],
      `the hitbox on tick ${stray + 1} is outside "active", so it cannot hit; ${fix}`,
    );
  }
  warnOfDoubts(move, declared, attack);
  return attack;
}
