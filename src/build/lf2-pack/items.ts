import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../lib/game/scene';
import { ObjectType } from '../../lib/lf2/files/data';
import { ItrKind, Next, WeaponPose } from '../../lib/lf2/model/names';
import { add, rotate, type Vec } from '../../lib/workshop/puppet/vector';
import type { Blow } from './actor';
import { paint, paintInked } from './elements';
import {
  angleOfTurn,
  frameRun,
  HEAVY_HELD_FRAME,
  HELD_FRAME,
  Id,
  State,
  TURNS,
  type Frame,
  type PackObject,
  type Picture,
} from './model';

/** A thing drawn about its middle, pointing along +x. */
interface Model {
  length: number;
  width: number;
  /** Where along it the hand goes. */
  grip: number;
  draw(pen: SKRSContext2D, place: (point: Vec) => Vec): void;
}

/** The model pointing `angle` degrees above straight ahead, with its middle `height` above the floor. */
function posed(
  model: Model,
  angle: number,
  height: number,
): { picture: Picture; box: Rect; wpoint: Frame['wpoint'] } {
  const place = (point: Vec): Vec => add([0, -height], rotate(point, -angle));
  const [across, up] = rotate([model.length - model.width, 0], angle);
  const [w, h] = [across, up].map((span) => Math.round(Math.abs(span) + model.width));
  const [x, y] = place([model.grip, 0]).map(Math.round);
  return {
    picture: (pen) => model.draw(pen, place),
    box: { x: -Math.round(w / 2), y: -Math.round(height + h / 2), w, h },
    wpoint: { kind: 2, x, y },
  };
}

const grown = ({ x, y, w, h }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
});

/** A swing covers more than the weapon itself, or it would pass over someone who stands close. */
const SWING_MARGIN = 7;
const AIR_HEIGHT = 10;

/** The frames of anything held in one hand. `restingAngle` is how it comes to rest. */
function lightFrames(model: Model, restingAngle: number, thrown: Blow): Frame[] {
  const turning = (
    first: number,
    name: string,
    end: number,
    more: (box: Rect) => Pick<Frame, 'tags' | 'itr' | 'bdy'>,
  ): Frame[] =>
    frameRun(first, name, TURNS, end, (turn) => {
      const { picture, box, wpoint } = posed(model, angleOfTurn(turn), AIR_HEIGHT);
      return { picture, wpoint, ...more(box) };
    });
  const restingHeight = posed(model, restingAngle, 0).box.h / 2;
  const settling = (first: number, tilts: number[]): Frame[] =>
    frameRun(first, 'settling', tilts.length, WeaponPose.resting, (index) => ({
      tags: { state: State.lightSettling, wait: 1 },
      picture: posed(model, restingAngle + tilts[index], restingHeight + 2).picture,
    }));
  const resting = posed(model, restingAngle, restingHeight);
  return [
    ...turning(0, 'in_the_air', Next.idle, (box) => ({ tags: { state: State.lightInAir }, bdy: [box] })),
    ...turning(HELD_FRAME, 'held', Next.stay, (box) => ({
      tags: { state: State.lightHeld, next: Next.stay },
      itr: [{ ...grown(box, SWING_MARGIN), kind: ItrKind.heldWeapon }],
    })),
    ...turning(WeaponPose.thrown, 'thrown', WeaponPose.thrown, (box) => ({
      tags: { state: State.lightThrown },
      itr: [{ ...box, ...thrown }],
      bdy: [box],
    })),
    ...settling(WeaponPose.settling, [18, -12, 7, -3]),
    ...frameRun(WeaponPose.resting, 'resting', 1, Next.stay, () => ({
      tags: { state: State.lightResting },
      picture: resting.picture,
      bdy: [resting.box],
    })),
    ...settling(WeaponPose.settlingFromThrow, [-18, 10, -4]),
  ];
}

const WOOD = '#b9793f';
const DARK_WOOD = '#84502a';
const LIGHT_WOOD = '#e0aa68';
const IRON = '#9aa8c0';

const ITEM_CELL = { w: 63, h: 63, centerx: 32, centery: 42 };
const WOODEN = { hit: 'knock', drop: 'knock', broken: 'shatter' } as const;

const staffModel: Model = {
  length: 52,
  width: 8,
  grip: -15,
  draw(pen, place) {
    paintInked(pen, '-25,-1.6! 25,-2.2! 25,2.2! -25,1.6!', WOOD, place);
    paint(pen, '-25,-1.6! 25,-2.2! 25,-0.8! -25,-0.5!', LIGHT_WOOD, place);
    paint(pen, '-20,-1.7! -9,-1.8! -9,1.8! -20,1.7!', '#d8453a', place);
    paintInked(pen, '19,-2.8! 26,-2.8! 26,2.8! 19,2.8!', IRON, place);
  },
};

