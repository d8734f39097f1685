import type { Facing, Input } from '../../game/input';
import type { Player } from '../../game/player';
import type { Phase } from '../../game/ruleset';
import type { Kit } from '../kit';
import { EVERY_KIND } from '../move';
import { act } from './act';
import { resolveHits } from './hits';
import { pushBack, separate, travel } from './motion';
import { record } from './pad';
import { clashProjectiles, flyProjectiles } from './projectiles';
import { isStunned, NO_CONTACTS, NONE, reverse, type Fighter, type Rules, type State } from './state';
import { advance } from './timers';

function readInput(fighter: Fighter, input: Input, clock: number): void {
  record(fighter.pad, input, clock);
  fighter.started = NONE;
  if (fighter.flash > 0) fighter.flash--;
}

/** Gives back health once its owner is out of stun, and meter once its owner's combo is over. */
function refill({ fighters }: State, rules: Rules, player: Player): void {
  const fighter = fighters[player];
  if (rules.refill && !isStunned(fighter)) fighter.health = rules.startHealth[player];
  if (rules.meterUse !== 'refill' || fighter.mode !== 'free' || fighter.projectiles.length > 0) return;
  if (!isStunned(fighters[1 - player])) fighter.meter = rules.kits[player].meter;
}

function phaseOf(fighter: Fighter, kit: Kit): Phase {
  switch (fighter.mode) {
    case 'free':
    case 'hitstun':
    case 'blockstun':
    case 'grabbed':
      return fighter.mode;
    case 'move':
      return fighter.hasGrabbed ? 'recovery' : kit.moves[fighter.move].frames[fighter.tick].phase;
    case 'airborne':
    case 'pre-jump':
      return 'movement';
    case 'landing':
      // A landing that ends an attack is that attack's recovery.
      return fighter.phase === 'movement' || fighter.phase === 'free' ? 'movement' : 'recovery';
    case 'tech':
      return 'blockstun';
    default:
      return 'knockdown';
  }
}

function invulnerabilityOf(fighter: Fighter, kit: Kit): number {
  switch (fighter.mode) {
    case 'free':
      return 0;
    case 'move':
      return fighter.holding === NONE
        ? kit.moves[fighter.move].frames[fighter.tick].invulnerable
        : EVERY_KIND;
    case 'launched':
      return fighter.juggles > 0 ? 0 : EVERY_KIND;
    case 'down':
    case 'getup':
    case 'grabbed':
    case 'tech':
      return EVERY_KIND;
    default:
      return 0;
  }
}

/** Fixes how the fighter meets this tick's attacks. */
function settle(fighter: Fighter, kit: Kit, toward: Facing): void {
  const hasJustLanded = fighter.mode === 'landing' && fighter.nextClip !== NONE;
  if (fighter.mode === 'free' || hasJustLanded) fighter.facing = toward;
  fighter.phase = phaseOf(fighter, kit);
  fighter.invulnerable = invulnerabilityOf(fighter, kit);
}

/** Plays one tick. Each phase is done for both fighters before the next, so that neither goes first. */
export function step(state: State, rules: Rules, firstInput: Input, secondInput: Input): void {
  const first = state.fighters[0];
  const second = state.fighters[1];
  const firstKit = rules.kits[0];
  const secondKit = rules.kits[1];

  readInput(first, firstInput, state.clock + 1);
  readInput(second, secondInput, state.clock + 1);
  state.contacts = NO_CONTACTS;
  state.frozen = state.hitstop > 0;
  if (state.frozen) {
    state.hitstop--;
    return;
  }
  state.clock++;

  advance(first, firstKit, rules, state.side);
  advance(second, secondKit, rules, reverse(state.side));
  refill(state, rules, 0);
  refill(state, rules, 1);

  act(first, firstKit, rules, state.side);
  act(second, secondKit, rules, reverse(state.side));

  travel(first, firstKit);
  travel(second, secondKit);
  pushBack(first, second);
  separate(state, rules);
  settle(first, firstKit, state.side);
  settle(second, secondKit, reverse(state.side));

  flyProjectiles(first, firstKit);
  flyProjectiles(second, secondKit);
  clashProjectiles(state, rules);
  resolveHits(state, rules);
}
