import type { Page } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foitinFolder, inside, lf2Game, writeFolder, zipOf, type Files } from '../library/samples';
import { expect, expectAccessible, test } from './fixtures';
import { stagePixels } from './room';

const MIX = {
  ...inside('ann', foitinFolder('ann')),
  ...inside('game', lf2Game('bob')),
  'broken/manifest.json': '{\n  "id": oops\n}',
};

const pack = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const folderWith = (name: string, files: Files) => writeFolder(files, test.info().outputPath(name));

async function choose(page: Page, button: string) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  return chooser;
}

async function importZip(page: Page, name: string, zip: Uint8Array) {
  const chooser = await choose(page, 'Choose a zip');
  await chooser.setFiles(join(folderWith('zips', { [name]: zip }), name));
}

async function remove(page: Page, name: string) {
  await page.getByRole('button', { name: `Remove ${name}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(pack(page, name)).toBeHidden();
}

test('import a folder, reload, play its characters and remove it', async ({ page }) => {
  await page.goto('library/');
  await expect(pack(page, 'Bundled').getByRole('heading', { name: /alpha/i })).toBeVisible();
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
  await expectAccessible(page);

  const unneeded = { 'game/bgm/song.wma': new Uint8Array(3_000_000) };
  await (await choose(page, 'Choose a folder')).setFiles(folderWith('mix', { ...MIX, ...unneeded }));
  await expect(page.getByText('Imported 2 characters from mix.')).toBeVisible();

  await page.reload();
  const mix = pack(page, 'mix');
  await expect(mix.getByRole('heading', { level: 3 })).toHaveText(['ANN', 'bob']);
  await expect(mix).toContainText('0.1 MB');
  await expect(mix).toContainText(/broken\/manifest\.json\s*error\s*line 2/);
  await expect(mix.locator('img').last()).toHaveJSProperty('naturalWidth', 8);
  await expectAccessible(page);

  await mix.getByRole('link', { name: 'Open in the room: bob' }).click();
  await expect.poll(() => stagePixels(page, [0, 255, 0])).toBeGreaterThan(1000);
  await page.goBack();
  await mix.getByRole('link', { name: 'Open in the room: ANN' }).click();
  await expect.poll(() => stagePixels(page, [255, 0, 0])).toBeGreaterThan(1000);
  await page.goBack();
  await mix.getByRole('link', { name: 'Frame data: ANN' }).click();
  await expect(page.getByRole('row', { name: /jab/ })).toHaveCount(1);
  await page.goBack();

  await page.getByRole('button', { name: 'Remove mix' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Keep' }).click();
  await remove(page, 'mix');
  await page.reload();
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
});

test('drop a folder', async ({ page, context }) => {
  await page.goto('library/');
  await expect(pack(page, 'Bundled')).toBeVisible();
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [folderWith('dropped', MIX)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 700, y: 500, data });
  }
  await expect(pack(page, 'dropped').getByRole('heading', { level: 3 })).toHaveText(['ANN', 'bob']);
});

test('a taken id gets a number that lasts, and other tabs see each change', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto('library/');
  await importZip(page, 'one.zip', zipOf(foitinFolder('alpha')));
  await expect(pack(other, 'one.zip')).toContainText('alpha-2');
  await importZip(other, 'two.zip', zipOf(foitinFolder('alpha')));
  await expect(pack(page, 'two.zip')).toContainText('alpha-3');
  await remove(page, 'one.zip');
  await expect(pack(other, 'one.zip')).toBeHidden();
  await expect(pack(other, 'two.zip')).toContainText('alpha-3');
});

test('a cut zip gets a message and leaves nothing, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('library/');
  await importZip(page, 'cut.zip', zipOf(MIX).slice(0, 500));
  await expect(page.getByRole('alert').filter({ hasText: 'Nothing was imported' })).toContainText(
    'cut short',
  );
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('with storage denied, an import still plays, and the page says that it is not saved', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('library/');
  await importZip(page, 'bob.zip', zipOf(lf2Game('bob')));
  await expect(page.getByText('does not let Framelab save')).toBeVisible();
  await page.getByRole('link', { name: 'Open in the room: bob' }).click();
  await expect.poll(() => stagePixels(page, [0, 255, 0])).toBeGreaterThan(1000);
});

test('with storage full, a pack waits in memory until there is room', async ({ page, context }) => {
  const megabyte = 2 ** 20;
  // Noise, since a browser may compress what it stores.
  const large = (name: string) => zipOf({ ...lf2Game(name), 'data/step.wav': randomBytes(3 * megabyte) });
  const session = await context.newCDPSession(page);
  const { origin } = new URL(test.info().project.use.baseURL!);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 5 * megabyte });
  await page.goto('library/');
  for (const name of ['ann', 'bob']) {
    await importZip(page, `${name}.zip`, large(name));
    await expect(pack(page, `${name}.zip`)).toBeVisible();
  }
  await expect(page.getByText('Browser storage is full')).toBeVisible();
  // Chromium gives a removed record's space back when it likes, so the test makes the room itself.
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await remove(page, 'ann.zip');
  await expect(page.getByText('Browser storage is full')).toBeHidden();
  await page.reload();
  await expect(pack(page, 'bob.zip')).toBeVisible();
});

test('a record that cannot be read is set aside, and exported whole', async ({ page }) => {
  await page.goto('library/');
  await expect(pack(page, 'Bundled')).toBeVisible();
  await page.evaluate(async () => {
    const opening = indexedDB.open('framelab');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('records', 'readwrite');
    const value = { name: 'later', archive: new Blob(['abc']), inputs: new Uint16Array([1, 2]) };
    writing.objectStore('records').put({ version: 99, value }, ['pack', 'x']);
    writing.objectStore('records').put(new TextEncoder().encode('abc'), ['attachment', 'pack', 'x', 0]);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  });
  await page.reload();
  await expect(pack(page, 'Set aside')).toContainText('1 saved record');
  await page.reload();
  await expect(pack(page, 'Set aside')).toContainText('1 saved record');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const value = {
    name: 'later',
    archive: `data:application/octet-stream;base64,${btoa('abc')}`,
    inputs: [1, 2],
  };
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject([
    { kind: 'pack', id: 'x', stored: { version: 99, value }, attachments: [value.archive] },
  ]);
});
