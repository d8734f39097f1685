import { randomBytes } from 'node:crypto';
import { foitinFolder, lf2Game } from '../library/samples';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';
import { downloaded, goTo, restore } from './share-room';
import {
  addSlots,
  ALL_WORK,
  expectWork,
  importZip,
  inDatabase,
  makeWork,
  pausedRoom,
  removePack,
  section,
  setQuota,
  storedKeys,
  warning,
} from './stored-work';

const MEGABYTE = 2 ** 20;

// Most of these visit every page, twice.
test.slow();

test('with storage denied, every page names the unsaved work, and the export restores it', async ({
  page,
  newVisitor,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await makeWork(page, { isRefused: true });
  for (const name of ['Room', 'Frame data', 'Combos', 'Workshop', 'Library']) {
    await goTo(page, name);
    await expect(warning(page)).toContainText('does not let Framelab save');
    await expect(warning(page)).toContainText(ALL_WORK);
  }
  await expectAccessible(page);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  const backup = await downloaded(warning(page).getByRole('button', { name: 'Export my work' }));

  const other = await newVisitor();
  await other.goto('library/');
  await restore(other, backup);
  await expectWork(other);
});

test('with storage full, all work waits in memory and is saved once there is room', async ({
  page,
  context,
  baseURL,
  newVisitor,
}) => {
  const lift = await setQuota(page, baseURL, 1);
  await makeWork(page, { isRefused: true });
  await expect(warning(page)).toContainText('Browser storage is full');
  await expect(warning(page)).toContainText(ALL_WORK);
  const backup = await downloaded(warning(page).getByRole('button', { name: 'Export my work' }));
  const other = await newVisitor();
  await other.goto('library/');
  await restore(other, backup);
  await expect(section(other, 'Stored work')).toContainText(ALL_WORK);

  await lift();
  await expect(warning(page)).toBeHidden();
  await page.close();
  await expectWork(await context.newPage());
});

test('a pack that does not fit holds up no small work, and is saved when another tab makes room', async ({
  page,
  context,
  baseURL,
}) => {
  // Noise, since a browser may compress what it stores.
  const large = (name: string) => ({ ...lf2Game(name), 'data/step.wav': randomBytes(3 * MEGABYTE) });
  await setQuota(page, baseURL, 5 * MEGABYTE);
  await page.goto('library/');
  for (const name of ['ann', 'bob']) {
    await importZip(page, `${name}.zip`, large(name));
    await expect(section(page, `${name}.zip`)).toBeVisible();
  }
  await goTo(page, 'Room');
  await addSlots(new RoomPage(page), 'Small');

  const other = await context.newPage();
  await other.goto('library/');
  await expect(section(other, 'Stored work')).toContainText('1 character pack and 1 slot.');
  await expect(warning(page)).toContainText('when this tab closes: 1 character pack.');
  await removePack(other, 'ann.zip');
  await expect(section(other, 'bob.zip')).toBeVisible();
  await expect(warning(page)).toBeHidden();
});

test('when the site’s data is cleared, the tab offers what it still has', async ({
  page,
  context,
  baseURL,
}) => {
  await makeWork(page);
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(baseURL).origin, storageTypes: 'all' });
  await expect(warning(page)).toContainText('data was cleared');
  await expect(warning(page)).toContainText(
    ALL_WORK.replace('1 character pack, ', '').replace('1 replay, ', ''),
  );
  expect(await storedKeys(page)).toEqual([]);

  await warning(page).getByRole('button', { name: 'Save again' }).click();
  await expect(warning(page)).toBeHidden();
  await page.close();
  await expectWork(await context.newPage(), { wasCleared: true });
});

