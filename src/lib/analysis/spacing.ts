import { NEUTRAL, UP } from '../game/input';
import type { Box, Scene } from '../game/scene';
import { Drill } from './drill';
import { atAir, OUT_OF_LINE, roomFor, stageWidth, type Staging } from './staging';

/*
 * Finds where to stand the opponent so that a move lands. The boxes of a whiff say where to look; only playing it
 * says whether it lands.
 */

export interface Landing {
  staging: Staging;
  /** The move's tick of first contact. */
  tick: number;
  /** Whether a move of the lead-in got there first. */
  afterLeadIn: boolean;
  /** Played as far as that contact. */
  drill: Drill;
}

/** Starting distances, in whole pixels, at which a box would meet a body. */
interface Range {
  near: number;
  far: number;
}

/** Boxes that look as if they meet and do not, such as a grab that needs a dizzy opponent, are not tried for ever. */
const MOST_TRIES = 24;
/** How finely, and for how long, the opponent's jump is timed against the move. */
const WAIT_STEP = 2;
const LONGEST_WAIT_SECONDS = 2 / 3;
const LONGEST_JUMP_SECONDS = 4;
const LONGEST_WALK_SECONDS = 2;
/** For what steers or teleports toward its target, and so shows nothing useful on a whiff: shares of the stage. */
const BLIND_DISTANCES = [0.08, 0.12, 0.2, 0.35];

const tickRateOf = ({ characters }: Staging): number => characters[0].ruleset.tickRate;

/** Plays the move until it is spent, or until it is what `isFound` looks for. */
function playUntil(staging: Staging, isFound: (drill: Drill) => boolean): Drill | null {
  const drill = Drill.begin(staging);
  if (!drill) return null;
  do if (isFound(drill)) return drill;
  while (drill.follow());
  return null;
}

/** Null unless it lands on a tick earlier than `before`. */
export function land(staging: Staging, before = Infinity): Landing | null {
  let tick = 0;
  let lastActive = 0;
  const drill = playUntil(staging, ({ match, state, contacts, hasLanded, moveTick }) => {
    // A throw's victim shows as held only from the tick after the grab.
    tick = hasLanded && contacts.length === 0 ? lastActive : moveTick;
    if (match.phase(state, 0) === 'active') lastActive = moveTick;
    return hasLanded || tick > before;
  });
  return drill && tick < before ? { staging, tick, afterLeadIn: drill.leadInLanded, drill } : null;
}

function rangesIn({ fighters: [attacker, defender], objects }: Scene, origin: number): Range[] {
  const attacks = [attacker, ...objects.filter(({ owner }) => owner === 0)]
    .flatMap(({ boxes }) => boxes)
    .filter(({ kind }) => kind === 'hit' || kind === 'throw');
  const isTarget = (attack: Box, body: Box): boolean =>
    (body.kind === 'hurt' || (body.kind === 'push' && attack.kind === 'throw')) &&
    attack.y < body.y + body.h &&
    body.y < attack.y + attack.h;
  return attacks.flatMap((attack) =>
    defender.boxes
      .filter((body) => isTarget(attack, body))
      .map((body) => {
        const edgesLevel = attack.x - origin - (body.x - defender.x);
        // Boxes that only touch do not meet.
        return { near: Math.floor(edgesLevel - body.w) + 1, far: Math.ceil(edgesLevel + attack.w) - 1 };
      }),
  );
}

/** For each tick on which the move can hit, the distances at which it looks set to. */
function* threatsOf(staging: Staging): Generator<{ tick: number; ranges: Range[] }> {
  const closest = staging.characters[0].ruleset.touching(...staging.characters);
  const drill = Drill.begin(atAir(staging));
  if (!drill) return;
  const { match, state, setup } = drill;
  do {
    if (match.phase(state, 0) !== 'active' && !match.hasProjectile(state, 0)) continue;
    const ranges = rangesIn(match.view(state, 'boxes'), setup.starts[0].x)
      .map(({ near, far }) => ({ near: Math.max(near, closest), far: Math.min(far, stageWidth(staging)) }))
      .filter(({ near, far }) => near <= far);
    yield { tick: drill.moveTick, ranges };
  } while (drill.follow());
}

/** The staging's own distance if none makes the move land sooner; otherwise a near one that does. */
function landEarliest(staging: Staging, startup: number): Landing | null {
  let best = land(staging);
  if (best && best.tick <= startup) return best;
  const tried = new Set([staging.distance]);
  for (const { tick, ranges } of threatsOf(staging)) {
    ranges.sort((a, b) => a.near - b.near);
    for (const distance of ranges.flatMap(({ near, far }) => [near, Math.round((near + far) / 2), far])) {
      if (tried.size > MOST_TRIES || (best && best.tick <= tick)) return best;
      if (!tried.has(distance)) best = land({ ...staging, distance }, best?.tick) ?? best;
      tried.add(distance);
    }
    if (best && best.tick <= tick + 1) break;
  }
  return best;
}

