import type { Posture } from '../postures';
import type { Strike } from './strike';

const OPEN: Posture = { nearGrip: 'open', farGrip: 'open' };

// prettier-ignore
export const PUNCHES = {
  jab: {
    from: 'stand', limb: 'farHand', arc: 0,
    windUp: { hip: [-8, 140], twist: 0.3, farHand: [40, -4], farGrip: 'fist' },
    impact: { hip: [2, 138], lean: 8, curl: 8, twist: -0.1, farHand: [100, 2], farWrist: 0, farGrip: 'fist', nearHand: [34, -24] },
    followThrough: { farHand: [88, -4] },
  },
  straight: {
    from: 'stand', limb: 'nearHand', arc: 0,
    windUp: { hip: [-16, 138], lean: -2, twist: -0.3, nearHand: [2, -46], farHand: [78, 6], nearGrip: 'fist' },
    impact: { hip: [16, 130], lean: 17, curl: 10, twist: 1.1, nearHand: [100, 4], nearWrist: 0, nearGrip: 'fist', farHand: [-8, -52], nearFoot: [-74, 14], farFoot: [58, 0] },
    followThrough: { lean: 21, nearHand: [92, -14] },
  },
  lowJab: {
    from: 'crouch', limb: 'farHand', arc: 0,
    windUp: { twist: 0.3, farHand: [38, -8], farGrip: 'fist' },
    impact: { hip: [-8, 66], lean: 20, twist: -0.1, farHand: [100, 0], farWrist: 0, farGrip: 'fist', nearHand: [34, -26] },
    followThrough: { farHand: [86, -8] },
  },
  uppercut: {
    from: 'crouch', limb: 'nearHand', arc: -100,
    windUp: { hip: [-10, 72], lean: 28, twist: -0.2, nearHand: [-8, -70], nearGrip: 'fist' },
    impact: { hip: [12, 146], lean: 4, curl: -10, nod: -20, twist: 1.1, nearHand: [52, 80], nearWrist: 0, nearGrip: 'fist', farHand: [-20, -56], nearFoot: [-50, 14] },
    followThrough: { curl: -16, nearHand: [22, 92] },
  },
  hammer: {
    from: 'stand', limb: 'nearHand', arc: 105,
    windUp: { hip: [-12, 156], lean: -10, curl: -12, twist: -0.2, nearHand: [-22, 84], farHand: [70, 12], farFoot: [40, 44], nearGrip: 'fist', wind: 0.2 },
    impact: { hip: [16, 120], lean: 26, curl: 20, nod: 16, twist: 1.1, nearHand: [96, -10], nearWrist: 0, nearGrip: 'fist', farHand: [-44, -40], nearFoot: [-76, 14], farFoot: [62, 0], wind: 1.25 },
    followThrough: { lean: 34, nearHand: [52, -78] },
  },
  backfist: {
    from: 'stand', limb: 'farHand', arc: 60,
    windUp: { hip: [-14, 140], lean: 0, twist: 0.9, farHand: [14, 40], nearHand: [56, -26], farGrip: 'fist' },
    impact: { hip: [18, 130], lean: 14, curl: 4, twist: -0.35, farHand: [100, 0], farWrist: 0, farGrip: 'fist', nearHand: [-72, -30], nearFoot: [-72, 0], farFoot: [68, 0] },
    followThrough: { farHand: [88, -30] },
  },
  chop: {
    from: 'stand', limb: 'farHand', arc: 65,
    windUp: { ...OPEN, hip: [-10, 142], lean: 0, twist: 0.6, farHand: [22, 52] },
    impact: { ...OPEN, hip: [2, 134], lean: 10, twist: -0.1, farHand: [94, -26], farWrist: 0, nearHand: [14, -50] },
    followThrough: { farHand: [76, -48] },
  },
  elbow: {
    from: 'stand', limb: 'nearElbow', arc: 0,
    windUp: { hip: [-14, 134], lean: 0, twist: -0.3, nearHand: [14, -30] },
    impact: { hip: [26, 126], lean: 22, curl: 10, twist: 1.25, nearHand: [8, 26], farHand: [-30, -50], nearFoot: [-76, 14], farFoot: [66, 0] },
    followThrough: { lean: 26, nearHand: [26, 4] },
  },
  palm: {
    from: 'stand', limb: 'nearHand', arc: 0,
    windUp: { ...OPEN, hip: [-18, 112], lean: 12, twist: -0.35, nearHand: [-34, -42], farHand: [80, -8], farWrist: 50, wind: 0.9 },
    impact: { nearGrip: 'open', hip: [20, 114], lean: 22, curl: 4, twist: 1.15, nearHand: [100, 6], nearWrist: 68, farHand: [-70, -28], nearFoot: [-96, 12], farFoot: [74, 0], wind: 1.05 },
    followThrough: { hip: [22, 110], nearHand: [92, -2], wind: 0.7 },
  },
  doublePalm: {
    from: 'stand', limb: 'nearHand', arc: 0,
    windUp: { ...OPEN, hip: [-22, 126], lean: -4, curl: 12, twist: -0.2, nearHand: [-24, -56], farHand: [-44, -52], nearWrist: 30, farWrist: -30 },
    impact: { ...OPEN, hip: [12, 120], lean: 18, curl: 6, twist: 0.7, nearHand: [96, -8], farHand: [98, 8], nearWrist: -50, farWrist: 55, nearFoot: [-92, 0], farFoot: [66, 0], wind: 1.05 },
    followThrough: { hip: [8, 122], nearHand: [86, -14], farHand: [90, 6], wind: 0.8 },
  },
  risingFist: {
    from: 'stand', limb: 'nearHand', arc: -110,
    windUp: { hip: [-2, 88], lean: 28, curl: 12, twist: -0.1, nearHand: [10, -62], farHand: [36, -20] },
    impact: { hip: [14, 166], lean: 4, curl: -6, nod: -22, twist: 1.15, nearHand: [50, 88], farHand: [-26, -62], nearFoot: [-14, 18], farFoot: [44, 84], wind: 0.15 },
    followThrough: { lean: -2, nearHand: [12, 98], wind: 0.9 },
  },
  lariat: {
    from: 'stand', limb: 'nearHand', arc: -55,
    windUp: { hip: [-14, 128], lean: 12, twist: -0.4, nearHand: [-86, -20], farHand: [60, -20], nearGrip: 'fist' },
    impact: { hip: [14, 132], lean: 18, curl: 4, twist: 1.1, nearHand: [94, -8], nearGrip: 'fist', farHand: [-90, -8], nearFoot: [-84, 16], farFoot: [60, 0] },
    followThrough: { lean: 24, twist: 1.3, nearHand: [66, 14] },
  },
  shoulderCharge: {
    from: 'stand', limb: 'chest', arc: 0,
    windUp: { hip: [-20, 116], lean: 14, twist: -0.3, nearHand: [-30, -50], farHand: [44, -10], nearGrip: 'fist', farGrip: 'fist' },
    impact: { hip: [14, 120], lean: 34, curl: 12, nod: 18, twist: 1.35, nearHand: [-6, -52], farHand: [-60, -34], nearGrip: 'fist', farGrip: 'fist', nearFoot: [-98, 16], farFoot: [56, 0] },
    followThrough: { lean: 26, hip: [10, 114] },
  },
  groundPound: {
    from: 'stand', limb: 'nearHand', arc: 125,
    windUp: { hip: [-8, 158], lean: -8, curl: -14, nod: -14, twist: 0.5, nearHand: [-8, 92], farHand: [-14, 92], nearGrip: 'fist', farGrip: 'fist' },
    impact: { hip: [0, 78], lean: 48, curl: 22, nod: 22, twist: 0.7, nearHand: [40, -90], farHand: [56, -82], nearGrip: 'fist', farGrip: 'fist', nearFoot: [-74, 12], farFoot: [52, 0] },
    followThrough: { hip: [-2, 72], nearHand: [34, -82], farHand: [50, -76] },
  },
  divingPunch: {
    from: 'air', limb: 'nearHand', arc: 0,
    windUp: { lean: 0, twist: -0.3, nearHand: [-14, 22], farHand: [70, -20], nearGrip: 'fist' },
    impact: { lean: 32, curl: 16, nod: 22, twist: 1.1, nearHand: [78, -64], nearWrist: 0, nearGrip: 'fist', farHand: [-40, -26], nearFoot: [-84, 78], farFoot: [4, 74] },
    followThrough: { nearHand: [58, -70] },
  },
  splash: {
    from: 'air', limb: 'chest', arc: 0,
    windUp: { lean: -6, nearHand: [10, 60], farHand: [30, 60] },
    impact: { ...OPEN, hip: [-34, 96], lean: 0, curl: -20, nod: -48, spin: -68, nearHand: [-46, 82], farHand: [8, 96], nearFoot: [-96, 6], farFoot: [-70, -24], nearToes: -60, farToes: -110 },
    followThrough: { spin: -48, hip: [-26, 116] },
  },
  grab: {
    from: 'stand', limb: 'farHand', arc: 0,
    windUp: { ...OPEN, hip: [-4, 136], lean: 10, nearHand: [40, -6], farHand: [48, 14] },
    impact: { ...OPEN, hip: [6, 132], lean: 14, curl: 12, twist: 0.65, nearHand: [72, -28], farHand: [80, 0], nearWrist: 10, farWrist: 0, nearFoot: [-64, 10] },
    followThrough: { nearGrip: 'fist', farGrip: 'fist', lean: 4, nearHand: [44, -24], farHand: [52, -4] },
  },
  bearHug: {
    from: 'stand', limb: 'farHand', arc: 0,
    windUp: { ...OPEN, hip: [-6, 140], lean: 0, curl: -6, twist: 0, nearHand: [-50, 56], nearElbow: -1, farHand: [60, 54] },
    impact: { ...OPEN, hip: [12, 122], lean: 24, curl: 14, twist: 0.65, nearHand: [78, -40], farHand: [88, -6], nearFoot: [-78, 14], farFoot: [58, 0] },
    followThrough: { nearGrip: 'fist', farGrip: 'fist', hip: [6, 138], lean: -6, curl: -8, nearHand: [52, 30], farHand: [56, 44] },
  },
  skyGrab: {
    from: 'stand', limb: 'nearHand', arc: -80,
    windUp: { ...OPEN, hip: [-8, 104], lean: 22, twist: 0, nearHand: [-10, -76], farHand: [30, -70] },
    impact: { ...OPEN, hip: [10, 152], lean: 4, curl: -12, nod: -26, twist: 0.7, nearHand: [62, 76], farHand: [80, 54], nearFoot: [-52, 14] },
    followThrough: { curl: -20, nearHand: [24, 92], farHand: [44, 84] },
  },
} satisfies Record<string, Strike>;
