import { PLAYERS } from '../../game/player';
import { ordersFor } from '../../lab/dummy/orders';
import { slotsUsedBy, type DummySettings } from '../../lab/dummy/settings';
import { playScript } from '../../lab/script';
import { lengthOf, sharedTicks, type Take } from '../../lab/take';
import type { Replay } from '../replay';
import { writeDummy } from './dummy';
import { writeInputs } from './inputs';

/** Whether these settings alone, as a scenario can state them, press just what player 2 did. */
function explainsSecond(take: Take, settings: DummySettings): boolean {
  const orders = ordersFor(take.setup.characters[1], settings);
  if (slotsUsedBy(settings).size > 0 || orders.problems.length > 0) return false;
  const length = lengthOf(take);
  const script: Take = { setup: take.setup, tracks: [take.tracks[0], new Uint16Array(length)] };
  return sharedTicks(playScript(script, [null, orders]).take, take) === length;
}

/** A scenario that plays as the take did. It names characters by id, and has the dummy's inputs where its settings would not do. */
export function writeScenario({ take, dummy }: Replay): string {
  const { characters, starts, settings, objects, seed } = take.setup;
  const { stage } = characters[0].ruleset;
  const players = PLAYERS.map((player) => ({
    character: characters[player].data.id,
    x: starts[player].x,
    ...(stage.minZ < stage.maxZ && { z: starts[player].z }),
    facing: starts[player].facing === 1 ? 'right' : 'left',
    ...starts[player].settings,
    ...(player === 1 && dummy && explainsSecond(take, dummy.settings)
      ? { dummy: writeDummy(dummy.settings) }
      : { inputs: writeInputs(take.tracks[player], characters[player]) }),
  }));
  const scenario = {
    version: 1,
    ticks: lengthOf(take),
    ...(seed !== 0 && { seed }),
    ...settings,
    ...(objects.length > 0 && { objects }),
    players,
  };
  // A run to a line reads better than a value to a line.
  return `${JSON.stringify(scenario, null, 2).replace(/\[\n\s*(\d+),\n\s*(".*")\n\s*\]/g, '[$1, $2]')}\n`;
}
