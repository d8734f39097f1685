import type { Action } from '../../game/character';
import { bothPlayers, type Player } from '../../game/player';
import { beginEarliest } from './attempt';
import type { Blow, Exchange, Proof } from './exchange';
import { named, type Named } from './inquiry';

/** How the defender's reply fares: who is hit, or else why nobody is. */
export type Verdict = 'wins' | 'trades' | 'loses' | 'teched' | 'blocked' | 'misses';

export interface Reply {
  reply: Named;
  verdict: Verdict;
  proof: Proof;
}

const isHitBy = (player: Player) => (blow: Blow) => blow.attacker === player && blow.result === 'hit';

function verdictOn(blows: readonly Blow[]): Verdict {
  if (blows.some(({ contact }) => contact?.detail === 'tech')) return 'teched';
  const [isHit, hasHit] = bothPlayers((player) => blows.some(isHitBy(player)));
  if (hasHit) return isHit ? 'trades' : 'wins';
  if (isHit) return 'loses';
  return blows.some(({ attacker }) => attacker === 1) ? 'blocked' : 'misses';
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
  const blowsIn = ({ blows }: Exchange): Blow[] => blows.filter(({ tick }) => tick >= begins);
  // Someone who is hit before their press does not make it.
  const interrupted = blowsIn(exchange.playTo(inputs.length)).find(isHitBy(1))?.tick ?? Infinity;
  if (interrupted < inputs.length) exchange = exchange.varied(0, { inputs: inputs.slice(0, interrupted) });

  const blows = blowsIn(exchange.settle());
  return {
    reply: named(base.setup.characters[1], action),
    verdict: verdictOn(blows),
    proof: exchange.proof(blows.at(0)?.tick ?? begins),
  };
}
