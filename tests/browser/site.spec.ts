import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';
import { goTo } from './share-room';

test('the lab can be installed', async ({ playwright, launchOptions, baseURL }, { outputDir }) => {
  // The usual profile is a private one, in which nothing can be.
  const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
  const page = await context.newPage();
  await page.goto(`${baseURL}frames/`);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  await context.close();
  expect([...errors, ...installabilityErrors]).toEqual([]);
  expect(manifest).toMatchObject({ id: baseURL, startUrl: baseURL, scope: baseURL });
});

test('the policy refuses injected markup and other sites, and a flow hears of it', async ({
  page,
  pageErrors,
}) => {
  await RoomPage.open(page);
  await page.evaluate(async () => {
    document.body.insertAdjacentHTML('beforeend', '<button id="injected" onclick="this.remove()"></button>');
    document.getElementById('injected')!.click();
    // The same server, under a name that makes it another site.
    await fetch(location.href.replace('127.0.0.1', 'localhost'), { mode: 'no-cors' }).catch(() => null);
    setTimeout('document.title = "evaluated"');
  });
  for (const breach of ['script-src-attr refused inline', 'connect-src refused', 'script-src refused eval']) {
    await expect.poll(() => pageErrors.join()).toContain(breach);
  }
  await expect(page.locator('#injected')).toBeAttached();
  await expect(page).not.toHaveTitle('evaluated');
  pageErrors.length = 0;
});

test('an unknown address leads back to the lab', async ({ page, pageErrors, baseURL }) => {
  await page.goto('no/such/page');
  await expect(page.getByRole('heading')).toHaveText('There is no such page');
  await expect(page.getByRole('link')).toHaveJSProperty('href', baseURL);
  await expectAccessible(page);
  expect(pageErrors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
});

test('a page opens under its file name too', async ({ page, baseURL }) => {
  const room = await RoomPage.open(page, 'index.html?p1=charlie');
  await expect(room.select('Player 1')).toHaveValue('charlie');
  expect(page.url()).toContain(`${baseURL}?`);
});

test('a part or a page that cannot be downloaded says so, and comes with a reload', async ({
  page,
  pageErrors,
}) => {
  const room = await RoomPage.open(page);
  await page.route('**/*.js', (route) => route.abort());
  await room.tab('Combos');
  await expect(room.messages).toContainText('could not be downloaded');

  await goTo(page, 'Library');
  await expect(page.getByRole('heading', { name: 'This page could not be opened' })).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('main').getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('link', { name: 'Frame data: ALPHA' })).toBeVisible();
  pageErrors.length = 0;
});

test('says so if it cannot start', async ({ page, pageErrors }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('check the connection and reload')).toBeVisible();
  pageErrors.length = 0;
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('says that it is needed', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByRole('main').locator('p:visible')).toHaveText([/runs on JavaScript/]);
  });
});
