import type { Facing, Input } from '../../game/input';
import type { Phase } from '../../game/ruleset';
import type { Kit } from '../kit';
import { EVERY_KIND } from '../move';
import { act } from './act';
import { resolveHits } from './hits';
import { pushBack, separate, travel } from './motion';
import { record } from './pad';
import { moveProjectiles } from './projectiles';
import { isStunned, NO_CONTACTS, NONE, reverse, type Fighter, type Rules, type State } from './state';
import { advance } from './timers';

const ATTACK_PHASES: readonly Phase[] = ['startup', 'active', 'recovery'];

function readInput(fighter: Fighter, input: Input, clock: number): void {
  record(fighter.pad, input, clock);
  fighter.started = NONE;
  if (fighter.flash > 0) fighter.flash--;
}

/** Gives back health once its owner is out of stun, and meter once its owner's combo is over. */
function refill(fighter: Fighter, opponent: Fighter, kit: Kit, rules: Rules, health: number): void {
  if (fighter.health < health && rules.refill && !isStunned(fighter)) fighter.health = health;
  if (fighter.meter === kit.meter || rules.meterUse !== 'refill' || fighter.mode !== 'free') return;
  if (fighter.projectiles.length === 0 && !isStunned(opponent)) fighter.meter = kit.meter;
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
      return ATTACK_PHASES.includes(fighter.phase) ? 'recovery' : 'movement';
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

/** Whether the fighter has nothing out that could touch the other, as on most ticks. */
const isQuiet = (fighter: Fighter): boolean =>
  fighter.phase !== 'active' && fighter.holding === NONE && fighter.projectiles.length === 0;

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
  refill(first, second, firstKit, rules, rules.startHealth[0]);
  refill(second, first, secondKit, rules, rules.startHealth[1]);

  act(first, firstKit, rules, state.side);
  act(second, secondKit, rules, reverse(state.side));

  travel(first, firstKit);
  travel(second, secondKit);
  pushBack(first, second);
  separate(state, rules);
  settle(first, firstKit, state.side);
  settle(second, secondKit, reverse(state.side));

  if (isQuiet(first) && isQuiet(second)) return;
  moveProjectiles(state, rules);
  resolveHits(state, rules);
}