test('damaged records of every kind, and those of a later version, stop nothing and are all kept', async ({
  page,
  context,
}) => {
  await makeWork(page);
  await page.close();
  const tab = await context.newPage();
  await tab.goto('library/');
  await expect(section(tab, 'Stored work')).toContainText(ALL_WORK);
  const keys = await storedKeys(tab);
  const records = keys.filter(([kind]) => kind !== 'attachment');

  async function useTheLab() {
    const room = await pausedRoom(tab);
    await expect(section(tab, 'Unreadable work')).toBeVisible();
    await expect(room.select('Stance')).toHaveValue('stand');
    await room.tab('Combos');
    await expect(room.group('Trials')).toBeVisible();
    await room.choose('State', 'All states');
    await expect(tab.getByRole('dialog')).toContainText('None yet');
    await tab.keyboard.press('Escape');
    await tab.getByRole('link', { name: 'Export it in the Library' }).click();
    await expect(tab.getByText('Nothing imported yet')).toBeVisible();
  }
  const exported = async () =>
    JSON.parse(
      `${(await downloaded(section(tab, 'Set aside').getByRole('button', { name: 'Export' }))).buffer}`,
    );

  await inDatabase(tab, (store) => {
    store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      if (cursor?.value.version) cursor.update({ ...cursor.value, version: 2 });
      cursor?.continue();
    };
  });
  await useTheLab();
  await expect(section(tab, 'Set aside')).toContainText(`later version of Framelab: ${ALL_WORK}`);
  expect(await exported()).toHaveLength(records.length);
  expect(await storedKeys(tab)).toEqual(keys);

  await inDatabase(tab, (store) => {
    store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      const value = { archive: new Blob(['abc']), inputs: new Uint16Array([1, 2]) };
      if (cursor?.value.version) cursor.update({ version: 1, value });
      cursor?.continue();
    };
  });
  await useTheLab();
  await expect(section(tab, 'Set aside')).toContainText(`Damaged: ${ALL_WORK}`);
  await expectAccessible(tab);
  const pack = (await exported()).find(({ kind }) => kind === 'pack');
  expect(pack.stored.value).toEqual({
    archive: `data:application/octet-stream;base64,${btoa('abc')}`,
    inputs: [1, 2],
  });
  expect(pack.attachments).toHaveLength(
    keys.filter(([first, kind]) => first === 'attachment' && kind === 'pack').length,
  );
  expect(await storedKeys(tab)).toHaveLength(keys.length);

  await section(tab, 'Set aside').getByRole('button', { name: 'Delete' }).click();
  await tab.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(section(tab, 'Set aside')).toBeHidden();
  expect((await storedKeys(tab)).flat()).not.toContain('set-aside');
});

test('a pack whose files are damaged does not lock the room', async ({ page }) => {
  await page.goto('library/');
  await importZip(page, 'ann.zip', foitinFolder('ann'));
  await page.getByRole('link', { name: 'Open in the room: ANN' }).click();
  const room = new RoomPage(page);
  await expect(room.select('Player 1')).toHaveValue('ann');
  await inDatabase(page, (store) => {
    store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      if (cursor?.key[0] === 'attachment') cursor.update(cursor.value.slice(0, 9));
      cursor?.continue();
    };
  });
  await RoomPage.open(page);
  await expect(room.messages).toContainText('The stored copy of “ann” is damaged');
  await expect(room.select('Player 1')).toHaveValue('alpha');
});

test('persistent storage is asked for with the first import, and the Library says how that went', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let asked = 0;
    StorageManager.prototype.persist = async () => ++asked > 1;
    StorageManager.prototype.persisted = async () => asked > 1;
  });
  await page.goto('library/');
  const stored = section(page, 'Stored work');
  await expect(stored).toContainText('Nothing yet');
  await importZip(page, 'bob.zip', { ...lf2Game('bob'), 'data/step.wav': randomBytes(2 * MEGABYTE) });
  await expect(stored).toContainText(/1 character pack\.\s+2\.\d MB used.*not persistent/s);
  await stored.getByRole('button', { name: 'Ask the browser' }).click();
  await expect(stored).toContainText('Storage is persistent');
});
