import type { Paint } from './palette';
import type { Gear, Piece } from './piece';
import type { Expression, Grip } from './pose';

const ARM = {
  upperArm:
    '-24,0 -15,11 8,15.5 34,12 58,13.5 85,9.5 106,7 114,0 104,-8 80,-10.5 52,-13.5 30,-13 4,-15 -16,-10',
  forearm: '-13,0 -2,9 24,12.5 55,9.5 102,7! 102,-7! 60,-8.5 25,-11.5 0,-9',
};

export const LEG = {
  thigh: '-20,0 -10,17 20,21.5 55,19 88,13 108,9 115,0 104,-11 70,-15 35,-20 0,-20',
  shin: '-14,0 -3,12 25,11 60,8.5 104,7.5! 104,-7.5! 70,-9.5 35,-16 8,-13',
};

const TORSO = '-22,10! -20,28 -26,50 -33,73 -30,92 -13,104 10,103 27,94 34,75 29,55 21,32 22,10!';
export const PELVIS = '-22,20! -27,0 -21,-17 0,-22 19,-14 25,0 22,20!';
export const SKULL = '0,25 14,21 20,10 20,1 21,-7 18,-17 13,-26! 5,-26 -9,-17! -17,-6 -21,8 -14,21';

/** Under all gear. */
export const BODY: Gear = [
  {
    layer: 'leg',
    paint: 'skin',
    shapes: { ...LEG, foot: '-8,8 -11,-6 -9,-14! 12,-14 32,-14! 31,-8 20,-4 8,7' },
    lines: { foot: '26,-9 27,-14 | 21,-8 22,-14' },
  },
  {
    layer: 'torso',
    paint: 'skin',
    shapes: { torso: `${TORSO} | -16,98 -7,112 9,112 12,96`, head: '-12,-6! 7,-16! 5,-30! -15,-26!' },
    lines: {
      torso: `-19,72 -8,63 5,65 9,72! 9,86 | 9,72 14,65 28,66 | 8,62 7,26 | -5,50 7,48 19,51 | -4,37 7,35 16,38
        | -14,96 3,92 | 10,92 22,95`,
    },
  },
  { layer: 'head', paint: 'skin', shapes: { head: SKULL }, lines: { head: '-7,2 -12,3 -13,-3 -8,-9' } },
  {
    layer: 'arm',
    paint: 'skin',
    shapes: ARM,
    lines: { upperArm: '33,11 38,2 30,-7 | 50,-2 70,-3 86,1', forearm: '14,5 34,3 52,4' },
  },
];

const HANDS: Record<Grip, Pick<Piece, 'shapes' | 'lines'>> = {
  fist: {
    shapes: { hand: '-3,8! 5,12 15,13.5 24,11 27,2 25,-9 16,-12 6,-11 -3,-8!' },
    lines: { hand: '17,5 26,5 | 16,-1 27,-1 | 16,-6 25,-6 | 5,6 13,4 17,7 15,13' },
  },
  open: {
    shapes: {
      hand: `-3,7! 4,10 11,19 16,19 14,9! 24,10 34,10 34,5! 37,2 35,-2! 34,-6 30,-7! 27,-11 12,-11 -3,-7!`,
    },
    lines: { hand: '21,4.5 34,5 | 21,-1 35,-2 | 20,-6 30,-7' },
  },
};

export const hand = (grip: Grip, paint: Paint): Piece => ({ layer: 'arm', paint, ...HANDS[grip] });

const feature = (paint: Paint, head: string): Piece => ({
  layer: 'head',
  paint,
  shapes: { head },
  flat: true,
});

const NOSE = feature('ink', '16,-4! 19,-10.5! 14,-12! 16.8,-9.8!');
const EYES: Gear = [
  feature('ink', '-1.5,3.5! 5,3.4 12,0! 10,-5 2,-4.6 | 15.5,0! 21,3! 20.5,-4.5! 16.5,-4.5!'),
  feature('linen', '0.8,1.6! 5,1.5 10.6,-1! 9.5,-4.3 2.6,-4 | 16.4,-1! 20,1! 20,-4! 17,-4!'),
  feature('ink', '5.6,1.8! 9.8,0! 9.4,-3.8 6.2,-3.6 | 18,0.4! 20.6,1.6! 20.4,-3.8! 18.3,-3.6!'),
  feature('ink', '-2,9! 5,8 13,3.6! 12.5,1.6! 4,5.6 | 15.5,2! 15.5,4! 21.5,8.5! 21.5,6!'),
];

export const FACES: Record<Expression, Gear> = {
  calm: [...EYES, NOSE, feature('ink', '6,-17.8! 11,-15.8 16.5,-16.2! 11,-17.6')],
  shout: [
    ...EYES,
    NOSE,
    feature('ink', '5,-15! 17,-14! 15,-21 11,-23 6.5,-21'),
    feature('linen', '6.5,-15.6! 16,-14.8! 15.6,-16.8! 7,-17.4!'),
  ],
  hurt: [
    feature('ink', '0,4! 12,-1.5! 1,-5! 7,-1.3! | 21,3! 15.5,-1.5! 21,-4.5! 18.5,-1.3!'),
    feature('ink', '-1,7! 12,8! 12,5.5! | 16,8! 21,7! 16,5.5!'),
    NOSE,
    feature('ink', '4,-16 10,-13.6 17,-14.5! 15.5,-21! 4.5,-21.5!'),
    feature('linen', '5.5,-16.6 10,-15.2 15.6,-15.8! 14.8,-19.6! 5.8,-20!'),
  ],
};
