const MB = 1024 * 1024;

/** Input past one of these is refused at once, with the limit named. */
export const LIMITS = {
  takeHours: 3,
  moveTicks: 3600,
  moves: 1000,
  boxesOnTick: 64,
  dataFileBytes: 8 * MB,
  /** In all of one FOITIN character's moves. A box counts each time that its move's boxes change. */
  characterBoxes: 1_000_000,
  characterBytes: 64 * MB,
  imageSide: 16_384,
  imagePixels: 64_000_000,
  importBytes: 1024 * MB,
  importFiles: 50_000,
  linkPayloadBytes: 8 * MB,
  liveObjects: 400,
  /** In the units of `Match.load`: for a take from someone else, and for one look ahead from a state. */
  takeLoad: 3e9,
  lookAheadLoad: 1e9,
  takeContacts: 500_000,
} as const;

export const longestTake = (tickRate: number): number => LIMITS.takeHours * 3600 * tickRate;
