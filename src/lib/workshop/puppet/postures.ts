import type { Pose } from './pose';

/** What differs from a fighter's own stance, so that each keeps their manner wherever a posture is silent. */
export type Posture = Partial<Pose>;

// prettier-ignore
const crouch: Posture = { hip: [-14, 66], lean: 16, curl: 14, nearFoot: [-48, 8], farFoot: [44, 0], wind: 0.4 };
// prettier-ignore
const guard: Posture = { twist: 0.3, nod: 14, nearHand: [52, -4], farHand: [46, 30], nearGrip: 'fist', farGrip: 'fist', wind: 0.7 };
// prettier-ignore
const limp: Posture = { face: 'hurt', nearGrip: 'open', farGrip: 'open' };

// prettier-ignore
export const POSTURES = {
  crouch,
  squat: { hip: [-8, 108], lean: 16, curl: 12, nearHand: [20, -55], farHand: [40, -45], wind: 0.3 },
  block: { ...guard, hip: [-18, 136], lean: -2, curl: 14 },
  crouchBlock: { ...crouch, ...guard, hip: [-22, 64], lean: 8 },

  reel: { ...limp, hip: [-12, 142], lean: -10, curl: -18, nod: -30, twist: -0.1, nearHand: [22, -68], farHand: [66, -30], farToes: 18, wind: -0.1 },
  doubledOver: { ...limp, hip: [-28, 134], lean: 14, curl: 32, nod: 28, nearHand: [10, -62], farHand: [26, -70], wind: 0.9 },
  crouchReel: { ...crouch, ...limp, hip: [-20, 66], lean: -2, curl: -10, nod: -24, nearHand: [24, -58], farHand: [62, -22], wind: 0.1 },
  held: { ...limp, hip: [0, 160], lean: -4, curl: -12, nod: -18, nearHand: [44, -20], farHand: [40, -8], nearFoot: [-26, 14], farFoot: [14, 24] },

  rise: { hip: [0, 166], lean: 2, curl: 0, nod: -8, nearHand: [-12, -80], farHand: [46, 22], nearFoot: [-22, 18], farFoot: [26, 66], wind: 0.1 },
  tuck: { hip: [-6, 150], lean: 14, curl: 20, nod: 12, nearHand: [44, -26], farHand: [52, -12], nearFoot: [-14, 84], farFoot: [30, 92], wind: 0.85 },
  descend: { hip: [0, 158], lean: 4, curl: 6, nod: 10, nearHand: [-34, -48], farHand: [66, -6], nearFoot: [-34, 46], farFoot: [26, 18], wind: 1.45 },

  lunge: { hip: [8, 118], lean: 30, curl: 10, nearHand: [-30, -52], farHand: [42, -8], nearFoot: [-104, 22], farFoot: [62, 12], wind: 1 },
  hopBack: { hip: [-18, 152], lean: 10, curl: 12, nearFoot: [-52, 34], farFoot: [58, 22], wind: -0.3 },
  stride: { hip: [0, 146], lean: 20, curl: 6, twist: 0.7, nearHand: [50, -12], farHand: [-52, -42], nearFoot: [-96, 52], farFoot: [72, 22], wind: 1 },
  counterStride: { hip: [0, 146], lean: 20, curl: 6, twist: 0, nearHand: [-52, -42], farHand: [50, -12], nearFoot: [72, 22], farFoot: [-96, 52], wind: 1 },

  /** Blown off the feet. Add `spin` to tumble. */
  launched: { ...limp, hip: [0, 150], lean: -8, curl: -22, nod: -42, spin: 30, nearHand: [46, -66], farHand: [84, -8], nearFoot: [-14, 30], farFoot: [36, 52], wind: 0.2 },
  /** Shoulders on the floor, legs still in the air. */
  crash: { ...limp, hip: [14, 40], lean: 6, curl: 16, nod: 30, spin: 108, nearHand: [50, 60], farHand: [80, -30], nearFoot: [48, -78], farFoot: [84, -50], nearToes: 20, farToes: 40, wind: 0.8 },
  lying: { ...limp, hip: [14, 0], lean: 0, curl: 0, nod: 0, twist: 0.3, spin: 90, nearHand: [-6, -94], farHand: [14, -80], nearFoot: [2, -160], farFoot: [2, -128], nearToes: -25, farToes: -70, wind: 0.9 },
  faceDown: { ...limp, hip: [-14, 0], lean: 0, curl: 0, nod: -14, twist: 0.3, spin: -90, nearHand: [12, 84], farHand: [10, -90], nearFoot: [-8, -160], farFoot: [-34, -150], nearToes: -70, farToes: -70, wind: -0.6 },
  sitting: { hip: [0, 22], lean: -30, curl: 26, nod: 14, nearHand: [-46, -84], farHand: [60, -36], nearGrip: 'open', nearFoot: [84, 0], farFoot: [58, 0], wind: 0.4 },
  kneeling: { hip: [-16, 70], lean: 34, curl: 16, nod: 12, nearHand: [12, -98], farHand: [26, -52], nearFoot: [-66, 14], farFoot: [42, 0], wind: 0.5 },

  carry: { hip: [0, 142], lean: -2, curl: -4, twist: 0.3, nearHand: [4, 92], farHand: [6, 92], nearWrist: 50, farWrist: 50, nearGrip: 'open', farGrip: 'open' },
} satisfies Record<string, Posture>;
