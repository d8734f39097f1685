import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';

/** The newest row of a player's input history. */
const latestInput = (page: Page, player = 1) =>
  page
    .getByRole('list', { name: `Player ${player} inputs` })
    .getByRole('listitem')
    .first();

const expectDirection = (page: Page, name: string) =>
  expect(latestInput(page).getByRole('img')).toHaveAccessibleName(name);

const passFrames = (page: Page, count = 3) =>
  page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }, count);

async function openRoom(page: Page) {
  await page.goto('./');
  await expectDirection(page, 'neutral');
}

async function openControls(page: Page) {
  await page.getByRole('button', { name: /^Controls/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Controls' });
  await expect(dialog).toBeVisible();
  return dialog;
}

const HAT = 7;
const HAT_AT_REST = 9 / 7;
const TRIGGER = 2;
const hatAt = (position: number) => -1 + (2 * position) / 7;

/** An arcade stick with no standard layout: a drifting stick, two triggers at -1 and a hat on one axis. */
async function plugStick(page: Page) {
  await page.evaluate((rest) => {
    const axes = [0.004, -0.004, -1, -1, 0, 0, 0, rest];
    const buttons = Array.from({ length: 12 }, () => ({ pressed: false }));
    const stick = {
      id: 'Cabinet (Vendor: 0f0d Product: 0088)',
      index: 0,
      mapping: '',
      connected: true,
      axes,
      buttons,
    };
    navigator.getGamepads = () => [stick as unknown as Gamepad];
  }, HAT_AT_REST);
  await passFrames(page);
}

async function setAxis(page: Page, axis: number, value: number) {
  await page.evaluate(
    ([axis, value]) => ((navigator.getGamepads()[0]!.axes as number[])[axis] = value),
    [axis, value],
  );
  await passFrames(page);
}

test('a stick with a hat is bound, plays all eight directions, and lets go when unplugged', async ({
  page,
}) => {
  await openRoom(page);
  await plugStick(page);
  await expect(page.getByRole('list', { name: 'Player 1 inputs' }).getByRole('listitem')).toHaveCount(1);

  const dialog = await openControls(page);
  await dialog.getByLabel('Device').selectOption({ label: 'Cabinet' });
  await dialog.getByRole('button', { name: 'Bind in order' }).click();
  // The hat is mounted upside down, so none of its defaults can be right.
  for (const [name, position] of Object.entries({ Up: 4, Down: 0, Left: 2, Right: 6 })) {
    await expect(dialog.getByRole('status')).toContainText(`for ${name}.`);
    await setAxis(page, HAT, hatAt(position));
    await setAxis(page, HAT, HAT_AT_REST);
  }
  await setAxis(page, TRIGGER, 1);
  await expect(dialog.getByRole('group', { name: 'Input test' })).toContainText('P');
  await setAxis(page, TRIGGER, -1);
  await expect(dialog.getByRole('status')).toContainText('for Button 2 (K).');
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('button', { name: 'Button 1 (P): Axis 3 +' })).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Done' }).click();

  await openRoom(page);
  await plugStick(page);
  const clockwise = ['down', 'down-left', 'left', 'up-left', 'up', 'up-right', 'right', 'down-right'];
  for (const [position, name] of clockwise.entries()) {
    await setAxis(page, HAT, hatAt(position));
    await expectDirection(page, name);
  }
  await setAxis(page, TRIGGER, 1);
  await expect(latestInput(page)).toContainText('P');

  await page.evaluate(() => void (navigator.getGamepads = () => [null]));
  await expectDirection(page, 'neutral');
  await expect(latestInput(page)).not.toContainText('P');
});

test('a rebound key and the SOCD mode survive a reload, until the defaults are restored', async ({
  page,
}) => {
  await openRoom(page);
  let dialog = await openControls(page);
  await dialog.getByRole('button', { name: 'Right: D' }).click();
  await page.keyboard.press('Space');
  await expect(dialog.getByRole('status')).toHaveText('Right is now Space. It was taken from Pause or play.');
  await dialog.getByLabel('SOCD').selectOption('last');
  await dialog.getByRole('button', { name: 'Done' }).click();

  await openRoom(page);
  await page.keyboard.down('KeyA');
  await page.keyboard.down('Space');
  await expectDirection(page, 'right');
  await page.keyboard.up('Space');
  await expectDirection(page, 'left');
  await page.keyboard.up('KeyA');

  dialog = await openControls(page);
  await dialog.getByRole('button', { name: 'Restore defaults' }).click();
  await expect(dialog.getByRole('button', { name: 'Pause or play: Space' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await page.keyboard.down('KeyD');
  await expectDirection(page, 'right');
});

test('a second person plays on the arrows, which can be tried in the dialog first', async ({ page }) => {
  await openRoom(page);
  await page.getByLabel('A second person plays').check();
  const dialog = await openControls(page);
  await dialog.getByLabel('Device').selectOption({ label: 'Keyboard, second set' });
  await page.keyboard.down('ArrowUp');
  await expect(dialog.getByRole('group', { name: 'Input test' }).getByRole('img')).toHaveAccessibleName('up');
  await page.keyboard.up('ArrowUp');
  await dialog.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('tab', { name: 'Dummy' }).click();
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('KeyS');
  await expect(latestInput(page, 2).getByRole('img')).toHaveAccessibleName('right');
  await expectDirection(page, 'down');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Dummy');
});

test('losing focus lets go, and typing moves nobody', async ({ page }) => {
  await openRoom(page);
  await page.keyboard.down('KeyD');
  await expectDirection(page, 'right');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expectDirection(page, 'neutral');
  await page.keyboard.up('KeyD');

  await page.getByRole('tab', { name: 'Room' }).click();
  const field = page.getByRole('textbox', { name: 'Name for a new preset' });
  await field.pressSequentially('wasd jk, r.', { delay: 20 });
  await expect(field).toHaveValue('wasd jk, r.');
  await expect(page.getByRole('list', { name: 'Player 1 inputs' }).getByRole('listitem')).toHaveCount(3);
  await expect(page.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
});

test('Space pauses after a click on a button, and presses a button that was tabbed to', async ({ page }) => {
  await openRoom(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('Step forward').click();
  await page.keyboard.press('Space');
  await button('Pause').click();

  const tick = Number((await page.getByRole('timer').innerText()).match(/\d+/)![0]);
  await page.keyboard.press('Tab');
  await expect(button('Step forward')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.getByRole('timer')).toHaveText(`tick ${tick + 1} / ${tick + 1}`);
  await expect(button('Play')).toBeVisible();
});

test('an AZERTY keyboard plays by position and is labelled as it is printed', async ({ page, context }) => {
  await page.addInitScript(() => {
    const keyboard = {
      getLayoutMap: async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a' })),
    };
    Object.defineProperty(navigator, 'keyboard', { value: keyboard });
  });
  await openRoom(page);
  const keyboard = await context.newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
  await expectDirection(page, 'left');
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyA', key: 'q' });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyQ', key: 'a' });
  await passFrames(page);
  await expectDirection(page, 'neutral');

  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyM', key: '?', modifiers: 8 });
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Up: Z' })).toBeVisible();
});

test('a paused fighter is moved by pointer and by keyboard', async ({ page }) => {
  await openRoom(page);
  await page.keyboard.press('Space');
  const handle = page.getByRole('slider', { name: 'Player 2 position' });
  const position = async () => Number(await handle.getAttribute('aria-valuenow'));
  const start = await position();

  const { x, y, width, height } = (await handle.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 120, y + height / 2, { steps: 3 });
  expect(Math.abs((await handle.boundingBox())!.x - (x + 120))).toBeLessThan(12);
  await page.mouse.up();
  await expect(page.getByRole('timer')).toHaveText('tick 0 / 0');
  const dropped = await position();
  expect(dropped).toBeGreaterThan(start);

  await page.keyboard.press('ArrowLeft');
  await expect.poll(position).toBe(dropped - 10);
  await page.keyboard.press('End');
  await expect.poll(position).toBe(800);
  await expectAccessible(page);
});
