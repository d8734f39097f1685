import { chromium, type Page } from '@playwright/test';
import { chromiumPath } from '../support/chromium';
import { serveSite } from '../support/site';

/** Runs the work on the built site's room, in a clean profile, once the room is playable. No offline copy is being stored meanwhile. */
export async function inRoom<T>(query: string, prepare: () => void, work: (page: Page) => Promise<T>) {
  const site = await serveSite(0);
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.addInitScript(prepare);
    await page.goto(site.url + query);
    await page.getByRole('slider', { name: 'Frame meter' }).waitFor();
    return await work(page);
  } finally {
    await browser.close();
    site.close();
  }
}
