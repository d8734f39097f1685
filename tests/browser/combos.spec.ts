import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';

async function openCombos(page, address = './?p1=alpha&p2=bravo') {
  const room = await RoomPage.open(page, address);
  await room.tab('Combos');
  return {
    room,
    box: page.getByRole('textbox', { name: 'Combo' }),
    result: room.group('Type a combo').getByRole('status'),
    moves: page.getByRole('list', { name: 'Moves' }).getByRole('listitem'),
    strip: page.getByRole('region', { name: 'Trial' }),
  };
}

/** Pauses on tick 0 of a new attempt. */
async function beginAttempt(room: RoomPage) {
  await expect(room.page.getByRole('region', { name: 'Trial' })).toBeVisible();
  await room.restart();
}

/** Alpha's 5K, then 6P. The link's window is ticks 36 and 37. */
async function link(room: RoomPage, press: number) {
  await room.step(1, 'KeyK');
  await room.step(press - 2);
  await room.step(1, 'KeyD', 'KeyJ');
}

test('a typed combo is timed, played and read back, and a failing one says why', async ({ page }) => {
  const { room, box, result, moves } = await openCombos(page);
  await box.fill('5k,6p xx 236p');
  await expect(result).toHaveText('3 hits, 210 damage. The link into 6P has a 2-tick window.');
  await expect(moves).toHaveText([/5K/, /6P\s+link\s+2 ticks/, /236P\s+cancel\s+7 ticks/]);
  await room.button('Play it').click();
  const taken = room.group('In this take').getByRole('button');
  await expect(taken).toContainText('5K, 6P > 236P');
  await expectAccessible(page);

  await box.fill('5K, 6P, 5K');
  await expect(result).toHaveText('Move 3, 5K: needs +10, has +5.');
  await expect(moves.last()).toContainText('fails');
  await box.fill('5K, 999P');
  await expect(result).toContainText('has no move “999P”');

  await taken.click();
  await expect(box).toHaveValue('5K, 6P > 236P');
  await expect(result).toContainText('3 hits');
});

test('a trial says what went wrong, resets itself, and keeps its record over a reload', async ({ page }) => {
  const { room, box, result, strip } = await openCombos(page);
  await box.fill('5K, 6P');
  await expect(result).toContainText('2 hits');
  await room.button('Practise').click();
  await beginAttempt(room);
  await link(room, 39);
  await room.step(8);
  await expect(strip).toContainText('6P was 2 ticks late');

  await room.button('Play').click();
  await expect(room.group('In this take').getByRole('button')).toHaveCount(0);
  await beginAttempt(room);
  await link(room, 34);
  await room.step(10);
  await expect(strip).toContainText('Cleared');
  const plot = page.getByRole('img', { name: 'Presses of 6P: 0 early, 1 in time, 1 late' });
  await expect(plot).toBeVisible();
  await expectAccessible(page);

  await room.reload();
  await room.tab('Combos');
  await room
    .group('Trials')
    .getByRole('button', { name: /Your trial 1 of 2 \(50%\)/ })
    .click();
  await expect(plot).toBeVisible();

  await room.button('End the trial').click();
  await expect(strip).toBeHidden();
});

test('a hit confirm scores stopping on block and finishing on hit', async ({ page }) => {
  const { room, box, result, strip } = await openCombos(page);
  const guard = (blocks: boolean) =>
    page.evaluate((toss) => void (Math.random = () => toss), blocks ? 0 : 0.9);
  await box.fill('5K, 6P');
  await expect(result).toContainText('2 hits');
  await guard(true);
  await room.choose('Hit confirm', 'stop after move 1');
  await beginAttempt(room);
  await link(room, 36);
  await expect(strip).toContainText('It was blocked, and 6P still came out');

  await beginAttempt(room);
  await room.step(1, 'KeyK');
  await room.step(70);
  await expect(strip).toContainText('Stopped on block');

  await guard(false);
  await beginAttempt(room);
  await link(room, 36);
  await room.step(8);
  await expect(strip).toContainText('Confirmed');
  await expect(room.group('This trial').getByRole('definition')).toHaveText([
    '2 of 3 (67%)',
    '1 of 1 (100%)',
    '1 of 2 (50%)',
  ]);
});

test('a bundled trial is demonstrated without being scored, in Little Fighter 2 too', async ({ page }) => {
  const { room, strip } = await openCombos(page, './?p1=rime&p2=ember');
  await expect(room.group('Trials').getByRole('button')).toHaveCount(5);
  await page.getByRole('button', { name: /Freeze and slide/ }).click();
  await room.button('Show me').click();
  await expect(strip).toContainText('Demonstration');
  await expect(room.group('In this take')).toContainText('D>A, D>J');
  await room.restart();
  await expect(strip).toContainText('Land it as one combo');
  await expect(room.group('This trial')).toContainText('no attempts');
});
