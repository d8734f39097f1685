import type { Page } from '@playwright/test';
import { zipOf } from '../../library/samples';
import { manyFighters } from '../../support/large';
import { inRoom } from '../browser';
import type { Benchmark, Row } from '../row';

const CHARACTERS = 200;
const SLOTS = 500;

const fileOf = (name: string, content: Uint8Array | string) => ({
  name,
  mimeType: '',
  buffer: Buffer.from(content),
});

const shown = (page: Page, text: string) =>
  page.waitForFunction((text) => document.body.textContent!.includes(text), text, { polling: 20 });

const slots = Array.from({ length: SLOTS }, (_, index) => ({
  name: `Slot ${index}`,
  ruleset: 'foitin',
  buttons: ['P'],
  runs: Array.from({ length: 40 }, (_, run) => [1 + ((index + run) % 7), run % 2 ? 16 : 2]),
}));

const storedWork: Benchmark = () =>
  inRoom(
    '',
    () => {},
    async (page) => {
      page.setDefaultTimeout(120_000);
      const rows: Row[] = [];
      async function time(what: string, atMost: number, work: () => Promise<unknown>) {
        const start = performance.now();
        await work();
        rows.push({ what, value: performance.now() - start, unit: 'ms', target: { atMost } });
      }
      const room = page.url();
      const zip = fileOf('many.zip', zipOf(manyFighters(CHARACTERS)));
      const receive = (file: Parameters<Page['setInputFiles']>[1]) =>
        page.setInputFiles('input[multiple]', file);

      await page
        .locator('input[accept*=".json"]')
        .first()
        .setInputFiles(fileOf('slots.json', JSON.stringify({ slots })));
      await shown(page, `Imported ${SLOTS}`);
      await page.getByRole('link', { name: 'Library', exact: true }).click();
      await shown(page, `${SLOTS} slots.`);
      await time(`Import a zip of ${CHARACTERS} characters`, 5000, async () => {
        await receive(zip);
        await shown(page, `Imported ${CHARACTERS}`);
      });
      await time(`Open the room with those and ${SLOTS} slots stored`, 1000, async () => {
        await page.goto(room);
        await page.locator('canvas').first().waitFor();
      });
      await time('Open the Library with the same', 1000, async () => {
        await page.goto(`${room}library/`);
        await shown(page, 'fighter-1');
      });

      let backup = '';
      await time('Back all of that up', 3000, async () => {
        const download = page.waitForEvent('download');
        await page.getByRole('button', { name: 'Export everything' }).click();
        backup = await (await download).path();
      });
      const other = await page.context().browser()!.newPage();
      await other.goto(`${room}library/`);
      await shown(other, 'Bundled');
      await time('Restore it', 3000, async () => {
        await other.setInputFiles('input[accept=".framelab-backup"]', backup);
        await other.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
        await shown(other, 'Restored');
      });
      return rows;
    },
  );

export default storedWork;
