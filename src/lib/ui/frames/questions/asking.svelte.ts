import { distancesFor } from '$lib/analysis/search';
import type { Situation } from '$lib/analysis/questions';
import type { Character } from '$lib/game/character';
import type { Pair } from '$lib/game/player';
import { param } from '../address';

export interface Asking<Run> {
  readonly run: Run | null;
  readonly isRunning: boolean;
  again(): void;
}

/** Keeps a job running for a component: anew whenever what `start` reads changes, and never after it has gone. */
export function asking<Run extends { status: string; stop(): void }>(start: () => Run | null): Asking<Run> {
  let run = $state.raw<Run | null>(null);
  let round = $state(0);
  $effect(() => {
    void round;
    const started = start();
    run = started;
    return () => started?.stop();
  });
  return {
    get run() {
      return run;
    },
    get isRunning() {
      return run === null || run.status === 'running';
    },
    again: () => round++,
  };
}

/** As the address has it. Whatever does not fit these characters takes its usual value. */
export function situationOf(characters: Pair<Character>): Situation {
  const { least, most } = distancesFor(characters);
  const distance = Number(param('distance') ?? NaN);
  return {
    distance: distance >= least && distance <= most ? distance : undefined,
    cornered: (['attacker', 'defender'] as const).find((who) => who === param('cornered')),
    meterless: param('meter') === 'empty',
  };
}
