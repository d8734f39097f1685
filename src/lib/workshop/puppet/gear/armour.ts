import type { Gear } from '../piece';

export const ARMOUR = {
  breastplate: [
    {
      layer: 'torso',
      paint: 'metal',
      shapes: { torso: '-31,56! -36,74 -31,92! -10,90 9,80! 20,90 31,92! 38,75 32,55! 10,44! -10,51' },
      patches: [['main', { torso: '-12,72! 9,64! 30,73! 29,65! 9,54! -12,64!' }]],
      lines: { torso: '9,80 10,44' },
    },
  ],
  pauldrons: [
    { layer: 'arm', paint: 'main', shapes: { upperArm: '10,18! 50,17! 58,0 50,-17! 10,-18!' } },
    {
      layer: 'arm',
      paint: 'metal',
      shapes: { upperArm: '-32,0 -21,15 4,20 30,21! 38,0 30,-22! 2,-20 -22,-14' },
      patches: [
        ['main', { upperArm: '-40,26! -40,-26! -2,-26! 6,0 -2,26!' }],
        ['trim', { upperArm: '20,26! 27,0 20,-26! 50,-26! 50,26!' }],
      ],
    },
  ],
  bracers: [
    {
      layer: 'arm',
      paint: 'metal',
      shapes: { forearm: '26,14.5! 60,12.5 100,11! 100,-11! 55,-13 2,-17! 22,-2' },
      patches: [['main', { forearm: '80,16! 104,16! 104,-16! 80,-16!' }]],
      lines: { forearm: '34,2 76,1' },
    },
  ],
  greaves: [
    {
      layer: 'leg',
      paint: 'metal',
      shapes: { shin: '14,19! 55,16 100,12! 104,0 98,-7! 55,-7 22,-4!' },
      patches: [['main', { shin: '84,20! 110,20! 110,-14! 84,-14!' }]],
      lines: { shin: '28,9 80,5' },
    },
    { layer: 'leg', paint: 'metal', shapes: { shin: '-20,9! -8,20 12,22 28,12! 16,-2 -4,-3' } },
  ],
  kneePads: [{ layer: 'leg', paint: 'leather', shapes: { shin: '-17,3 -8,15 10,16 21,7 14,-6 -6,-7' } }],
} satisfies Record<string, Gear>;
