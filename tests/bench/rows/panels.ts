import type { Locator, Page } from '@playwright/test';
import { zipOf } from '../../library/samples';
import { largeFiles, manyFighters } from '../../support/large';
import { inRoom } from '../browser';
import { quantile, type Benchmark, type Row } from '../row';

const FRAME_MS = 16.7;
const RUNS = 3;
const THREE_HOURS = 648_000;

const SLOTS = Array.from({ length: 500 }, (_, index) => ({
  name: `Slot ${index}`,
  ruleset: 'foitin',
  buttons: ['P', 'K'],
  runs: Array.from({ length: 12 }, (_, run) => [1 + ((index + run) % 9), (index * 7 + run * 5) % 48]),
}));

/** Walking in and jabbing, every two seconds. */
const LONG_TAKE = {
  version: 1,
  players: [
    {
      character: 'alpha',
      inputs: Array.from({ length: THREE_HOURS / 120 - 1 }, () => [
        [60, 'right'],
        [1, 'P'],
        [59, ''],
      ]).flat(),
    },
    { character: 'bravo' },
  ],
  refill: true,
  ticks: THREE_HOURS - 120,
};

async function upload(page: Page, button: string, name: string, content: Uint8Array | string) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await choosing).setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

/** What the room's panels cost at ten times the usual size: the page's own time in script, style and layout. */
async function measure(page: Page): Promise<Row[]> {
  page.setDefaultTimeout(120_000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const times = new Map<string, number[]>();

  async function busy(): Promise<number> {
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const { metrics } = await devtools.send('Performance.getMetrics');
    const counted = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
    return counted.reduce((sum, { value }) => sum + value * 1000, 0);
  }

  async function time(what: string, work: () => Promise<unknown>) {
    const before = await busy();
    await work();
    times.set(what, [...(times.get(what) ?? []), (await busy()) - before]);
  }

  /** The place is found first, since finding it runs script in the page. */
  async function click(what: string, target: Locator) {
    await target.hover();
    await time(what, () => page.mouse.down().then(() => page.mouse.up()));
  }

  const press = (what: string, key: string) => time(what, () => page.keyboard.press(key));
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const tab = (name: string) => page.getByRole('tab', { name });
  const goTo = (name: string) => page.getByRole('navigation').getByRole('link', { name }).click();

  await page.keyboard.press('Space');
  await goTo('Library');
  await upload(
    page,
    'Choose a zip',
    'many.zip',
    zipOf({ ...manyFighters(200), ...largeFiles(300, 'large', 'large') }),
  );
  await page.getByText('Imported 201 characters').waitFor();
  await goTo('Room');
  for (const name of ['Player 1', 'Player 2']) {
    await page.getByRole('combobox', { name }).selectOption('large');
    await page
      .getByRole('combobox', { name })
      .locator('[value=large]:checked')
      .waitFor({ state: 'attached' });
  }
  await tab('Moves').click();
  await button('Next moves').waitFor();
  await tab('Dummy').click();
  const slotFile = {
    name: 'slots.json',
    mimeType: '',
    buffer: Buffer.from(JSON.stringify({ slots: SLOTS })),
  };
  const picker = await page.getByRole('tabpanel').locator('[type=file]').elementHandle();
  await time('Import 500 slots', async () => {
    await picker!.setInputFiles(slotFile);
    await page.waitForFunction(() => document.querySelector('[type=search]'));
  });
  await button('All slots').click();
  await click('Export them', page.getByRole('menuitem', { name: 'Export all' }));

  for (let run = 0; run < RUNS; run++) {
    await click('Open the Moves tab, 300 moves', tab('Moves'));
    await click('Turn a page of moves', button('Next moves'));
    await click(
      'Perform one of them',
      page.getByRole('tabpanel').getByRole('group').getByRole('button').first(),
    );
    await page.keyboard.press('Space');
    await click('Open the Dummy tab, 500 slots and 300 moves', tab('Dummy'));
    await click('Turn a page of slots', button('Next slots'));
    await click('Open a list of reversals', page.getByRole('combobox', { name: 'After hit' }));
    await page.keyboard.press('Escape');
    await button('All slots').click();
    await click('Loop 500 slots', page.getByRole('menuitem', { name: 'Loop all' }));
    await click('Take one out of the loop', button('Loop'));
    await press('Play a slot', 'KeyF');
    await press('Reset, with 200 characters listed', 'Backspace');
  }

  await tab('Room').click();
  await upload(page, 'Import scenario', 'long.json', JSON.stringify(LONG_TAKE));
  await page.getByRole('timer').getByText(`${LONG_TAKE.ticks}`).waitFor();
  // The dummy learns an opened take a little each frame, and a player takes longer than that to find a place in it.
  for (let wait = 0; wait < 150; wait++) await busy();
  for (let run = 0; run < RUNS; run++) {
    await page.getByRole('slider', { name: 'Take' }).press('End');
    await click('Open the Combos tab, three-hour take', tab('Combos'));
    await page.keyboard.press('KeyQ');
    await page.keyboard.down('KeyJ');
    await press('Take over near its end', 'Period');
    await page.keyboard.up('KeyJ');
    await press('Undo that', 'Control+z');
    await press('Reset it', 'Backspace');
    await press('Undo the reset', 'Control+z');
    await tab('Display').click();
  }
  return Array.from(times, ([what, each]) => ({
    what,
    value: quantile(each, 0.5),
    unit: 'ms',
    target: { atMost: FRAME_MS },
  }));
}

export default (() => inRoom('', () => {}, measure)) satisfies Benchmark;
