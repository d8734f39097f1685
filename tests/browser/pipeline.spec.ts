import { strFromU8, unzipSync, zipSync } from 'fflate';
import { clip, JAB, STANDING } from '../pipeline/renders';
import { expect, expectAccessible, test } from './fixtures';
import { Workshop } from './workshop';

/** The exported draft's files, by their paths inside its folder. */
async function exported(workshop: Workshop) {
  const entries = Object.entries(unzipSync(await workshop.exportZip()));
  const files = new Map(entries.map(([path, bytes]) => [path.slice(path.indexOf('/') + 1), bytes]));
  return { paths: [...files.keys()], json: (path: string) => JSON.parse(strFromU8(files.get(path)!)) };
}

test('a new fighter is previewed as it is dressed, can be cancelled, and opens as a draft', async ({
  page,
}) => {
  const workshop = new Workshop(page);
  await page.goto('workshop/');
  await workshop.button(/^New fighter/).click();
  const picture = page.getByRole('img', { name: "The fighter's idle" }).locator('image');
  await expect(picture).toHaveAttribute('width', '496');
  await page.getByLabel('Name').fill('Mika');
  await page.getByLabel('Colour').fill('#e0704a');
  await page.getByLabel('Build').selectOption('Heavy');
  await page.getByLabel('Pauldrons').check();
  await expect(picture).not.toHaveAttribute('width', '496');
  await expectAccessible(page);

  await workshop.button('Create fighter').click();
  await workshop.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByText('None yet.')).toBeVisible();

  await workshop.button('Create fighter').click();
  await workshop.opened();
  const { json, paths } = await exported(workshop);
  expect(json('manifest.json')).toMatchObject({ id: 'mika', name: 'Mika', color: '#e0704a', health: 1150 });
  expect(paths).toEqual(expect.arrayContaining(['portrait.png', 'moves/surge/frames/0000.png']));
});

test('rendered frames are packed, and then get boxes and a look that can be undone', async ({ page }) => {
  const workshop = new Workshop(page);
  const choose = (files: Record<string, Uint8Array>) =>
    page.locator('input[accept=".zip"]').setInputFiles({
      name: 'blocks.zip',
      mimeType: 'application/zip',
      buffer: Buffer.from(zipSync(files)),
    });
  await page.goto('workshop/');
  await workshop.button(/^Pack frames/).click();
  await choose({ 'idle/1.png': Buffer.from('not a picture') });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('1.png');
  await expect(workshop.button('Create fighter')).toBeDisabled();

  await choose({
    ...clip('idle', [STANDING]),
    ...clip('jab', JAB),
    'moves/hit/data.json': Buffer.from('{ "total": 9 }'),
  });
  await expect(page.getByText('10 moves, on a canvas of 120 × 100 px.')).toBeVisible();
  await page.getByLabel('Scale to a height').check();
  await expect(page.getByText('on a canvas of 360 × 300 px.')).toBeVisible();
  await page.getByLabel('Show').selectOption('jab');
  await expect(page.getByText('Frame 3 of 6')).toBeVisible();
  await expectAccessible(page);
  await workshop.button('Create fighter').click();
  await workshop.opened();

  await workshop.tab('Fit');
  await expect(
    page
      .getByRole('img', { name: /^Preview of/ })
      .locator('rect')
      .first(),
  ).toBeVisible();
  await workshop.button('Apply to moves that have none').click();
  await expect(page.getByText('Changed 1 move, and kept what 7 moves had.')).toBeVisible();
  await expectAccessible(page);

  await workshop.tab('Looks');
  await page.getByLabel('Look to draw').selectOption('Wireframe');
  await workshop.button('Apply to moves that have none').click();
  await expect(page.getByText('Changed 10 moves.')).toBeVisible();
  await expectAccessible(page);
  await workshop.saved();
  const dressed = await exported(workshop);
  expect(dressed.json('manifest.json')).toMatchObject({
    name: 'BLOCKS',
    wardrobe: { states: ['base', 'wireframe'] },
  });
  expect(dressed.paths).toContain('moves/jab/frames@wireframe/0005.png');

  await workshop.button('Undo').click();
  await workshop.saved();
  const plain = await exported(workshop);
  expect(plain.paths.filter((path) => path.includes('@'))).toEqual([]);
  expect(plain.json('moves/hit/data.json').hurtboxes.default).toHaveLength(3);
});
