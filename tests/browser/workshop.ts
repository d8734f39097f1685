import type { Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect } from './fixtures';

/** The editor, as an author sees it. */
export class Workshop {
  constructor(readonly page: Page) {}

  async copy(name: string) {
    await this.page.goto('workshop/');
    await this.page.getByRole('link', { name: `Edit a copy: ${name}`, exact: true }).click();
    await this.opened();
  }

  opened() {
    return expect(this.page.getByRole('region', { name: 'Figures' })).toBeVisible({ timeout: 45_000 });
  }

  saved() {
    return expect(this.page.getByText('draft', { exact: true })).toBeVisible();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A box or a point over the picture. */
  mark(id: string) {
    return this.button(new RegExp(`^${id} at `));
  }

  figure(label: string) {
    const figures = this.page.getByRole('region', { name: 'Figures' }).locator('dl > div');
    return figures.filter({ has: this.page.getByText(label, { exact: true }) }).locator('dd');
  }

  async figureValue(label: string) {
    return Number((await this.figure(label).innerText()).replace('−', '-'));
  }

  field(label: string, group?: string) {
    const panel = this.page.getByRole('tabpanel');
    const within = group ? panel.getByRole('group', { name: group, exact: true }) : panel;
    return within.getByLabel(label, { exact: true }).first();
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name, exact: true }).click();
  }

  async answer(text: string) {
    await this.page.getByRole('dialog').getByRole('textbox').fill(text);
    await this.page.keyboard.press('Enter');
  }

  async menu(item: string, menu = 'More') {
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** From the middle of something, by screen pixels. */
  async drag(from: Locator, dx: number, dy = 0) {
    const { x, y, width, height } = (await from.boundingBox())!;
    await this.page.mouse.move(x + width / 2, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
    await this.page.mouse.up();
  }

  async exportZip() {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button('Export zip').click(),
    ]);
    return readFile(await download.path());
  }
}

/** Imports a zip in the Library, and opens a copy of its character. */
export async function editImported(page: Page, zip: Uint8Array) {
  await page.goto('library/');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a zip' }).click(),
  ]);
  await chooser.setFiles({ name: 'mine.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await page
    .getByRole('region', { name: /^mine/ })
    .getByRole('link', { name: /^Edit a copy/ })
    .click();
  const workshop = new Workshop(page);
  await workshop.opened();
  return workshop;
}
