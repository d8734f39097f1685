import { chromium, type Browser } from '@playwright/test';
import { chromiumPath } from '../../support/chromium';
import { hasReference, reference } from '../../support/reference';
import { serveSite } from '../../support/site';
import { quantile, type Benchmark } from '../row';

const RUNS = 5;
const CHARACTERS = 24;

/** From the choice of the folder to the frame that shows its characters, stored, in a profile with nothing cached. */
async function timeImport(browser: Browser, url: string) {
  const page = await browser.newPage();
  await page.goto(`${url}library/`);
  await page.getByRole('region', { name: 'Bundled' }).waitFor();
  const timing = await page.evaluateHandle((characters) => {
    const cards = () => document.querySelectorAll('section li h3').length;
    const wanted = cards() + characters;
    const milliseconds = new Promise<number>((resolve) => {
      addEventListener(
        'change',
        ({ timeStamp }) => {
          const check = () =>
            cards() < wanted ? requestAnimationFrame(check) : resolve(performance.now() - timeStamp);
          check();
        },
        { capture: true },
      );
    });
    return { milliseconds };
  }, CHARACTERS);
  await page.locator('input[webkitdirectory]').setInputFiles(reference('lf2/original'));
  await page.getByText(`Imported ${CHARACTERS} characters`).waitFor();
  const time = await timing.evaluate(({ milliseconds }) => milliseconds);
  await page.close();
  return time;
}

const openLf2: Benchmark = async () => {
  if (!hasReference) {
    console.error('skipped: FRAMELAB_REFERENCE is not set');
    return [];
  }
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await timeImport(browser, site.url));
    return [
      {
        what: 'Open the 24-character LF2 folder',
        value: quantile(times, 0.5),
        unit: 'ms',
        target: { atMost: 1000 },
      },
    ];
  } finally {
    await browser.close();
    site.close();
  }
};

export default openLf2;
