import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asWritten } from '$lib/workshop/fighter/ticks';
import { fitHurtboxes, hurtboxesFor } from '$lib/workshop/pipeline/hurtboxes';
import { silhouetteOf } from '$lib/workshop/pipeline/silhouette';
import { diskTree } from '../../src/cli/disk';
import { studio } from '../../src/cli/studio';
import { holds } from './pixels';
import { ARM_Y, CENTRED, HEAD, punching, render, STANDING } from './renders';

const shapeOf = async (pose) => silhouetteOf((await studio.decode(render(pose, CENTRED)))!);

/** Counts every pixel that is not wholly clear. */
function measure({ width, data }, boxes: number[][]) {
  let [opaque, covered] = [0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (data[4 * at + 3] === 0) continue;
    const point = { x: at % width, y: Math.floor(at / width) };
    opaque++;
    if (boxes.some((box) => holds(box, point))) covered++;
  }
  return { cover: covered / opaque, area: boxes.reduce((sum, [, , w, h]) => sum + w * h, 0) / opaque };
}

describe('hurtboxes from a silhouette', () => {
  it.each(['alpha', 'bravo', 'charlie'])(
    "cover 90% of each of %s's frames in 1.8 times its area",
    async (id) => {
      const tree = diskTree(`characters/${id}`);
      const frames = tree.paths.filter((path) => path.includes('/frames/'));
      expect(frames.length).toBeGreaterThan(100);
      for (const path of frames) {
        const pixels = (await studio.decode(await tree.read(path)))!;
        const { cover, area } = measure(pixels, asWritten(fitHurtboxes(silhouetteOf(pixels, [0, 0]))));
        expect(cover, path).toBeGreaterThanOrEqual(0.9);
        expect(area, path).toBeLessThanOrEqual(1.8);
      }
    },
  );

  it('are head, torso and legs, and a fourth for an arm that is out', async () => {
    const [head, torso, legs, ...none] = fitHurtboxes(await shapeOf(STANDING));
    expect(asWritten([head])).toEqual([HEAD]);
    expect([torso.y, legs.y, legs.y + legs.h, none]).toEqual([-82, torso.y + torso.h, 0, []]);

    const [, chest, , arm] = fitHurtboxes(await shapeOf(punching(70)));
    expect(chest.w).toBeLessThan(45);
    expect([arm.x, arm.x + arm.w, arm.y, arm.h]).toEqual([chest.x + chest.w, 70, ARM_Y, 8]);
  });

  it('ignore a speck, and are none for a blank frame', async () => {
    const specked = await shapeOf([...STANDING, [60, -105, 1, 1]]);
    expect(fitHurtboxes(specked)).toEqual(fitHurtboxes(await shapeOf(STANDING)));
    expect(fitHurtboxes([])).toEqual([]);
  });

  it('are written under the ticks that show each frame', async () => {
    const [still, arm] = [await shapeOf(STANDING), await shapeOf(punching(70))];
    const rangesOf = (shapes, data) => Object.keys(hurtboxesFor(shapes, data).frames ?? {});
    expect(rangesOf([arm, arm, [], still], { total: 10 })).toEqual(['1-8']);
    expect(rangesOf([still, arm, arm, still, still, still], { total: 2 })).toEqual(['1-2']);
    expect(rangesOf([still, still], { total: 10, loop: true })).toEqual([]);
    expect(rangesOf([still, arm], { total: 10, loop: true })).toEqual(['1-5']);
  });

  it('stay few, whole and apart, whatever the picture', async () => {
    const side = fc.integer({ min: 2, max: 40 });
    const blocks = fc.array(
      fc.tuple(fc.integer({ min: -70, max: 30 }), fc.integer({ min: -100, max: -40 }), side, side),
      { minLength: 1, maxLength: 8 },
    );
    const property = fc.asyncProperty(blocks, async (pose) => {
      const boxes = fitHurtboxes(await shapeOf(pose));
      expect(boxes.length).toBeGreaterThan(0);
      expect(boxes.length).toBeLessThanOrEqual(8);
      expect(asWritten(boxes).flat().every(Number.isInteger)).toBe(true);
      for (const a of boxes) {
        const met = boxes.filter(
          (b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h,
        );
        expect(met).toEqual([a]);
      }
    });
    await fc.assert(property, { numRuns: 40 });
  });
});
