import { foitinFolder, zipOf } from '../library/samples';
import { expect, expectAccessible, test } from './fixtures';
import { LANES, RollPage } from './roll';

test('jumps between contacts, zooms, and stops at or loops a range', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.jab();
  await room.button('Previous contact').click();
  await expect(room.counter).toHaveText('tick 15 / 60');

  const [first, last] = await room.shownOn(room.meter);
  await room.button('Zoom in on the meter').click();
  const [from, to] = await room.shownOn(room.meter);
  expect(to - from + 1).toBe(Math.round((last - first + 1) / 1.5));

  await room.keys('KeyZ', 'Period', 'Period', 'Period', 'KeyX');
  await expect(room.group('Range')).toContainText('15–18');
  await room.bar.press('Home');
  await room.button('Play').click();
  await expect(room.counter).toHaveText('tick 18 / 60');
  await expect(room.button('Play')).toBeVisible();

  await room.button('Loop the range').click();
  await room.button('Play').click();
  const seen = await room.bar.evaluate(async (bar) => {
    const ticks = [];
    while (ticks.length < 30) {
      await new Promise(requestAnimationFrame);
      ticks.push(Number(bar.ariaValueNow));
    }
    return ticks;
  });
  expect([...new Set(seen)].sort()).toEqual([15, 16, 17, 18]);
  await expectAccessible(page);
});

test('scrubs and zooms a take of three hours, which survives a reload', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.tab('Room');
  const inputs = [
    [640_000, ''],
    [1, 'P'],
    [7999, ''],
  ];
  const scenario = {
    version: 1,
    players: [
      { character: 'alpha', x: -40, inputs },
      { character: 'bravo', x: 40 },
    ],
    ticks: 648_000,
  };
  await room.upload('Import scenario', 'long.json', JSON.stringify(scenario));
  await expect(room.counter).toContainText('/ 648000');
  await room.expectContacts(640_006);

  for (let press = 0; press < 8; press++) await room.bar.press('ArrowUp');
  const [from, to] = await room.shownOn(room.bar);
  expect(to - from).toBeLessThan(1100);
  await room.bar.click();
  const tick = Number(await room.bar.getAttribute('aria-valuenow'));
  expect(Math.abs(tick - (from + to) / 2)).toBeLessThan(3);

  await page.reload();
  await expect(room.counter).toHaveText(`tick ${tick} / 648000`);
});

test('takes over the other side after a count-in, against the recording', async ({ page }) => {
  await page.clock.install();
  const room = await RollPage.at(page);
  await room.jab();
  await room.meter.press('Home');
  await room.step(5);
  await page.clock.pauseAt(Date.now() + 600_000);
  await room.choose('Ways to take over', 'Play BRAVO against the recording');
  await page.keyboard.down('KeyD');
  await page.clock.runFor(1000);
  await expect(page.getByText('ALPHA repeats its recording')).toBeVisible();
  await expect(room.counter).toHaveText('tick 5 / 5');
  await page.clock.runFor(600);
  await expect(room.timeline).toContainText(/ALPHA: startup 5.*BRAVO: blockstun/);
  await page.keyboard.up('KeyD');
  await room.keys('Space', 'Control+z');
  await expect(room.counter).toHaveText('tick 5 / 60');

  await room.choose('Ways to take over', 'Play BRAVO against the dummy');
  await room.keys('Space');
  await room.step(12);
  await expect(room.timeline).toContainText('ALPHA: free');
});

test('named states are stored, and loading one can be undone', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.jab();
  await room.keys('KeyQ');
  await room.choose('State', 'All states');
  await page.getByLabel('Name for a new state').fill('<b>Jab</b>');
  await room.keys('Enter');
  await room.group('<b>Jab</b>').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(room.group('<b>Jab</b>')).toContainText('tick 15');
  await expectAccessible(page);
  await room.keys('Escape');

  await room.select('Player 1').selectOption('ember');
  await expect(room.counter).toHaveText('tick 0 / 0');
  await room.reload();
  await room.restart();
  await room.keys('KeyV');
  await expect(room.counter).toHaveText('tick 15 / 15');
  await expect(room.card).toContainText('hit');
  await room.keys('Control+z');
  await expect(room.select('Player 1')).toHaveValue('ember');
});

test('each tab keeps its own take through a reload, and a link replaces neither', async ({
  page,
  context,
}) => {
  const room = await RollPage.at(page);
  await room.jab();
  const link = await room.copyLink();

  const other = await RollPage.at(await context.newPage(), './?p1=ember');
  await other.restart();
  await other.step(3, 'KeyD');
  await other.drag([2.5, LANES.up]);
  await other.page.reload();
  await expect(other.counter).toHaveText('tick 3 / 3');

  await other.page.goto(link);
  await expect(other.counter).toHaveText('tick 60 / 60');
  await other.step(2);
  await other.page.reload();
  await expect(other.counter).toHaveText('tick 62 / 62');
  await other.button('Back to my room').click();
  await expect(other.counter).toHaveText('tick 3 / 3');
  await expect(other.select('Player 1')).toHaveValue('ember');

  await page.bringToFront();
  await page.reload();
  await expect(room.counter).toHaveText('tick 60 / 60');
  await room.expectContacts(15);
  await room.choose('State', 'All states');
  await room.group('Takes from other tabs').getByRole('button', { name: 'Open' }).click();
  await expect(room.counter).toHaveText('tick 3 / 3');
});

test('a take outlives a change to its fighter, and its removal', async ({ page }) => {
  async function inLibrary(removed: string | null, added?: { name: string; damage: number }) {
    await page.goto('library/');
    if (removed) {
      await page.getByRole('button', { name: `Remove ${removed}` }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
      await expect(page.getByText('Nothing imported yet')).toBeVisible();
    }
    if (!added) return;
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a zip' }).click();
    const buffer = Buffer.from(zipOf(foitinFolder('ann', added)));
    await (await chooser).setFiles({ name: `${added.name}.zip`, mimeType: 'application/zip', buffer });
    await expect(page.getByText('Imported 1 character')).toBeVisible();
  }
  const damage = (points: number) => expect(page.getByText(`${points} damage`)).toBeVisible();

  await inLibrary(null, { name: 'old', damage: 30 });
  const room = await RollPage.at(page, './?p1=ann&p2=ann');
  await room.jab();
  await room.keys('KeyQ', 'KeyC');
  await expect(room.messages).toContainText('Saved “State 1”');

  await inLibrary('old', { name: 'new', damage: 45 });
  await page.goto('./');
  await expect(room.messages).toContainText('ANN changed since this take was played');
  await damage(45);
  await room.keys('KeyV');
  await expect(page.getByText('This take is from before ANN changed')).toBeVisible();
  await damage(30);
  await room.button('Back to my room').click();

  await inLibrary('new');
  await page.goto('./');
  await expect(page.getByText('This take is from before ANN left the Library')).toBeVisible();
  await damage(45);
});
