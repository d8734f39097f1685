import * as z from 'zod/mini';
import { LONGEST_NOTATION } from '../dummy/settings';

export const LONGEST_TRIAL_NAME = 120;

/** A combo to practise, as player 1. It is played from a setup that travels beside it, such as a link's. */
export const trialSchema = z.object({
  name: z.string().check(z.maxLength(LONGEST_TRIAL_NAME)),
  notation: z.string().check(z.maxLength(LONGEST_NOTATION)),
  /** 0 for a plain trial. In a hit confirm, how many of the moves are done before the player has to know. */
  confirm: z.int().check(z.minimum(0)),
});

export type Trial = z.infer<typeof trialSchema>;
