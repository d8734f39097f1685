import { foitinFolder, inside } from '../library/samples';
import { expect, test } from './fixtures';
import { RoomPage } from './room';
import { downloaded, linkTo, pick, restore } from './share-room';
import {
  addSlots,
  bindRight,
  closeWhileWriting,
  expectRightBound,
  importZip,
  inDatabase,
  openStates,
  pausedRoom,
  section,
  storedKeys,
} from './stored-work';

test('two tabs keep each other’s settings, and share their slots and bindings at once', async ({
  page,
  context,
}) => {
  const [one, two] = [await pausedRoom(page), await pausedRoom(await context.newPage())];
  await one.select('Guard').selectOption('All');
  await two.select('Stance').selectOption('Crouch');
  await expect(two.select('Guard')).toHaveValue('none');
  await addSlots(one, 'From one');
  await addSlots(two, 'From two');
  await one.group('From two').getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(two.group('From two')).toBeHidden();
  await expect(two.group('From one')).toBeVisible();
  await bindRight(page);
  await expectRightBound(two.page);

  await one.tab('Room');
  await page.getByLabel('Refill health').uncheck();
  await two.select('Player 2').selectOption('charlie');
  await two.restart();
  await two.step(2, 'KeyJ');
  await two.reload();
  await expect(two.counter).toHaveText('tick 2 / 2');

  const third = await pausedRoom(await context.newPage());
  await expect(third.select('Guard')).toHaveValue('all');
  await expect(third.select('Stance')).toHaveValue('crouch');
  await expect(third.select('Player 2')).toHaveValue('charlie');
  await third.tab('Room');
  await expect(third.page.getByLabel('Refill health')).not.toBeChecked();
});

test('a closed tab’s take is kept to its last tick, and a link’s once it has been changed', async ({
  context,
}) => {
  async function playAndClose(address: string, play: (room: RoomPage) => Promise<void>) {
    const page = await context.newPage();
    await page.clock.install();
    const room = await RoomPage.open(page, address);
    await play(room);
    // The keeper is fetched with the first input. With the clock stopped, only closing can store what follows.
    await page.waitForFunction(() => sessionStorage.length > 0);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    await room.step(3);
    const closed = page.waitForEvent('close');
    await page.close({ runBeforeUnload: true });
    await closed;
    await page.clock.resume();
  }
  await playAndClose('./', (room) => room.restart().then(() => room.step(2, 'KeyJ')));
  await playAndClose(linkTo('an LF2 punch'), (room) => room.meter.press('End'));
  await playAndClose(linkTo('an LF2 punch'), (room) =>
    room.meter.press('End').then(() => room.step(1, 'KeyD')),
  );

  const room = await pausedRoom(await context.newPage());
  await openStates(room);
  const takes = room.group('Takes from other tabs').getByRole('group');
  await expect(takes).toHaveText([/44 ticks.*from a shared link/, /5 ticks/]);
  await takes.last().getByRole('button', { name: 'Open' }).click();
  await expect(room.counter).toContainText('tick 5');
});

test('no take is dropped however many there are, until the user deletes it', async ({ page, context }) => {
  const first = await pausedRoom(page);
  await first.restart();
  await first.step(2, 'KeyJ');
  await expect.poll(async () => (await storedKeys(page)).flat()).toContain('take');
  await inDatabase(page, (store) => {
    store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      const at = cursor?.key.indexOf('take') + 1;
      if (at && !cursor.key[at].startsWith('copy'))
        for (let copy = 0; copy < 29; copy++) store.put(cursor.value, cursor.key.with(at, `copy ${copy}`));
      cursor?.continue();
    };
  });

  const room = await pausedRoom(await context.newPage());
  const dialog = await openStates(room);
  const takes = room.group('Takes from other tabs').getByRole('group');
  await dialog.getByRole('button', { name: 'Delete the 22 older takes' }).click();
  await expect(dialog.getByRole('button', { name: 'Show more' })).toBeHidden();
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await dialog.getByRole('button', { name: 'Show more' }).click();
  await expect(takes).toHaveCount(30);
  await takes.last().getByRole('button', { name: 'Open' }).click();
  await expect(room.counter).toContainText('tick');
  await expect(room.messages).not.toContainText('damaged');
});

