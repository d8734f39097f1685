import type { Page } from '@playwright/test';
import { inRoom } from '../browser';
import { quantile, type Benchmark, type Row } from '../row';

interface Frame {
  time: number;
  script: number;
  tick: number;
  /** Whether the stage was drawn, and the move on the card. */
  drew: boolean;
  move: string | undefined;
}

declare const window: Window & { recorded: Frame[]; pressedAfter: number };

const SECONDS = 60;
const PRESSES = 20;

/** Runs in the page. A second callback, queued right behind each of the room's, also sees the updates that it set off. */
function recordFrames() {
  const request = requestAnimationFrame;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let [began, drew] = [0, false];
  window.recorded = [];
  CanvasRenderingContext2D.prototype.drawImage = function (this: unknown, ...args: unknown[]) {
    drew = true;
    Reflect.apply(drawImage, this, args);
  };
  addEventListener('keydown', () => (window.pressedAfter = window.recorded.length), true);

  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      [began, drew] = [performance.now(), false];
      callback(time);
    });
    request((time) => {
      const script = performance.now() - began;
      const tick = Number(/\d+/.exec(document.querySelector('[role=timer]')?.textContent ?? '0'));
      const move = document.querySelector('[aria-label="Last move"] code')?.textContent;
      window.recorded.push({ time, script, tick, drew, move });
    });
    return id;
  };
}

/** Runs in the page: walks at the dummy and attacks, with about ten changes of input a second. */
async function playAtRandom(seconds: number) {
  const plans = ['D', 'D', 'D', 'J', 'K', 'DJ', 'S SJ', 'S SK', 'S SD DJ', 'WD K', 'A', 'L D J', 'D  D J'];
  const send = (type: string, keys: string) =>
    [...keys].forEach((key) =>
      document.body.dispatchEvent(new KeyboardEvent(type, { code: `Key${key}`, key, bubbles: true })),
    );
  let word = 1;
  window.recorded = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    word = (word * 48271) % 2147483647;
    const steps = plans[word % plans.length].split(' ');
    for (const keys of steps) {
      send('keydown', keys);
      await new Promise((resolve) => setTimeout(resolve, steps.length > 1 ? 50 : 150));
      send('keyup', keys);
    }
  }
  return window.recorded;
}

async function frameRows(page: Page, game: string, tickRate: number): Promise<Row[]> {
  await page.getByRole('combobox', { name: 'Guard' }).selectOption('Random');
  await page.getByRole('tab', { name: 'Display' }).click();
  await page.getByRole('checkbox', { name: 'Inspector' }).check();
  const frames = await page.evaluate(playAtRandom, SECONDS);
  const [first, last] = [frames[0], frames.at(-1)!];
  // Each end of the minute falls somewhere inside a tick.
  const due = Math.floor(((last.time - first.time) / 1000) * tickRate);
  const scripts = frames
    .filter(({ tick }, index) => tick !== frames[index - 1]?.tick)
    .map(({ script }) => script);
  return [
    {
      what: `${game} script per frame, all overlays, p99`,
      value: quantile(scripts, 0.99),
      unit: 'ms',
      target: { atMost: 4 },
    },
    {
      what: `${game} ticks dropped in a minute`,
      value: Math.max(0, due - (last.tick - first.tick)),
      unit: 'ticks',
      target: { atMost: 0 },
    },
  ];
}

/** Runs in the page: how many frames with a tick it took, from the last press, to draw the move. */
function framesToPicture(move: string) {
  const { recorded: frames, pressedAfter } = window;
  const ticking = frames.filter(
    ({ tick }, index) => index >= pressedAfter && tick !== frames[index - 1].tick,
  );
  return ticking.findIndex((frame) => frame.drew && frame.move === move) + 1 || Infinity;
}

async function latencyRow(page: Page): Promise<Row> {
  const counts: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    const [key, move] = press % 2 ? ['KeyJ', '5P'] : ['KeyK', '5K'];
    await page.keyboard.press(key);
    await page.waitForTimeout(800);
    counts.push(await page.evaluate(framesToPicture, move));
  }
  return {
    what: 'Key press to picture, worst',
    value: Math.max(...counts),
    unit: 'frames with a tick',
    target: { atMost: 1 },
  };
}

const room: Benchmark = async () => [
  await inRoom('', recordFrames, latencyRow),
  ...(await inRoom('', recordFrames, (page) => frameRows(page, 'FOITIN', 60))),
  ...(await inRoom('?p1=ember', recordFrames, (page) => frameRows(page, 'LF2', 30))),
];

export default room;
