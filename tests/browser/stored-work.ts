import type { Page } from '@playwright/test';
import { foitinFolder, zipOf, type Files } from '../library/samples';
import { expect } from './fixtures';
import { RoomPage } from './room';
import { goTo, pick } from './share-room';

export const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const warning = (page: Page) => section(page, 'Storage warning');

export const importZip = (page: Page, name: string, files: Files) =>
  pick(page, 'Choose a zip', { name, buffer: Buffer.from(zipOf(files)) });

export async function removePack(page: Page, name: string) {
  await page.getByRole('button', { name: `Remove ${name}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(section(page, name)).toBeHidden();
}

export const addSlots = (room: RoomPage, ...names: string[]) => {
  const slots = names.map((name) => ({ name, ruleset: 'foitin', buttons: ['P'], runs: [[2, 16]] }));
  return room.upload('Import slots', 'slots.json', JSON.stringify({ slots }));
};

export async function openStates(room: RoomPage) {
  await room.choose('State', 'All states');
  return room.page.getByRole('dialog', { name: 'Save states' });
}

async function openControls(page: Page) {
  await page.getByRole('button', { name: /^Controls/ }).click();
  return page.getByRole('dialog', { name: 'Controls' });
}

export async function bindRight(page: Page) {
  await (await openControls(page)).getByRole('button', { name: 'Right: D' }).click();
  await page.keyboard.press('Digit9');
  await page.getByRole('button', { name: 'Done' }).click();
}

export async function expectRightBound(page: Page) {
  await expect((await openControls(page)).getByRole('button', { name: 'Right: 9' })).toBeVisible();
  await page.getByRole('button', { name: 'Done' }).click();
}

/** What `makeWork` leaves, apart from settings, as the lab lists it. */
export const ALL_WORK =
  '1 character pack, 1 draft, 1 replay, 1 slot, 1 save state, 1 preset, 1 trial, 1 take, 1 trial attempt, 1 control layout';

/** Paused, since a running room would play on through the whole flow. */
export async function pausedRoom(page: Page, address?: string) {
  const room = await RoomPage.open(page, address);
  await page.keyboard.press('Space');
  return room;
}

/** Makes one of everything that the lab stores, with no page load after the first, and ends in the Workshop. */
export async function makeWork(page: Page, { isRefused = false } = {}) {
  const room = await pausedRoom(page, './?p1=alpha&p2=bravo');
  await room.tab('Combos');
  await page.getByRole('textbox', { name: 'Combo' }).fill('5P');
  await room.button('Practise').click();
  await expect(section(page, 'Trial')).toBeVisible();
  await room.restart();
  await room.step(1, 'KeyJ');
  await room.step(8);
  await expect(section(page, 'Trial')).toContainText('Cleared');
  await page.keyboard.press('KeyC');
  await room.button('Share').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('My replay');
  await room.button('Save to Library').click();
  await expect(page.getByRole('dialog')).toContainText(
    `${isRefused ? 'would not store' : 'Saved'} “My replay”`,
  );
  await room.button('Close').click();

  await room.tab('Room');
  await page.getByLabel('Name for a new preset').fill('My preset');
  await room.button('Save preset').click();
  await room.tab('Dummy');
  await room.select('Stance').selectOption('Crouch');
  await addSlots(room, 'My slot');
  await bindRight(page);

  await goTo(page, 'Library');
  await importZip(page, 'ann.zip', foitinFolder('ann'));
  await page.getByRole('link', { name: 'Edit a copy: ANN' }).click();
  await expect(section(page, 'Figures')).toBeVisible();
}

/** Uses each thing that `makeWork` made, from a fresh page. Clearing the site's data leaves no pack or replay. */
export async function expectWork(page: Page, { wasCleared = false } = {}) {
  await page.goto('library/');
  if (!wasCleared) {
    await expect(section(page, 'ann.zip')).toContainText('ANN');
    await page.getByRole('link', { name: 'Open My replay' }).click();
    await expect(section(page, 'Trial')).toContainText('5P');
    await goTo(page, 'Library');
  }
  await page.getByRole('link', { name: 'Edit: ANN (draft)' }).click();
  await expect(section(page, 'Figures')).toContainText('30');

  const room = await pausedRoom(page);
  await expect(room.select('Stance')).toHaveValue('crouch');
  await expect(room.group('My slot')).toBeVisible();
  await expectRightBound(page);
  await room.tab('Room');
  await expect(room.group('My preset')).toBeVisible();
  await room.tab('Combos');
  await expect(room.group('Trials')).toContainText('1 of 1');
  const states = await openStates(room);
  await expect(states.getByRole('group', { name: 'State 1' })).toContainText('tick 9');
  await room.group('Takes from other tabs').getByRole('button', { name: 'Open' }).click();
  await expect(room.counter).toContainText('tick 9');
}

/** Runs in the page, straight on its database, and waits for the transaction. */
export async function inDatabase<T>(page: Page, work: (store: IDBObjectStore) => IDBRequest<T> | void) {
  const run = await page.evaluateHandle(`(${work})`);
  return page.evaluate(async (work) => {
    const opening = indexedDB.open('framelab');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('records', 'readwrite');
    const request = work(transaction.objectStore('records'));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
    return request?.result as T;
  }, run);
}

export const storedKeys = (page: Page) => inDatabase(page, (store) => store.getAllKeys());

/** Lets the next write reach the database but never end, does `action`, and closes the tab in the middle. */
export async function closeWhileWriting(page: Page, action: () => Promise<unknown>) {
  const writing = await page.evaluateHandle(() => ({
    begun: new Promise((resolve) => {
      IDBTransaction.prototype.commit = function () {
        const goOn = () => (this.objectStore('records').count().onsuccess = () => resolve(goOn()));
        goOn();
      };
    }),
  }));
  await action();
  await writing.evaluate(({ begun }) => begun.then(() => true));
  await page.close();
}

/** Sets a real quota, and gives the way to lift it. */
export async function setQuota(page: Page, baseURL: string, quotaSize: number) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}
