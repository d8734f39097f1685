import { chromium, type Page } from '@playwright/test';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath } from '../../support/chromium';
import { saveByRenaming, serveFolder } from '../../support/live';
import { quantile, type Benchmark, type Row } from '../row';

const SAVES = 7;
const REST_MS = 400;

interface Case {
  what: string;
  id: string;
  file: string;
  save(path: string, content: Buffer): void;
  /** Each edit changes what the stage shows. */
  edit(original: Buffer, count: number, folder: string): Buffer;
}

const rewrite = (pattern: RegExp, text: (count: number) => string) => (original: Buffer, count: number) =>
  Buffer.from(original.toString().replace(pattern, text(count)));

const FOITIN_DATA = {
  id: 'alpha',
  file: 'alpha/moves/idle/data.json',
  edit: rewrite(/\[\[-?\d+,/g, (count) => `[[${-100 - 10 * count},`),
};

const CASES: Case[] = [
  { what: 'FOITIN data', ...FOITIN_DATA, save: writeFileSync },
  { what: 'FOITIN data, saved by renaming', ...FOITIN_DATA, save: saveByRenaming },
  {
    what: 'a sprite',
    id: 'bravo',
    file: 'bravo/moves/idle/frames/0000.webp',
    save: writeFileSync,
    edit: (_, count, folder) =>
      readFileSync(join(folder, `bravo/moves/knockdown/frames/000${count % 2}.webp`)),
  },
  {
    what: 'LF2 data',
    id: 'ember',
    file: 'lf2-pack/data/ember.txt',
    save: writeFileSync,
    edit: rewrite(/centerx: \d+/g, (count) => `centerx: ${10 + 4 * count}`),
  },
];

/** Runs in the page: the time of the next frame that paints the stage, which a paused room does only on a change. */
const nextPaint = () =>
  new Promise<number>((resolve) => {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    const since = performance.now();
    prototype.drawImage = function (...args: Parameters<typeof drawImage>) {
      const fetched = performance.getEntriesByType('resource').findLast(({ name }) => name.endsWith('.json'));
      if (fetched && fetched.startTime > since) {
        prototype.drawImage = drawImage;
        setTimeout(() => resolve(Date.now()));
      }
      drawImage.apply(this, args);
    } as typeof drawImage;
    performance.clearResourceTimings();
    performance.setResourceTimingBufferSize(10_000);
  });

async function measure(
  page: Page,
  url: string,
  folder: string,
  { what, id, file, save, edit }: Case,
): Promise<Row> {
  await page.goto(`${url}?p1=${id}&p2=${id}`);
  await page.getByRole('slider', { name: 'Frame meter' }).waitFor();
  await page.keyboard.press('KeyJ', { delay: 50 });
  await page.waitForTimeout(2000);
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  const original = readFileSync(join(folder, file));
  const times: number[] = [];
  for (let count = 0; count < SAVES; count++) {
    const [content, painted] = [edit(original, count, folder), page.evaluate(nextPaint)];
    await page.waitForTimeout(REST_MS);
    const saved = Date.now();
    save(join(folder, file), content);
    times.push((await painted) - saved);
  }
  return {
    what: `Live folder, save to picture: ${what}`,
    value: quantile(times, 0.5),
    unit: 'ms',
    target: { atMost: 300 },
  };
}

const liveFolder: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'framelab-'));
  cpSync('characters', folder, { recursive: true });
  const server = await serveFolder(folder);
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    const rows: Row[] = [];
    for (const each of CASES) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      rows.push(await measure(page, server.url, folder, each));
      await page.close();
    }
    return rows;
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
};

export default liveFolder;
