import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, type LaunchOptions, type Page } from 'puppeteer-core';
import { chromiumPath } from '../support/chromium';
import { firefoxPath, NO_FIREFOX } from '../support/firefox';
import { hasReference, reference } from '../support/reference';

/* Puppeteer drives both browsers here, since Playwright drives only its own build of Firefox. */

const COMMAND = join(process.env.FRAMELAB_TEST_SITE ?? 'build', '../dist/framelab.js');
const TICKS = 10_800;

const ENGINES: Record<string, LaunchOptions> = {
  Chromium: { executablePath: chromiumPath(), args: ['--no-sandbox'] },
  Firefox: { executablePath: firefoxPath(), browser: 'firefox' },
};

const framelab = (args: string[], input: string) =>
  execFileSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

const MOTIONS = ['', 'left', 'right', 'up', 'down', 'up left', 'up right'].map((keys) => [keys]);

/** Walks, jumps, presses and special moves, each way. */
function mashing(buttons: string[], seed: number) {
  const specials = ['left', 'right'].flatMap((way) =>
    buttons.includes('D')
      ? [
          ['D', way],
          [way, '', way],
          ['D', 'up'],
          ['D', 'down'],
        ]
      : [['down', `down ${way}`, way]],
  );
  const gesture = fc.tuple(
    fc.constantFrom(...MOTIONS, ...specials),
    fc.constantFrom('', ...buttons),
    fc.integer({ min: 1, max: 12 }),
  );
  return fc
    .sample(fc.noBias(gesture), { seed, numRuns: TICKS / 4 })
    .flatMap(([motion, button, ticks]) => [
      ...motion.map((keys) => [motion.length > 1 ? 1 : ticks, keys]),
      [2, `${motion.at(-1)} ${button}`],
    ]);
}

/** A copy of a bundled folder with one file changed, so that a link has to carry its data. */
function changed(folder: string, source: string, file: string, pattern: RegExp, replacement: string) {
  const copy = join(folder, source);
  cpSync(join('characters', source), copy, { recursive: true });
  writeFileSync(join(copy, file), readFileSync(join(copy, file), 'utf8').replace(pattern, replacement));
  return copy;
}

function scenariosIn(folder: string) {
  const foitin = { buttons: ['P', 'K', 'P K'], room: { meterUse: 'refill' } };
  const lf2 = { buttons: ['A', 'A', 'J', 'D'], room: { refillMp: true } };
  const bravo = changed(folder, 'bravo', 'manifest.json', /("walk_speed": )[\d.]+/, '$13.337');
  const pack = changed(folder, 'lf2-pack', 'data/ember.txt', /(running_speed )[\d.]+/, '$19.123457');
  const original = (name: string) => reference(`lf2/original/data/${name}.dat`);
  return [
    { name: 'FOITIN, bundled', cast: ['alpha', 'charlie'], ...foitin },
    { name: 'FOITIN, embedded', cast: [bravo, 'alpha'], isEmbedded: true, ...foitin },
    { name: 'LF2, bundled', cast: ['ember', 'rime'], ...lf2 },
    { name: 'LF2, embedded', cast: [join(pack, 'data/ember.txt'), 'rime'], isEmbedded: true, ...lf2 },
    ...(hasReference
      ? [{ name: 'LF2, original', cast: ['dennis', 'woody'].map(original), isEmbedded: true, ...lf2 }]
      : []),
  ];
}

/** For each scenario, its link and the digest of its trace under Node. */
function expectedTraces() {
  const folder = mkdtempSync(join(tmpdir(), 'framelab-'));
  try {
    return scenariosIn(folder).map(({ name, cast, buttons, room, isEmbedded }, seed) => {
      const players = cast.map((character, side) => ({
        character,
        inputs: mashing(buttons, 2 * seed + side),
      }));
      const scenario = JSON.stringify({ ticks: TICKS, seed, refill: true, survive: true, ...room, players });
      const [link, short] = [[], ['--short']].map((flags) =>
        framelab(['link', '-', ...flags], scenario).trim(),
      );
      const trace = framelab(['run', '-', '--json'], link);
      expect(link !== short, `${name} carries data`).toBe(Boolean(isEmbedded));
      expect(JSON.parse(trace).hits.length, `${name} has hits`).toBeGreaterThan(10);
      return { name, fragment: new URL(link).hash, digest: createHash('sha256').update(trace).digest('hex') };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs in the page. Resolves with the digest of the next file that it saves, which then goes nowhere. */
function digestOfNextFile() {
  return new Promise<Blob>((resolve) => {
    URL.createObjectURL = (file) => (resolve(file as Blob), '');
    HTMLAnchorElement.prototype.click = () => {};
  }).then(async (file) =>
    new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer())).toHex(),
  );
}

async function exportedDigest(page: Page, address: string) {
  await page.goto('about:blank');
  await page.goto(address);
  await page.locator('::-p-text(a shared link)').wait();
  await page.locator('button[aria-label=Share]').click();
  await page.locator('[role=tab]::-p-text(Export)').click();
  await page.locator('select:has(optgroup):is(dialog *)').fill('json');
  const button = await page.locator('button::-p-text(Export JSON)').waitHandle();
  const [digest] = await Promise.all([page.evaluate(digestOfNextFile), button.click()]);
  return digest;
}

test.describe('the same links give the same traces as in Node', () => {
  test.describe.configure({ mode: 'default', timeout: 300_000 });
  let expected: ReturnType<typeof expectedTraces> | undefined;

  for (const [engine, options] of Object.entries(ENGINES)) {
    test(`in ${engine}`, async ({ baseURL }) => {
      test.skip(!options.executablePath, NO_FIREFOX);
      expected ??= expectedTraces();
      const browser = await launch({ ...options, defaultViewport: { width: 1200, height: 800 } });
      try {
        const page = await browser.newPage();
        page.setDefaultTimeout(90_000);
        for (const { name, fragment, digest } of expected)
          expect(await exportedDigest(page, baseURL + fragment), name).toBe(digest);
      } finally {
        await browser.close();
      }
    });
  }
});
