import type { Strike } from './strike';

// prettier-ignore
export const KICKS = {
  roundKick: {
    from: 'stand', limb: 'nearFoot', arc: -55,
    windUp: { hip: [2, 150], lean: -6, twist: 0.3, nearFoot: [4, 84], farFoot: [14, 0], nearHand: [22, -20] },
    impact: { hip: [14, 154], lean: -30, curl: 14, nod: 0, twist: 0.8, nearFoot: [170, 168], nearToes: -25, farFoot: [6, 0], nearHand: [-56, -62], farHand: [44, 20] },
    followThrough: { lean: -22, nearFoot: [112, 104] },
  },
  sideKick: {
    from: 'stand', limb: 'farFoot', arc: 0,
    windUp: { hip: [-10, 152], lean: -10, farFoot: [30, 100], nearFoot: [-24, 0] },
    impact: { hip: [14, 150], lean: -42, curl: 16, nod: -4, twist: -0.1, farFoot: [180, 158], farToes: 35, nearFoot: [-22, 0], nearHand: [30, -24], farHand: [84, -22] },
    followThrough: { lean: -28, farFoot: [104, 116], farToes: 10 },
  },
  bigBoot: {
    from: 'stand', limb: 'nearFoot', arc: 0,
    windUp: { hip: [-2, 152], lean: 2, nearFoot: [34, 96], nearToes: 40, farFoot: [4, 0] },
    impact: { hip: [18, 150], lean: -24, curl: 14, twist: 0.3, nearFoot: [180, 140], nearToes: 38, farFoot: [-6, 0], nearHand: [-56, -48], farHand: [62, 14] },
    followThrough: { lean: -12, nearFoot: [132, 78] },
  },
  knee: {
    from: 'stand', limb: 'nearKnee', arc: -60,
    windUp: { hip: [-8, 132], lean: 16, nearHand: [58, 14], farHand: [66, 22] },
    impact: { hip: [26, 160], lean: -10, curl: 16, twist: 0.8, nearFoot: [52, 126], farFoot: [6, 8], nearHand: [-22, -66], farHand: [56, -18] },
    followThrough: { hip: [20, 154], nearFoot: [44, 84] },
  },
  highKick: {
    from: 'stand', limb: 'nearFoot', arc: -85,
    windUp: { hip: [0, 146], lean: 2, nearFoot: [10, 70], farFoot: [16, 0] },
    impact: { hip: [14, 158], lean: -38, curl: 6, nod: -22, twist: 0.7, nearFoot: [104, 290], nearToes: -15, farFoot: [8, 0], nearHand: [-50, -72], farHand: [24, 34] },
    followThrough: { lean: -30, nearFoot: [108, 196] },
  },
  axeKick: {
    from: 'stand', limb: 'nearFoot', arc: 70,
    windUp: { hip: [4, 160], lean: -24, curl: 8, twist: 0.5, nearFoot: [60, 310], farFoot: [4, 0], nearHand: [-64, -44], farHand: [60, 0] },
    impact: { hip: [24, 148], lean: -12, curl: 24, nod: 12, twist: 0.7, nearFoot: [180, 156], nearToes: 30, farFoot: [2, 6], nearHand: [-74, -16], farHand: [54, -24], wind: 1.25 },
    followThrough: { hip: [22, 126], lean: 14, nearFoot: [112, 4], nearToes: 10 },
  },
  lowKick: {
    from: 'crouch', limb: 'farFoot', arc: 0,
    windUp: { lean: 6, farFoot: [44, 24] },
    impact: { hip: [6, 54], lean: -16, curl: 22, farFoot: [164, 16], farToes: -30, nearFoot: [-26, 6], nearHand: [-26, -84], farHand: [46, 6] },
    followThrough: { farFoot: [120, 8], farToes: 0 },
  },
  sweep: {
    from: 'crouch', limb: 'nearFoot', arc: 0,
    windUp: { hip: [-4, 60], lean: 40, twist: -0.2, nearFoot: [-110, 8], farFoot: [26, 0], farHand: [20, -94], farGrip: 'open' },
    impact: { hip: [34, 46], lean: -42, curl: 26, twist: 0.2, nearFoot: [196, 12], nearToes: 20, farFoot: [24, 4], nearHand: [-26, -96], nearGrip: 'open', nearWrist: -60, farHand: [58, 22] },
    followThrough: { hip: [22, 48], lean: -24, nearFoot: [150, 2] },
  },
  slide: {
    from: 'crouch', limb: 'nearFoot', arc: 0,
    windUp: { hip: [-6, 76], lean: 30, nearHand: [-50, -40], farHand: [50, -10] },
    impact: { hip: [14, 28], lean: -58, curl: 24, nod: -8, nearFoot: [176, 8], nearToes: 40, farFoot: [66, 2], nearHand: [-70, -66], nearGrip: 'open', farHand: [60, 30], wind: 1.1 },
    followThrough: { lean: -40, nearFoot: [146, 2], wind: 0.6 },
  },
  flipKick: {
    from: 'stand', limb: 'nearFoot', arc: -120,
    windUp: { hip: [-6, 76], lean: 30, curl: 14, nearHand: [-56, -50], farHand: [-30, -60], nearFoot: [-44, 8] },
    impact: { hip: [16, 176], lean: -22, curl: -18, nod: -34, spin: 42, twist: 0.6, nearFoot: [176, 196], farFoot: [-6, 76], nearHand: [-66, -60], farHand: [-80, -10], wind: 0.3 },
    followThrough: { hip: [0, 190], lean: 14, curl: 20, nod: 20, spin: 215, nearFoot: [70, 90], farFoot: [14, 116], nearHand: [50, -40], farHand: [56, -24] },
  },
  whirlKick: {
    from: 'stand', limb: 'farFoot', arc: 50,
    windUp: { hip: [0, 164], lean: 10, twist: 1.1, nearHand: [50, -10], farHand: [-50, -30], nearFoot: [-10, 30], farFoot: [-30, 90] },
    impact: { hip: [14, 180], lean: -24, curl: 10, twist: -0.2, farFoot: [180, 176], farToes: -10, nearFoot: [-4, 104], nearHand: [-84, -16], farHand: [36, 22] },
    followThrough: { hip: [8, 160], lean: -8, farFoot: [104, 84], nearFoot: [-24, 22] },
  },
  flyingKick: {
    from: 'air', limb: 'farFoot', arc: 0,
    windUp: { lean: -4, farFoot: [36, 104] },
    impact: { hip: [0, 140], lean: -24, curl: 22, nod: 14, farFoot: [130, 44], farToes: 10, nearFoot: [14, 84], nearHand: [-60, -26], farHand: [48, 6] },
    followThrough: { farFoot: [88, 50] },
  },
  crossKick: {
    from: 'air', limb: 'nearFoot', arc: 85,
    windUp: { lean: 4, nearFoot: [30, 100] },
    impact: { hip: [0, 172], lean: 26, curl: 6, nod: 24, twist: 0, nearFoot: [-84, 50], farFoot: [40, 92], nearHand: [-70, 10], farHand: [70, -14] },
    followThrough: { hip: [0, 162], nearFoot: [-70, 78] },
  },
  dropKick: {
    from: 'air', limb: 'nearFoot', arc: 0,
    windUp: { lean: -16, nearFoot: [40, 110], farFoot: [50, 120] },
    impact: { hip: [10, 130], lean: -62, curl: 26, nod: -12, nearFoot: [166, 66], farFoot: [162, 96], nearToes: 35, farToes: 35, nearHand: [-50, -60], farHand: [30, 50] },
    followThrough: { lean: -40, nearFoot: [106, 60], farFoot: [112, 86] },
  },
} satisfies Record<string, Strike>;
