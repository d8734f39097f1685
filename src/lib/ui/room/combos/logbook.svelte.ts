import { newRecordId, onRestore, openRecords } from '$lib/browser/storage';
import type { Character } from '$lib/game/character';
import type { Setup } from '$lib/game/setup';
import { attemptSchema, recordKeyOf, type AttemptRecord, type Verdict } from '$lib/lab/trial/record';
import { trialSchema, type Trial } from '$lib/lab/trial/trial';
import { SvelteMap } from 'svelte/reactivity';
import * as z from 'zod/mini';
import { offerUndo } from '../../common/toasts.svelte';
import { arrangementOf, arrangementSchema } from '../arrangement';

const ownTrialSchema = z.object({ trial: trialSchema, arrangement: arrangementSchema, time: z.number() });

export type OwnTrial = z.infer<typeof ownTrialSchema>;

/** Records of one kind that are watched in memory, and can be removed with a way back. */
class Ledger<Value extends { time: number }> {
  readonly #values = new SvelteMap<string, Value>();
  readonly #records;
  readonly loaded: Promise<void>;

  constructor(kind: string, schema: z.ZodMiniType<Value>) {
    this.#records = openRecords(kind, 1, schema);
    const load = async () => (await this.#records.all()).forEach((value, id) => this.#values.set(id, value));
    onRestore(load);
    this.loaded = load();
  }

  /** Oldest first. */
  where(fits: (value: Value) => boolean): Value[] {
    return [...this.#values.values()].filter(fits).sort((a, b) => a.time - b.time);
  }

  put(id: string, value: Value): void {
    this.#values.set(id, value);
    void this.#records.put(id, value);
  }

  remove(fits: (value: Value) => boolean, message: string): void {
    const removed = [...this.#values].filter(([, value]) => fits(value));
    for (const [id] of removed) {
      this.#values.delete(id);
      void this.#records.remove(id);
    }
    offerUndo(message, () => removed.forEach(([id, value]) => this.put(id, value)));
  }
}

/** The trials that the player has made, and every attempt at any trial. */
class Logbook {
  readonly #attempts = new Ledger<AttemptRecord>('trial-attempt', attemptSchema);
  readonly #trials = new Ledger<OwnTrial>('trial', ownTrialSchema);
  /** Resolves once the stored trials have been read. */
  readonly loaded = this.#trials.loaded;

  /** Oldest first. */
  verdicts(character: Character, trial: Trial): Verdict[] {
    const key = recordKeyOf(character, trial);
    return this.#attempts.where((attempt) => attempt.trial === key).map(({ verdict }) => verdict);
  }

  note(character: Character, trial: Trial, verdict: Verdict): void {
    this.#attempts.put(newRecordId(), { trial: recordKeyOf(character, trial), time: Date.now(), verdict });
  }

  clear(character: Character, trial: Trial): void {
    const key = recordKeyOf(character, trial);
    this.#attempts.remove((attempt) => attempt.trial === key, `Cleared the attempts at “${trial.name}”.`);
  }

  trialsOf({ data, ruleset }: Character): OwnTrial[] {
    return this.#trials.where(
      ({ arrangement }) => arrangement.ruleset === ruleset.id && arrangement.characters[0] === data.id,
    );
  }

  /** The same combo from another place takes the earlier one's place. */
  keep(trial: Trial, setup: Setup): void {
    const id = JSON.stringify([setup.characters[0].data.id, trial.confirm, trial.notation]);
    this.#trials.put(id, { trial, arrangement: arrangementOf(setup), time: Date.now() });
  }

  drop(own: OwnTrial): void {
    this.#trials.remove((other) => other === own, `Removed “${own.trial.name}”.`);
  }
}

export const logbook = new Logbook();
