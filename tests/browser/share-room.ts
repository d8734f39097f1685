import type { Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import links from '../fixtures/links.json' with { type: 'json' };
import { expect } from './fixtures';
import { RoomPage } from './room';

export const ANN_JABS = 'tests/fixtures/ann-jabs.framelab';
/** The colour of her art. */
export const MAGENTA = [255, 0, 255];

export const linkTo = (name: string) => `./${links.find((each) => each.name === name)!.link}`;

export async function openShare(room: RoomPage) {
  await room.button('Share').click();
  const dialog = room.page.getByRole('dialog', { name: 'Share this take' });
  await expect(dialog).toBeVisible();
  return dialog;
}

export async function chooseRange(dialog: Locator, from: number, to: number) {
  await dialog.getByRole('combobox', { name: 'What to share' }).selectOption('A range');
  for (const [name, tick] of Object.entries({ In: from, Out: to })) {
    const mark = dialog.getByRole('spinbutton', { name, exact: true });
    await mark.fill(`${tick}`);
    await mark.blur();
  }
}

export async function downloaded(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

export type Picked = string | { name: string; buffer: Buffer };

export async function pick(page: Page, button: string, file: Picked) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await choosing).setFiles(typeof file === 'string' ? file : { ...file, mimeType: '' });
}

export async function drop(page: Page, { name, buffer }: { name: string; buffer: Buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      return transfer;
    },
    [name, buffer.toString('base64')],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

export const goTo = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

export async function restore(page: Page, file: Picked) {
  await pick(page, 'Restore a backup', file);
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(new RoomPage(page).messages).toContainText('Restored');
}
