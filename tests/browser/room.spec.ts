import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';

/*
 * Alpha's 5K hits on tick 10 of 24 with 23 of stun and 11 of hitstop: +9, and free on tick 36.
 * Its 6P hits on tick 8 of 24 with 21 of stun: +5, and a link after 5K on 9 - 8 + 1 = 2 ticks.
 */
async function kickThenStraight(room: RoomPage, straightOn: number) {
  await room.standAt(-45, 45);
  await room.step(1, 'KeyK');
  await room.step(straightOn - 2);
  await room.step(1, 'KeyD', 'KeyJ');
  await room.step(7);
}

test('a first visit shows the keys and plays the example combo in one click', async ({ page }) => {
  const room = await RoomPage.open(page);
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText(/W\s*A\s*S\s*D\s+move/);
  await room.button('Play an example combo').click();
  await expect(page.getByRole('region', { name: 'Stage' })).toContainText('3 hits');
  await expect(room.card).toContainText('236P');

  await room.select('Player 1').selectOption('ember');
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText(/J\s+attack\s*K\s+jump\s*L\s+defend/);
  await room.button('Play an example combo').click();
  await expect(page.getByRole('region', { name: 'Stage' })).toContainText(/\d hits/);
  await expect(room.select('Player 1')).toHaveValue('ember');
});

test('lands a link by stepping and reads the advantage', async ({ page }) => {
  const room = await RoomPage.open(page);
  await kickThenStraight(room, 37);
  await expect(page.getByRole('region', { name: 'Stage' })).toContainText(/2 hits\s*130 damage/);
  await expect(room.figures).toHaveText(['8', '4', '13', '+5']);
  await expect(room.card).toContainText('hit on active tick 1 of 4');
  await expect(room.card).toContainText('Cancels into 236P');

  await room.meter.press('Home');
  await room.meter.press('PageUp');
  await expect(room.counter).toHaveText('tick 10 / 44');
  await expect(room.figures).toHaveText(['10', '3', '12', '+9']);
  await expect(room.card).toContainText(/Links into .*6P \(2[-)]/);
});

test('a link one tick late is blocked, and the meter says so', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.select('Guard').selectOption('After first hit');
  await kickThenStraight(room, 38);
  await expect(room.card).toContainText('blocked');
  await expect(room.timeline).toContainText('1 late');
});

test('a whiff has no advantage, and a blocked string shows its gap', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.standAt(-300, 300);
  await room.step(22, 'KeyJ');
  await expect(room.figures).toHaveText(['6', '3', '14', '–']);

  await room.select('Guard').selectOption('All');
  await room.standAt(-45, 45);
  await room.step(22, 'KeyJ');
  await expect(room.figures.last()).toHaveText('-8');
  await room.restart();
  await room.step(1, 'KeyJ');
  await room.step(21);
  await room.step(6, 'KeyJ');
  await expect(room.timeline).toContainText('gap 14');
});

test('enters 236P a tick at a time, with panels opened between steps', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.restart();
  for (const [input, tab] of [
    ['2', 'Room'],
    ['3', 'Display'],
    ['6', 'Moves'],
    ['6P', 'Dummy'],
  ]) {
    await room.toggle(input);
    await room.tab(tab);
    await room.button('Controls').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await room.button('Step forward').click();
  }
  await expect(room.counter).toHaveText('tick 4 / 4');
  await expect(room.card).toContainText('236P');
});

test('scrubs with the pointer, takes over, and undoes it', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.restart();
  await room.step(30);
  const { width } = (await room.meter.boundingBox())!;
  const cells = Number(await room.meter.getAttribute('aria-valuemax'));
  await room.meter.click({ position: { x: (11.5 * width) / cells, y: 40 } });
  await expect(room.counter).toHaveText('tick 12 / 30');

  await room.step(1, 'KeyJ');
  await expect(room.counter).toHaveText('tick 13 / 13');
  await room.button('Undo').click();
  await expect(room.counter).toHaveText('tick 12 / 30');
  await room.button('Redo').click();
  await expect(room.counter).toHaveText('tick 13 / 13');

  await page.keyboard.press('KeyC');
  await room.restart();
  await page.keyboard.press('KeyV');
  await expect(room.counter).toHaveText('tick 13 / 13');
  await expect(room.card).toContainText('5P');
});

test('resets to where the held direction says, and to where a fighter was dragged', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.restart();
  await room.tab('Room');
  const second = room.group('Player 2 starts').getByLabel('Position');
  await page.keyboard.press('KeyD+Backspace');
  await expect(second).toHaveValue((await second.getAttribute('max'))!);

  await room.restart('Centre');
  const before = Number(await second.inputValue());
  const { x, y, width, height } = (await page.getByLabel('Player 2 position').boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 100, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await room.restart();
  expect(Number(await second.inputValue())).toBeGreaterThan(before + 50);
});

test('keeps the take while another page is open, and goes on working afterwards', async ({ page }) => {
  const room = await RoomPage.open(page, './?p1=bravo&p2=alpha');
  await expect(room.select('Player 1')).toHaveValue('bravo');
  await room.restart();
  await room.step(9, 'KeyJ');
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(room.meter).toBeHidden();
  await page.goBack();
  await expect(room.counter).toHaveText('tick 9 / 9');
  await page.getByRole('link', { name: 'Frame data' }).click();
  await expect(room.meter).toBeHidden();
  await page.getByRole('link', { name: 'Room', exact: true }).click();
  await expect(room.counter).toHaveText('tick 9 / 9');
  await page.keyboard.press('KeyR');
  await room.step(1, 'KeyJ');
  await page.keyboard.press('KeyR');
  await expect(room.group('Slot 1')).toBeVisible();
});

test('says so when the address names nobody', async ({ page }) => {
  const room = await RoomPage.open(page, './?p1=nobody');
  await expect(page.getByRole('alert')).toContainText('no character “nobody”');
  await expect(room.select('Player 1')).toHaveValue('alpha');
});

test('performs a move from the move list', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.tab('Moves');
  await page.getByRole('button', { name: /^236P / }).click();
  await expect(room.card).toContainText(/236P.*hit on active tick/s);
});

test('plays the bundled LF2 fighters, with weapons and an inspector', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.select('Player 1').selectOption('ember');
  await expect(room.select('Player 2')).toHaveValue('rime');
  await room.restart();
  for (const input of ['5D', '6', '5A']) {
    await room.toggle(input);
    await room.step();
  }
  await expect(room.card).toContainText('D>A');
  await room.button('Play').click();
  await expect(room.card).toContainText('projectile hit');

  await room.restart();
  await room.tab('Display');
  await page.getByRole('checkbox', { name: 'Inspector' }).check();
  await room.tab('Room');
  await room.select('Place one').selectOption('Staff');
  await room.button('Place it on the floor').click();
  const frame = room.group('Player 2 starts').getByLabel('Frame');
  await frame.fill('230');
  await frame.blur();
  await room.reload();
  await room.restart();
  await room.tab('Room');
  await expect(room.button('Remove Staff')).toBeVisible();
  await expect(page.getByRole('row', { name: /^frame/ }).getByRole('cell')).toHaveText([
    '0 standing',
    '230 lying',
  ]);
  await expectAccessible(page);

  await room.select('Player 2').selectOption('charlie');
  await expect(room.select('Player 1')).toHaveValue('alpha');
});
