import type { Action } from '../../game/character';
import { NEUTRAL, RIGHT, type Input } from '../../game/input';
import { beginEarliest, landings, type Attempt, type Landed } from './attempt';
import type { Exchange } from './exchange';
import { isImmediate, repliesOf } from './layouts';
import type { Opening } from './opening';

/** When a fighter who has been knocked down is back. */
export interface Rise {
  /** The first tick on which they can act. */
  wakes: number;
  /** The first from then on which they can be hit. LF2 protects them for a while longer. */
  exposed: number;
}

/** A way to spend the time until then. */
export interface Approach {
  exchange: Exchange;
  /** The attacker's first tick of standing free after it. */
  ready: number;
  /** In notation: `66`, `(5P)`. */
  steps: string[];
}

/** A longer chain of whiffs is of no use to a player. */
const MOST_STEPS = 2;
const LONGEST_PROTECTION_SECONDS = 5;

/** Null unless the opening knocks down, and the opponent gets up again. */
export function riseAfter({ exchange, free, knockdown }: Opening): Rise | null {
  if (!knockdown) return null;
  const last = free[1] + LONGEST_PROTECTION_SECONDS * exchange.setup.characters[0].ruleset.tickRate;
  for (let exposed = free[1]; exposed <= last; exposed++) {
    if (!exchange.match.isInvulnerable(exchange.stateAt(exposed), 1)) return { wakes: free[1], exposed };
  }
  return null;
}

/** The first tick after the attacker's last move that they spend standing free; null if it comes too late. */
function readyIn(exchange: Exchange, { exposed }: Rise): number | null {
  const { match } = exchange;
  for (let tick = exchange.moves[0].at(-1)!.tick + 1; tick <= exposed; tick++) {
    if (match.canAct(exchange.stateAt(tick - 1), 0) && match.phase(exchange.stateAt(tick), 0) === 'free')
      return tick;
  }
  return null;
}

export function standingBy({ exchange }: Opening, rise: Rise): Approach | null {
  const ready = readyIn(exchange, rise);
  return ready === null ? null : { exchange, ready, steps: [] };
}

function followedBy({ exchange: base, ready, steps }: Approach, action: Action, rise: Rise): Approach | null {
  const exchange = beginEarliest({ base, player: 0, action }, ready, ready);
  const next = exchange && readyIn(exchange, rise);
  if (!next || exchange.playTo(rise.exposed).blows.length !== base.blows.length) return null;
  const step = action.kind === 'movement' ? action.notation : `(${action.notation})`;
  return { exchange, ready: next, steps: [...steps, step] };
}

/** When and where it leaves the attacker. */
const endOf = ({ exchange, ready }: Approach): string =>
  `${ready} ${exchange.match.view(exchange.stateAt(ready), 'bare').fighters[0].x}`;

/**
 * Chains of dashes and whiffs, each begun on the first free tick, so that they keep time by themselves. The shortest
 * come first, and of those that end alike only the first is given. A null is only a chance to pause.
 */
export function* approachesFrom(start: Approach, rise: Rise): Generator<Approach | null> {
  const [character] = start.exchange.setup.characters;
  const movements = character.actions.filter(({ kind }) => kind === 'movement');
  const fillers = [...movements, ...repliesOf(character).filter(({ kind }) => kind !== 'super')];
  const approaches = [start];
  const known = new Set<string>();
  yield start;
  for (const approach of approaches) {
    if (approach.steps.length === MOST_STEPS) break;
    for (const action of fillers) {
      const next = followedBy(approach, action, rise);
      const isNew = next !== null && !known.has(endOf(next));
      if (isNew) {
        known.add(endOf(next));
        approaches.push(next);
      }
      yield isNew ? next : null;
    }
  }
}

/** The same, and then walking forward until the next press. */
export function walkingOn({ exchange, ready, steps }: Approach, { exposed }: Rise): Approach {
  const { inputs } = exchange.plans[0];
  const walk = Array.from({ length: exposed }, (_, index): Input =>
    index + 1 >= ready ? RIGHT : (inputs[index] ?? NEUTRAL),
  );
  return { exchange: exchange.varied(0, { inputs: walk }).playTo(exposed), ready, steps };
}

/** The timings between two ticks at which an attack lands on the first tick that the opponent can be hit. */
export function meatyTimings(
  { exchange: base, ready }: Approach,
  action: Action,
  { exposed }: Rise,
  from: number,
  to: number,
): Generator<Landed> {
  const attempt: Attempt = { base, player: 0, action, ready: isImmediate(action) ? undefined : ready };
  const accepts = ({ blow }: Landed): boolean => blow.tick === exposed;
  return landings(attempt, {
    from: Math.max(from, ready),
    to: Math.min(to, exposed),
    deadline: exposed,
    accepts,
  });
}

/** The same attack against an opponent who rises blocking; null if that is not how it goes. */
export function blockedOnRising({ exchange, blow }: Landed, { wakes }: Rise): Exchange | null {
  const guarded = exchange.varied(1, { guardsFrom: wakes }).settle();
  const first = guarded.blows.find(({ tick }) => tick >= wakes);
  return first?.tick === blow.tick && first.result === 'block' ? guarded : null;
}
