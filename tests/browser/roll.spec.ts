import { expect, expectAccessible, test } from './fixtures';
import { LANES, RollPage } from './roll';

const { first: P, down: DOWN, left: LEFT } = LANES;

test('paints past the end, then moves, resizes and erases, a step of undo for each drag', async ({
  page,
}) => {
  const room = await RollPage.at(page);
  await room.standAt(-40, 40);
  await room.select('Guard').selectOption('All');
  await room.drag([10.5, P], [13.5, P]);
  await expect(room.timeline).toContainText('is -8');
  await room.expectContacts(15);

  await room.hover([11.5, P]);
  await page.mouse.down();
  for (const at of [18.5, 41.5]) await room.hover([at, P]);
  // The button is still down, and the stage has followed the press to its second tick.
  await expect(room.counter).toContainText('tick 41 /');
  await expect(room.figures.last()).not.toHaveText('-8');
  await page.mouse.up();
  await room.keys('Control+z');
  await room.expectContacts(15);

  await room.drag([11.5, P], [21.5, P]);
  await room.expectContacts(25);
  await room.drag([20.1, P], [17.5, P]);
  await room.expectContacts(22);
  await room.drag([15.5, P], [18.5, P], 'right');
  await room.expectContacts(24);
  await expectAccessible(page);

  await room.hover([21.5, P]);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await room.expectContacts();
  await room.keys('Control+z', 'Control+z', 'Control+Shift+z');
  await room.expectContacts(24);
});

test('edits by keyboard alone', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.standAt(-40, 40);
  const edit = async (...keys: string[]) => {
    await room.roll.focus();
    await room.keys(...keys);
  };
  await edit('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'PageUp', 'Enter');
  await expect(room.timeline).toContainText('Tick 11, P held.');
  await room.expectContacts(16);

  await edit('Control+ArrowLeft', 'Control+Shift+ArrowRight');
  await expect(room.timeline).toContainText('Tick 11, P held.');
  await room.expectContacts(15);
  await edit('Home', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+Enter');
  await room.expectContacts(18);
  await edit('Shift+ArrowRight', 'Shift+Delete');
  await room.expectContacts(14);

  await edit('Shift+PageUp', 'Control+c', 'Backspace');
  await room.expectContacts();
  await edit('Home', 'PageUp', 'PageUp', 'Control+v');
  await room.expectContacts(34);
  await edit('Home', 'Control+Shift+v');
  await edit('Home', 'Shift+PageUp', 'Delete');
  await room.expectContacts(45);
});

test('painting on the dummy makes those ticks the player’s, until they are handed back', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.select('Guard').selectOption('All');
  await room.jab();
  await expect(room.timeline).toContainText('blockstun');
  await room.group('Whose inputs').getByRole('button').last().click();
  await room.drag([14.5, LEFT], [16.5, LEFT]);
  await expect(room.timeline).toContainText('hitstun');
  await expect(room.timeline).toContainText('Tick 16, left held.');

  await room.button('Select').click();
  await room.drag([5.5, DOWN], [20.5, DOWN]);
  await room.choose('Edit', 'Hand back');
  await expect(room.timeline).toContainText('blockstun');
});

test('a slot is made from a selection and edited in the roll', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.jab();
  await room.button('Select').click();
  await room.drag([8.5, P], [12.5, P]);
  await room.choose('Edit', 'Keep as a slot');
  await expect(room.group('Slot 1')).toContainText('5t');

  await room.choose('More', 'Edit in the roll');
  await expect(room.counter).toHaveText('tick 0 / 5');
  await room.button('Draw').click();
  await room.drag([3.5, P], [9.5, P]);
  await expectAccessible(page);
  await room.button('Save the slot').click();
  await expect(room.group('Slot 1')).toContainText('9t');
  await expect(room.counter).toHaveText('tick 60 / 60');
});

test('edits Little Fighter 2, and folds away on a phone', async ({ page }) => {
  const room = await RollPage.at(page, './?p1=ember');
  await room.restart();
  await room.drag([3.5, 6]);
  await room.drag([5.5, LANES.right]);
  await room.drag([7.5, P]);
  await expect(room.card).toContainText('D>A');

  await page.setViewportSize({ width: 390, height: 844 });
  await room.button('Step forward').click();
  await expect(room.counter).toContainText('tick 8 /');
  await expect(room.button('Step forward')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await room.button('Inputs').click();
  await expect(room.roll).toBeHidden();
  await expectAccessible(page);
});
