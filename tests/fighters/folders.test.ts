import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { dataFiles } from '$lib/workshop/fighter/folder';
import { FIGHTERS } from '../../src/build/fighters';
import { readings, tree } from './roster';

const framesOf = (id, move, folder = 'frames') =>
  tree.paths.filter((path) => path.startsWith(`${id}/moves/${move}/${folder}/`)).sort();

async function opacityOf(path) {
  const image = await loadImage(`characters/${path}`);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  /** The share of a box, measured from the pivot, that is drawn on. */
  const cover = ([x, y, w, h]) => {
    const { data } = context.getImageData(width / 2 + x, height + y, w, h);
    return data.filter((value, at) => at % 4 === 3 && value > 0).length / (w * h);
  };
  return { width, height, cover };
}

it('reads every folder without an error or a warning', () => {
  expect(readings.flatMap(({ problems }) => problems)).toEqual([]);
});

it('keeps all bundled art under 12 MB', () => {
  const art = tree.paths.filter((path) => /\.(png|webp)$/.test(path));
  expect(art.reduce((bytes, path) => bytes + tree.size(path), 0)).toBeLessThan(12e6);
});

describe.each(FIGHTERS)('$manifest.id', (fighter) => {
  const { id } = fighter.manifest;
  const moves = Object.entries(fighter.moves).map(([name, plan]) => ({ name, ...plan(fighter) }));
  const attacks = moves.filter(({ data, isEffect }) => data.active && !data.throw && !isEffect);

  it('is what `npm run draw` would write', () => {
    for (const [path, text] of dataFiles(fighter)) {
      expect(JSON.parse(readFileSync(`characters/${id}/${path}`, 'utf8')), path).toEqual(JSON.parse(text));
    }
    for (const { name, pictures } of moves) expect(framesOf(id, name), name).toHaveLength(pictures.length);
  });

  it('changes picture just as each hit starts and ends', () => {
    for (const { name, data } of attacks) {
      const shown = (tick) => Math.floor(((tick - 1) * framesOf(id, name).length) / data.total);
      for (const { active } of data.hits ?? [data]) {
        const [first, last] = active!;
        expect(shown(first), name).toBe(shown(first - 1) + 1);
        expect(shown(last + 1), name).toBe(shown(last) + 1);
      }
    }
  });

  it('has art inside its boxes, and none cut off by the canvas', async () => {
    for (const { name, data } of attacks) {
      const frames = framesOf(id, name);
      for (const [ticks, hitboxes] of Object.entries(data.hitboxes!)) {
        const { width, height, cover } = await opacityOf(
          frames[Math.floor(((parseInt(ticks) - 1) * frames.length) / data.total)],
        );
        expect({ width, height }).toEqual(fighter.canvas);
        for (const box of [...hitboxes, ...data.hurtboxes!.frames![ticks]])
          expect(cover(box), name).toBeGreaterThan(0.15);
        const edges = [
          [-width / 2, -height, width, 1],
          [-width / 2, -height, 1, height],
          [width / 2 - 1, -height, 1, height],
        ];
        expect(edges.map(cover), name).toEqual([0, 0, 0]);
      }
    }
  });
});
