import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { zipOf } from '../library/samples';
import { blankPng } from '../pipeline/renders';
import { largeFiles } from '../support/large';
import { expect, expectAccessible, test } from './fixtures';
import { editImported, Workshop } from './workshop';

const HOSTILE = `<img src=x onerror=alert(1)> שלום 格闘家 ${'W'.repeat(120)}`;

async function choose(page: Page, open: Promise<void>, files: Record<string, Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open]);
  await chooser.setFiles(
    Object.entries(files).map(([name, bytes]) => ({
      name,
      mimeType: 'image/png',
      buffer: Buffer.from(bytes),
    })),
  );
}

async function expectSound(page: Page) {
  for (const width of [1440, 1024, 390]) {
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBeLessThanOrEqual(width);
    await expectAccessible(page);
  }
}

test('a move is added, given pictures and a hitbox by keyboard, renamed and deleted', async ({ page }) => {
  const workshop = await editImported(page, zipOf(largeFiles(12)));
  await workshop.menu('New move', 'Edit moves');
  await workshop.answer('../up');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('folder’s name');
  await workshop.answer('hook');
  const pictures = { '10.png': blankPng(8, 8), '2.PNG': blankPng(9, 9) };
  await choose(page, workshop.menu('Replace pictures', 'Edit moves'), pictures);
  await expect(page.getByText('hook has 2 new pictures')).toBeVisible();

  await page.getByRole('slider', { name: 'Tick of the move' }).press('ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  await workshop.button('Draw Hitbox').press('Enter');
  await page.getByRole('application').press('Enter');
  await expect(page.getByRole('group', { name: 'Hitbox 1' })).toContainText('ticks 2-3');
  await page.getByRole('slider', { name: 'Last active tick' }).press('ArrowRight');
  await expect(page.getByRole('group', { name: 'Hitbox 1' })).toContainText('ticks 2-4');
  await workshop.mark('Hitbox 1').press('Delete');
  await expect(page.getByRole('application')).toBeFocused();

  await workshop.button(/^jab/).click();
  await workshop.menu('Rename move', 'Edit moves');
  await workshop.answer('poke');
  await expect(page.getByRole('region', { name: 'Figures' }).getByRole('heading')).toHaveText('5LP poke');
  await workshop.menu('Delete move', 'Edit moves');
  const files = unzipSync(await workshop.exportZip());
  expect(Object.keys(files).filter((path) => /jab|poke/.test(path))).toEqual([]);
  expect(strFromU8(files['large-draft/manifest.json'])).not.toMatch(/jab|poke/);
  expect(files['large-draft/moves/hook/frames/0000.png']).toEqual(pictures['2.PNG']);
});

test('an LF2 frame is renumbered and deleted, and a weapon gets a sheet and a strength', async ({ page }) => {
  const workshop = new Workshop(page);
  await workshop.copy('Ember');
  const graph = page.getByRole('region', { name: 'Graph of frames' });
  await graph.getByRole('button', { name: /^Frame 60/ }).press('ArrowRight');
  await expect(graph.getByRole('button', { name: /^Frame 61/ })).toBeFocused();
  await workshop.menu('Renumber frame', 'Edit frames');
  await workshop.answer('390');
  await workshop.button(/^jab 60/).click();
  await expect(workshop.field('next')).toHaveValue('390');
  await graph.getByRole('button', { name: /^Frame 390/ }).click();
  await workshop.menu('Delete frame', 'Edit frames');
  await expect(page.getByText('Deleted frame 390, which is still named in 1 place')).toBeVisible();

  await page.getByLabel('Data file').selectOption('staff.txt');
  await workshop.tab('Header');
  await workshop.field('injury', 'Entry 2').fill('45');
  await workshop.button('Add an entry').click();
  await choose(page, workshop.button('Add a sheet…').click(), { 'more.png': blankPng(128, 64) });
  await expect(page.getByRole('group', { name: 'Sheet 2' })).toContainText('pic 30-31');
  const files = unzipSync(await workshop.exportZip());
  expect(strFromU8(files['ember-draft/data/staff.txt'])).toMatch(
    /sprite\\more\.png[^]*injury: 45[^]*entry: 5/,
  );
  expect(files).toHaveProperty(['ember-draft/sprite/more.png']);
  await expectSound(page);
});

test('hostile names stay text and break no layout, at any width', async ({ page }) => {
  test.slow();
  const files = largeFiles(12);
  const manifest = JSON.parse(files['manifest.json'] as string);
  files['manifest.json'] = JSON.stringify({ ...manifest, name: HOSTILE, normals: { P: HOSTILE } });
  files[`moves/${HOSTILE}/data.json`] = JSON.stringify({
    ...JSON.parse(files['moves/jab/data.json'] as string),
    cancels: [HOSTILE],
  });
  const workshop = await editImported(page, zipOf(files));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<img src=x');
  await workshop.tab('Move');
  await workshop.field('Damage').fill('99');
  await expectSound(page);
  await workshop.tab('Patch');
  await expect(page.getByRole('list', { name: 'Frame data' })).toContainText(HOSTILE);
  await workshop.menu('Rename move', 'Edit moves');
  await expectSound(page);
});
