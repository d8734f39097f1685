import { readFile } from 'node:fs/promises';
import { foitinFolder, inside, lf2Game, writeFolder } from '../library/samples';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage, stagePixels } from './room';
import { ANN_JABS, chooseRange, downloaded, drop, linkTo, MAGENTA, openShare, pick } from './share-room';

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

test('a link opens from the address bar, the clipboard or a text file, as a chat left it', async ({
  page,
}) => {
  const link = linkTo('two jabs');
  const room = await RoomPage.open(page, `${link.replace(/.{50}/g, '$& ')})."`);
  await expect(room.counter).toHaveText('tick 16 / 100');

  await room.button('Back to my room').click();
  const message = `> see [this](https://elsewhere.example/${link.replace(/.{50}/g, '$&\r\n> ')})!`;
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(room.counter).toHaveText('tick 16 / 100');

  await room.button('Back to my room').click();
  await drop(page, { name: 'message.txt', buffer: Buffer.from(message) });
  await expect(room.counter).toHaveText('tick 16 / 100');
  await drop(page, { name: 'cut.txt', buffer: Buffer.from(message.slice(0, 200)) });
  await expect(page.getByRole('alert')).toContainText('cut.txt: This link is cut short');
});

test('hostile text stays text in a dialog that fits each screen', async ({ page }) => {
  const room = await RoomPage.open(page, linkTo('two jabs'));
  const hostile = `<img src=x onerror=alert(1)>\u202eשלום格闘${'W'.repeat(60)}`;
  await room.button('Add a note').click();
  await page.getByRole('textbox', { name: 'Note on tick 16' }).fill(hostile.repeat(5));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('note')).toContainText(hostile);
  const dialog = await openShare(room);
  await dialog.getByRole('textbox', { name: 'Title' }).fill(hostile);
  await chooseRange(dialog, 1, 40);
  const { name } = await downloaded(room.button('Download a replay file'));
  expect(name).toMatch(/^img src=x onerror=alert\(1\) שלום格闘W+\.framelab$/);

  for (const width of [1024, 390]) {
    await page.setViewportSize({ width, height: 760 });
    for (const tab of ['Export', 'Link or file']) {
      await dialog.getByRole('tab', { name: tab }).click();
      await expect(dialog.getByRole('tabpanel').getByRole('button').first()).toBeVisible();
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await expectAccessible(page);
    }
  }
  await expect(page.locator('img[src=x]')).toHaveCount(0);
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

for (const { game, name, files, color } of [
  {
    game: 'FOITIN',
    name: 'ANN',
    files: inside('ann', foitinFolder('ann', { color: '#ff00ff' })),
    color: MAGENTA,
  },
  { game: 'LF2', name: 'bob', files: lf2Game('bob'), color: [0, 255, 0] },
]) {
  test(`a custom ${game} character travels in a link, and its art in a file`, async ({
    page,
    newVisitor,
  }) => {
    await page.goto('library/');
    await pick(page, 'Choose a folder', writeFolder(files, test.info().outputPath('mine')));
    await page.getByRole('link', { name: `Open in the room: ${name}` }).click();
    const room = new RoomPage(page);
    await room.ready();
    await room.restart();
    await room.step(3);
    const dialog = await openShare(room);
    const full = await dialog.getByRole('textbox', { name: 'Full link' }).inputValue();
    const short = await dialog.getByRole('textbox', { name: 'Short link' }).inputValue();
    await expect(dialog).toContainText(`${short.length} characters`);
    const dressed = await downloaded(room.button('Download a replay file'));
    await dialog.getByRole('checkbox', { name: 'art in the file' }).uncheck();
    const bare = await downloaded(room.button('Download a replay file'));
    expect(bare.buffer.length).toBeLessThan(dressed.buffer.length);

    const other = await RoomPage.open(await newVisitor(), short);
    await expect(other.page.getByRole('alert')).toContainText(name);
    await other.page.goto(full);
    await expect(other.counter).toHaveText('tick 3 / 3');
    await expect(other.select('Player 1')).toHaveValue(name.toLowerCase());
    await other.button('Back to my room').click();
    await expect(other.select('Player 1')).toHaveValue('alpha');
    expect(await stagePixels(other.page, color)).toBeLessThan(100);

    await drop(other.page, dressed);
    await expect(other.counter).toHaveText('tick 3 / 3');
    await expect.poll(() => stagePixels(other.page, color)).toBeGreaterThan(1000);
  });
}

test('a picked replay file opens, and a cut one harms nothing', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.tab('Room');
  await pick(page, 'Open a replay file', ANN_JABS);
  await expect(page.getByRole('note')).toContainText('In magenta');
  await drop(page, { name: 'cut.framelab', buffer: (await readFile(ANN_JABS)).subarray(0, 900) });
  await expect(page.getByRole('alert')).toContainText(/cut\.framelab: .*cut short/);
  await expect(room.counter).toHaveText('tick 16 / 100');
});

