import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFilesInWorker } from '../../src/build/site-plugin';
import { BUILT_SITE } from '../support/site';
import { expect } from './fixtures';

const NEXT_CODE = '_app/immutable/next';

function rewrite(file: string, change: (text: string) => string) {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

function moveCodeIn(page: string) {
  const hashOf = (html: string) =>
    createHash('sha256')
      .update(/<script>(.*?)<\/script>/s.exec(html)![1])
      .digest('base64');
  const moved = page.replaceAll('_app/immutable', NEXT_CODE);
  return moved.replace(hashOf(page), hashOf(moved));
}

/**
 * Makes a later build from the built site, in a second and not a minute. Every script has a new address, and CHARLIE
 * has become CHARLES, in a new file. None of the old addresses is left.
 */
export function makeNextBuild(site: string) {
  const code = '_app/immutable';
  cpSync(BUILT_SITE, site, { recursive: true });
  rmSync(join(site, code), { recursive: true });
  cpSync(join(BUILT_SITE, code), join(site, NEXT_CODE), { recursive: true });

  const { version } = JSON.parse(readFileSync(join(site, '_app/version.json'), 'utf8'));
  for (const path of readdirSync(site, { recursive: true }) as string[]) {
    if (path.endsWith('index.html')) rewrite(join(site, path), moveCodeIn);
    if (/\.js$|version\.json$/.test(path))
      rewrite(join(site, path), (text) => text.replaceAll(version, `${Number(version) + 1}`));
  }

  rewrite(join(site, 'catalog/index.json'), (index) => {
    const { file } = JSON.parse(index).characters.find(({ id }) => id === 'charlie');
    renameSync(join(site, 'catalog', file), join(site, 'catalog', `next${file}`));
    return index.replaceAll(file, `next${file}`).replaceAll('CHARLIE', 'CHARLES');
  });
  listFilesInWorker(site);
}

/** Waits until the page's own site is stored, and answers for it. */
export async function stored(page: Page, site: string) {
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(worker, { timeout: 60_000 }).toBe(`${site}service-worker.js`);
}

/** Has the page look for a new version now, and waits for any download to end, well or badly. */
export const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = (await navigator.serviceWorker.getRegistration())!;
    await registration.update();
    const { installing } = registration;
    if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing?.state;
  });

export const storedAddresses = (page: Page, site: string) =>
  page.evaluate(
    async (site) => (await (await caches.open(`framelab ${site}`)).keys()).map(({ url }) => url),
    site,
  );
