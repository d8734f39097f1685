import type { Locator } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';
import { linkTo } from './share-room';

/** What a 390 px phone leaves for the page, once the browser has its bars. */
const SCREENS = { upright: { width: 390, height: 664 }, 'on its side': { width: 844, height: 340 } };

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

for (const [held, viewport] of Object.entries(SCREENS)) {
  test.describe(`a phone held ${held}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test('watches and steps a shared link on its first screen', async ({ page }) => {
      const room = await RoomPage.open(page, linkTo('a title and notes'));
      const note = page.getByRole('note');
      await expect(note).toContainText('First hit');
      const buttons = ['Step back', 'Play', 'Step forward'].map((name) => room.button(name));
      for (const part of [page.locator('canvas').first(), note, room.meter, ...buttons]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      for (const { width, height } of await Promise.all(buttons.map(boxOf))) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      await expect(page.locator('kbd:visible')).toHaveCount(0);

      // A finger stays where it is, though the note goes away on the first of these steps.
      const { x, y } = await boxOf(buttons[0]);
      for (let tap = 0; tap < 6; tap++) await page.touchscreen.tap(x + 20, y + 20);
      await expect(room.counter).toHaveText('tick 10 / 100');
      expect((await boxOf(buttons[0])).y).toBe(y);
      await expect(buttons[0]).toHaveCSS('touch-action', 'manipulation');
      expect(await page.evaluate(() => [visualViewport!.scale, innerWidth])).toEqual([1, viewport.width]);

      await room.button('Step forward').tap();
      await expect(room.counter).toHaveText('tick 11 / 100');
      await expectAccessible(page);
      await room.meter.tap();
      await expect(room.counter).not.toHaveText('tick 11 / 100');
      await room.button('Next contact').tap();
      await room.button('Play').tap();
      await expect(note).toContainText('Second hit');
    });

    test('shows a move that is chosen further down the page', async ({ page }) => {
      const room = await RoomPage.open(page, './?p1=ember');
      await page.getByRole('tab', { name: 'Moves' }).tap();
      await room.group('Specials').getByRole('button').last().tap();
      await expect(page.locator('canvas').first()).toBeInViewport({ ratio: 0.99 });
      const [first, last] = await Promise.all(
        ['Hold left', 'Hold D'].map((name) => boxOf(room.button(name))),
      );
      expect(last.y).toBe(first.y);
    });

    test('has a header, menus and dialogs that fit', async ({ page }) => {
      const room = await RoomPage.open(page, './?p1=charlie');
      expect((await boxOf(page.getByRole('banner'))).height).toBeLessThan(held === 'upright' ? 100 : 52);
      const spare = await room.select('Player 1').evaluate((picker) => {
        const { width } = picker.getBoundingClientRect();
        Object.assign(picker.style, { flex: 'none', width: 'auto', fieldSizing: 'content' });
        return width - picker.getBoundingClientRect().width;
      });
      expect(spare).toBeGreaterThanOrEqual(0);

      for (const name of ['Ways to take over', 'Reset']) {
        await room.button(name).tap();
        await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
        await room.button(name).tap();
      }
      await room.button('Controls').tap();
      await room.button('Unbind Mute').tap();
      for (const name of ['Close', 'Done']) await expect(room.button(name)).toBeInViewport({ ratio: 1 });
    });
  });
}