test('a range opens on its in mark with its title and notes, and stops at its out mark', async ({
  page,
  newVisitor,
}) => {
  const room = await RoomPage.open(page, linkTo('two jabs'));
  await room.button('Add a note').click();
  await page.getByRole('textbox', { name: 'Note on tick 16' }).pressSequentially('Jab, <i>then</i> wait');
  await page.keyboard.press('Enter');
  await room.reload();
  await expect(page.getByRole('note')).toContainText('Jab, <i>then</i> wait');
  await expect(room.counter).toHaveText('tick 16 / 100');

  const dialog = await openShare(room);
  await dialog.getByRole('textbox', { name: 'Title' }).fill('<b>Mine</b>');
  await chooseRange(dialog, 14, 24);
  await dialog.getByRole('checkbox', { name: 'Loop' }).uncheck();
  await expectAccessible(page);
  const link = await dialog.getByRole('textbox', { name: 'Full link' }).inputValue();

  const other = await RoomPage.open(await newVisitor(), link);
  const note = other.page.getByRole('note');
  await expect(other.page.getByRole('heading', { name: '<b>Mine</b>' })).toBeVisible();
  await expect(other.counter).toHaveText('tick 14 / 24');
  await other.step(1);
  await expect(note).toBeHidden();
  await other.step(1);
  await expect(note).toContainText('Jab, <i>then</i> wait');
  await other.button('Play').click();
  await expect(other.counter).toHaveText('tick 24 / 24');
  await expect(other.button('Play')).toBeVisible();

  await other.button('Delete note').click();
  await expect(note).toBeHidden();
  await other.button('Undo').click();
  await expect(note).toBeVisible();
});

test('a looping range comes round to its in mark', async ({ page }) => {
  const room = await RoomPage.open(page, linkTo('a looping range'));
  await room.meter.press('End');
  await expect(room.counter).toHaveText('tick 40 / 40');
  await room.button('Play').click();
  await expect(room.counter).toHaveText(/tick\s(1[2-9]|[23]\d)\s\/\s40/);
});

test('a link opens as a trial', async ({ page, newVisitor }) => {
  const room = await RoomPage.open(page);
  await room.standAt(-40, 40);
  await room.step(12, 'KeyJ');
  await room.step(3);
  const dialog = await openShare(room);
  await dialog.getByRole('textbox', { name: 'Title' }).fill('Land the jab');
  await dialog.getByRole('checkbox', { name: 'Open as a trial: 5P' }).check();
  const link = await dialog.getByRole('textbox', { name: 'Full link' }).inputValue();

  const other = await RoomPage.open(await newVisitor(), link);
  await expect(other.page.getByRole('region', { name: 'Trial' })).toContainText('5P');
  await other.page.goto(linkTo('a trial for player 2'));
  await expect(other.select('Player 1')).toHaveValue('other');
  await expect(other.page.getByRole('region', { name: 'Trial' })).toContainText('5P');
});

test('watching and exporting a replay leave it as it was', async ({ page }) => {
  const room = await RoomPage.open(page, linkTo('a dummy that blocks and punishes with a slot'));
  const played = async () => {
    await room.meter.press('Home');
    await room.step(30);
    return room.copyLink();
  };
  const before = await played();

  await room.tab('Display');
  for (const toggle of (await page.getByRole('tabpanel').getByRole('checkbox').all()).toReversed())
    await toggle.click();
  const dialog = await openShare(room);
  await dialog.getByRole('tab', { name: 'Export' }).click();
  await downloaded(room.button('Export GIF'));
  await room.button('Close').click();

  // A link holds every input, and digests of every contact and of where the fighters were.
  expect(await played()).toBe(before);
  await expect(page.getByRole('meter', { name: 'Player 1 health' })).toHaveAttribute('aria-valuenow', '970');
});
