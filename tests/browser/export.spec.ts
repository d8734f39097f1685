import type { Page } from '@playwright/test';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, expectAccessible, test } from './fixtures';
import { RoomPage } from './room';
import { ANN_JABS, chooseRange, downloaded, linkTo, MAGENTA, openShare, pick } from './share-room';

/** The red of a hitbox, and of an active tick on the meter. */
const RED = [255, 77, 94];

async function openExport(room: RoomPage, range?: [number, number]) {
  const dialog = await openShare(room);
  if (range) await chooseRange(dialog, ...range);
  await dialog.getByRole('tab', { name: 'Export' }).click();
  return dialog;
}

/** The browser's own reading of a GIF: for each frame, its length in ms and how many pixels have each colour. */
const decodeGif = (page: Page, gif: Buffer, colors: number[][]) =>
  page.evaluate(
    async ([base64, colors]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type: 'image/gif' });
      await decoder.tracks.ready;
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack!.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height, duration } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        image.close();
        const { data } = context.getImageData(0, 0, width, height);
        const counts = colors.map(([red, green, blue]) => {
          let count = 0;
          for (let at = 0; at < data.length; at += 4) {
            if (
              Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue) <
              40
            )
              count++;
          }
          return count;
        });
        frames.push({ width, height, ms: duration! / 1000, counts });
      }
      return frames;
    },
    [gif.toString('base64'), colors] as const,
  );

const lengthOf = (frames: { ms: number }[]) => frames.reduce((sum, { ms }) => sum + ms, 0);

test('a GIF shows each tick of its range, with the art and the chosen overlays', async ({ page }) => {
  const room = await RoomPage.open(page);
  await room.tab('Room');
  await pick(page, 'Open a replay file', ANN_JABS);
  await expect(room.counter).toHaveText('tick 16 / 100');
  const dialog = await openExport(room, [14, 19]);
  await room.select('Clip speed').selectOption('0.5×');
  for (const name of ['Frame meter', 'Hit sparks']) await dialog.getByRole('checkbox', { name }).uncheck();
  await expectAccessible(page);

  const gif = await downloaded(room.button('Export GIF'));
  const frames = await decodeGif(page, gif.buffer, [MAGENTA, RED]);
  expect(gif.name).toBe('Ann jabs.gif');
  expect(frames[0]).toMatchObject({ width: 640, height: 360 });
  // Six ticks at half of 60 a second. The jab is active on ticks 16 to 18.
  expect(lengthOf(frames)).toBe(200);
  expect(frames.map(({ counts }) => counts[1] > 50)).toEqual([false, false, true, true, true, false]);

  await dialog.getByRole('checkbox', { name: 'Boxes' }).uncheck();
  await room.select('Clip speed').selectOption('1×');
  const plain = await decodeGif(page, (await downloaded(room.button('Export GIF'))).buffer, [MAGENTA, RED]);
  expect(lengthOf(plain)).toBe(100);
  expect(plain.filter(({ counts: [art, boxes] }) => art < 1000 || boxes > 50)).toEqual([]);
});

test("a WebM plays at its game's speed", async ({ page }) => {
  const room = await RoomPage.open(page, linkTo('an LF2 punch'));
  await openExport(room, [1, 15]);
  await room.select('Format').selectOption('WebM video');
  const { buffer } = await downloaded(room.button('Export WebM video'));
  const video = await page.evaluate(async (base64) => {
    const video = document.createElement('video');
    video.src = URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)]));
    await new Promise((resolve, reject) => ([video.onloadeddata, video.onerror] = [resolve, reject]));
    return { width: video.videoWidth, seconds: video.duration };
  }, buffer.toString('base64'));
  // Fifteen ticks at 30 a second.
  expect(video).toEqual({ width: 640, seconds: expect.closeTo(0.5, 2) });
});

test('says so where WebM cannot be made, and an export can be cancelled', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'VideoEncoder'));
  const downloads: unknown[] = [];
  page.on('download', (download) => downloads.push(download));
  const room = await RoomPage.open(page, linkTo('two jabs'));
  const dialog = await openExport(room);
  await room.select('Format').selectOption('WebM video');
  await expect(dialog).toContainText('cannot make WebM');

  await room.select('Format').selectOption('GIF');
  await room.select('Width').selectOption('1280 px');
  await room.select('Clip speed').selectOption('0.25×');
  await room.button('Export GIF').click();
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await room.button('Cancel').click();
  await expect(dialog.getByRole('status')).toHaveText('Cancelled.');
  await expect(room.button('Export GIF')).toBeVisible();
  expect(downloads).toEqual([]);
});

test('the meter is an SVG that needs no other file, and a PNG', async ({ page }) => {
  const title = '<script>a</script> & "b" ../c';
  const room = await RoomPage.open(page, linkTo('two jabs'));
  const dialog = await openExport(room, [1, 45]);
  await dialog.getByRole('textbox', { name: 'Title' }).fill(`${title}\u0007`);
  await room.select('Format').selectOption('SVG');
  const svg = await downloaded(room.button('Export SVG'));
  expect(svg.name).toBe('script a script & b .. c meter.svg');
  expect(`${svg.buffer}`).not.toMatch(/var\(|href|<script|url\((?!data:)/);
  const texts = await page.evaluate((text) => {
    // The page's policy would refuse the file's style sheet.
    const picture = new DOMParser().parseFromString(text.replace(/<style>.*<\/style>/, ''), 'image/svg+xml');
    return Array.from(picture.querySelectorAll('text'), ({ textContent }) => textContent!.trim());
  }, `${svg.buffer}`);
  // The jab is -2 on hit, with 14 ticks of recovery.
  expect(texts).toEqual(expect.arrayContaining([title, '1 TESTER', '5P', '-2', '14', 'hitstun']));

  await room.select('Format').selectOption('PNG');
  const image = await loadImage((await downloaded(room.button('Export PNG'))).buffer);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  // The 45 cells share 900 px from x = 92, at twice the size. This line is through player 1's row.
  const isRed = (tick: number) =>
    `${context.getImageData(2 * (92 + 20 * (tick - 1) + 3), 2 * 89, 1, 1).data}` === `${RED},255`;
  expect([15, 16, 17, 18, 19].filter(isRed)).toEqual([16, 17, 18]);
});
