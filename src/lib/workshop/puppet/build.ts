/** Proportions, each as a multiple of the athletic build's. Every pose fits every build. */
export interface Build {
  /** Of the whole figure. At 1 the athletic build stands about 305 px tall. */
  scale: number;
  head: number;
  torso: number;
  arms: number;
  legs: number;
  chestWidth: number;
  waistWidth: number;
  armWidth: number;
  legWidth: number;
  hands: number;
  feet: number;
}

const athletic: Build = {
  scale: 1,
  head: 1,
  torso: 1,
  arms: 1,
  legs: 1,
  chestWidth: 1,
  waistWidth: 1,
  armWidth: 1,
  legWidth: 1,
  hands: 1,
  feet: 1,
};

export const BUILDS = {
  athletic,
  slender: {
    ...athletic,
    head: 0.96,
    torso: 0.9,
    legs: 1.05,
    chestWidth: 0.8,
    waistWidth: 0.84,
    armWidth: 0.8,
    legWidth: 0.94,
    hands: 0.85,
    feet: 0.9,
  },
  heavy: {
    ...athletic,
    head: 0.98,
    torso: 1.3,
    arms: 1.16,
    legs: 0.98,
    chestWidth: 1.62,
    waistWidth: 1.5,
    armWidth: 1.62,
    legWidth: 1.36,
    hands: 1.45,
    feet: 1.22,
  },
  /** About 62 px tall, a third of it head. */
  chibi: {
    scale: 0.235,
    head: 1.75,
    torso: 0.72,
    arms: 0.76,
    legs: 0.66,
    chestWidth: 0.95,
    waistWidth: 1.1,
    armWidth: 1.05,
    legWidth: 1,
    hands: 1.25,
    feet: 1.1,
  },
} satisfies Record<string, Build>;
