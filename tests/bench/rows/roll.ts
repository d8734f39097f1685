import type { Page } from '@playwright/test';
import { inRoom } from '../browser';
import { quantile, type Benchmark, type Row } from '../row';

declare const window: Window & { handled: number[] };

const SECONDS = 3600;
const MOVES = 40;

/** Runs in the page. The room redraws before an event has bubbled up to the window, so this times that too. */
function timeEvents() {
  let began = 0;
  window.handled = [];
  addEventListener('pointermove', () => (began = performance.now()), true);
  addEventListener('pointermove', ({ buttons }) => buttons && window.handled.push(performance.now() - began));
}

/** Runs in the page. */
function stepBack(slider: Element, ticks: number) {
  const press = (key: string) => slider.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  press('End');
  for (let left = ticks; left > 0; left -= 10) press('PageDown');
}

/** An hour of walking in and attacking a dummy who guards at random. */
function scenarioOf([first, second]: string[], button: string, tickRate: number): Buffer {
  const eachSecond = [
    [tickRate / 2, 'right'],
    [2, button],
    [tickRate / 2 - 2, ''],
  ];
  const players = [
    { character: first, inputs: Array.from({ length: SECONDS }, () => eachSecond).flat() },
    { character: second, dummy: { guard: 'random' } },
  ];
  return Buffer.from(JSON.stringify({ version: 1, ticks: SECONDS * tickRate, refill: true, players }));
}

async function measure(page: Page, game: string, buffer: Buffer, tickRate: number): Promise<Row[]> {
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('tab', { name: 'Room' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import scenario' }).click();
  await (await chooser).setFiles({ name: 'hour.json', mimeType: 'application/json', buffer });
  await page
    .getByRole('timer')
    .filter({ hasText: `${SECONDS * tickRate}` })
    .waitFor();

  async function drag(role: 'slider' | 'application', name: string): Promise<number[]> {
    const { x, y, width, height } = (await page.getByRole(role, { name }).boundingBox())!;
    await page.mouse.move(x + width * 0.1, y + height - 8);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.9, y + height - 8, { steps: MOVES });
    await page.mouse.up();
    return page.evaluate(() => window.handled.splice(0));
  }

  const seeks = await drag('slider', 'Take');
  await page.getByRole('slider', { name: 'Take' }).evaluate(stepBack, 60 * tickRate);
  const edits = await drag('application', 'Inputs');
  const row = (what: string, times: number[]): Row => ({
    what: `${game} ${what} of a one-hour take, with redraw`,
    value: quantile(times, 0.5),
    unit: 'ms',
    target: { atMost: 16 },
  });
  return [row('scrub the bar', seeks), row('paint a minute before the end', edits)];
}

const roll: Benchmark = async () => [
  ...(await inRoom('', timeEvents, (page) =>
    measure(page, 'FOITIN', scenarioOf(['alpha', 'bravo'], 'P', 60), 60),
  )),
  ...(await inRoom('', timeEvents, (page) =>
    measure(page, 'LF2', scenarioOf(['ember', 'rime'], 'A', 30), 30),
  )),
];

export default roll;
