import { unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { ciphered, deciphered } from '../editor/cipher';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';
import { editImported, Workshop } from './workshop';

const JAB = 'moves/jab/data.json';
const jabText = readFileSync(`characters/alpha/${JAB}`, 'utf8');
const jab = JSON.parse(jabText);
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

const contents = (zip: Uint8Array) =>
  new Map(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path.replace(/^[^/]+\//, ''), text(bytes)]));

// Each flow copies a whole fighter into the browser's storage.
test.slow();

test('boxes and timing are dragged, keyed, undone, and kept through a reload', async ({ page }) => {
  const workshop = new Workshop(page);
  await workshop.copy('ALPHA');
  await expectAccessible(page);
  const [x, y, w, h] = jab.hitboxes['6-8'][0];
  const onHit = await workshop.figureValue('on hit');

  await workshop.mark('Hitbox 1').focus();
  await page.keyboard.press('Control+ArrowRight');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(workshop.mark('Hitbox 1')).toHaveAccessibleName(
    `Hitbox 1 at ${x + 10}, ${y}, ${w} by ${h + 1}`,
  );

  const scale = (await workshop.mark('Hitbox 1').boundingBox())!.width / w;
  await workshop.drag(page.locator('[data-grip="1,0"]'), 20 * scale);
  await expect(workshop.field('w', 'Hitbox 1')).toHaveValue(String(w + 20));
  await page.keyboard.press('Control+z');
  await expect(workshop.field('w', 'Hitbox 1')).toHaveValue(String(w));

  await page.getByRole('combobox', { name: 'Edit' }).selectOption('This tick only');
  await workshop.button('Draw Hurtbox').click();
  await workshop.drag(page.locator('.surface'), 40, 30);
  await expect(page.getByRole('group', { name: 'Hurtbox 5' })).toContainText('tick 6');
  await page.keyboard.press('.');
  await expect(workshop.mark('Hurtbox 5')).toBeHidden();

  // Two ticks later, with the total as it was, leaves two ticks less to recover in.
  const edge = (name: string) => page.getByRole('slider', { name });
  const cell =
    ((await edge('Last active tick').boundingBox())!.x - (await edge('End of startup').boundingBox())!.x) / 3;
  await workshop.drag(edge('End of startup'), 2 * cell);
  await expect(workshop.figure('startup')).toHaveText('8');
  expect(await workshop.figureValue('on hit')).toBe(onHit + 2);

  await workshop.saved();
  await page.reload();
  await workshop.opened();
  await expect(workshop.figure('startup')).toHaveText('8');
  await expect(page.getByRole('group', { name: 'Hitbox 1' })).toContainText('ticks 8-10');

  await workshop.menu('Delete this draft');
  await workshop.button('Delete').click();
  await expect(page.getByRole('region', { name: 'Your drafts' })).toContainText('None yet');
  await expectAccessible(page);
});

test('a wrong value is named and keeps the last good fighter; forms bind a new move', async ({
  page,
  context,
}) => {
  const workshop = new Workshop(page);
  await workshop.copy('ALPHA');
  await workshop.tab('Move');
  await workshop.field('Damage').fill('lots');
  await expect(workshop.field('Damage')).toHaveAccessibleDescription('“lots” is not a number.');
  await workshop.field('Damage').fill('41');
  await expect(workshop.figure('damage')).toHaveText('41');
  await workshop.field('Active').fill('6, 99');
  await expect(workshop.field('Active')).toHaveAccessibleDescription(/ends on tick 99/);
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('last good version');
  await expect(workshop.figure('active')).toHaveText('3');
  await expectAccessible(page);

  await workshop.saved();
  const other = new Workshop(await context.newPage());
  await other.page.goto(page.url());
  await other.opened();
  await expect(other.figure('damage')).toHaveText('41');
  await page.bringToFront();
  await workshop.button('Undo').click();
  await expect(other.page.getByText('No problems.')).toBeVisible();
  await other.page.close();

  await workshop.menu('Copy move', 'Edit moves');
  await workshop.answer('hook');
  await workshop.tab('Fighter');
  await workshop.field('Normals: new key').fill('1P');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Figures' }).getByRole('heading')).toHaveText('1P hook');
  await expectAccessible(page);
});

test('the room’s take is replayed after each edit, and a link carries the draft', async ({
  page,
  newVisitor,
}) => {
  const workshop = new Workshop(page);
  await workshop.copy('ALPHA');
  await workshop.button('Play in the room').click();
  const room = new RoomPage(page);
  await room.ready();
  await room.standAt(-50, 50);
  await room.step(1, 'KeyJ');
  await room.step(7);

  await page.getByRole('link', { name: 'Workshop' }).click();
  await page.getByRole('link', { name: 'Edit: ALPHA (draft)' }).click();
  const live = page.getByRole('region', { name: 'Live game' });
  await expect(live).toContainText(`1 hit, ${jab.damage} damage`);
  await workshop.tab('Move');
  await workshop.field('Damage').fill('77');
  await expect(live).toContainText(`1 hit, 77 damage, longest combo 1. Was 1 hit, ${jab.damage} damage`);
  await expect(live).toContainText('8 / 8');

  await page.getByRole('link', { name: 'Room', exact: true }).click();
  await expect(room.counter).toContainText('8 / 8');
  await expect(page.getByRole('region', { name: 'Stage' })).toContainText('77 damage');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await workshop.button('Copy link').click();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain('#r=');
  const friend = await RoomPage.open(await newVisitor(), await clipboard());
  await expect(friend.page.getByRole('region', { name: 'Stage' })).toContainText('77 damage');
});

test('an imported, ciphered LF2 fighter is edited, exported and saved to a folder', async ({ page }) => {
  const source = readFileSync('characters/lf2-pack/data/ember.txt');
  const dat = ciphered(source);
  // The browser's private file system stands in for the folder that a user would pick.
  await page.addInitScript(() =>
    Object.assign(window, { showDirectoryPicker: () => navigator.storage.getDirectory() }),
  );
  const workshop = await editImported(page, zipSync({ 'data/hero.dat': dat }));
  const startup = await workshop.figureValue('startup');

  await workshop.field('wait').focus();
  await page.keyboard.press('ArrowUp');
  await expect(workshop.figure('startup')).toHaveText(String(startup + 1));
  await page
    .getByRole('region', { name: 'Graph of frames' })
    .getByRole('button', { name: /^Frame 61/ })
    .click();
  await workshop.mark('itr 1').press('ArrowLeft');
  await workshop.tab('Boxes');
  await expectAccessible(page);

  const exported = unzipSync(await workshop.exportZip())['hero-draft/data/hero.dat'];
  const [before, after] = [source, deciphered(exported)].map((bytes) => text(bytes).split(/(\s+)/));
  const changes = after.flatMap((word, at) =>
    word === before[at] ? [] : [[after[at - 2], +word - +before[at]]],
  );
  expect(changes).toEqual([
    ['wait:', 1],
    ['x:', -1],
  ]);

  const onDisk = (content?: string) =>
    page.evaluate(async (content) => {
      const data = await (
        await navigator.storage.getDirectory()
      ).getDirectoryHandle('data', { create: true });
      const file = await data.getFileHandle('hero.dat', { create: true });
      if (content) await new Blob([content]).stream().pipeTo(await file.createWritable());
      return new TextDecoder('latin1').decode(await (await file.getFile()).arrayBuffer());
    }, content);
  await onDisk('newer work');
  await workshop.menu('Save to a folder');
  await expect(page.getByRole('dialog')).toContainText('data/hero.dat');
  expect(await onDisk()).toBe('newer work');
  await workshop.button('Replace them').click();
  await expect(page.getByText('Saved 1 file')).toBeVisible();
  expect(await onDisk()).toHaveLength(exported.length);
});

test('a new fighter goes from an edited hitbox to a zip that imports identically', async ({
  page,
  newVisitor,
}) => {
  const workshop = new Workshop(page);
  await page.goto('workshop/');
  await page.getByRole('button', { name: /^New fighter/ }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('MIKA');
  await workshop.button('Create fighter').click();
  await workshop.opened();
  const untouched = contents(await workshop.exportZip());
  const onHit = await workshop.figureValue('on hit');

  // With no hitbox on the first active tick, the move hits a tick later and has a tick less left to play.
  await page.getByRole('combobox', { name: 'Edit' }).selectOption('This tick only');
  await workshop.mark('Hitbox 1').press('Delete');
  await expect.poll(() => workshop.figureValue('on hit')).toBe(onHit + 1);

  const zip = await workshop.exportZip();
  const exported = contents(zip);
  const differing = [...exported].filter(([path, content]) => content !== untouched.get(path));
  expect(differing.map(([path]) => path)).toEqual([JAB]);

  const friend = await editImported(await newVisitor(), zip);
  expect(await friend.figureValue('on hit')).toBe(onHit + 1);
  expect(contents(await friend.exportZip())).toEqual(exported);
});
