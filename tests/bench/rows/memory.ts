import type { Page } from '@playwright/test';
import { inRoom } from '../browser';
import type { Benchmark, Row } from '../row';

declare const window: Window & { passFrame(milliseconds: number): Promise<void> };

const HALF_AN_HOUR = 1800;

/** Runs in the page. Frames come when they are asked for, so that an hour of play takes a few minutes. */
function takeTheClock() {
  const waiting: FrameRequestCallback[] = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.passFrame = (milliseconds) => {
    now += milliseconds;
    for (const callback of waiting.splice(0)) callback(now);
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
  };
}

/** Runs in the page: five inputs a second, and a reset after each `takeSeconds`. */
async function play({ seconds, takeSeconds }: { seconds: number; takeSeconds: number }) {
  const inputs = ['D', 'D', 'D', 'A', 'J', 'K', 'L', 'DJ', 'SJ', 'SK', 'WD', ''].map((keys) =>
    [...keys].map((key) => `Key${key}`),
  );
  let word = 1;
  for (let press = 1; press <= 5 * seconds; press++) {
    word = (word * 48271) % 2147483647;
    const codes = press % (5 * takeSeconds) === 0 ? ['Backspace'] : inputs[word % inputs.length];
    for (const type of ['keydown', 'keyup']) {
      for (const code of codes) document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      if (type === 'keydown') await window.passFrame(200);
    }
  }
}

async function inUse(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  // Sounds that are still playing hold on to their nodes.
  await page.waitForTimeout(1000);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  return { megabytes: (usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6, nodes };
}

/** By the first half-hour the undo history is full and the caches are warm, so the second should add nothing. */
async function growth(page: Page, game: string): Promise<Row[]> {
  await page.getByRole('combobox', { name: 'Guard' }).selectOption('Random');
  const halfAnHour = { seconds: HALF_AN_HOUR, takeSeconds: 3 };
  await page.evaluate(play, halfAnHour);
  const before = await inUse(page);
  await page.evaluate(play, halfAnHour);
  const after = await inUse(page);
  const what = `${game} second half of an hour with resets`;
  return [
    {
      what: `${what}, memory added`,
      value: after.megabytes - before.megabytes,
      unit: 'MB',
      target: { atMost: 1 },
    },
    {
      what: `${what}, nodes added`,
      value: after.nodes - before.nodes,
      unit: 'nodes',
      target: { atMost: 100 },
    },
  ];
}

const memory: Benchmark = async () => [
  ...(await inRoom('', takeTheClock, (page) => growth(page, 'FOITIN'))),
  ...(await inRoom('?p1=ember', takeTheClock, (page) => growth(page, 'LF2'))),
];

export default memory;
