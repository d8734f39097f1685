import type { Page } from '@playwright/test';
import { expect } from './fixtures';

const ARROWS = new Map([
  ['1', ['down', 'left']],
  ['2', ['down']],
  ['3', ['down', 'right']],
  ['4', ['left']],
  ['5', []],
  ['6', ['right']],
]);

/** How many of the stage's pixels have this colour. */
export const stagePixels = (page: Page, color: number[]) =>
  page
    .locator('canvas')
    .first()
    .evaluate((stage: HTMLCanvasElement, color) => {
      const context = new OffscreenCanvas(stage.width, stage.height).getContext('2d')!;
      context.drawImage(stage, 0, 0);
      const { data } = context.getImageData(0, 0, stage.width, stage.height);
      const near = (at: number) => color.every((value, channel) => Math.abs(data[at + channel] - value) < 50);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) if (near(at)) count++;
      return count;
    }, color);

/** The Room page, as a player sees and works it. */
export class RoomPage {
  constructor(readonly page: Page) {}

  static async open(page: Page, address = './') {
    await page.goto(address);
    const room = new RoomPage(page);
    await room.ready();
    return room;
  }

  get meter() {
    return this.page.getByRole('slider', { name: 'Frame meter' });
  }

  /** The meter in words, as a screen reader has it. */
  get timeline() {
    return this.page.getByRole('region', { name: 'Timeline' });
  }

  get counter() {
    return this.page.getByRole('timer');
  }

  get card() {
    return this.page.getByRole('region', { name: 'Last move' });
  }

  get figures() {
    return this.card.getByRole('definition');
  }

  get messages() {
    return this.page.getByRole('region', { name: 'Messages' });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  select(name: string) {
    return this.page.getByRole('combobox', { name, exact: true });
  }

  group(name: string) {
    return this.page.getByRole('group', { name, exact: true });
  }

  async ready() {
    await expect(this.meter).toBeVisible();
  }

  /** Waits for pending writes first: a transaction only starts once the earlier ones are done. */
  async reload() {
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open('framelab');
          opening.onsuccess = () => (opening.result.transaction('records', 'readwrite').oncomplete = resolve);
        }),
    );
    await this.page.reload();
    await this.ready();
  }

  async tab(name: string) {
    await this.page.getByRole('tab', { name }).click();
  }

  async choose(menu: string, item: string) {
    await this.button(menu).click();
    await this.page.getByRole('menuitem').filter({ hasText: item }).first().click();
  }

  /** Pauses on tick 0 of a new take. */
  async restart(place = 'Same place') {
    if (await this.button('Pause').isVisible()) await this.button('Pause').click();
    await this.choose('Reset', place);
    await expect(this.counter).toHaveText('tick 0 / 0');
  }

  async standAt(first: number, second: number) {
    await this.tab('Room');
    for (const [index, x] of [first, second].entries()) {
      const position = this.group(`Player ${index + 1} starts`).getByLabel('Position');
      await position.fill(`${x}`);
      await position.blur();
    }
    await this.tab('Dummy');
    await this.restart();
  }

  /** Steps with some keys of the keyboard held. */
  async step(ticks = 1, ...keys: string[]) {
    const { keyboard } = this.page;
    for (const key of keys) await keyboard.down(key);
    for (let tick = 0; tick < ticks; tick++) await keyboard.press('Period');
    for (const key of keys) await keyboard.up(key);
  }

  /** Sets the on-screen toggles to a numpad direction, as on screen, and some buttons: `6P`. */
  async toggle([digit, ...buttons]: string) {
    const wanted = [...ARROWS.get(digit)!, ...buttons].map((name) => `Hold ${name}`);
    for (const toggle of await this.group('Hold on the next step').getByRole('button').all()) {
      const isDown = (await toggle.getAttribute('aria-pressed')) === 'true';
      if (isDown !== wanted.includes((await toggle.getAttribute('aria-label'))!)) await toggle.click();
    }
  }

  async copyLink() {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.button('Copy link').click();
    await expect(this.messages).toContainText('Link copied');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Resolves to the downloaded file's path. */
  async download(click: () => Promise<void>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), click()]);
    return download.path();
  }

  async upload(button: string, name: string, text: string) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(button).click()]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  }
}
