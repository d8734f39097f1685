import { cameraFor, canvasX, canvasY, floorPointAt } from '$lib/browser/stage/camera';
import { bandFills } from '$lib/ui/stage/bands';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEEP, FLAT, sceneOf } from './scenes';

const VIEW = { width: 1100, height: 560, density: 1 };

describe.each([
  ['flat', FLAT],
  ['deep', DEEP],
])('the camera on a %s stage', (_, stage) => {
  const spot = fc.record({
    x: fc.integer({ min: stage.minX, max: stage.maxX }),
    y: fc.integer({ min: -900, max: 0 }),
    z: fc.integer({ min: stage.minZ, max: stage.maxZ }),
  });
  const side = fc.integer({ min: 200, max: 4000 });
  const viewport = fc.record({ width: side, height: side, density: fc.constantFrom(1, 1.5, 2) });

  it('shows both fighters from head to foot, wherever they are', () => {
    fc.assert(
      fc.property(spot, spot, viewport, (first, second, view) => {
        const camera = cameraFor(sceneOf(first, second), stage, view);
        for (const { x, y, z } of [first, second]) {
          expect(canvasX(camera, x - stage.fighterHeight / 2)).toBeGreaterThanOrEqual(0);
          expect(canvasX(camera, x + stage.fighterHeight / 2)).toBeLessThanOrEqual(view.width);
          expect(canvasY(camera, y - stage.fighterHeight, z)).toBeGreaterThanOrEqual(0);
          expect(canvasY(camera, 0, z)).toBeLessThanOrEqual(view.height);
        }
      }),
    );
  });

  it('picks the spot that it drew', () => {
    fc.assert(
      fc.property(spot, spot, (first, second) => {
        const camera = cameraFor(sceneOf(first, second), stage, VIEW);
        const picked = floorPointAt(camera, stage, canvasX(camera, first.x), canvasY(camera, 0, first.z));
        expect(Math.abs(picked.x - first.x)).toBeLessThanOrEqual(1 / camera.scale);
        expect(Math.abs(picked.z - first.z)).toBeLessThanOrEqual(1 / camera.scale);
      }),
    );
  });

  it('is not moved by a box that is parked far away', () => {
    const boxes = [{ kind: 'hurt' as const, x: 0, y: -80_000, w: 50, h: 50 }];
    expect(cameraFor(sceneOf({ boxes }), stage, VIEW)).toEqual(cameraFor(sceneOf({}), stage, VIEW));
  });
});

it('gives small fighters a whole number of canvas pixels to each of theirs', () => {
  for (const height of [450, 560, 700, 1120]) {
    const { scale } = cameraFor(sceneOf({ x: 700 }, { x: 800 }), DEEP, {
      width: 2 * height,
      height,
      density: 1,
    });
    expect(scale % 1).toBe(0);
  }
});

it('empties a health bar band by band', () => {
  const health = { label: 'Health', value: 0, max: 900, bands: 3 };
  expect([900, 750, 300, -20].map((level) => bandFills(health, level))).toEqual([
    [1, 1, 1],
    [1, 1, 0.5],
    [1, 0, 0],
    [0, 0, 0],
  ]);
});
