import { LIMITS } from '../game/limits';
import { InputError } from '../game/problem';
import type { Match } from '../game/ruleset';
import { matchOf } from '../lab/play';
import { inputOf, type Take } from '../lab/take';

/**
 * Plays someone else's take, and refuses it once it has asked too much. A few bytes can fill the stage for three hours,
 * which would take hours to play and gigabytes to rewind.
 */
export class WaryPlayer {
  readonly match: Match;
  readonly state: unknown;
  tick = 0;
  readonly #tracks: Take['tracks'];
  #load = 0;
  #contacts = 0;

  constructor({ setup, tracks }: Take) {
    this.match = matchOf(setup);
    this.state = this.match.start();
    this.#tracks = tracks;
  }

  /** Throws `InputError` past a limit. */
  step(): void {
    const { match, state } = this;
    if ((this.#load += match.load(state)) > LIMITS.takeLoad)
      throw this.#refusal('the work that its objects and boxes may ask for');
    match.step(state, inputOf(this.#tracks[0][this.tick]), inputOf(this.#tracks[1][this.tick]));
    this.tick++;
    if ((this.#contacts += match.contacts(state).length) > LIMITS.takeContacts)
      throw this.#refusal(`${LIMITS.takeContacts.toLocaleString('en')} hits`);
  }

  #refusal(limit: string): InputError {
    return new InputError(`This take is too crowded: by tick ${this.tick} it passes the limit of ${limit}.`);
  }
}

export function checkStrain(take: Take): void {
  const player = new WaryPlayer(take);
  while (player.tick < take.tracks[0].length) player.step();
}
