import type { Page } from '@playwright/test';
import { zipOf } from '../library/samples';
import { largeFiles } from '../support/large';
import { expect, test } from './fixtures';
import { editImported, Workshop } from './workshop';

async function openDraft(page: Page) {
  const workshop = await editImported(page, zipOf(largeFiles(12)));
  await workshop.tab('Move');
  await workshop.saved();
  return workshop;
}

async function inAnotherTab(page: Page, url = page.url()) {
  const other = new Workshop(await page.context().newPage());
  await other.page.goto(url);
  await other.opened();
  await other.tab('Move');
  return other;
}

/** Keeps every tab from storing the draft, until the function that it gives is called. */
async function holdUpStoring(page: Page) {
  const keeper = await page.context().newPage();
  await keeper.goto('library/');
  await keeper.evaluate(
    () =>
      new Promise(
        (held) => void navigator.locks.request('framelab-drafts', () => new Promise(() => held(0))),
      ),
  );
  return () => keeper.close();
}

test('edits that two tabs make at once are both kept', async ({ page }) => {
  const first = await openDraft(page);
  const second = await inAnotherTab(page);
  await second.tab('Fighter');
  await second.saved();
  const release = await holdUpStoring(page);
  await first.field('Damage').fill('61');
  await second.field('Health').fill('777');
  await release();
  await expect(second.figure('damage')).toHaveText('61');
  await first.tab('Fighter');
  await expect(first.field('Health')).toHaveValue('777');

  await second.saved();
  await page.reload();
  await expect(first.figure('damage')).toHaveText('61');
  await first.tab('Fighter');
  await expect(first.field('Health')).toHaveValue('777');
});

test('an edit outlasts a tab that is closed before it is stored', async ({ page }) => {
  const workshop = await openDraft(page);
  const url = page.url();
  const release = await holdUpStoring(page);
  await workshop.field('Damage').fill('62');
  await page.close();
  await release();
  await expect((await inAnotherTab(page, url)).figure('damage')).toHaveText('62');
});

test('a save to a folder that fails removes nothing, and can be finished', async ({ page }) => {
  await page.addInitScript(() =>
    Object.assign(window, { showDirectoryPicker: () => navigator.storage.getDirectory() }),
  );
  const movesOnDisk = () =>
    page.evaluate(async () => {
      const moves = await (await navigator.storage.getDirectory()).getDirectoryHandle('moves');
      return Array.fromAsync(moves.keys());
    });
  const workshop = await openDraft(page);
  await workshop.menu('Save to a folder');
  await expect(page.getByText(/^Saved \d+ files/)).toBeVisible();

  await workshop.menu('Rename move', 'Edit moves');
  await workshop.answer('poke');
  await page.evaluate(() => {
    const { prototype } = FileSystemFileHandle;
    const { createWritable } = prototype;
    prototype.createWritable = function (this: FileSystemFileHandle) {
      if (this.name !== 'data.json') return createWritable.call(this);
      prototype.createWritable = createWritable;
      return Promise.reject(new DOMException('The disk is full.', 'QuotaExceededError'));
    };
  });
  await workshop.menu('Save to a folder');
  await expect(page.getByText('The save stopped at moves/poke/data.json')).toBeVisible();
  expect(await movesOnDisk()).toContain('jab');

  await workshop.menu('Save to a folder');
  await expect.poll(movesOnDisk).not.toContain('jab');
  expect(await movesOnDisk()).toContain('poke');
});
