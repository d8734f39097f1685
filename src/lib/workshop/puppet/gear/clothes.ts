import { LEG, PELVIS } from '../body';
import type { Gear, Piece } from '../piece';

const BAGGY_THIGH = '-20,0 -10,19 20,25 55,24 88,19 110,13 119,0 106,-16 70,-21 35,-24 0,-22';
const TROUSER_FOLDS = '16,14 44,6 70,8 | 92,-15 84,-5 88,4';

/** The seat joins the near leg, so that the far one passes behind both. */
const legwear = (piece: Omit<Piece, 'layer'>): Gear => [
  { ...piece, layer: 'leg', side: 'far' },
  { ...piece, layer: 'leg', side: 'near', shapes: { ...piece.shapes, torso: PELVIS } },
];

const VEST_NECK = '-13,105! -3,88 9,68! 15,86 14,103!';
const VEST_LAPELS = '-21,104! -9,82 10,52! 22,82 22,102! 9,80!';

export const CLOTHES = {
  vest: [
    {
      layer: 'torso',
      paint: 'main',
      shapes: { torso: `-24,12! -22,30 -28,51 -35,73 -32,93 ${VEST_NECK} 28,95 36,75 31,54 23,32 24,12!` },
      patches: [['leather', { torso: VEST_LAPELS }]],
      lines: { torso: '10,52 3,36 -3,20 | -20,30 -10,36 -5,46 | 12,24 18,38' },
    },
  ],
  tornVest: [
    {
      layer: 'torso',
      paint: 'main',
      shapes: {
        torso: `-24,12! -22,30 -28,51 -35,73 -32,93 -13,105! -8,88! -13,78! -4,72! -12,58! -2,54! -5,42! 5,40!
          6,30! 14,37! 17,28! 24,38! 24,12!`,
      },
      patches: [['skin', { torso: '-24,44! -14,40! -18,36! -9,30! -22,33!' }]],
    },
    {
      layer: 'torso',
      paint: 'ink',
      flat: true,
      shapes: { torso: '12,84! 25,72! 24,70! | 15,88! 28,78! 27,76!' },
    },
    { layer: 'head', paint: 'linen', flat: true, shapes: { head: '-3,-7! 6,-9! 5,-13! -4,-11!' } },
  ],
  coat: [
    {
      layer: 'back',
      paint: 'main',
      shapes: { waistTail: '-4,8! 30,20 70,27 112,32! 98,6! 116,-22! 60,-26 -2,-30!' },
      patches: [['linen', { waistTail: '100,40! 88,6! 104,-32! 130,-30! 130,40!' }]],
      lines: { waistTail: '14,0 50,4 88,6' },
    },
    {
      layer: 'torso',
      paint: 'main',
      shapes: {
        torso: `-26,8! -21,32 -27,53 -34,74 -31,93 -17,103! -16,114! 0,109 14,112! 15,101! 28,93 34,82 41,69 35,56
          23,38 25,8!`,
      },
      patches: [
        ['linen', { torso: '-22,118! -20,104! 0,100! 20,74 13,44 12,0! 20,0! 20,44 29,74 19,102! 20,118!' }],
        ['trim', { torso: '14,84 18,87 21,83 17,80 | 19,69 23,72 26,68 22,65' }],
      ],
      lines: { torso: '-8,64 4,57 16,58' },
    },
    {
      layer: 'arm',
      paint: 'main',
      shapes: {
        upperArm: '-26,0 -16,13 8,17 50,15 90,14 116,4 106,-13 52,-17 4,-17 -18,-11',
        forearm: '-16,0 -2,13 52,18! 58,0 54,-24! 0,-14',
      },
      patches: [['linen', { forearm: '36,24! 70,24! 70,-30! 36,-30! 41,0' }]],
      lines: { upperArm: '66,10 84,3 96,6' },
    },
  ],
  harness: [
    {
      layer: 'torso',
      paint: 'main',
      shapes: { torso: '-24,14! -22,34! -4,38 8,52 16,76 17,100! 25,97! 25,74 24,44! 24,14!' },
      lines: { torso: '-12,22 0,28 10,40' },
    },
  ],
  scarf: [
    {
      layer: 'back',
      paint: 'trim',
      shapes: { neckTail: '0,6! 30,9 62,11 100,13! 88,3! 98,-6! 60,-5 28,-5 0,-6!' },
      lines: { neckTail: '12,0 40,2 70,3' },
    },
    {
      layer: 'torso',
      paint: 'trim',
      shapes: { torso: '-22,101 -17,113 0,109 17,109 21,99 9,88 -8,92' },
      lines: { torso: '-14,105 2,98 16,101' },
    },
  ],
  sash: [
    {
      layer: 'torso',
      paint: 'leather',
      shapes: { torso: '-25,8! 0,5 25,8! 24,23! 0,21 -23,24!' },
      lines: { torso: '-16,15 0,13 12,15' },
    },
    {
      layer: 'torso',
      paint: 'trim',
      shapes: { torso: '9,14! 3,-4 1,-22! 9,-19! 13,6! 19,-14! 26,-10! 18,14! | 7,14 13,21 20,15 14,7' },
    },
  ],
  titleBelt: [
    { layer: 'torso', paint: 'leather', shapes: { torso: '-26,4! 0,1 26,4! 24,23! 0,22 -24,24!' } },
    {
      layer: 'torso',
      paint: 'trim',
      shapes: { torso: '-3,13 1,25 11,29 21,25 25,13 21,1 11,-3 1,1 | -19,8! -19,19! -11,19! -11,7!' },
      patches: [['main', { torso: '11,22! 17,13! 11,4! 5,13!' }]],
    },
  ],
  trousers: legwear({
    paint: 'trousers',
    shapes: { thigh: BAGGY_THIGH, shin: '-18,0 -4,17 24,18 50,17 62,9! 62,-10! 50,-21 26,-22 2,-17' },
    patches: [['main', { thigh: '-4,-9! 50,-11 104,-7! 104,-12! 50,-17 -4,-15!' }]],
    lines: { thigh: TROUSER_FOLDS, shin: '26,9 46,6 60,2 | 30,-12 48,-10 60,-5' },
  }),
  tornTrousers: legwear({
    paint: 'trousers',
    shapes: {
      thigh: BAGGY_THIGH,
      shin: '-18,0 -4,17 26,18! 14,10! 32,4! 16,-3! 38,-10! 22,-14! 34,-22! 2,-17',
    },
    patches: [['skin', { thigh: '48,19! 58,8! 62,13! 72,2! 74,10! 82,7! 72,19!' }]],
    lines: { thigh: TROUSER_FOLDS },
  }),
  leggings: legwear({ paint: 'trousers', shapes: LEG, lines: { thigh: '4,-6 50,-5 100,-2' } }),
  tights: legwear({
    paint: 'trousers',
    shapes: LEG,
    patches: [['trim', { thigh: '0,-4! 40,-2! 34,4! 88,2! 50,-6! 54,-11! 0,-13!' }]],
    lines: { thigh: '40,13 66,10 84,7' },
  }),
  shoes: [
    {
      layer: 'leg',
      paint: 'linen',
      shapes: { shin: '56,10! 104,8! 104,-8! 56,-12!' },
      lines: { shin: '64,10 72,-10 | 76,9 84,-9 | 88,8 94,-8' },
    },
    {
      layer: 'leg',
      paint: 'leather',
      shapes: { foot: '-10,5! -13,-6 -11,-14! 12,-14 34,-14! 34,-7 23,-2 10,6! 1,1' },
      patches: [['main', { foot: '-16,-10! 40,-10! 40,-18! -16,-18!' }]],
    },
  ],
  boots: [
    {
      layer: 'leg',
      paint: 'linen',
      shapes: {
        shin: '12,15! 40,12 70,9.5 104,9! 104,-9! 70,-11.5 42,-17 24,-18!',
        foot: '-10,8 -13,-6 -11,-14! 12,-14 35,-14! 34,-7 22,-2 9,8',
      },
      patches: [
        ['main', { shin: '0,20! 26,20! 38,-24! 0,-24!' }],
        ['leather', { foot: '-16,-10! 40,-10! 40,-18! -16,-18!' }],
      ],
      lines: { shin: '46,11 48,4 | 60,10 62,3 | 74,9 76,2 | 88,9 90,2' },
    },
  ],
  wristWraps: [
    {
      layer: 'arm',
      paint: 'linen',
      shapes: { forearm: '58,10.5! 102,8.5! 102,-8.5! 58,-10!' },
      lines: { forearm: '68,10 76,-9 | 82,9 88,-8' },
    },
  ],
} satisfies Record<string, Gear>;
