import type { SKRSContext2D } from '@napi-rs/canvas';
import { ObjectType } from '../../lib/lf2/files/data';
import { BallPose, Effect, ItrKind, Next } from '../../lib/lf2/model/names';
import type { Vec } from '../../lib/workshop/puppet/vector';
import type { Blow } from './actor';
import { drawBurst, drawCrystal, drawFlame, type Element } from './elements';
import { frameRun, HALT, Id, State, type Frame, type PackObject } from './model';

/** The frame that a thrown ball starts in. */
export const LEAVING_HAND = 5;
const ARM_LENGTH = 22;

function burst(first: number, name: string, element: Element, centre: Vec, radius: number): Frame[] {
  return frameRun(first, name, 3, Next.remove, (index) => ({
    tags: { state: State.ballSpent, wait: 1, dvx: HALT },
    picture: (pen) => drawBurst(pen, element, centre, radius, index / 2.4),
    sound: index === 0 && element === 'ice' ? 'shatter' : undefined,
  }));
}

interface Ball {
  id: number;
  name: string;
  element: Element;
  speed: number;
  blow: Blow;
  draw(pen: SKRSContext2D, time: number): void;
}

function ballOf({ id, name, element, speed, blow, draw }: Ball): PackObject {
  const box = { x: -12, y: -9, w: 24, h: 18 };
  const flying = frameRun(0, 'flying', 4, Next.idle, (index) => ({
    tags: { state: State.ballFlying, wait: 1, dvx: speed },
    picture: (pen) => draw(pen, index / 4),
    itr: [{ ...box, ...blow }],
    bdy: [box],
  }));
  // A ball moves before it first touches anything, and would skip over someone who stands against the thrower.
  const leaving = frameRun(LEAVING_HAND, 'leaving_hand', 1, Next.idle, () => ({
    tags: { state: State.ballFlying, wait: 1 },
    picture: (pen) => draw(pen, 0),
    itr: [{ ...box, x: box.x - ARM_LENGTH, w: box.w + ARM_LENGTH, ...blow }],
    bdy: [box],
  }));
  const rebounding = frameRun(BallPose.rebounding, 'rebounding', 2, Next.remove, (index) => ({
    tags: { state: State.ballRebounding, wait: 1, dvx: HALT },
    picture: (pen) => drawBurst(pen, element, [0, 0], 16, index / 2),
    opoint: index === 1 ? { kind: 1, x: 0, y: 0, oid: id, facing: 1 } : undefined,
  }));
  return {
    id,
    type: ObjectType.projectile,
    name,
    cell: { w: 63, h: 63, centerx: 34, centery: 32 },
    frames: [
      ...flying,
      ...leaving,
      ...burst(BallPose.hitting, 'hitting', element, [0, 0], 22),
      ...burst(BallPose.hit, 'hit', element, [0, 0], 22),
      ...rebounding,
    ],
  };
}

const bolt = ballOf({
  id: Id.bolt,
  name: 'Fire Bolt',
  element: 'fire',
  speed: 13,
  blow: { dvx: 7, dvy: -6, fall: 70, vrest: 12, bdefend: 18, injury: 42, effect: Effect.fire },
  draw: (pen, time) => drawFlame(pen, [1, 0], 11, 0, time),
});

const shard = ballOf({
  id: Id.shard,
  name: 'Frost Shard',
  element: 'ice',
  speed: 10,
  blow: { dvx: 2, fall: 30, vrest: 12, bdefend: 18, injury: 28, effect: Effect.ice },
  draw(pen, time) {
    for (const side of [-1, 1])
      drawCrystal(pen, [-22 - 8 * ((time + (side + 1) / 4) % 1), side * 7], 0, 12, 4);
    drawCrystal(pen, [-17, 0], 0, 31, 14);
  },
});

const COLUMN_CELL = { w: 79, h: 99, centerx: 40, centery: 94 };
const COLUMN_HEIGHT = 76;

const columnBox = (growth: number): NonNullable<Frame['bdy']>[number] => {
  const h = Math.round(COLUMN_HEIGHT * growth);
  return { x: -19, y: -h, w: 38, h };
};

const GEYSER_GROWTH = [0.35, 0.75, 1, 0.95, 1, 0.6, 0.3];
const GEYSER_HOT_FRAMES = 5;

const geyser: PackObject = {
  id: Id.geyser,
  type: ObjectType.projectile,
  name: 'Eruption',
  cell: COLUMN_CELL,
  frames: frameRun(0, 'erupting', GEYSER_GROWTH.length, Next.remove, (index) => {
    const growth = GEYSER_GROWTH[index];
    const blow = {
      dvx: 3,
      dvy: -14,
      fall: 70,
      vrest: 30,
      bdefend: 28,
      injury: 65,
      effect: Effect.fire,
      zwidth: 24,
    };
    return {
      tags: { state: State.ballUnstoppable, wait: 1 },
      itr: index < GEYSER_HOT_FRAMES ? [{ ...columnBox(growth), ...blow }] : [],
      picture(pen) {
        for (const side of [-1, 1]) drawFlame(pen, [side * 15, -7], 7, 90 + side * 25, index / 3 + side);
        pen.scale(1, 1.6 * growth);
        drawFlame(pen, [0, -15], 16, 90, index / 3);
      },
    };
  }),
};

const SPIRE_GROWTH = [0.4, 0.8, 1];

function drawSpire(pen: SKRSContext2D, growth: number): void {
  drawCrystal(pen, [-9, -1], -110, 44 * growth, 15);
  drawCrystal(pen, [0, 0], -88, (COLUMN_HEIGHT + 4) * growth, 25);
  drawCrystal(pen, [9, 0], -66, 36 * growth, 14);
}

const spire: PackObject = {
  id: Id.spire,
  type: ObjectType.projectile,
  name: 'Ice Spire',
  cell: COLUMN_CELL,
  frames: [
    ...frameRun(0, 'rising', SPIRE_GROWTH.length, SPIRE_GROWTH.length, (index) => ({
      tags: { state: State.ballSpent, wait: 1 },
      picture: (pen) => drawSpire(pen, SPIRE_GROWTH[index]),
      itr: [
        {
          ...columnBox(SPIRE_GROWTH[index]),
          dvx: 3,
          fall: 30,
          vrest: 30,
          bdefend: 28,
          injury: 45,
          effect: Effect.iceColumn,
          zwidth: 20,
        },
      ],
    })),
    ...frameRun(SPIRE_GROWTH.length, 'standing', 1, BallPose.hit, () => ({
      tags: { state: State.ballSpent, wait: 60 },
      picture: (pen) => drawSpire(pen, 1),
      itr: [{ ...columnBox(1), kind: ItrKind.obstacle, vrest: 1 }],
      bdy: [columnBox(1)],
    })),
    ...burst(BallPose.hit, 'shattering', 'ice', [0, -36], 34),
    ...burst(BallPose.rebounding, 'shattering', 'ice', [0, -36], 34),
  ],
};

export const PROJECTILES = [bolt, shard, geyser, spire];
