import { DOWN, LEFT, RIGHT } from '../game/input';
import { bothPlayers, opponentOf, type Pair } from '../game/player';
import type { Match } from '../game/ruleset';
import type { Setup } from '../game/setup';
import type { FoitinCharacter } from './character';
import type { Kit } from './kit';
import { copyState } from './play/copy';
import { keyOf } from './play/key';
import { forget, historyKey } from './play/pad';
import { frameOf, moveOf } from './play/projectiles';
import { createRules, createState } from './play/start';
import { NONE, towardOpponent, type Fighter, type State } from './play/state';
import { step } from './play/step';
import { techInput } from './play/throws';
import { willBeFree } from './play/timers';
import { Prospects } from './prospects';
import { viewOf } from './view';

/* The attacker may cross over on the very tick that it hits, so the other side is worth a try too. */
const GUARDS_FACING_RIGHT = [LEFT, LEFT | DOWN, RIGHT, RIGHT | DOWN];
const GUARDS_FACING_LEFT = [RIGHT, RIGHT | DOWN, LEFT, LEFT | DOWN];

/** A body takes about as long to move as this many boxes do to test. */
const BODY_LOAD = 2;

function boxesOf({ move, tick, projectiles }: Fighter, kit: Kit): number {
  const { hitboxes, hurtboxes } = kit.moves[move].frames[tick];
  let boxes = BODY_LOAD + hitboxes.length + hurtboxes.length;
  for (const projectile of projectiles) boxes += BODY_LOAD + frameOf(projectile, kit).hitboxes.length;
  return boxes;
}

export function createMatch(setup: Setup): Match<State> {
  const characters = setup.characters as Pair<FoitinCharacter>;
  const rules = createRules([characters[0].kit, characters[1].kit], setup.starts, setup.settings);
  const { kits } = rules;
  const prospects = bothPlayers((player) => new Prospects(characters[player], kits[opponentOf(player)]));
  return {
    start: () => createState(rules, setup.starts),
    step: (state, first, second) => step(state, rules, first, second),
    copy: copyState,
    key: (state) => keyOf(state, rules),
    forgetInputs(state) {
      for (const { pad } of state.fighters) forget(pad);
    },

    phase: (state, player) => state.fighters[player].phase,
    isFrozen: (state) => state.frozen,
    isInvulnerable(state, player) {
      const { invulnerable, move, tick } = state.fighters[player];
      return invulnerable !== 0 || kits[player].moves[move].frames[tick].hurtboxes.length === 0;
    },
    canAct: (state, player) => willBeFree(state.fighters[player], kits[player]),
    started(state, player) {
      const { started } = state.fighters[player];
      return started === NONE ? null : characters[player].actionOf[started];
    },
    hasProjectile: (state, player) =>
      state.fighters[player].projectiles.some(
        (projectile) => projectile.hitsLeft > 0 && moveOf(projectile, kits[player]).hits.length > 0,
      ),
    contacts: (state) => state.contacts,
    view: (state, extent) => viewOf(state, characters, extent),
    load: ({ fighters }) => boxesOf(fighters[0], kits[0]) * boxesOf(fighters[1], kits[1]),

    forward(state, player) {
      const { y, facing } = state.fighters[player];
      return y < 0 ? facing : towardOpponent(state, player);
    },
    guards: (state, player) =>
      towardOpponent(state, player) === 1 ? GUARDS_FACING_RIGHT : GUARDS_FACING_LEFT,
    escape: (state, player) => techInput(state.fighters[player], kits[player]),

    startable: (state, player) => prospects[player].startable(state, player),
    inputKey: (state, player) => historyKey(state.fighters[player].pad, prospects[player].memory),
    // More meter can turn a press into another move.
    reserve: () => 0,
    mostDamage: (state, player, next, walked) => prospects[player].mostDamage(state, player, next, walked),
  };
}
