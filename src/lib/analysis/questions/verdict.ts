import type { Action } from '../../game/character';
import type { Player } from '../../game/player';
import { beginEarliest } from './attempt';
import type { Blow, Exchange, Proof } from './exchange';
import { named, type Named } from './inquiry';

/** How the defender's reply fares: who is hit, or else whether the attacker blocks it in time. */
export type Verdict = 'wins' | 'trades' | 'loses' | 'blocked' | 'misses';

export interface Reply {
  reply: Named;
  verdict: Verdict;
  proof: Proof;
}

/**
 * Has player 2 answer player 1's last move as early as they can between two ticks; null if the reply cannot begin.
 * Player 1 is committed to that move, and blocks once it is over.
 */
export function replyWith(planned: Exchange, action: Action, from: number, to: number): Reply | null {
  const { inputs } = planned.plans[0];
  const base = planned.varied(0, { guardsFrom: inputs.length + 1 });
  let exchange = beginEarliest({ base, player: 1, action }, from, to);
  if (!exchange) return null;

  const begins = exchange.tick;
  const blowsOf = (player: Player, result: Blow['result']): number[] =>
    exchange!.blows
      .filter((blow) => blow.tick >= begins && blow.attacker === player && blow.result === result)
      .map(({ tick }) => tick);
  // Someone who is hit before their press does not make it.
  exchange.playTo(inputs.length);
  const [interrupted = Infinity] = blowsOf(1, 'hit');
  if (interrupted < inputs.length) exchange = exchange.varied(0, { inputs: inputs.slice(0, interrupted) });
  exchange.settle();

  const [isHit, hasHit] = [blowsOf(0, 'hit').length > 0, blowsOf(1, 'hit').length > 0];
  let verdict: Verdict = blowsOf(1, 'block').length > 0 ? 'blocked' : 'misses';
  if (hasHit) verdict = isHit ? 'trades' : 'wins';
  else if (isHit) verdict = 'loses';
  const shown = exchange.blows.find(({ tick }) => tick >= begins)?.tick ?? begins;
  return { reply: named(base.setup.characters[1], action), verdict, proof: exchange.proof(shown) };
}
