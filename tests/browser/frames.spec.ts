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

  await page.getByRole('heading', { name: 'Timelines' }).scrollIntoViewIfNeeded();
  const card = page.getByRole('article', { name: '5P jab' });
  await expect(card.getByRole('img', { name: '5P on hit' })).toBeVisible();
  await expect(card).toContainText(
    'ALPHA: startup 5, active 3, recovery 14. Dummy: blockstun 8. ALPHA is -8. ALPHA does 5P.',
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

test('a filter narrows the table, its timelines and the export', async ({ page }) => {
  await page.goto('frames/?character=alpha');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Knocks down');
  await page.getByRole('searchbox', { name: 'Find a move' }).fill(' LOW ');
  await expect.poll(() => column(page, 'Move')).toEqual(['sweep']);
  await expect(page.getByRole('article')).toHaveCount(1);

  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'JSON' }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject([{ move: 'sweep' }]);

  await page.getByRole('searchbox').fill('no such move');
  await page.getByRole('button', { name: 'Show all' }).click();
  await expect(rowOf(page, '5P')).toBeVisible();
});

test('a move has its own address, a picture to scrub, and plots whose points open in the room', async ({
  page,
}) => {
  await page.goto('frames/?character=alpha');
  await page.getByRole('link', { name: '5P', exact: true }).click();
  await expect(page).toHaveURL(/character=alpha&move=5P$/);
  await page.reload();

  const scrubber = page.getByRole('slider', { name: '5P on whiff' });
  await expect(scrubber).toHaveAttribute('aria-valuenow', '6');
  await scrubber.press('ArrowRight');
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(page.getByText('tick 8', { exact: true })).toBeVisible();

  await page.getByRole('button', { name: 'On block on active tick 3: -6' }).press('Enter');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open in the room' }).click();
  await expect(new RoomPage(page).timeline).toContainText('ALPHA is -6.');

  await page.goto('frames/?character=alpha&move=<b>9Z');
  await expect(page.getByRole('alert')).toHaveText('ALPHA has no move "<b>9Z".');
});

test('two characters are compared input by input', async ({ page }) => {
  await page.goto('frames/?character=alpha');
  await page.getByRole('tab', { name: 'Compare' }).click();
  await page.getByRole('link', { name: 'BRAVO' }).click();
  const row = (name: string) =>
    page.getByRole('row').filter({ has: page.getByRole('link', { name, exact: true }) });
  await expect(row('ALPHA 5P')).toContainText(/jab\s*▲\s*6/);
  await expect(row('BRAVO 5P')).toContainText(/chop\s*7/);
  await expectAccessible(page);
});

test("on a phone, an input leads to its move's page", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('frames/?character=alpha');
  await expect(page.getByRole('columnheader', { name: 'On block' })).toBeInViewport();
  await page.getByRole('link', { name: '236P', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Stage' })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('an LF2 weapon swing has a page, and opens in the room with the weapon', async ({ page }) => {
  await page.goto('frames/?character=ember');
  await page.getByRole('link', { name: 'weapon A', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Figures' })).toContainText('With Staff');
  await page.getByRole('button', { name: 'On block' }).click();
  await page.getByRole('link', { name: 'Open in the room' }).click();
  await expect(new RoomPage(page).timeline).toContainText('blockstun');
});
