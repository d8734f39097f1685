import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { foitinFolder, inside, writeFolder } from '../library/samples';
import { serveFolder } from '../support/live';
import { BUILT_SITE, listen, staticHost } from '../support/site';
import { lookForUpdate, makeNextBuild, stored, storedAddresses } from './deploy';
import { expect as usualExpect, test as base } from './fixtures';
import { RoomPage } from './room';
import { goTo, linkTo, openShare } from './share-room';
import { Workshop } from './workshop';

const expect = usualExpect.configure({ timeout: 60_000 });

const OFFER = 'A new version of Framelab is ready.';

/** As GitHub Pages has it: the browser's own cache goes stale after a deploy. */
const KEPT_TEN_MINUTES = { 'cache-control': 'max-age=600' };

const test = base.extend<{ host: (answer: RequestListener) => ReturnType<typeof listen>; next: string }>({
  // eslint-disable-next-line no-empty-pattern -- a fixture names what it needs in this way
  async host({}, use) {
    const hosts: { close(): void }[] = [];
    await use(async (answer) => {
      const host = await listen(answer);
      hosts.push(host);
      return host;
    });
    hosts.forEach((host) => host.close());
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  async next({}, use, { outputDir }) {
    makeNextBuild(join(outputDir, 'next'));
    await use(join(outputDir, 'next'));
  },
});

test.use({ serviceWorkers: 'allow' });
test.slow();

const fighters = (page: Page) => new RoomPage(page).select('Player 1');

async function goOffline(page: Page, host: { close(): void }) {
  host.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('after one visit, everything works with the host gone', async ({ page, host, pageErrors }) => {
  const server = await host(staticHost('/a%20lab/', () => BUILT_SITE));
  const site = `${server.origin}/a%20lab/`;
  await RoomPage.open(page, site);
  await stored(page, site);
  await goOffline(page, server);

  const room = await RoomPage.open(page, new URL(linkTo('an LF2 punch'), site).href);
  await expect(fighters(page)).toHaveValue('test');
  await openShare(room);

  await page.goto(`${site}frames?character=charlie`);
  await expect(page.getByRole('link', { name: '5P', exact: true })).toBeVisible();
  await page.goto(`${site}combos/index.html`);
  await expect(page.getByRole('table', { name: 'Combos' }).getByRole('rowheader').first()).toBeVisible();
  await page.goto(`${site}workshop/`);
  await page.getByRole('link', { name: 'Edit a copy: CHARLIE', exact: true }).click();
  await new Workshop(page).opened();
  await goTo(page, 'Library');
  await expect(page.getByRole('link', { name: 'Frame data: BRAVO' })).toBeVisible();

  const { characters } = JSON.parse(readFileSync(join(BUILT_SITE, 'catalog/index.json'), 'utf8'));
  const files = characters.flatMap(({ file, portrait }) => {
    const { pages, loose, sources } = JSON.parse(readFileSync(join(BUILT_SITE, 'catalog', file), 'utf8'));
    return [file, portrait, sources, ...pages.map(({ file }) => file), ...loose.map(([, file]) => file)];
  });
  expect(await storedAddresses(page, site)).toEqual(
    expect.arrayContaining(files.map((file) => `${site}catalog/${file}`)),
  );
  expect(pageErrors).toEqual([]);

  await page.goto(`${site}nowhere`);
  await expect(page.getByRole('link', { name: 'Open Framelab' })).toHaveJSProperty('href', site);
  pageErrors.length = 0;
});

test('an update waits for the user, and a tab that stays behind keeps its own version', async ({
  page,
  context,
  host,
  next,
}) => {
  let deployed = BUILT_SITE;
  const server = await host(staticHost('/lab/', () => deployed, KEPT_TEN_MINUTES));
  const site = `${server.origin}/lab/`;
  const room = await RoomPage.open(page, site);
  await stored(page, site);
  await room.restart();
  await room.step(7, 'KeyJ');

  deployed = next;
  expect(await lookForUpdate(page)).toBe('installed');
  await expect(room.messages).toContainText(OFFER);
  await expect(room.counter).toHaveText('tick 7 / 7');

  const behind = await RoomPage.open(await context.newPage(), site);
  await expect(fighters(behind.page)).toContainText('CHARLIE');
  await expect(behind.messages).toContainText(OFFER);

  await goOffline(page, server);
  await room.button('Reload').click();
  await expect(fighters(page)).toContainText('CHARLES');
  await expect(room.counter).toHaveText('tick 7 / 7');

  await goTo(behind.page, 'Frame data');
  await expect(behind.page.getByRole('heading', { name: 'ALPHA frame data' })).toBeVisible();
  await behind.page.getByRole('combobox').first().selectOption({ label: 'CHARLIE' });
  await expect(behind.page.getByText('power_slam').first()).toBeVisible();
  await behind.button('Reload').click();
  await expect(behind.page.getByRole('combobox').first()).toContainText('CHARLES');

  await expect(room.messages).not.toContainText(OFFER);

  await behind.page.close();
  await page.route('**/elsewhere', (route) => route.fulfill({ contentType: 'text/html' }));
  await page.goto(`${server.origin}/elsewhere`);
  const oldCode = async () =>
    (await storedAddresses(page, site)).filter((url) => /immutable\/(?!next)/.test(url));
  await expect.poll(oldCode).toEqual([]);
  await RoomPage.open(page, site);
  await expect(fighters(page)).toContainText('CHARLES');
});

test('a deploy that is half done is not taken, and leaves no trace', async ({ page, host, next }) => {
  let siteFor: (path: string) => string = () => BUILT_SITE;
  const server = await host(staticHost('/lab/', (path) => siteFor(path), KEPT_TEN_MINUTES));
  const site = `${server.origin}/lab/`;
  const room = await RoomPage.open(page, site);
  await stored(page, site);

  siteFor = (path) => (path === 'catalog/index.json' ? BUILT_SITE : next);
  expect(await lookForUpdate(page)).toBe('redundant');
  await page.reload();
  await expect(fighters(page)).toContainText('CHARLIE');

  siteFor = () => next;
  await lookForUpdate(page);
  await room.button('Reload').click();
  await expect(fighters(page)).toContainText('CHARLES');
});

test('two sites on one origin keep apart, even with one inside the other', async ({ page, host, next }) => {
  const [outer, inner] = [staticHost('/lab/', () => BUILT_SITE), staticHost('/lab/beta/', () => next)];
  const server = await host((request, response) =>
    (request.url!.startsWith('/lab/beta/') ? inner : outer)(request, response),
  );
  const sites = [
    { site: `${server.origin}/lab/`, name: 'CHARLIE' },
    { site: `${server.origin}/lab/beta/`, name: 'CHARLES' },
  ];
  for (const { site } of sites) {
    await RoomPage.open(page, site);
    await stored(page, site);
  }
  await goOffline(page, server);
  for (const { site, name } of sites) {
    await RoomPage.open(page, site);
    await expect(fighters(page)).toContainText(name);
  }
});

test('a served folder shows only while its server runs', async ({ page }) => {
  const first = await serveFolder(writeFolder(inside('ann', foitinFolder('ann'))));
  const { url } = first;
  try {
    await RoomPage.open(page, url);
    await stored(page, url);
    await page.reload();
    await expect(fighters(page)).toContainText('ANN');
    await page.goto('about:blank');
  } finally {
    await first.close();
  }

  await RoomPage.open(page, url);
  await expect(fighters(page)).not.toContainText('ANN');

  const second = await serveFolder(writeFolder(inside('bob', foitinFolder('bob'))), new URL(url).port);
  try {
    await RoomPage.open(page, url);
    await expect(fighters(page)).toContainText('BOB');
    await expect(fighters(page)).not.toContainText('ANN');
    await page.goto('about:blank');
  } finally {
    await second.close();
  }
});
