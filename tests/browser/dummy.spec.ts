import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';

const MIRROR = './?p1=alpha&p2=alpha';

/** The dummy stands on the right, so forward is to the left. */
async function recordRushPalm(room: RoomPage) {
  await room.restart('Centre');
  await room.button('Record a new slot').click();
  await room.step(2);
  await room.step(1, 'KeyS');
  await room.step(1, 'KeyS', 'KeyA');
  await room.step(1, 'KeyA', 'KeyJ');
  await room.step(2);
  await room.button('Stop and keep the slot').click();
}

async function expectSlotPlays(room: RoomPage, place: string) {
  await room.restart(place);
  await room.page.keyboard.press('KeyF');
  await room.step(3);
  // 236P has a startup of 13, and the jab that a lost motion would give has 6.
  await expect(room.timeline).toContainText('2 ALPHA: startup 12');
}

test('records a slot, which plays from either side after a reload', async ({ page }) => {
  const room = await RoomPage.open(page, MIRROR);
  await recordRushPalm(room);
  await page.getByLabel('Slot name').fill('Palm <b>rush</b>');
  await page.keyboard.press('Enter');
  await room.reload();
  await expect(room.group('Palm <b>rush</b>')).toContainText('3t');
  await expectSlotPlays(room, 'Centre');
  await expectSlotPlays(room, 'Centre, swapped');
});

test('loops a slot until told to stop', async ({ page }) => {
  const room = await RoomPage.open(page, MIRROR);
  await room.standAt(-300, 300);
  await page.keyboard.press('KeyR');
  await room.step(1, 'KeyJ');
  await page.keyboard.press('KeyR');
  await room.button('Loop').click();
  await room.restart();
  await room.step(50);
  const jabs = async () => (await room.timeline.textContent())!.split('startup 5').length - 1;
  await expect.poll(jabs).toBe(3);
  await room.button('Loop').click();
  await room.restart();
  await room.step(5);
  await expect.poll(jabs).toBe(0);
  await room.button('Play once').click();
  await expect.poll(jabs).toBe(1);
});

test('duplicates, trims, deletes and undoes', async ({ page }) => {
  const room = await RoomPage.open(page, MIRROR);
  await recordRushPalm(room);
  await room.choose('More', 'Duplicate');
  const [original, copy] = [room.group('Slot 1'), room.group('Slot 1 copy')];
  await copy.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Trim' }).click();
  await page.getByLabel('First tick').fill('3');
  await page.getByLabel('Weight in a random loop').fill('4');
  await expectAccessible(page);
  await room.button('Save').click();
  await expect(copy).toContainText('1t ×4');

  await original.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(original).toBeHidden();
  await room.messages.getByRole('button', { name: 'Undo' }).last().click();
  await room.reload();
  await expect(page.getByLabel('Slot name').first()).toHaveValue('Slot 1');

  await copy.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await room.reload();
  await expect(page.getByLabel('Slot name')).toHaveCount(1);
});

test('exports a slot, which plays on the other side in another browser', async ({ page, newVisitor }) => {
  const room = await RoomPage.open(page, MIRROR);
  await recordRushPalm(room);
  const text = await readFile(await room.download(() => room.choose('All slots', 'Export all')), 'utf8');

  const other = await RoomPage.open(await newVisitor(), MIRROR);
  await other.upload('Import slots', 'cut.json', text.slice(0, -20));
  await expect(other.page.getByRole('alert')).toContainText('cut.json');
  await other.upload('Import slots', 'slots.json', `\uFEFF// Mine\n${text}`.replaceAll('\n', '\r\n'));
  await expectSlotPlays(other, 'Centre, swapped');
});

test('a reversal punishes a blocked jab, and survives a reload with the settings', async ({ page }) => {
  const room = await RoomPage.open(page, MIRROR);
  await room.select('Guard').selectOption('All');
  await room.select('After block').selectOption('Type notation…');
  await page.keyboard.type('5Q');
  await expect(room.group('Reversals after block')).toContainText('has no move “5Q”');
  await page.getByRole('textbox', { name: 'Notation' }).fill('5P');
  await page.getByLabel('Delay in ticks').fill('2');
  await room.standAt(-45, 45);
  await room.reload();

  // The jab is -8 and takes 6 ticks, so 2 ticks of delay is the most that still punishes.
  await room.restart();
  await room.step(1, 'KeyJ');
  await room.step(20);
  const health = page.getByRole('meter', { name: 'Player 1 health' });
  await expect(health).toHaveAttribute('aria-valuenow', '1000');
  await room.step();
  await expect(health).toHaveAttribute('aria-valuenow', '970');
});

test('a preset brings back the fighters, the room and the dummy', async ({ page }) => {
  const room = await RoomPage.open(page, './?p1=bravo&p2=charlie');
  await room.select('Stance').selectOption('Crouch');
  await room.tab('Room');
  await expect(page.getByLabel('Refill health')).toBeChecked();
  await page.getByLabel('Refill health').uncheck();
  await room.group('Player 2 starts').getByLabel('Health').fill('250');
  await page.getByLabel('Name for a new preset').fill('__proto__');
  await room.button('Save preset').click();
  await page.getByLabel('Refill health').check();
  await room.tab('Dummy');
  await room.select('Stance').selectOption('Jump');
  await room.select('Player 1').selectOption('ember');
  await expect(room.select('Player 2')).toHaveValue('rime');

  await room.reload();
  await expect(room.select('Player 1')).toHaveValue('ember');
  await room.tab('Room');
  await room.group('__proto__').getByRole('button', { name: 'Load' }).click();
  await expect(room.select('Player 2')).toHaveValue('charlie');
  await expect(page.getByLabel('Refill health')).not.toBeChecked();
  await expect(page.getByRole('meter', { name: 'Player 2 health' })).toHaveAttribute('aria-valuenow', '250');
  await room.tab('Dummy');
  await expect(room.select('Stance')).toHaveValue('crouch');
});

test('runs with storage denied, and says so', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('The user denied permission to access the database.', 'SecurityError');
    };
  });
  const room = await RoomPage.open(page, MIRROR);
  await expect(page.getByText('This browser does not let Framelab save')).toBeVisible();
  await recordRushPalm(room);
  await expectSlotPlays(room, 'Centre');
});

test('a second person plays the dummy on the arrow keys', async ({ page }) => {
  const room = await RoomPage.open(page);
  await page.getByLabel('A second person plays').check();
  await room.restart();
  await room.step(1, 'ArrowUp');
  await expect(room.timeline).toContainText(/ALPHA: free\. BRAVO: movement/);
});
