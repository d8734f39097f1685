import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';

const cell = (page: Page, name: string | RegExp) =>
  page.getByRole('table').getByRole('button', { name, exact: true });
const proofOn = (page: Page) => page.getByRole('region', { name: 'Proof' });
const finished = (page: Page) => expect(page.getByText('Finished')).toBeVisible({ timeout: 60_000 });

test('a punish is found with its best combo, opens in the room, and is gone from further away', async ({
  page,
}) => {
  await page.goto('frames/?character=alpha&against=bravo');
  await page.getByRole('tab', { name: 'Punishes' }).click();
  // The jab is -8, and the low jab has startup 4.
  await cell(page, '2P punishes 5P: 5').click();
  await expect(proofOn(page)).toContainText('window of 5 ticks that opens on the first free tick');
  await expect(proofOn(page).getByRole('button', { name: /^2P.* damage/ })).toBeVisible();
  await finished(page);
  await expectAccessible(page);

  await proofOn(page).getByRole('link', { name: 'Open in the room' }).click();
  await expect(new RoomPage(page).timeline).toContainText('BRAVO: blockstun 8, startup 3, active');
  await page.goBack();

  await page.getByRole('spinbutton', { name: 'Distance' }).fill('5000');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/view=punishes&distance=1600$/);
  await expect(page.getByText('No move is blocked here.')).toBeVisible();
});

test('the link matrix answers to the arrow keys, and the corner adds a juggle', async ({ page }) => {
  await page.goto('frames/?character=alpha&view=links');
  await finished(page);
  await cell(page, '5K, 5P: 4').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(proofOn(page)).toContainText('A link with a window of 2 ticks, for 130 damage.');
  await expect(cell(page, /^236P, 623P/)).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Position' }).selectOption('Dummy cornered');
  await expect(cell(page, /^236P, 623P/)).toBeVisible();
});

test('a gap lists the replies that win, trade and lose in it', async ({ page }) => {
  await page.goto('frames/?character=alpha&against=bravo&view=gaps');
  // The kick is +1, so a startup of 8 leaves 7, which is the chop's.
  await cell(page, '5K, 6P: 7').click();
  const replies = page.getByRole('region', { name: 'Replies' });
  await expect(replies.getByRole('button', { name: '2P wins' })).toBeVisible();
  await expect(replies.getByRole('button', { name: '2K loses' })).toBeVisible();
  await replies.getByRole('button', { name: '5P trades' }).click();
  await expect(proofOn(page)).toContainText('both are hit');
  await expectAccessible(page);

  await cell(page, '5K, 2P: 3').click();
  await expect(replies).toContainText('A frame trap');
});

test('on a phone, a safe jump is found against the chosen reversal', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('frames/?character=alpha&against=charlie&view=wake-ups&cornered=defender');
  await page.getByRole('combobox', { name: 'Knockdown' }).selectOption('236P');
  await page.getByRole('combobox', { name: 'Reversal' }).selectOption('236236K');
  await expect(page.getByRole('heading', { name: 'Safe jumps against 236236K' })).toBeVisible();
  await finished(page);
  await page
    .getByRole('table', { name: 'Safe jumps' })
    .getByRole('button', { name: /blocked$/ })
    .first()
    .click();
  await expect(proofOn(page).getByText('the attacker recovers in time')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('an LF2 question can be stopped, and asked again', async ({ page, context }) => {
  // The worker is held back, so that the question is still open when it is stopped.
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/workers/**', (route) => held.then(() => route.continue()));
  await page.goto('frames/?character=ember&against=rime&view=punishes');
  await expect(page.getByText('Trying every timing…')).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  release();

  await page.getByRole('button', { name: 'Start again' }).click();
  await finished(page);
  await expect(cell(page, /^D>J on block/)).toBeVisible();
});
