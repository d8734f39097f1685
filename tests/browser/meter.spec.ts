import type { Locator } from '@playwright/test';
import { expect, test } from './fixtures';
import { LANES, RollPage } from './roll';

const STARTUP = [47, 191, 143];
const ACTIVE = [255, 77, 94];
const FIRST_BUTTON = [255, 122, 184];

/** The ticks whose cells have a colour on one line of a strip's canvas. */
async function ticksIn(room: RollPage, strip: Locator, y: number, color: number[]) {
  const [from, to] = await room.shownOn(room.meter);
  return strip.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, { from, to, y, color }) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, y, canvas.width, 1);
      return Array.from({ length: to - from + 1 }, (_, cell) => from + cell).filter((tick) => {
        const at = 4 * Math.floor(((tick - from + 0.5) * canvas.width) / (to - from + 1));
        return color.every((value, channel) => Math.abs(data[at + channel] - value) < 8);
      });
    },
    { from, to, y, color },
  );
}

test('each cell is painted on its own tick, at any zoom and scroll of the wheel', async ({ page }) => {
  const room = await RollPage.at(page);
  await room.jab();
  for (let press = 0; press < 3; press++) await room.meter.press('PageDown');
  async function expectJab() {
    // This line runs under the top edge of player 1's row, clear of its marks and its hitstop.
    expect(await ticksIn(room, room.meter, 33, STARTUP)).toEqual([10, 11, 12, 13, 14]);
    expect((await ticksIn(room, room.meter, 33, ACTIVE))[0]).toBe(15);
    expect(await ticksIn(room, room.roll, (LANES.first + 0.5) * 16, FIRST_BUTTON)).toEqual([10]);
  }
  await expectJab();

  const [first, last] = await room.shownOn(room.meter);
  await room.hover([first + 0.2, LANES.up]);
  await page.mouse.wheel(0, -200);
  const half = Math.round((last - first + 1) / 2);
  await expect.poll(() => room.shownOn(room.meter)).toEqual([first, first + half - 1]);
  await expectJab();

  const { width } = (await room.roll.boundingBox())!;
  await page.mouse.wheel((3.5 * width) / half, 0);
  await expect(room.meter).toHaveAttribute('aria-valuemin', `${first + 2}`);
  await expectJab();
});

test('a contact sounds when it is played, but not when it is sought or muted', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.tones = `${Number(document.body.dataset.tones ?? 0) + 1}`;
      start.call(this, when);
    };
  });
  const tones = () => page.locator('body').getAttribute('data-tones');
  const room = await RollPage.at(page);
  await room.jab();
  await room.expectContacts(15);
  expect(await tones()).toBeNull();

  await room.keys('Comma', 'Period');
  await expect.poll(tones).toBe('1');

  await room.tab('Display');
  await page.getByRole('checkbox', { name: 'Mute' }).check();
  await room.keys('Comma', 'Period');
  await expect(room.counter).toHaveText('tick 15 / 60');
  expect(await tones()).toBe('1');
});
