import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage, stagePixels } from './room';
import { ANN_JABS, downloaded, drop, goTo, linkTo, MAGENTA, openShare, pick, restore } from './share-room';

const shelf = (page: Page) => page.getByRole('region', { name: 'Replays' });

async function expectTitles(page: Page, ...titles: string[]) {
  const rows = shelf(page).getByRole('listitem');
  await expect.poll(() => rows.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual(titles);
}

async function saveTake(room: RoomPage, title: string) {
  const dialog = await openShare(room);
  await dialog.getByRole('textbox', { name: 'Title' }).fill(title);
  await room.button('Save to Library').click();
  await expect(dialog.getByRole('status')).toHaveText(`Saved “${title}” in the Library.`);
  await room.button('Close').click();
}

async function rename(page: Page, title: string) {
  const name = shelf(page).getByRole('textbox', { name: 'Replay title' }).first();
  await name.fill(title);
  await name.blur();
  await expect(shelf(page).getByRole('listitem', { name: title })).toBeVisible();
}

test('replays are saved, found, renamed, deleted, brought back and opened', async ({ page }) => {
  const room = await RoomPage.open(page, linkTo('an LF2 punch'));
  await saveTake(room, 'Opener');
  await goTo(page, 'Library');
  await expect(shelf(page)).toContainText('Puncher vs Puncher · Little Fighter 2 · 1.3 s · 1 hit, 20 damage');
  await drop(page, { name: 'ann.framelab', buffer: await readFile(ANN_JABS) });
  await expectTitles(page, 'Ann jabs', 'Opener');
  await rename(page, '__proto__');

  await page.reload();
  await expectTitles(page, '__proto__', 'Opener');
  await expectAccessible(page);
  const search = page.getByRole('searchbox', { name: 'Search replays' });
  await search.fill('puncher');
  await expectTitles(page, 'Opener');
  await search.fill('5p MAGENTA');
  await expectTitles(page, '__proto__');

  await room.button('Delete __proto__').click();
  await expectTitles(page);
  await room.button('Undo').click();
  expect((await downloaded(room.button('Download __proto__'))).name).toBe('__proto__.framelab');
  await page.getByRole('link', { name: 'Open __proto__' }).click();
  await expect(room.counter).toHaveText('tick 16 / 100');
  await expect(page.getByRole('heading', { name: '__proto__' })).toBeVisible();
  await expect.poll(() => stagePixels(page, MAGENTA)).toBeGreaterThan(1000);
});

test('restoring checks the file first, and destroys nothing', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.select('Guard').selectOption('All');
  await saveTake(room, 'Before');
  await goTo(page, 'Library');
  const backup = await downloaded(room.button('Export everything'));
  await rename(page, 'After');
  await goTo(page, 'Room');
  await room.select('Guard').selectOption('Random');
  await goTo(page, 'Library');

  await drop(page, { ...backup, buffer: backup.buffer.subarray(0, -40) });
  await expect(page.getByRole('alert')).toContainText('cut short');
  await pick(page, 'Restore a backup', ANN_JABS);
  await expect(page.getByRole('alert').last()).toContainText('it is a replay file, not a backup');
  await expectTitles(page, 'After');

  await restore(page, backup);
  await expect(shelf(page).getByRole('listitem')).toHaveCount(2);
  await goTo(page, 'Room');
  await expect(room.select('Guard')).toHaveValue('random');

  await goTo(page, 'Library');
  await drop(page, backup);
  await page.getByRole('checkbox', { name: 'Use the backup’s instead' }).check();
  await expectAccessible(page);
  await room.button('Restore').click();
  const setAside = page.getByRole('region', { name: 'Set aside' });
  const kept = await downloaded(setAside.getByRole('button', { name: 'Export' }));
  expect(`${kept.buffer}`).toContain('"guard": "random"');
  await expect(shelf(page).getByRole('listitem')).toHaveCount(2);
  await goTo(page, 'Room');
  await expect(room.select('Guard')).toHaveValue('all');
});
