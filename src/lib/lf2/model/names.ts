/* Names for the numbers that LF2's engine gives a meaning to. */

export const State = {
  standing: 0,
  walking: 1,
  running: 2,
  jumping: 4,
  dashing: 5,
  rowing: 6,
  defending: 7,
  brokenDefence: 8,
  catching: 9,
  caught: 10,
  injured: 11,
  falling: 12,
  frozen: 13,
  lying: 14,
  other: 15,
  stunned: 16,
  drinking: 17,
  burning: 18,
  fireRun: 19,
  ownLanding: 100,
  steerable: 301,
  teleportToEnemy: 400,
  teleportToAlly: 401,
  needsCopiedForm: 500,
  takeCopiedForm: 501,
  lightInAir: 1000,
  lightThrown: 1002,
  lightResting: 1004,
  healing: 1700,
  heavyInAir: 2000,
  heavyResting: 2004,
  ballFlying: 3000,
  ballRebounding: 3003,
  ballUnstoppable: 3005,
  ballPiercing: 3006,
  /** From here to `lastBecome`, the object turns into id `state - firstBecome`. */
  firstBecome: 8000,
  lastBecome: 8999,
  unarmour: 9995,
  shedArmour: 9996,
  message: 9997,
  deleted: 9998,
} as const;

/** The frames that the engine sends a character to. All others are reached only through the data. */
export const Pose = {
  standing: 0,
  walking: 5,
  running: 9,
  heavyWalking: 12,
  heavyRunning: 16,
  heavyStopRunning: 19,
  swing: 20,
  otherSwing: 25,
  jumpSwing: 30,
  runSwing: 35,
  dashSwing: 40,
  lightThrow: 45,
  heavyThrow: 50,
  airThrow: 52,
  drink: 55,
  punch: 60,
  otherPunch: 65,
  superPunch: 70,
  jumpAttack: 80,
  runAttack: 85,
  dashAttack: 90,
  ownLanding: 94,
  recoverBackward: 100,
  roll: 102,
  recoverForward: 108,
  defend: 110,
  blocked: 111,
  brokenDefence: 112,
  brokenDefenceEnd: 114,
  pickLight: 115,
  pickHeavy: 116,
  /** Each of the two falls is a series: see `Fall`. */
  fallBackward: 180,
  fallForward: 186,
  frozen: 200,
  thawing: 202,
  burning: 203,
  burningDown: 205,
  burningEnd: 206,
  jump: 210,
  airborne: 212,
  dash: 213,
  backDash: 214,
  crouch: 215,
  lateDash: 216,
  lateBackDash: 217,
  stopRunning: 218,
  landing: 219,
  flinch: 220,
  hurtFromFront: 222,
  hurtFromBehind: 224,
  stunned: 226,
  lyingOnBack: 230,
  lyingOnFront: 231,
  ownFormAgain: 245,
  fused: 290,
} as const;

/** Places within a series of falling frames. */
export const Fall = { launched: 0, rising: 1, level: 2, dropping: 3, bounce: 5 } as const;

export const WeaponPose = {
  inAir: 0,
  bounced: 7,
  heavyResting: 20,
  thrown: 40,
  settling: 60,
  resting: 64,
  settlingFromThrow: 70,
  debrisLanded: 101,
} as const;

export const BallPose = {
  flying: 0,
  hitting: 10,
  hit: 20,
  rebounding: 30,
  vanishing: 40,
  trail: 40,
  arrived: 60,
} as const;

/** Values of `next` and of the `hit_` tags that are not frame numbers. */
export const Next = { stay: 0, idle: 999, remove: 1000, firstHide: 1100, lastHide: 1299 } as const;

export const ItrKind = {
  attack: 0,
  grabStunned: 1,
  pickUp: 2,
  grab: 3,
  thrownBody: 4,
  heldWeapon: 5,
  superPunchMark: 6,
  rollingPickUp: 7,
  heal: 8,
  shield: 9,
  float: 10,
  keepFloating: 11,
  obstacle: 14,
  whirlwind: 15,
  freeze: 16,
} as const;

export const Effect = {
  fire: 2,
  ice: 3,
  objectsOnly: 4,
  spreadingFire: 20,
  flame: 21,
  explosion: 22,
  blast: 23,
  iceColumn: 30,
} as const;

export const CpointKind = { holder: 1, captive: 2 } as const;
export const WPOINT_DROP = 3;
export const OPOINT_IN_HAND = 2;

/** What `hit_Fa` means on anything but a character. */
export const Chase = {
  disc: 1,
  ball: 2,
  boomerang: 3,
  angel: 4,
  launchAngels: 5,
  launchDevils: 6,
  dive: 7,
  launchBats: 8,
  launchDisaster: 9,
  flyOff: 10,
  erupt: 11,
  bat: 12,
  launchSkull: 13,
  skull: 14,
} as const;

export const FULL_HP = 500;
export const FULL_MP = 500;

export const STAGE_WIDTH = 1500;
export const STAGE_DEPTH = 300;

export const isFire = (effect: number): boolean =>
  effect === Effect.fire || (effect >= Effect.spreadingFire && effect <= Effect.explosion);

export const isIce = (effect: number): boolean => effect === Effect.ice || effect === Effect.iceColumn;

/** Whether the push goes by where the victim stands, not by the way that the attacker faces. */
export const isRadial = (effect: number): boolean => effect === Effect.explosion || effect === Effect.blast;
