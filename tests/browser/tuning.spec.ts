import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foitinFolder, inside, png, writeFolder, zipOf } from '../library/samples';
import { saveByRenaming, serveFolder } from '../support/live';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage, stagePixels } from './room';
import { downloaded, goTo, MAGENTA, openShare, pick } from './share-room';
import { Workshop } from './workshop';

const JAB = 'moves/jab/data.json';
const ANN = foitinFolder('ann');
const jabWith = (fields: object) => JSON.stringify({ ...JSON.parse(ANN[JAB] as string), ...fields });

test('a saved file is played at the same tick, and a broken one is shown until it is mended', async ({
  page,
}) => {
  const folder = writeFolder(inside('ann', ANN));
  const jab = join(folder, 'ann', JAB);
  const server = await serveFolder(folder);
  try {
    const room = await RoomPage.open(page, `${server.url}?p1=ann&p2=ann`);
    await room.select('Guard').selectOption('All');
    await room.standAt(-45, 45);
    await room.button('Record a new slot').click();
    await room.step(2, 'KeyS');
    await page.keyboard.press('KeyR');
    await room.restart();
    await room.step(12, 'KeyJ');
    await room.button('Step back').click({ clickCount: 2 });
    // Blocked on tick 6 of 20, with 8 ticks of stun.
    await expect(room.figures).toHaveText(['6', '3', '12', '-6']);
    let loads = 0;
    page.on('load', () => loads++);

    saveByRenaming(jab, jabWith({ startup: 3, active: [4, 8], hitboxes: { '4-8': [[20, -130, 90, 30]] } }));
    await expect(room.figures).toHaveText(['4', '5', '12', '-8']);
    await expect(room.counter).toHaveText('tick 10 / 12');

    const bar = page.getByRole('alert', { name: 'Live folder' });
    writeFileSync(jab, '{"total": 20,');
    await expect(bar).toContainText(`last good version of ANN. ann/${JAB}:1: not valid JSON`);
    await expect(room.figures).toHaveText(['4', '5', '12', '-8']);
    await expectAccessible(page);

    writeFileSync(jab, jabWith({ blockstun: 16 }));
    await expect(room.figures).toHaveText(['6', '3', '12', '+2']);
    await expect(bar).toBeHidden();

    writeFileSync(join(folder, 'ann/moves/jab/frames/0000.png'), png('#ff00ff'));
    await expect.poll(() => stagePixels(page, MAGENTA)).toBeGreaterThan(500);
    await expect(room.counter).toHaveText('tick 10 / 12');
    await expect(room.select('Guard')).toHaveValue('all');
    await expect(room.group('Slot 1')).toBeVisible();
    expect(loads).toBe(0);
    await page.close();
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
});

test("a draft's patch notes follow its edits, and name a saved replay", async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.resourceType()));
  const room = await RoomPage.open(page, './?p1=alpha&p2=alpha');
  await room.standAt(-45, 45);
  await room.step(12, 'KeyJ');
  await (await openShare(room)).getByRole('button', { name: 'Save to Library' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Saved');

  const workshop = new Workshop(page);
  await workshop.copy('ALPHA');
  const { damage } = JSON.parse(readFileSync(`characters/alpha/${JAB}`, 'utf8'));
  const notes = page.getByRole('region', { name: 'Patch notes' });
  await workshop.tab('Patch');
  await expect(notes).toContainText('No changes');

  await workshop.tab('Move');
  await workshop.field('Damage').fill(`${damage + 5}`);
  await workshop.field('Damage').blur();
  await workshop.tab('Patch');
  const change = `damage ${damage} → ${damage + 5}`;
  await expect(notes.getByRole('list', { name: 'Frame data' })).toHaveText(`5P jab: ${change}`);
  await expect(notes.getByRole('list', { name: /^Replays/ })).toContainText(
    `from tick 6: player 1 ${change}`,
  );
  const save = notes.getByRole('button', { name: 'Download' });
  await save.waitFor({ timeout: 60_000 });
  expect((await downloaded(save)).buffer.toString()).toContain(`- \`5P\` jab: ${change}\n`);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'After' }).selectOption('BRAVO');
  await expect(notes.getByRole('list', { name: 'Moves added' })).toContainText('wheel_kick');
  // Only a server that watches a folder is listened to.
  expect(requests).not.toContain('eventsource');
});

test('the Library and the Workshop find an infinite, which opens in the room', async ({ page }) => {
  const files = {
    ...ANN,
    [JAB]: jabWith({ hitstun: 30, pushback: 0 }),
    'moves/spare/data.json': '{"total": 9}',
  };
  await page.goto('library/');
  await pick(page, 'Choose a zip', { name: 'ann.zip', buffer: Buffer.from(zipOf(inside('ann', files))) });
  await page.getByRole('button', { name: 'Balance checks: ANN' }).click();
  const checks = page.getByRole('region', { name: 'Balance checks' });
  await expect(checks).toContainText('an infinite combo: 5P, repeated');
  await expectAccessible(page);
  await checks.getByRole('link', { name: 'Open in the room' }).first().click();
  await expect(new RoomPage(page).counter).toHaveText(/tick\s0\s\/\s[1-9]/);

  await goTo(page, 'Library');
  await page.getByRole('link', { name: 'Edit a copy: ANN' }).click();
  await new Workshop(page).tab('Balance');
  await expect(checks).toContainText('an infinite combo: 5P, repeated');
  await expect(page.getByRole('tabpanel')).toContainText('nothing leads to the move "spare"');
  await expectAccessible(page);
});
