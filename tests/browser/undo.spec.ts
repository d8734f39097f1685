import { expect, test } from './fixtures';
import { RollPage } from './roll';

test('undo takes back the range and the dummy’s settings, and leaves what was played since', async ({
  page,
}) => {
  const room = await RollPage.at(page);
  await room.jab();
  await room.keys('KeyQ', 'KeyZ', 'Period', 'KeyX');
  await room.button('Clear the range').click();
  await room.select('Guard').selectOption('All');
  await room.select('After block').selectOption('Type notation…');
  const notation = page.getByRole('textbox', { name: 'Notation' });
  await notation.pressSequentially('236P');
  await room.keys('Enter');
  await room.bar.press('End');
  await room.step(2);

  await room.keys('Control+z');
  await expect(notation).toHaveValue('');
  await room.keys('Control+z', 'Control+z');
  await expect(room.select('Guard')).toHaveValue('none');
  await room.keys('Control+z');
  await expect(room.group('Range')).toContainText('15–16');
  await room.keys('Control+z');
  await expect(room.button('Clear the range')).toBeHidden();
  await expect(room.counter).toHaveText('tick 62 / 62');
  await room.keys(...Array(5).fill('Control+y'));
  await expect(notation).toHaveValue('236P');
  await expect(room.select('Guard')).toHaveValue('all');
});

test('a note moves with its moment when ticks are inserted before it', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.jab();
  await room.keys('KeyQ');
  await room.button('Add a note').click();
  await page.getByLabel('Note on tick 15').fill('The jab lands');
  await room.keys('Enter');
  await room.roll.press('Home');
  await room.keys('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+Enter');
  await room.expectContacts(18);
  await expect(page.getByRole('note')).toHaveAccessibleName('Note on tick 18');
  await room.keys('Control+z');
  await room.expectContacts(15);
  await expect(page.getByRole('note')).toHaveAccessibleName('Note on tick 15');
});

test('a trial’s attempts are two steps to undo: the last one, then the take before the trial', async ({
  page,
}) => {
  const room = await RollPage.at(page);
  await room.jab();
  await room.tab('Combos');
  await room.group('Trials').getByRole('button').first().click();
  await expect(page.getByRole('region', { name: 'Trial' })).toBeVisible();
  await room.keys('Space', 'Backspace');
  for (const ticks of [2, 3, 4]) {
    await room.step(ticks, 'KeyS');
    await room.keys('Backspace');
  }
  await room.keys('Backspace', 'Control+z');
  await expect(room.counter).toHaveText('tick 4 / 4');
  await room.keys('Control+z');
  await expect(room.counter).toHaveText('tick 60 / 60');
});
