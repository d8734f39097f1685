import type { Phase } from '../game/ruleset';
import type { HitData, MoveData, RectData, Runs } from './gameplay';
import { toMillis } from './units';
import { ATTACK_KINDS, type AttackKind } from './values';

/** A box from its fighter's pivot, facing right, in thousandths of a pixel. */
export interface LocalBox {
  back: number;
  front: number;
  top: number;
  bottom: number;
}

/** One tick of a move. */
export interface Frame {
  hurtboxes: readonly LocalBox[];
  hitboxes: readonly LocalBox[];
  /** Which of the move's hits the hitboxes belong to; -1 without any. */
  hit: number;
  dx: number;
  dy: number;
  /** Whether `dy` stands in for gravity. */
  isGuided: boolean;
  /** The bits of the attack kinds that pass through. */
  invulnerable: number;
  phase: Phase;
}

export interface Hit extends Omit<HitData, 'launch'> {
  launch: { vx: number; vy: number } | null;
}

export interface Launcher {
  tick: number;
  move: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Null for as long as its move lasts. */
  lifetime: number | null;
  hits: number;
  interval: number;
}

export interface Move {
  index: number;
  name: string;
  total: number;
  loop: boolean;
  /** By tick. The entry after `total` is the last pose held, for a move that has to wait for the floor. */
  frames: readonly Frame[];
  hits: readonly Hit[];
  /** The last tick that can hit or that releases a projectile; 0 when it is no attack. */
  lastActive: number;
  lastCancel: number;
  cancels: ReadonlySet<number>;
  cost: number;
  landing: number | null;
  projectile: Launcher | null;
  grab: NonNullable<MoveData['grab']> | null;
  /** Whether every tick has the same hurtboxes. */
  isStill: boolean;
}

export const KIND_BITS: Record<AttackKind, number> = { strike: 1, throw: 2, projectile: 4 };
export const EVERY_KIND = 7;

export const kindsOf = (bits: number): AttackKind[] => ATTACK_KINDS.filter((kind) => bits & KIND_BITS[kind]);

const NO_BOXES: readonly LocalBox[] = [];

/** A box without area touches nothing. */
const compileBoxes = (rects: RectData[]): readonly LocalBox[] => {
  const boxes = rects.map(([x, y, w, h]) => {
    const [back, top] = [toMillis(x), toMillis(y)];
    return { back, front: back + toMillis(w), top, bottom: top + toMillis(h) };
  });
  const solid = boxes.filter((box) => box.front > box.back && box.bottom > box.top);
  return solid.length > 0 ? solid : NO_BOXES;
};

const kindBits = (kinds: AttackKind[]): number => kinds.reduce((bits, kind) => bits | KIND_BITS[kind], 0);

/** A value for each tick, at the tick's own index. */
function spread<From, To>(runs: Runs<From>, total: number, compile: (from: From) => To, none: To): To[] {
  const values = new Array<To>(total + 1).fill(none);
  let tick = 1;
  for (const [ticks, value] of runs) {
    values.fill(compile(value), tick, tick + ticks);
    tick += ticks;
  }
  return values;
}

const isSameFrame = (a: Frame, b: Frame): boolean =>
  a.hurtboxes === b.hurtboxes &&
  a.hitboxes === b.hitboxes &&
  a.hit === b.hit &&
  a.dx === b.dx &&
  a.dy === b.dy &&
  a.isGuided === b.isGuided &&
  a.invulnerable === b.invulnerable &&
  a.phase === b.phase;

function compileFrames(data: MoveData): Frame[] {
  const { total } = data;
  const hurtboxes = spread(data.hurtboxes, total, compileBoxes, NO_BOXES);
  const hitboxes = spread(data.hitboxes, total, compileBoxes, NO_BOXES);
  const invulnerable = spread(data.invuln, total, kindBits, 0);
  const hitAt = hitboxes.map((boxes, tick) =>
    boxes.length > 0 ? data.hits.findIndex(({ last }) => tick <= last) : -1,
  );
  const isActive = hitAt.map((hit, tick) => hit >= 0 || tick === data.projectile?.tick);
  const firstActive = isActive.indexOf(true);

  function phaseAt(tick: number): Phase {
    if (firstActive < 0) return 'movement';
    if (isActive[tick]) return 'active';
    return tick < firstActive ? 'startup' : 'recovery';
  }

  const frames: Frame[] = [];
  for (let index = 0; index <= total + 1; index++) {
    const tick = Math.max(index, 1);
    const isOver = tick > total;
    const hit = hitAt[tick] ?? -1;
    const frame: Frame = {
      hurtboxes: hurtboxes[Math.min(tick, total)],
      hitboxes: hit < 0 ? NO_BOXES : hitboxes[tick],
      hit,
      dx: isOver ? 0 : toMillis(data.dx[tick - 1] ?? 0),
      dy: isOver ? 0 : toMillis(data.dy[tick - 1] ?? 0),
      isGuided: !isOver && tick <= data.dy.length,
      invulnerable: invulnerable[tick] ?? 0,
      phase: phaseAt(tick),
    };
    // Most ticks repeat the one before, so long moves stay small.
    const before = frames.at(-1);
    frames.push(before && isSameFrame(before, frame) ? before : frame);
  }
  return frames;
}

const compileHit = (hit: HitData): Hit => ({
  ...hit,
  pushback: toMillis(hit.pushback),
  launch: hit.launch ? { vx: toMillis(hit.launch[0]), vy: toMillis(hit.launch[1]) } : null,
});

function compileLauncher({ offset, velocity, ...rest }: NonNullable<MoveData['projectile']>): Launcher {
  const [x, y, vx, vy] = [...offset, ...velocity].map(toMillis);
  return { ...rest, lifetime: rest.lifetime ?? null, x, y, vx, vy };
}

export function compileMove(data: MoveData, index: number): Move {
  const frames = compileFrames(data);
  const lastActive = Math.max(
    frames.findLastIndex(({ phase }) => phase === 'active'),
    0,
  );
  return {
    index,
    name: data.name,
    total: data.total,
    loop: data.loop,
    frames,
    hits: data.hits.map(compileHit),
    lastActive,
    lastCancel: lastActive + data.cancelWindow,
    cancels: new Set(data.cancels),
    cost: data.cost,
    landing: data.landing ?? null,
    projectile: data.projectile ? compileLauncher(data.projectile) : null,
    grab: data.grab ?? null,
    isStill: frames.every(({ hurtboxes }) => hurtboxes === frames[0].hurtboxes),
  };
}
