import type { Locator } from '@playwright/test';
import { expect } from './fixtures';
import { RoomPage } from './room';

export const LANES = { left: 0, right: 1, up: 2, down: 3, first: 4, second: 5 };

type Cell = [tick: number, lane: number];

/** The room's timeline and piano roll. */
export class RollPage extends RoomPage {
  static async at(page: RoomPage['page'], address = './') {
    await RoomPage.open(page, address);
    return new RollPage(page);
  }

  get roll() {
    return this.page.getByRole('application');
  }

  get bar() {
    return this.page.getByRole('slider', { name: 'Take' });
  }

  /** The first and last tick that a slider shows. */
  async shownOn(slider: Locator) {
    const [before, last] = await Promise.all(
      ['min', 'max'].map((end) => slider.getAttribute(`aria-value${end}`)),
    );
    return [Number(before) + 1, Number(last)];
  }

  /** Puts the pointer on the roll. A tick's cell runs from its number to the next, so 5.5 is the middle of tick 5. */
  async hover([at, lane]: Cell) {
    const [from, to] = await this.shownOn(this.meter);
    const { x, y, width } = (await this.roll.boundingBox())!;
    await this.page.mouse.move(x + ((at - from) * width) / (to + 1 - from), y + (lane + 0.5) * 16);
  }

  async drag(from: Cell, to: Cell = from, button: 'left' | 'right' = 'left') {
    await this.hover(from);
    await this.page.mouse.down({ button });
    await this.hover(to);
    await this.page.mouse.up({ button });
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Goes from contact to contact, and checks the tick of each. */
  async expectContacts(...ticks: number[]) {
    await this.bar.press('Home');
    for (const tick of [...ticks, ticks.at(-1) ?? 0]) {
      await this.keys('KeyE');
      await expect(this.bar).toHaveAttribute('aria-valuenow', `${tick}`);
    }
  }

  /** A take of 60 ticks at point-blank range, in which alpha's jab is pressed on tick 10 and lands on tick 15. */
  async jab() {
    await this.standAt(-40, 40);
    await this.drag([10.5, LANES.first]);
    await this.drag([60.5, LANES.down]);
    await expect(this.counter).toHaveText('tick 60 / 60');
  }
}
