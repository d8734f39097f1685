import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeFolder } from '../library/samples';
import { attack, foitinFiles, JAB } from '../support/foitin';
import { largeFiles } from '../support/large';
import { saveByRenaming, serveFolder } from '../support/live';
import { expect, expectAccessible, test } from './fixtures';

const NAMES = ['<img src=x onerror=alert(1)>', '=1+1', '昇龍拳', 'ضربة قوية', 'W'.repeat(200), 'constructor'];
const INPUTS = ['K', '2K', '6K', '2P', '6P', '4P'];
const hostile = foitinFiles(
  {
    id: 'hostile',
    name: `<b>ضربة</b> ${'Long'.repeat(12)}`,
    normals: { P: 'jab', ...Object.fromEntries(INPUTS.map((input, index) => [input, NAMES[index]])) },
  },
  Object.fromEntries(NAMES.map((name, index) => [name, attack({ knockdown: index === 4, cancels: NAMES })])),
  'hostile',
);
const written = Object.entries({ ...hostile, ...foitinFiles({ id: 'ann' }, {}, 'ann') });

let folder: string;
let server: Awaited<ReturnType<typeof serveFolder>>;

test.beforeAll(async () => {
  const files = Object.fromEntries(written.map(([path, content]) => [path, JSON.stringify(content)]));
  folder = writeFolder({ ...files, ...largeFiles(120, 'large', 'large') });
  server = await serveFolder(folder);
});

test.afterAll(async () => {
  await server.close();
  await rm(folder, { recursive: true });
});

const open = (page: Page, query: string) => page.goto(`${server.url}frames/?${query}`);
const finished = (page: Page) => expect(page.getByText('Finished')).toBeVisible({ timeout: 60_000 });
const scrollTable = (page: Page, x: number, y: number) =>
  page.getByRole('table').evaluate((table, [x, y]) => table.parentElement!.scrollTo(x, y), [x, y]);

test('the table and the questions follow a saved file, and keep their filter', async ({ page }) => {
  const save = (fields: object) =>
    saveByRenaming(join(folder, 'ann/moves/jab/data.json'), JSON.stringify({ ...JAB, ...fields }));
  await open(page, 'character=ann');
  await page.getByRole('searchbox').fill('jab');
  await expect(page.getByRole('row').last()).toContainText(/-2\s*-8/);
  save({ blockstun: 17 });
  await expect(page.getByRole('row').last()).toContainText(/-2\s*\+1/);
  await expect(page.getByRole('searchbox')).toHaveValue('jab');

  await page.getByRole('tab', { name: 'Gaps' }).click();
  await expect(page.getByRole('button', { name: '5P, 5P: 5' })).toBeVisible();
  save({ blockstun: 19 });
  await expect(page.getByRole('button', { name: '5P, 5P: 3' })).toBeVisible();
});

test('a long table draws only the rows in view, and sorts and exports them all', async ({ page }) => {
  await open(page, 'character=large');
  await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', '112');
  expect(await page.getByRole('row').count()).toBeLessThan(50);
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await scrollTable(page, 0, 1e6);
  await expect(page.getByRole('row').last()).toContainText('move110');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'JSON' }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toHaveLength(111);
});

test('a wide matrix draws only the cells in view, and the keyboard reaches the rest', async ({ page }) => {
  await open(page, 'character=large&view=gaps');
  await finished(page);
  const cells = page.getByRole('table').getByRole('button');
  expect(await cells.count()).toBeLessThan(1500);

  await cells.nth(1).focus();
  for (const key of ['ArrowRight', 'ArrowDown'])
    for (let count = 0; count < 45; count++) await page.keyboard.press(key);
  const focused = page.locator(':focus');
  await expect(focused).toBeInViewport();
  await page.keyboard.press('Enter');
  const title = (await focused.getAttribute('title'))!;
  await expect(
    page.getByRole('region', { name: 'Proof' }).getByRole('heading', { name: title }),
  ).toBeVisible();

  await scrollTable(page, 1e6, 1e6);
  await expect(page.locator('th[aria-colindex]').nth(1)).not.toHaveText('On block');
  await expect(page.locator('tbody [tabindex="0"]')).toHaveCount(1);
});

for (const width of [1440, 1024, 390]) {
  test(`hostile names stay text on every tab, at ${width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    async function expectSound() {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await expect(page.locator('img[src=x], h1 b')).toHaveCount(0);
      await expectAccessible(page);
    }
    await open(page, 'character=hostile&against=alpha&move=5K');
    await expect(page.getByRole('heading', { name: NAMES[0] })).toBeVisible();
    await page.getByRole('combobox', { name: 'Move' }).selectOption('6P');
    await expect(page.getByRole('heading', { name: NAMES[4] })).toBeVisible();
    await expectSound();

    await page.getByRole('link', { name: 'All moves' }).click();
    for (const tab of ['Moves', 'Compare', 'Punishes', 'Links', 'Gaps', 'Wake-ups']) {
      await page.getByRole('tab', { name: tab }).click();
      await (['Moves', 'Compare'].includes(tab) ? page.getByRole('table').waitFor() : finished(page));
      await expectSound();
    }
  });
}