/** The first of the stagings to land on the move's first active tick, or else the one that lands soonest. */
function bestOf(stagings: Iterable<Staging>, startup: number): Landing | null {
  let best: Landing | null = null;
  for (const staging of stagings) {
    const landing = landEarliest(staging, startup);
    if (landing && landing.tick < (best?.tick ?? Infinity)) best = landing;
    if (best && best.tick <= startup) break;
  }
  return best;
}

/** An air attack's timings, from the last tick before landing back to the earliest. */
function* deepestFirst(staging: Staging): Generator<Staging> {
  const longest = LONGEST_JUMP_SECONDS * tickRateOf(staging);
  const drill = Drill.begin(atAir(staging));
  let delay = 0;
  for (; drill && delay < longest && drill.match.view(drill.state, 'bare').fighters[0].y < 0; drill.step())
    delay++;
  for (; delay >= 0; delay--) if (Drill.begin(atAir({ ...staging, delay }))) yield { ...staging, delay };
}

function* otherStances(staging: Staging): Generator<Staging> {
  const { stances } = staging.characters[0].ruleset;
  for (let stance = 1; stance < stances.length; stance++) {
    for (let wait = 0; wait <= LONGEST_WAIT_SECONDS * tickRateOf(staging); wait += WAIT_STEP) {
      yield { ...staging, stance, wait };
    }
  }
}

function landBlind(staging: Staging): Landing | null {
  for (const share of BLIND_DISTANCES) {
    const landing = land({ ...staging, distance: Math.round(share * stageWidth(staging)) });
    if (landing) return landing;
  }
  return null;
}

const leadInLands = (staging: Staging): boolean =>
  playUntil(staging, ({ leadInLanded }) => leadInLanded) !== null;

/** Has the opponent stay out of line through the lead-in, and arrive just before the move can hit. */
function walkingIn(staging: Staging, startup: number): Staging | null {
  const { minZ, maxZ } = staging.characters[0].ruleset.stage;
  if (minZ === maxZ) return null;
  const { match, setup } = roomFor(staging);
  const state = match.start();
  const goal = setup.starts[1].z - (OUT_OF_LINE.from - OUT_OF_LINE.to);
  for (let ticks = 1; ticks <= LONGEST_WALK_SECONDS * tickRateOf(staging); ticks++) {
    match.step(state, NEUTRAL, UP);
    if (match.view(state, 'bare').fighters[1].z > goal) continue;
    return { ...staging, wait: ticks, walkIn: { from: startup - ticks, to: startup - 1 } };
  }
  return null;
}

/** How to land a move as early as it can: by itself, on a standing opponent, and as deep a jump-in as there is. */
export function findHit(pointBlank: Staging, startup: number, startsInAir: boolean): Landing | null {
  const onStanding = (staging: Staging): Landing | null =>
    bestOf(startsInAir ? deepestFirst(staging) : [staging], startup) ?? landBlind(staging);
  const landing = onStanding(pointBlank);
  if (landing && !landing.afterLeadIn) return landing;

  const aside = pointBlank.action.leadIn > 0 && walkingIn(pointBlank, startup);
  const alone = aside && onStanding(aside);
  if (alone && !alone.afterLeadIn) return alone;
  // A lead-in that cannot be avoided may leave nothing to hit, and no stance helps with that.
  return landing ?? (leadInLands(pointBlank) ? null : bestOf(otherStances(pointBlank), startup));
}

/** The same against a guard, whose pose may need another distance or height. */
export function findBlock({ staging, tick }: Landing): Landing | null {
  const guarding = { ...staging, guarding: true };
  function* others(): Generator<Staging> {
    yield* staging.delay > 0 ? deepestFirst({ ...guarding, delay: 0 }) : [guarding];
    // Holding back may step out of the very tip of a move, which a wall prevents.
    yield { ...guarding, cornered: true };
  }
  return land(guarding, tick + 1) ?? bestOf(others(), tick);
}

/** The furthest starting distance from which it lands; null if that is the whole stage. */
export function findReach({ staging }: Landing): number | null {
  const lands = (distance: number): boolean =>
    distance <= stageWidth(staging) && land({ ...staging, distance }) !== null;
  let tip = staging.distance;
  for (const { ranges } of threatsOf(staging)) for (const { far } of ranges) tip = Math.max(tip, far);

  let [hits, misses] = lands(tip) ? [tip, tip + 1] : [staging.distance, tip];
  for (let stride = 2; lands(misses); stride *= 2) [hits, misses] = [misses, misses + stride];
  while (misses - hits > 1) {
    const middle = Math.floor((hits + misses) / 2);
    if (middle > hits && lands(middle)) hits = middle;
    else misses = Math.max(middle, hits + 1);
  }
  return hits < stageWidth(staging) ? hits : null;
}
