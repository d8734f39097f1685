import { chromium, type Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { writeFolder } from '../../library/samples';
import { chromiumPath } from '../../support/chromium';
import { largeFiles } from '../../support/large';
import { serveFolder } from '../../support/live';
import { quantile, type Benchmark, type Row } from '../row';

const FRAME_MS = 1000 / 60;
const TRIES = 9;

/** Runs in the page: the script and layout that follow from using the nth of some controls. */
async function use([selector, nth]: readonly [string, number]): Promise<number> {
  await new Promise((resume) => setTimeout(resume, 150));
  const controls = document.querySelectorAll<HTMLElement>(selector);
  const control = controls[nth % controls.length];
  const start = performance.now();
  if (control instanceof HTMLInputElement) {
    control.value = `move${nth}`;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  } else control.click();
  await Promise.resolve();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

async function timeOf(page: Page, what: string, selector: string): Promise<Row> {
  const times: number[] = [];
  for (let nth = 1; nth <= TRIES; nth++) times.push(await page.evaluate(use, [selector, nth] as const));
  const value = quantile(times, 0.5);
  return { what: `Frame data page, 300 moves: ${what}`, value, unit: 'ms', target: { atMost: FRAME_MS } };
}

export default (async () => {
  const folder = writeFolder(largeFiles(300, 'large', 'large'));
  const server = await serveFolder(folder);
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${server.url}frames/?character=large`);
    await page.getByRole('table').waitFor();
    const rows = [await timeOf(page, 'sort', 'thead button'), await timeOf(page, 'filter', '[type=search]')];
    await page.getByRole('tab', { name: 'Gaps' }).click();
    await page.getByText('Finished').waitFor({ timeout: 120_000 });
    return [...rows, await timeOf(page, 'choose a gap', 'tbody .shaded')];
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}) satisfies Benchmark;
