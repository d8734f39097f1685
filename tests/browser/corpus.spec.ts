import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures';
import { RoomPage, stagePixels } from './room';
import { goTo, MAGENTA, restore } from './share-room';

/* An earlier build wrote both fixtures, from one browser's work. Never edit one to make this pass. */

async function expectLibrary(page: Page) {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  await expect(region('mine').getByRole('heading', { level: 3 })).toHaveText(['ANN', 'bob']);
  await expect(region('Replays')).toContainText('ANN vs ANN · FOITIN · 1.7 s · 1 hit, 30 damage · 1 note');
  await expect(region('Set aside')).toContainText('Damaged: 1 slot');
}

async function expectSettings(room: RoomPage) {
  const { page } = room;
  await expect(room.select('Player 2')).toHaveValue('ann');
  await expect(room.select('Guard')).toHaveValue('after-first-hit');
  await expect(room.button('Hide this tip')).toBeHidden();
  await expect(room.group('Slot 1')).toBeVisible();
  await expect.poll(() => stagePixels(page, MAGENTA)).toBeGreaterThan(1000);
  await room.tab('Room');
  await expect(room.group('Point-blank')).toBeVisible();
  await room.tab('Combos');
  await expect(room.group('Trials')).toContainText('1 of 1');

  await page.getByRole('button', { name: /^Controls/ }).click();
  await expect(room.button('Right: G')).toBeVisible();
  await expect(page.getByLabel('SOCD')).toHaveValue('last');
  await room.button('Done').click();
}

/** In both the save state and the take, a jab is pressed on tick 1 and does 30 on tick 6. */
async function expectTakes(room: RoomPage) {
  const health = room.page.getByRole('meter', { name: 'Player 2 health' });
  await room.restart();
  for (const [name, button, counter] of [
    ['State 1', 'Load', 'tick 7 / 7'],
    ['ANN vs ANN', 'Open', 'tick 10 / 10'],
  ]) {
    await room.choose('State', 'All states');
    await room.group(name).getByRole('button', { name: button }).last().click();
    await expect(room.counter).toHaveText(counter);
    await expect(health).toHaveAttribute('aria-valuenow', '970');
  }
}

async function expectAllWork(page: Page) {
  const room = new RoomPage(page);
  await expectLibrary(page);
  await goTo(page, 'Room');
  await expectSettings(room);
  await expectTakes(room);
  await page.goto('workshop/?draft=ann-draft');
  await expect(room.button('Hitbox 1 at 30, -130, 90 by 30')).toBeVisible();

  // Each kind has been read by now, and no more has been set aside.
  await goTo(page, 'Library');
  await expectLibrary(page);
  await page.getByRole('link', { name: 'Open Ann jabs' }).click();
  await expect(page.getByRole('note')).toContainText('In magenta');
}

test('records that an earlier build stored are all read', async ({ page }) => {
  await page.goto('library/');
  await expect(page.getByText('Nothing imported yet')).toBeVisible();
  await page.evaluate(
    async (text) => {
      const records = JSON.parse(text, (_, value) => {
        if (value?.$blob !== undefined) return new Blob([Uint8Array.fromBase64(value.$blob)]);
        if (value?.$bytes !== undefined) return Uint8Array.fromBase64(value.$bytes);
        return value?.$words ? Uint16Array.from(value.$words) : value;
      });
      const opening = indexedDB.open('framelab');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('records', 'readwrite');
      for (const [key, value] of records) writing.objectStore('records').put(value, key);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    await readFile('tests/fixtures/records.json', 'utf8'),
  );
  await page.reload();
  await expectAllWork(page);
});

test('a backup from an earlier build restores all of its work', async ({ page }) => {
  await page.goto('library/');
  await restore(page, 'tests/fixtures/everything.framelab-backup');
  await expectAllWork(page);
});