test('a cancelled import leaves nothing, and the next one works', async ({ page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/import-worker*', (route) => released.then(() => route.continue()));
  await page.goto('library/');
  await importZip(page, 'ann.zip', foitinFolder('ann'));
  await page.getByRole('button', { name: 'Cancel' }).click();
  release();
  await importZip(page, 'bob.zip', foitinFolder('bob'));
  await expect(section(page, 'bob.zip')).toBeVisible();
  const packs = (await storedKeys(page)).map((key) => key[key.indexOf('pack') + 1]);
  expect(new Set(packs).size).toBe(1);
});

test('a tab closed while it writes an import, a re-import, slots or a restore changes nothing', async ({
  page,
  context,
  newVisitor,
}) => {
  const packOf = (damage: number) => ({
    ...inside('ann', foitinFolder('ann', { damage })),
    ...inside('bob', foitinFolder('bob')),
  });
  const elsewhere = await newVisitor();
  await elsewhere.goto('library/');
  await importZip(elsewhere, 'theirs.zip', foitinFolder('cy'));
  await expect(section(elsewhere, 'theirs.zip')).toBeVisible();
  const backup = await downloaded(elsewhere.getByRole('button', { name: 'Export everything' }));

  await page.goto('library/');
  await importZip(page, 'mine.zip', packOf(30));
  await expect(section(page, 'mine.zip')).toBeVisible();
  const before = await storedKeys(page);

  const confirm = (tab, name: string) => tab.getByRole('dialog').getByRole('button', { name }).click();
  for (const [address, action] of [
    ['library/', (tab) => importZip(tab, 'other.zip', foitinFolder('dee'))],
    ['library/', (tab) => importZip(tab, 'mine.zip', packOf(45)).then(() => confirm(tab, 'Replace'))],
    ['library/', (tab) => pick(tab, 'Restore a backup', backup).then(() => confirm(tab, 'Restore'))],
    ['./', (tab) => addSlots(new RoomPage(tab), 'One', 'Two')],
  ]) {
    const tab = await context.newPage();
    await tab.goto(address);
    await closeWhileWriting(tab, () => action(tab));
    expect(await storedKeys(page)).toEqual(before);
  }
  await restore(page, backup);
  await expect(section(page, 'theirs.zip')).toBeVisible();
});

test('a re-import replaces its pack, under the same ids, and an open room follows', async ({
  page,
  context,
}) => {
  await page.goto('library/');
  await importZip(page, 'mine.zip', foitinFolder('alpha', { damage: 30 }));
  await expect(section(page, 'mine.zip')).toContainText('alpha-2');
  const before = await storedKeys(page);
  const room = await pausedRoom(await context.newPage(), './?p1=alpha-2&p2=alpha-2');
  await room.standAt(-40, 40);
  await room.step(1, 'KeyJ');
  await room.step(8);
  await expect(room.page.getByText('30 damage')).toBeVisible();

  await importZip(page, 'mine.zip', foitinFolder('alpha', { damage: 45 }));
  await page.getByRole('button', { name: 'Replace' }).click();
  await expect(room.page.getByText('45 damage')).toBeVisible();
  await expect(section(page, 'mine.zip')).toContainText('alpha-2');
  expect((await storedKeys(page)).filter((key) => key.includes('pack'))).toHaveLength(before.length);

  await importZip(page, 'mine.zip', foitinFolder('alpha'));
  await page.getByRole('button', { name: 'Keep both' }).click();
  await expect(section(page, 'mine.zip')).toContainText([/alpha-3/, /alpha-2/]);
});
