import type { CDPSession, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { zipOf } from '../../library/samples';
import { largeFiles } from '../../support/large';
import { hasReference, reference } from '../../support/reference';
import { inRoom } from '../browser';
import { quantile, type Benchmark, type Row } from '../row';

const TIMES = 9;
const FRAME = { atMost: 16 };

interface Subject {
  what: string;
  files: Record<string, unknown>;
  list: string;
  box: RegExp;
}

/** The processor time that the page's own thread has had, in milliseconds: script, style, layout and paint. */
async function spent(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
}

/** Runs in the page. It acts as the user would, without the cost of a driver's checks, and waits for the picture. */
async function act(element: Element, [type, detail]: [string, Record<string, unknown>]) {
  if (type === 'input') (element as HTMLInputElement).value = String(detail.value);
  const Kind = type.startsWith('pointer') ? PointerEvent : KeyboardEvent;
  element.dispatchEvent(new Kind(type, { bubbles: true, ...detail }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function measure(page: Page, { what, files, list, box }: Subject): Promise<Row[]> {
  await page.getByRole('link', { name: 'Library' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a zip' }).click();
  await (
    await chooser
  ).setFiles({ name: 'mine.zip', mimeType: 'application/zip', buffer: Buffer.from(zipOf(files)) });
  await page
    .getByRole('region', { name: /^mine/ })
    .getByRole('link', { name: /^Edit a copy/ })
    .click();
  const settled = () => page.locator('h1 + span', { hasText: 'draft' }).waitFor();
  await settled();
  const opening = performance.now();
  await page.reload();
  await page.locator('h1 + span').waitFor();
  const rows: Row[] = [
    {
      what: `Workshop, ${what}: open`,
      value: performance.now() - opening,
      unit: 'ms',
      target: { atMost: 1000 },
    },
  ];

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function time(doing: string, selector: string, event: (index: number) => Parameters<typeof act>[1]) {
    await settled();
    const times: number[] = [];
    for (let index = 0; index < TIMES; index++) {
      if (!doing.startsWith('drag')) await settled();
      const element = (await page.$(selector))!;
      const before = await spent(session);
      await element.evaluate(act, event(index));
      times.push((await spent(session)) - before);
    }
    rows.push({
      what: `Workshop, ${what}: ${doing}`,
      value: quantile(times, 0.5),
      unit: 'ms',
      target: FRAME,
    });
  }

  await page.getByRole('tab', { name: 'Boxes' }).click();
  await time('select', `[aria-label="${list}"] [aria-current="true"]`, () => [
    'keydown',
    { key: 'ArrowDown' },
  ]);
  await page
    .getByRole('button', { name: box })
    .first()
    .evaluate(act, ['pointerdown', {}] as Parameters<typeof act>[1]);
  await time('drag a box', 'body', (index) => ['pointermove', { clientX: 10 + 5 * index }]);
  await page.locator('body').dispatchEvent('pointerup');
  await time('type a number', '[role="tabpanel"] input', (index) => ['input', { value: index + 1 }]);
  await time('undo and redo', 'body', (index) => ['keydown', { key: index % 2 ? 'y' : 'z', ctrlKey: true }]);
  return rows;
}

const largestMod = (): Subject => ({
  what: 'the largest LF2 file',
  files: { 'data/large.dat': readFileSync(reference('lf2/mod/data/killerbee.dat')) },
  list: 'Sequences',
  box: /^bdy 1 at/,
});

const workshop: Benchmark = async () => {
  const large = { what: '300 moves', files: largeFiles(300), list: 'Moves', box: /^Hitbox 1 at/ };
  const rows: Row[] = [];
  for (const subject of hasReference ? [large, largestMod()] : [large]) {
    rows.push(
      ...(await inRoom(
        '',
        () => {},
        (page) => measure(page, subject),
      )),
    );
  }
  return rows;
};

export default workshop;
