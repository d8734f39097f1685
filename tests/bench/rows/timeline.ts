import type { Character } from '$lib/game/character';
import { buttonBit, faced, NEUTRAL, RIGHT, type Input } from '$lib/game/input';
import { roll } from '$lib/game/random';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { readMeter } from '$lib/lab/meter';
import { setupOf } from '$lib/lab/places';
import { Session } from '$lib/lab/session';
import { scanPath } from '../../../src/cli/disk';
import { medianTime, milliseconds, quantile, type Benchmark, type Row } from '../row';

/** An hour of walking in and using every move on a dummy who guards at random and answers back. */
function playAnHour(first: Character, second: Character): Session {
  const session = new Session({ ...setupOf([first, second]), settings: { refill: true } });
  const replies = [{ notation: second.actions[0].notation, weight: 1, delay: 0 }];
  const reversals = { block: replies, hit: replies, wakeup: replies };
  session.setDummy({ ...IDLE_DUMMY, guard: 'random', reversals }, []);

  const dice = { dice: 1 };
  const { timeline } = session;
  const ticks = 3600 * first.ruleset.tickRate;
  while (timeline.length < ticks) {
    const { inputs } = first.actions[roll(dice, first.actions.length)];
    const forward = timeline.match.forward(timeline.end, 0);
    const piece: Input[] = [...Array(roll(dice, 20)).fill(RIGHT), ...inputs, ...Array(12).fill(NEUTRAL)];
    for (const input of piece) session.step([faced(input, forward), NEUTRAL]);
  }
  return session;
}

/** Every take is kept, so that freeing one is not counted against the memory of the next. */
const played: Session[] = [];

function megabytesInUse(): number {
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function measure(first: Character, second: Character): Row[] {
  const { name, tickRate } = first.ruleset;
  const before = megabytesInUse();
  const session = playAnHour(first, second);
  played.push(session);
  const { length } = session.timeline;
  const draw = () => [
    session.scene,
    readMeter(session.timeline, { from: session.tick + 1, to: session.tick + 80 }),
  ];

  const dice = { dice: 2 };
  // While the engine is still compiling them, seeks wait for a core behind its threads.
  const [cold, , warm] = Array.from({ length: 3 }, () =>
    Array.from({ length: 1000 }, () =>
      milliseconds(() => {
        session.seek(roll(dice, length));
        draw();
      }),
    ),
  );
  const seeks = {
    median: quantile(cold, 0.5),
    'p99 of the first thousand': quantile(cold, 0.99),
    'p99 of the third thousand': quantile(warm, 0.99),
  };

  // A forced collection leaves the heap being swept, so it comes after the seeks.
  const megabytes = megabytesInUse() - before;

  session.seek(length - 60 * tickRate);
  const edit = medianTime(31, () => {
    const [mine, theirs] = session.timeline.take.tracks;
    const changed = mine.slice();
    changed[session.tick] ^= buttonBit(0);
    session.edit([changed, theirs], { continues: true });
    draw();
  });

  return [
    ...Object.entries(seeks).map(([label, value]) => ({
      what: `${name}: seek in a one-hour take, ${label}`,
      value,
      unit: 'ms',
      target: { atMost: 2 },
    })),
    { what: `${name}: memory of a one-hour take`, value: megabytes, unit: 'MB', target: { atMost: 50 } },
    { what: `${name}: edit a minute before the end`, value: edit, unit: 'ms', target: { atMost: 16 } },
  ];
}

const benchmark: Benchmark = async () => {
  const { characters } = await scanPath('characters', { skipImages: true });
  return [...new Set(characters.map(({ format }) => format))].flatMap((format) => {
    const [first, second] = characters.filter((found) => found.format === format);
    return measure(first.character, second.character);
  });
};

export default benchmark;
