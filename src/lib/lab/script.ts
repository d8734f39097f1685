import { bothPlayers, opponentOf, PLAYERS, type Pair } from '../game/player';
import { decide } from './dummy/decide';
import { freshMind } from './dummy/mind';
import type { Orders } from './dummy/orders';
import { Timeline } from './timeline';
import { BY_DUMMY, emptyTake, lengthOf, type Take } from './take';

/** Plays written inputs. A player with a dummy's orders follows the script, and guards and reverses on top of it. */
export function playScript(script: Take, orders: Pair<Orders | null> = [null, null]): Timeline {
  const timeline = new Timeline(emptyTake(script.setup));
  const minds = bothPlayers(
    (player) => orders[player] && freshMind(player, orders[player], script.setup.seed),
  );

  for (let tick = 1; tick <= lengthOf(script); tick++) {
    const written = bothPlayers((player) => script.tracks[player][tick - 1]);
    const inputs: Pair<number> = [...written];
    const react = (player: 0 | 1, mind = minds[player]): void => {
      if (!mind) return;
      inputs[player] = decide(
        mind,
        timeline.match,
        timeline.end,
        tick,
        inputs[opponentOf(player)],
        written[player],
      );
    };
    // With two dummies, the first guards against what the second is about to do.
    if (minds[0] && minds[1]) react(1, { ...minds[1] });
    for (const player of PLAYERS) react(player);
    timeline.append(...bothPlayers((player) => inputs[player] | (minds[player] ? BY_DUMMY : 0)));
  }
  return timeline;
}
