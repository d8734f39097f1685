import fc from 'fast-check';
import { setupOf } from '$lib/lab/places';
import { longestTake } from '$lib/game/limits';
import { bothPlayers } from '$lib/game/player';
import { fromRuns, type Run } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { makeLink, openLink } from '$lib/replay/link';
import { jsonTrace } from '$lib/replay/trace';
import { cast } from '../../combos/cast';
import { milliseconds, type Benchmark, type Row } from '../row';

/** Six changes of input a second at 60 Hz, among four directions and three buttons. */
const runs = fc.noBias(fc.tuple(fc.integer({ min: 1, max: 19 }), fc.nat(127)));

async function rowsFor(id: string): Promise<Row[]> {
  const character = cast[id];
  const ticks = longestTake(character.ruleset.tickRate);
  const track = (seed: number) => fromRuns(fc.sample(runs, { seed, numRuns: ticks / 9 }) as Run[], ticks);
  const setup = { ...setupOf([character, character]), settings: { refill: true, survive: true } };
  const replay = { take: { setup, tracks: bothPlayers(track) }, tick: 0, dummy: null };

  let link = '';
  const making = milliseconds(() => (link = makeLink(replay, { base: '', isBundled: () => true })));
  const start = performance.now();
  const timeline = new Timeline((await openLink(link, async () => character)).take);
  const opening = performance.now() - start;
  const tracing = milliseconds(() => {
    for (const line of jsonTrace(timeline)) Buffer.byteLength(line);
  });

  const row = (what: string, value: number, atMost: number): Row => ({
    what: `${what}, 3 hours of ${character.ruleset.name}`,
    value,
    unit: 'ms',
    target: { atMost },
  });
  return [
    row('Make a link', making, 1000),
    row('Open a link', opening, 1500),
    row('Write a full trace', tracing, 5000),
  ];
}

const longTake: Benchmark = async () => [...(await rowsFor('alpha')), ...(await rowsFor('ember'))];

export default longTake;