const staff: PackObject = {
  id: Id.staff,
  type: ObjectType.lightWeapon,
  name: 'Staff',
  cell: ITEM_CELL,
  header: { weapon_hp: 320, weapon_drop_hurt: 25 },
  sounds: WOODEN,
  strengths: {
    standing: { dvx: 3, fall: 40, vrest: 9, bdefend: 20, injury: 36 },
    jumping: { dvx: 8, fall: 70, vrest: 12, bdefend: 24, injury: 44 },
    running: { dvx: 9, fall: 70, vrest: 14, bdefend: 28, injury: 48 },
    dashing: { dvx: 13, fall: 70, vrest: 16, bdefend: 55, injury: 60 },
  },
  frames: lightFrames(staffModel, 0, { dvx: 6, fall: 70, vrest: 14, bdefend: 20, injury: 34 }),
};

const tonicModel: Model = {
  length: 20,
  width: 11,
  grip: -2,
  draw(pen, place) {
    paintInked(pen, '7,-1.8! 11,-2.2! 11,2.2! 7,1.8!', LIGHT_WOOD, place);
    paintInked(pen, '-9,-3.5! -5,-5.5 0,-5 4,-2! 8,-2! 8,2! 4,2! 0,5 -5,5.5 -9,3.5!', '#d5f5ee', place);
    paint(pen, '-8.5,-3.2! -5,-5 0,-4.5! 0,4.5! -5,5 -8.5,3.2!', '#43cf7c', place);
    paint(pen, '-6,-3 -2,-3.6 1,-2.6 -2,-2.2', '#ffffff', place);
  },
};

const tonic: PackObject = {
  id: Id.tonic,
  type: ObjectType.drink,
  name: 'Tonic',
  cell: ITEM_CELL,
  header: { weapon_hp: 120, weapon_drop_hurt: 30 },
  sounds: { ...WOODEN, hit: 'frost' },
  frames: lightFrames(tonicModel, 90, { dvx: 3, fall: 40, vrest: 14, bdefend: 12, injury: 16 }),
};

const KEG_RADIUS = 17;

const kegModel: Model = {
  length: 2 * KEG_RADIUS,
  width: 2 * KEG_RADIUS,
  grip: -KEG_RADIUS,
  draw(pen, place) {
    paintInked(pen, '-17,-12! 0,-16 17,-12! 17,12! 0,16 -17,12!', WOOD, place);
    paint(
      pen,
      '-17,6! 0,8.5 17,6! 17,12! 0,16 -17,12! | -17,-0.4! 17,-0.4! 17,0.4! -17,0.4!',
      DARK_WOOD,
      place,
    );
    paint(pen, '-17,-9! 0,-12 17,-9! 17,-6! 0,-8 -17,-6!', LIGHT_WOOD, place);
    for (const x of [-10, 10])
      paintInked(pen, `${x - 1},-14.5! ${x + 1},-14.5! ${x + 1},14.5! ${x - 1},14.5!`, IRON, place);
  },
};

const KEG_TURNS = 6;
const upright = posed(kegModel, 90, KEG_RADIUS);

const keg: PackObject = {
  id: Id.keg,
  type: ObjectType.heavyWeapon,
  name: 'Keg',
  cell: ITEM_CELL,
  header: { weapon_hp: 420, weapon_drop_hurt: 60 },
  sounds: WOODEN,
  frames: [
    ...frameRun(0, 'in_the_air', KEG_TURNS, Next.idle, (turn) => {
      const { picture, box } = posed(kegModel, 90 - (180 * turn) / KEG_TURNS, KEG_RADIUS);
      const blow = { dvx: 8, fall: 70, vrest: 18, bdefend: 55, injury: 64 };
      return { tags: { state: State.heavyInAir, wait: 1 }, picture, itr: [{ ...box, ...blow }], bdy: [box] };
    }),
    ...frameRun(HEAVY_HELD_FRAME, 'held', 1, Next.stay, () => ({
      tags: { state: State.heavyHeld },
      picture: upright.picture,
      wpoint: upright.wpoint,
    })),
    ...frameRun(WeaponPose.heavyResting, 'resting', 1, Next.stay, () => ({
      tags: { state: State.heavyResting },
      picture: upright.picture,
      itr: [{ ...upright.box, x: -8, w: 16, kind: ItrKind.obstacle, vrest: 1 }],
      bdy: [upright.box],
    })),
    ...frameRun(21, 'settling', 1, Next.idle, () => ({
      tags: { state: State.heavyInAir, wait: 1 },
      picture: upright.picture,
    })),
  ],
};

export const ITEMS = [staff, tonic, keg];
