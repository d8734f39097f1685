import { readFile } from 'node:fs/promises';
import { foitinFolder, inside, writeFolder } from '../library/samples';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';

/** A blocked jab, -8, shown two ticks before the end of the take. */
async function blockedJab(room: RoomPage) {
  await room.select('Guard').selectOption('All');
  await room.standAt(-45, 45);
  await room.step(12, 'KeyJ');
  await room.button('Step back').click({ clickCount: 2 });
}

async function expectBlockedJab(room: RoomPage) {
  await expect(room.counter).toHaveText('tick 10 / 12');
  await expect(room.button('Play')).toBeVisible();
  await expect(room.figures).toHaveText(['6', '3', '14', '-8']);
}

test('a link opens in a clean browser on the same tick, with the same result', async ({
  page,
  newVisitor,
}) => {
  const room = await RoomPage.open(page);
  await blockedJab(room);
  const link = await room.copyLink();
  await expect(room.messages).toContainText(`${link.length} characters`);

  const other = await RoomPage.open(await newVisitor(), link);
  await expectBlockedJab(other);
  await expect(other.select('Guard')).toHaveValue('all');
  await expectAccessible(other.page);
  await other.reload();
  await expectBlockedJab(other);
});

test("a link pasted into an open room leaves the recipient's own set-up alone", async ({
  page,
  newVisitor,
}) => {
  const room = await RoomPage.open(page);
  await blockedJab(room);
  const link = await room.copyLink();

  const other = await RoomPage.open(await newVisitor());
  await other.select('Player 1').selectOption('charlie');
  await other.select('Guard').selectOption('Random');
  await other.page.goto(link);
  await expectBlockedJab(other);
  await other.select('Guard').selectOption('None');
  await other.restart('Left corner');

  await other.reload();
  await expect(other.select('Player 1')).toHaveValue('charlie');
  await expect(other.select('Guard')).toHaveValue('random');
  await other.page.goto(link);
  await other.button('Back to my room').click();
  await expect(other.select('Player 1')).toHaveValue('charlie');
});

test('a cut or altered link gets a message and harms nothing', async ({ page, newVisitor }) => {
  const room = await RoomPage.open(page);
  await blockedJab(room);
  const link = await room.copyLink();

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText(/link.*cut/i);
  await expectBlockedJab(room);

  const altered = link.slice(0, -12) + (link.at(-12) === 'A' ? 'B' : 'A') + link.slice(-11);
  const other = await RoomPage.open(await newVisitor(), altered);
  await expect(other.page.getByRole('alert')).toContainText(/link/i);
  await expect(other.select('Guard')).toHaveValue('none');
});

test('shows the link when the clipboard is refused', async ({ page, newVisitor }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  const room = await RoomPage.open(page);
  await blockedJab(room);
  await room.button('Copy link').click();
  await expect(page.getByRole('dialog')).toContainText('did not allow copying');
  await expectAccessible(page);
  const link = await page.getByRole('textbox', { name: 'Full link' }).inputValue();
  await expectBlockedJab(await RoomPage.open(await newVisitor(), link));
});

test('exports the take as a scenario, and imports it', async ({ page }) => {
  const room = await RoomPage.open(page);
  await blockedJab(room);
  await room.tab('Room');
  const text = await readFile(await room.download(() => room.button('Export scenario').click()), 'utf8');
  await room.select('Player 1').selectOption('bravo');

  await room.upload('Import scenario', 'typo.json', text.replace('"ticks"', '"tiks"'));
  await expect(page.getByRole('alert')).toContainText('typo.json');
  await room.upload('Import scenario', 'jab.json', text.replace('"alpha"', '"characters/alpha/"'));
  await expect(room.counter).toHaveText('tick 0 / 12');
  await room.step(10);
  await expectBlockedJab(room);
});

test('offers a short link too when a character has to travel in the full one', async ({
  page,
  newVisitor,
}) => {
  await page.goto('library/');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a folder' }).click();
  await (
    await choosing
  ).setFiles(writeFolder(inside('ann', foitinFolder('ann')), test.info().outputPath('mine')));
  await page.getByRole('link', { name: 'Open in the room: ANN' }).click();
  const room = new RoomPage(page);
  await room.ready();
  await room.restart();
  await room.step(3, 'KeyJ');
  await room.button('Copy link').click();
  const full = await page.getByRole('textbox', { name: 'Full link' }).inputValue();
  const short = await page.getByRole('textbox', { name: 'Short link' }).inputValue();

  const other = await RoomPage.open(await newVisitor(), short);
  await expect(other.page.getByRole('alert')).toContainText('ANN');
  await other.page.goto(full);
  await expect(other.counter).toHaveText('tick 3 / 3');
  await expect(other.select('Player 1')).toHaveValue('ann');
  await other.button('Back to my room').click();
  await expect(other.select('Player 1')).toHaveValue('alpha');
});
