import { DEFAULT_OVERLAYS, drawStage, OVERLAYS } from '$lib/browser/stage';
import { sparksAt } from '$lib/browser/stage/shot';
import { Canvas, createCanvas } from '@napi-rs/canvas';
import { describe, expect, it, vi } from 'vitest';
import { DEEP, sceneOf } from './scenes';

vi.stubGlobal('OffscreenCanvas', Canvas);

const [RED, GREEN] = ['#ff0000', '#00ff00'];
const SIDE = 300;

/** The stage's origin is at (100, 200), two canvas pixels to one of its own. */
const CAMERA = { width: SIDE, height: SIDE, density: 1, scale: 2, x: 100, y: 200 };

/** A 40 x 30 image, trimmed to the 20 x 10 at (10, 20) and packed at (3, 5): red on the left, green on the right. */
function artWith(isReady = () => true) {
  const source = createCanvas(32, 32);
  const context = source.getContext('2d');
  for (const [index, color] of [RED, GREEN].entries()) {
    context.fillStyle = color;
    context.fillRect(3 + 10 * index, 5, 10, 10);
  }
  const picture = { source, x: 3, y: 5, w: 20, h: 10, left: 10, top: 20, width: 40, height: 30 };
  return {
    picture: (path) => (path === 'flag' && isReady() ? picture : undefined),
    isAbsent: (path) => path !== 'flag',
    prepareNextLook: () => {},
  };
}

const FLAG = { owner: 0 as const, image: 'flag', cell: null, pivot: null };

function paint(scene, { art = artWith(), ...rest } = {}) {
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  const shot = {
    scene,
    stage: DEEP,
    art: [art, art],
    colors: [RED, GREEN],
    sparks: [],
    overlays: [],
    calm: false,
  };
  drawStage(context as never, CAMERA, { ...shot, ...rest } as never);
  const pixels = Buffer.from(context.getImageData(0, 0, SIDE, SIDE).data);
  const at = (x, y) => `#${pixels.toString('hex', 4 * (y * SIDE + x), 4 * (y * SIDE + x) + 3)}`;
  return { at, matches: (other) => pixels.equals(other.pixels), pixels };
}

const empty = paint(sceneOf({}));

