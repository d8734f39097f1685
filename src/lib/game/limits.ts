const MB = 1024 * 1024;

/** Input past one of these is refused at once, with the limit named. */
export const LIMITS = {
  takeHours: 3,
  moveTicks: 3600,
  moves: 1000,
  boxesOnTick: 64,
  dataFileBytes: 8 * MB,
  imageSide: 16_384,
  imagePixels: 64_000_000,
  importBytes: 1024 * MB,
  importFiles: 50_000,
  linkPayloadBytes: 8 * MB,
  liveObjects: 400,
} as const;

export const longestTake = (tickRate: number): number => LIMITS.takeHours * 3600 * tickRate;
