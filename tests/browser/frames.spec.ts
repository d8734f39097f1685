import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';

const rowOf = (page: Page, input: string) =>
  page.getByRole('row').filter({ has: page.getByRole('link', { name: input, exact: true }) });

/** The cells under a heading, top to bottom. */
async function column(page: Page, heading: string) {
  const headings = await page.getByRole('columnheader').allTextContents();
  const place = headings.findIndex((text) => text.trim() === heading) + 1;
  return (await page.locator(`tbody tr > :nth-child(${place})`).allTextContents()).map((text) => text.trim());
}

test("a player reads a move's figures, and opens the proof in the room", async ({ page }) => {
  await page.goto('frames/?character=alpha');
  await expect(rowOf(page, '5P')).toHaveText(/^5P\s*jab\s*6\s*3\s*14\s*22\s*30\s*-2\s*-8/);
  await expect(page.getByText('includes the first active tick')).toBeVisible();

  const card = page.getByRole('article', { name: '5P jab' });
  await expect(card.getByRole('img', { name: '5P on hit' })).toBeVisible();
  await expect(card).toContainText(
    'ALPHA: startup 5, active 3, recovery 14. Dummy: blockstun 8. ALPHA is -8.',
  );
  await expectAccessible(page);

  await card.getByRole('link', { name: 'Open in the room: 5P on block' }).click();
  await expect(new RoomPage(page).timeline).toContainText('ALPHA is -8.');
});

test('a heading sorts the table up, then down, with missing figures last', async ({ page }) => {
  await page.goto('frames/');
  const heading = page.getByRole('columnheader', { name: 'On block' });
  await expect(heading).toBeVisible();
  const cells = await column(page, 'On block');
  const missing = cells.filter((cell) => cell === '–');
  const rising = cells.filter((cell) => cell !== '–').sort((a, b) => Number(a) - Number(b));
  expect(missing.length).toBeGreaterThan(0);

  for (const order of [[...rising, ...missing], [...rising.toReversed(), ...missing], cells]) {
    await heading.getByRole('button').click();
    await expect.poll(() => column(page, 'On block')).toEqual(order);
  }
});

test('an LF2 character is picked, set against another, and exported', async ({ page }) => {
  await page.goto('frames/');
  await page.getByRole('combobox', { name: 'Character' }).selectOption('ember');
  await expect(rowOf(page, 'D>A')).toBeVisible();
  await expect(page.getByText(/30\s+ticks a second/)).toBeVisible();

  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('rime');
  await expect(page).toHaveURL(/frames\/\?character=ember&against=rime$/);
  await expect(page.getByText(/· against rime/i)).toBeVisible();

  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/move,input,startup[^]*,D>A,/);
});

test('an unknown character gets a message, and another can be picked', async ({ page }) => {
  await page.goto('frames/?character=nobody');
  await expect(page.getByRole('alert')).toContainText('There is no character "nobody"');
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Character' }).selectOption('bravo');
  await expect(page.getByRole('heading', { name: 'BRAVO frame data' })).toBeVisible();
});

test("on a phone, an input leads to its move's timelines", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('frames/?character=alpha');
  await expect(page.getByRole('columnheader', { name: 'On block' })).toBeInViewport();
  await page.getByRole('link', { name: '236P', exact: true }).click();
  await expect(page.getByRole('img', { name: '236P on hit', exact: true })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});