describe('sprites', () => {
  it('stands a trimmed image on its bottom centre, with sharp pixels', () => {
    const { at } = paint(sceneOf({ sprite: FLAG }));
    expect([at(80, 180), at(99, 199), at(100, 180), at(119, 199)]).toEqual([RED, RED, GREEN, GREEN]);
    for (const [x, y] of [
      [79, 190],
      [120, 190],
      [90, 179],
      [90, 200],
    ])
      expect(at(x, y)).toBe(empty.at(x, y));
  });

  it('mirrors a cell about its pivot', () => {
    const sprite = { ...FLAG, cell: { x: 20, y: 0, w: 20, h: 30 }, pivot: { x: -5, y: 30 } };
    const right = paint(sceneOf({ sprite }));
    const left = paint(sceneOf({ sprite, facing: -1 }));
    expect([right.at(110, 190), right.at(129, 190), left.at(89, 190), left.at(70, 190)]).toEqual(
      Array(4).fill(GREEN),
    );
    expect(right.at(109, 190)).toBe(empty.at(109, 190));
  });

  it('draws the nearer fighter in front, lower by its depth and higher by its height', () => {
    const [near, far] = [
      { sprite: FLAG, z: 10, y: -10 },
      { sprite: FLAG, facing: -1 as const },
    ];
    expect([paint(sceneOf(near, far)).at(90, 190), paint(sceneOf(far, near)).at(90, 190)]).toEqual([
      RED,
      RED,
    ]);
  });

  it('stands pixel art on whole pixels, and paints its marks over it', () => {
    const { at } = paint(sceneOf({ sprite: FLAG, x: 0.9, marks: [{ x: 4, y: -6, w: 1, h: 3 }] }));
    expect([at(80, 190), at(100, 190), at(110, 190)]).toEqual([RED, GREEN, GREEN]);
    expect(at(108, 190)).toMatch(/^#b/);
  });

  it('flashes only the fighter white', () => {
    const { at } = paint(sceneOf({ sprite: FLAG, flash: 1 }));
    expect([at(90, 190), at(90, 170)]).toEqual(['#ffffff', empty.at(90, 170)]);
  });

  it('shakes, unless the viewer wants calm', () => {
    const still = paint(sceneOf({ sprite: FLAG }));
    const shaken = sceneOf({ sprite: FLAG, shake: 3 });
    expect(paint(shaken).at(105, 190)).toBe(RED);
    expect(paint(shaken, { calm: true }).matches(still)).toBe(true);
  });

  it('keeps the last picture while the next one loads', () => {
    let isReady = true;
    const art = artWith(() => isReady);
    const before = paint(sceneOf({ sprite: FLAG }), { art });
    isReady = false;
    expect(paint(sceneOf({ sprite: FLAG }), { art }).matches(before)).toBe(true);
  });

  it('fills the boxes with a mannequin in the character’s colour when the art is absent', () => {
    const boxes = [{ kind: 'hurt' as const, x: -18, y: -75, w: 36, h: 75 }];
    const { at } = paint(sceneOf({ sprite: { ...FLAG, image: 'lost' }, boxes }));
    expect(at(96, 115)).toBe(RED);
  });
});

describe('overlays', () => {
  const box = { kind: 'hurt' as const, x: 10, y: -40, w: 30, h: 20 };
  const { color } = OVERLAYS.find(({ kind }) => kind === 'hurt')!;

  it('outlines a box on its own outermost pixels, in the legend’s colour', () => {
    const { at } = paint(sceneOf({ boxes: [box] }), { overlays: ['hurt'] });
    expect([at(120, 140), at(179, 140), at(150, 120), at(150, 159)]).toEqual(Array(4).fill(color));
    expect([at(119, 140), at(180, 140)]).toEqual([empty.at(119, 140), empty.at(180, 140)]);
    expect(at(150, 140)).not.toBe(empty.at(150, 140));
  });

  it('leaves an invulnerable box hollow, and a kind that is switched off out', () => {
    const hollow = paint(sceneOf({ boxes: [{ ...box, invulnerable: true }] }), { overlays: ['hurt'] });
    expect([hollow.at(150, 140), hollow.at(122, 120)]).toEqual([empty.at(150, 140), color]);
    expect(paint(sceneOf({ boxes: [box] }), { overlays: ['hit', 'push'] }).matches(empty)).toBe(true);
  });

  it('draws nothing of boxes that are empty or out of sight', () => {
    const boxes = [
      { ...box, w: -30, label: 'backward' },
      { ...box, kind: 'hit' as const, y: 2 ** 31, depth: 12, label: 'parked' },
    ];
    const overlays = DEFAULT_OVERLAYS;
    expect(paint(sceneOf({ boxes }), { overlays }).matches(paint(sceneOf({}), { overlays }))).toBe(true);
  });
});

describe('sparks', () => {
  const hit = { tick: 10, result: 'hit', detail: null, x: 0, y: -40, z: 0 };
  const timeline = (fields = {}, tickRate = 60) =>
    ({ hits: [{ ...hit, ...fields }], ruleset: { tickRate } }) as never;
  const pictured = (tick, fields = {}) => paint(sceneOf({}), { sparks: sparksAt(timeline(fields), tick) });

  it('last a fifth of a second from the tick of the contact', () => {
    expect([9, 10, 21, 22].map((tick) => sparksAt(timeline(), tick).length)).toEqual([0, 1, 1, 0]);
    expect([15, 16].map((tick) => sparksAt(timeline({}, 30), tick).length)).toEqual([1, 0]);
  });

  it('look the same when a tick is stepped back to', () => {
    const [first, later, again] = [12, 13, 12].map((tick) => pictured(tick));
    expect([first.matches(again), first.matches(later)]).toEqual([true, false]);
  });

  it('tell hits, blocks and counter hits apart', () => {
    const [plain, block, counter] = [{}, { result: 'block' }, { detail: 'counter' }].map((each) =>
      pictured(12, each),
    );
    expect([plain.matches(block), plain.matches(counter), block.matches(counter)]).not.toContain(true);
  });
});
