import { newRecordId, Watched } from '$lib/browser/storage';
import type { Character } from '$lib/game/character';
import type { Setup } from '$lib/game/setup';
import { attemptSchema, recordKeyOf, type AttemptRecord, type Verdict } from '$lib/lab/trial/record';
import { trialSchema, type Trial } from '$lib/lab/trial/trial';
import * as z from 'zod/mini';
import { offerUndo } from '../../common/toasts.svelte';
import { arrangementOf, arrangementSchema } from '../arrangement';

const ownTrialSchema = z.object({ trial: trialSchema, arrangement: arrangementSchema, time: z.number() });

export type OwnTrial = z.infer<typeof ownTrialSchema>;

const oldestFirst = <Value extends { time: number }>(
  { values }: Watched<Value>,
  fits: (value: Value) => boolean,
): Value[] => [...values.values()].filter(fits).sort((a, b) => a.time - b.time);

/** The trials that the player has made, and every attempt at any trial. */
class Logbook {
  readonly #attempts = new Watched<AttemptRecord>('trial-attempt', attemptSchema);
  readonly #trials = new Watched<OwnTrial>('trial', ownTrialSchema);
  /** Resolves once what is stored has been read. */
  readonly loaded = Promise.all([this.#trials.load(), this.#attempts.load()]);

  /** Oldest first. */
  verdicts(character: Character, trial: Trial): Verdict[] {
    const key = recordKeyOf(character, trial);
    return oldestFirst(this.#attempts, (attempt) => attempt.trial === key).map(({ verdict }) => verdict);
  }

  note(character: Character, trial: Trial, verdict: Verdict): void {
    const attempt = { trial: recordKeyOf(character, trial), time: Date.now(), verdict };
    void this.#attempts.put([[newRecordId(), attempt]]);
  }

  clear(character: Character, trial: Trial): void {
    const key = recordKeyOf(character, trial);
    const putBack = this.#attempts.remove((attempt) => attempt.trial === key);
    offerUndo(`Cleared the attempts at “${trial.name}”.`, putBack);
  }

  trialsOf({ data, ruleset }: Character): OwnTrial[] {
    return oldestFirst(
      this.#trials,
      ({ arrangement }) => arrangement.ruleset === ruleset.id && arrangement.characters[0] === data.id,
    );
  }

  /** The same combo from another place takes the earlier one's place. */
  keep(trial: Trial, setup: Setup): void {
    const id = JSON.stringify([setup.characters[0].data.id, trial.confirm, trial.notation]);
    void this.#trials.put([[id, { trial, arrangement: arrangementOf(setup), time: Date.now() }]]);
  }

  drop(own: OwnTrial): void {
    const putBack = this.#trials.remove((other) => other === own);
    offerUndo(`Removed “${own.trial.name}”.`, putBack);
  }
}

export const logbook = new Logbook();
