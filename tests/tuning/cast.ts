import { attack, foitinCharacter, type Moves } from '../support/foitin';

/** Hits on tick 5 of 17, so its advantage is its stun less 12. It pushes out of its own range in two hits. */
export const poke = (fields: object = {}) =>
  attack({
    startup: 5,
    active: 3,
    recovery: 10,
    reach: 100,
    hitstun: 18,
    blockstun: 10,
    pushback: 7,
    ...fields,
  });

/** The poke on K, beside the jab on P, which starts up in 6 ticks and does 30. */
export const poker = (fields: object = {}, manifest: object = {}, moves: Moves = {}) =>
  foitinCharacter({ normals: { P: 'jab', K: 'poke' }, ...manifest }, { poke: poke(fields), ...moves });
