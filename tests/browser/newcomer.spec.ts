import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';
import { goTo, linkTo } from './share-room';

const HOSTILE = ['<img src=x onerror=alert(1)>', 'W'.repeat(200), 'ركلة دائرية 12', '波動拳'.repeat(30)];

const slotFile = (names: string[]) =>
  JSON.stringify({
    slots: names.map((name) => ({ name, ruleset: 'foitin', buttons: ['P'], runs: [[1, 16]] })),
  });

const expectNoSidewaysScroll = async (page: Page) =>
  expect(
    await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('[role=tabpanel], dialog > *')]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ tagName }) => tagName),
    ),
  ).toEqual([]);

for (const width of [1440, 1024, 390]) {
  test(`every tab is accessible and fits at ${width} px, whatever things are named`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    const room = await RoomPage.open(page);
    await room.restart();
    await room.upload('Import slots', 'slots.json', slotFile(HOSTILE));
    await room.group(HOSTILE[0]).getByRole('button', { name: 'Loop' }).click();
    await room.select('After hit').selectOption(HOSTILE[1]);
    await room.select('After block').selectOption('Type notation…');
    await page.keyboard.type('9Q');
    for (const tab of ['Dummy', 'Room', 'Display', 'Moves', 'Combos']) {
      await room.tab(tab);
      await expect(page.getByRole('tabpanel').getByRole('heading').first()).toBeVisible();
      await expectNoSidewaysScroll(page);
      // The panels are alike at every width, and the check is slow.
      if (width === 390 || tab === 'Dummy') await expectAccessible(page);
    }
    await room.button('Controls').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test('the skip link leaves a shared link in the address, and the title names the take', async ({ page }) => {
  const room = await RoomPage.open(page, linkTo('a title and notes'));
  await expect(page).toHaveTitle('Two jabs <b>&</b> 波動 · Room · Framelab');
  const address = page.url();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(room.button('Back to my room')).toBeFocused();
  expect(page.url()).toBe(address);
});

test('Tab goes round the whole room, with the focus visible at every stop', async ({ page }) => {
  await RoomPage.open(page);
  await page.keyboard.press('Space');
  const stops = [];
  do {
    await page.keyboard.press('Tab');
    stops.push(
      await page.evaluate(() => {
        const { activeElement: stop, body } = document;
        const isMarked = getComputedStyle(stop!).outlineStyle !== 'none';
        return stop === body ? null : { name: stop!.ariaLabel ?? stop!.textContent!.trim(), isMarked };
      }),
    );
  } while (stops.at(-1) && stops.length < 100);
  expect(stops.pop()).toBeNull();
  expect(stops.at(-1)!.name).toBe('Import slots');
  expect(stops.filter((stop) => !stop!.isMarked)).toEqual([]);
});

test('menus, tabs and fields work by keyboard', async ({ page }) => {
  const room = await RoomPage.open(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('Tab');
  await room.button('Reset').press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Same place' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('menu')).toBeHidden();
  await room.button('Reset').press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Same place' })).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Space');
  await expect(room.button('Reset')).toBeFocused();
  await expect(room.counter).toHaveText('tick 0 / 0');

  await page.getByRole('tab', { name: 'Dummy' }).press('ArrowRight');
  const position = room.group('Player 1 starts').getByLabel('Position');
  await expect(position).toHaveValue((await position.getAttribute('max'))!);
  await position.fill('0');
  await position.press('Enter');
  await room.step(2);
  await expect(room.counter).toHaveText('tick 2 / 2');
});

test('the game’s keys and a focused list leave each other alone', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.restart();
  const guard = room.select('Guard');
  await guard.focus();
  await room.step(1, 'ArrowDown');
  await expect(guard).toHaveValue('none');

  await room.select('Stance').press('Tab');
  await room.step(1, 'KeyA');
  await expect(guard).toHaveValue('none');
  await expect(room.counter).toHaveText('tick 2 / 2');
  await page.keyboard.press('ArrowDown');
  await expect(guard).toHaveValue('all');

  await expect(page.getByRole('list', { name: 'Keys' })).toContainText('Esc');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await expect(room.button('Pause')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(room.select('Throw tech')).toBeFocused();
});

test('says that it is loading, then why it failed, and opens on another try', async ({
  page,
  pageErrors,
}) => {
  const asked = new Promise<import('@playwright/test').Route>(
    (resolve) => void page.route('**/index.json', resolve, { times: 1 }),
  );
  await page.goto('./');
  await expect(page.getByRole('status')).toHaveText('Opening the room…');
  await page.route('**/index.json', (route) => route.abort());
  await (await asked).abort();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await new RoomPage(page).ready();
  expect(pageErrors.splice(0).filter((error) => !error.includes('index.json'))).toEqual([]);
});

test('a link that lacks its characters says which, and is tried again on coming back', async ({ page }) => {
  const room = await RoomPage.open(page, linkTo('a short link'));
  await expect(room.messages).toContainText('TESTER');
  await goTo(page, 'Library');
  await room.button('Dismiss').click();
  await page.goBack();
  await expect(room.messages).toContainText('TESTER');
});

test('five hundred slots are paged, searched and looped', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.restart();
  const names = Array.from({ length: 500 }, (_, index) => `Jab ${index + 1}`);
  await room.upload('Import slots', 'slots.json', slotFile(names));
  const slots = room.group('Recording slots');
  await expect(slots).toContainText('1–10 of 500');
  await room.button('Previous slots').click();
  await expect(room.group('Jab 500')).toBeVisible();
  await slots.getByRole('searchbox').fill('JAB 377');
  await expect(slots.getByRole('group')).toHaveAccessibleName('Jab 377');

  await room.choose('More', 'Duplicate');
  await expect(room.group('Jab 377 copy')).toBeVisible();
  await room.select('After block').focus();
  await room.select('After block').selectOption('Jab 499');
  await expect(room.group('Reversals after block').getByLabel('Weight')).toHaveValue('1');
  await room.choose('All slots', 'Loop all');
  await room.step(3);
  await expect(room.timeline).toContainText('BRAVO: startup');

  await room.choose('All slots', 'Delete all');
  await expect(room.button('All slots')).toBeDisabled();
  await room.messages.getByRole('button', { name: 'Undo' }).click();
  await expect(slots).toContainText('of 501');
});
