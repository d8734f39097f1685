import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeFolder } from '../library/samples';
import { attack, foitinFiles, JAB } from '../support/foitin';
import { largeFiles } from '../support/large';
import { saveByRenaming, serveFolder } from '../support/live';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';

const COMPLETE = 'The search was complete.';

const rowsOf = (page: Page) => page.getByRole('table', { name: 'Combos' }).getByRole('rowheader');
const choose = (page: Page, name: string, option: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label: option });

test('a player narrows the search, and opens a combo in the room', async ({ page }) => {
  await page.goto('library/');
  await page.getByRole('link', { name: 'Combos' }).click();
  await expect(rowsOf(page).first()).toBeVisible();

  await choose(page, 'Starter', '5K · kick');
  await choose(page, 'Most hits', '3');
  await expect(page.getByRole('status').filter({ hasText: COMPLETE })).toBeVisible();
  await expect(rowsOf(page).filter({ hasNotText: /^\s*5K/ })).toHaveCount(0);
  await expect(page.getByRole('img', { name: /^Damage against difficulty/ })).toBeVisible();
  await expectAccessible(page);

  // 60 + 70, and then 80% of 100.
  await page.getByRole('button', { name: '5K, 6P > 236P', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Chosen combo' }).getByRole('definition').first()).toHaveText(
    '210',
  );

  await page.getByRole('link', { name: 'Open 5K, 6P > 236P in the room' }).click();
  const room = new RoomPage(page);
  await room.ready();
  await room.button('Play').click();
  await expect(page.getByText('210 damage').first()).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('combobox', { name: 'Starter' })).toHaveValue('5K');
});

test('the room finishes a combo from a paused tick', async ({ page }) => {
  await page.goto('combos/?starter=5K&hits=1');
  await page.getByRole('link', { name: 'Open 5K in the room' }).click();
  const room = new RoomPage(page);
  await room.ready();
  for (let tick = 0; tick < 12; tick++) await room.button('Step forward').click();

  await room.button('Best combo from here').click();
  const dialog = page.getByRole('dialog', { name: 'Best combo from tick 12' });
  await expect(dialog.getByText(COMPLETE)).toBeVisible();
  await expectAccessible(page);

  await dialog.getByRole('button', { name: '2 ALPHA' }).click();
  await expect(dialog.getByText('2 ALPHA can land nothing from here')).toBeVisible();
  await dialog.getByRole('button', { name: '1 ALPHA' }).click();

  // The kick's 60, and then 70 and 80% of 100.
  await expect(dialog.getByText(COMPLETE)).toBeVisible();
  await dialog.getByRole('button', { name: /^6P > 236P 150 damage/ }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('210 damage').first()).toBeVisible();
});

test.describe("an author's folder", () => {
  const NAMES = ['<img src=x onerror=alert(1)>', 'ضربة 昇龍拳', 'W'.repeat(200)];
  const hostile = foitinFiles(
    {
      id: 'hostile',
      name: `<b>ضربة</b> ${'Long'.repeat(12)}`,
      normals: { P: 'jab', K: NAMES[0], '2K': NAMES[1], '6K': NAMES[2] },
    },
    Object.fromEntries(
      NAMES.map((name, index) => [name, attack({ knockdown: index === 2, cancels: NAMES })]),
    ),
    'hostile',
  );
  let folder: string;
  let server: Awaited<ReturnType<typeof serveFolder>>;
  const open = (page: Page, id: string) => page.goto(`${server.url}combos/?character=${id}`);

  test.beforeAll(async () => {
    const written = Object.entries({ ...hostile, ...foitinFiles({ id: 'ann' }, {}, 'ann') });
    const files = Object.fromEntries(written.map(([path, content]) => [path, JSON.stringify(content)]));
    folder = writeFolder({ ...files, ...largeFiles(300, 'large', 'large') });
    server = await serveFolder(folder);
  });

  test.afterAll(async () => {
    await server.close();
    await rm(folder, { recursive: true });
  });

  test('a long search can be stopped by keyboard, and keeps its best so far', async ({ page }) => {
    await open(page, 'large');
    await expect(rowsOf(page).first()).toBeVisible();
    await page.getByRole('button', { name: 'Stop' }).press('Enter');
    await expect(page.getByText('Stopped: these are the best so far.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Search longer' })).toBeFocused();
    await expect(rowsOf(page).first()).toBeVisible();
  });

  test('the search starts again when a file is saved', async ({ page }) => {
    const damage = page.getByRole('region', { name: 'Chosen combo' }).getByRole('definition').first();
    await open(page, 'ann');
    await expect(damage).toHaveText('30');
    await saveByRenaming(join(folder, 'ann/moves/jab/data.json'), JSON.stringify({ ...JAB, damage: 41 }));
    await expect(damage).toHaveText('41');
  });

  test('names stay text and break no layout', async ({ page }) => {
    await open(page, 'hostile');
    await expect(page.getByText(COMPLETE)).toBeVisible();
    await expect(page.getByRole('option', { name: `5K · ${NAMES[0]}` })).toBeAttached();
    for (const width of [1440, 1024, 390]) {
      await page.setViewportSize({ width, height: 844 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await expectAccessible(page);
    }
  });
});
