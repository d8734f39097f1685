import { spawnSync } from 'node:child_process';
import { join, relative } from 'node:path';
import { foitinFolder, inside, lf2Game, writeFolder, zipOf, type Files } from '../library/samples';
import { BUILT_SITE } from '../support/site';
import { expect, expectAccessible, test } from './fixtures';
import { stagePixels } from './room';
import { goTo, pick } from './share-room';
import { importZip, openStates, pausedRoom, removePack, section } from './stored-work';

const MIX = {
  ...inside('ann', foitinFolder('ann')),
  ...inside('game', lf2Game('bob')),
  'broken/manifest.json': '{\n  "id": oops\n}',
};

const folderWith = (name: string, files: Files) => writeFolder(files, test.info().outputPath(name));

test('import a folder, reload, play its characters and remove it', async ({ page }) => {
  await page.goto('library/');
  await expect(section(page, 'Bundled').getByRole('heading', { name: /alpha/i })).toBeVisible();
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
  await expectAccessible(page);

  const unneeded = { 'game/bgm/song.wma': new Uint8Array(3_000_000) };
  await pick(page, 'Choose a folder', folderWith('mix', { ...MIX, ...unneeded }));
  await expect(page.getByText('Imported 2 characters from mix.')).toBeVisible();

  await page.reload();
  const mix = section(page, 'mix');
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
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  await removePack(page, 'mix');
  await page.reload();
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
});

test('drop a folder', async ({ page, context }) => {
  await page.goto('library/');
  await expect(section(page, 'Bundled')).toBeVisible();
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [folderWith('dropped', MIX)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 700, y: 500, data });
  }
  await expect(section(page, 'dropped').getByRole('heading', { level: 3 })).toHaveText(['ANN', 'bob']);
});

test('a taken id gets a number that lasts, and other tabs see each change', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto('library/');
  await importZip(page, 'one.zip', foitinFolder('alpha'));
  await expect(section(other, 'one.zip')).toContainText('alpha-2');
  await importZip(other, 'two.zip', foitinFolder('alpha'));
  await expect(section(page, 'two.zip')).toContainText('alpha-3');
  await removePack(page, 'one.zip');
  await expect(section(other, 'one.zip')).toBeHidden();
  await expect(section(other, 'two.zip')).toContainText('alpha-3');
});

test('a cut zip gets a message and leaves nothing, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('library/');
  await pick(page, 'Choose a zip', { name: 'cut.zip', buffer: Buffer.from(zipOf(MIX).slice(0, 500)) });
  await expect(page.getByRole('alert').filter({ hasText: 'Nothing was imported' })).toContainText(
    'cut short',
  );
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('an untidy folder and its zip give the characters and the problems that the command finds', async ({
  page,
}) => {
  const ann = foitinFolder('ann');
  const untidy = {
    ...MIX,
    ...inside('Änn 2', {
      ...ann,
      'manifest.json': `\uFEFF// Mine\r\n${ann['manifest.json']}`.replace('"health"', '"helth":1,"health"'),
    }),
    'ann/.DS_Store': 'junk',
    'ann/moves/jab/frames/._0000.png': 'junk',
    'game/sprite/Thumbs.db': 'junk',
    'game/sprite/body.bmp': 'not a picture',
  };
  const folder = folderWith('untidy', untidy);
  const command = join(BUILT_SITE, '../dist/framelab.js');
  const report = JSON.parse(
    spawnSync(process.execPath, [command, 'check', folder, '--json'], { encoding: 'utf8' }).stdout,
  );
  const problems = report.problems.map(({ file, severity, line, message }) =>
    [relative(folder, file), severity, line && `line ${line}`, message].filter(Boolean).join(' '),
  );
  expect(report.characters).toHaveLength(3);

  await page.goto('library/');
  const fromWindows = Object.entries(inside('top', untidy)).map(([path, file]) => [
    path.replaceAll('/', '\\'),
    file,
  ]);
  const imports = {
    untidy: () => pick(page, 'Choose a folder', folder),
    'U.ZIP': () =>
      importZip(page, 'U.ZIP', { ...Object.fromEntries(fromWindows), '__MACOSX/top/._ann': 'junk' }),
  };
  for (const [name, start] of Object.entries(imports)) {
    await start();
    const pack = section(page, name);
    await expect(pack.getByRole('heading', { level: 3 })).toHaveText(
      report.characters.map(({ name }) => name),
    );
    await pack.getByRole('button', { name: /more file/ }).click();
    const rows = pack.locator('details li');
    await expect(rows).toHaveCount(problems.length);
    const shown = await rows.evaluateAll((all) =>
      all.map((row) => `${row.parentElement.previousElementSibling.textContent} ${row.innerText}`),
    );
    expect(shown.sort()).toEqual(problems.sort());
    await pack.getByLabel('Kind of problem').selectOption('Characters with one id (1)');
    await expect(rows).toHaveText([/listed as "ann-2"/]);
  }
});

test('hostile names stay text and break no layout, in the Library and among the save states', async ({
  page,
}) => {
  const hostile = `<img src=x onerror=alert(1)> مرحبا 格闘 ${'W'.repeat(60)}`;
  const ann = foitinFolder('ann');
  const files = {
    ...MIX,
    ...inside('ann', {
      ...ann,
      'manifest.json': JSON.stringify({ ...JSON.parse(ann['manifest.json']), name: hostile }),
    }),
  };
  async function expectTidy(what: string) {
    for (const width of [1440, 1024, 390]) {
      await page.setViewportSize({ width, height: 900 });
      const overflows = (element) => element.scrollWidth > element.clientWidth;
      for (const box of await page.locator('html, dialog > div').all())
        expect(await box.evaluate(overflows)).toBe(false);
      await page.screenshot({ path: test.info().outputPath(`${what}-${width}.png`) });
    }
    await expectAccessible(page);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  }

  await page.goto('library/');
  await importZip(page, `${hostile}.zip`, files);
  await page.getByRole('link', { name: `Open in the room: ${hostile}` }).click();
  await expect(page.getByRole('combobox', { name: 'Player 1' })).toHaveValue('ann');
  let room = await pausedRoom(page);
  await room.step(2, 'KeyJ');
  await room.button('Share').click();
  await room.button('Save to Library').click();
  await expect(page.getByRole('dialog')).toContainText('in the Library');
  await page.evaluate(() => addEventListener('pagehide', () => sessionStorage.clear()));
  room = await pausedRoom(page);
  await openStates(room);
  await page.getByLabel('Name for a new state').fill(hostile);
  await page.keyboard.press('Enter');
  await expect(room.group(hostile)).toBeVisible();
  await expectTidy('states');
  await page.keyboard.press('Escape');

  await goTo(page, 'Library');
  await expect(section(page, 'Replays')).toContainText(hostile);
  await expectTidy('library');
  await importZip(page, `${hostile}.zip`, { ...files, 'ann/manifest.json': '{' });
  await expect(page.getByRole('dialog')).toContainText('The new one lacks 1 character');
  await expectTidy('replace');
});
