import type { Action } from '../game/character';
import { opponentOf, type Player } from '../game/player';
import type { FoitinCharacter } from './character';
import type { Binding, Kit } from './kit';
import type { Hit, Move } from './move';
import { scaled } from './play/blows';
import { memoryOf, type Memory } from './play/pad';
import type { Fighter, State } from './play/state';
import { willBeFree } from './play/timers';
import { mayReach, sweepOf, type Sweep } from './reach';
import { MOST_HITS } from './values';

const NOTHING: readonly Action[] = [];

/** Where a fighter may attack from, besides a move that can be cancelled, which goes by its index. */
const GROUND = -1;
const AIR = -2;
const PRE_JUMP = -3;

function hitsOf(kit: Kit, { hits, projectile, grab }: Move): readonly Hit[] {
  if (!projectile) return grab ? [] : hits;
  const shots = kit.moves[projectile.move].hits;
  const early = projectile.hits > 1 ? shots.map((hit) => ({ ...hit, knockdown: false, launch: null })) : [];
  return [...hits, ...shots, ...early];
}

function jugglesAfter({ launch, knockdown, juggles }: Hit, before: number): number {
  if (launch) return Math.min(before - 1, juggles);
  return knockdown ? 0 : before - 1;
}

/** What is known of an action before it is played. */
interface Threat {
  move: Move;
  /** Null for a projectile. */
  sweep: Sweep | null;
  /** The most hits that an opponent in hitstun can take from its first on; Infinity if it may leave them standing. */
  hitsToEnd: number;
  juggleDamage: Map<number, number>;
}

/** What one character could go on to do, for searches. Each answer is worked out when first asked for. */
export class Prospects {
  readonly #character: FoitinCharacter;
  readonly #kit: Kit;
  readonly #opponent: Kit;
  readonly #startable = new Map<number, readonly Action[]>();
  readonly #juggleDamage = new Map<number, number>();
  readonly #threats = new Map<Action, Threat>();
  #memory: Memory | undefined;
  #costs: number[] | undefined;
  #mostGain: number | undefined;

  constructor(character: FoitinCharacter, opponent: Kit) {
    this.#opponent = opponent;
    this.#character = character;
    this.#kit = character.kit;
  }

  get memory(): Memory {
    return (this.#memory ??= memoryOf(this.#kit.bindings));
  }

  startable(state: State, player: Player): readonly Action[] {
    const fighter = state.fighters[player];
    const source = state.hitstop > 0 ? null : this.#sourceOf(fighter);
    if (source === null) return NOTHING;
    const isAirborne = fighter.y < 0;
    const budget = this.#budget(fighter.meter);
    const key = (source * 2 + Number(isAirborne)) * (this.#kit.meter + 1) + budget;
    let actions = this.#startable.get(key);
    if (!actions) {
      const isAllowed = ({ move, motion }: Binding): boolean =>
        source < 0
          ? source !== PRE_JUMP || motion.length > 0
          : this.#kit.moves[source].cancels.has(move.index);
      actions = this.#kit.bindings
        .filter((binding) => binding.buttons !== 0 && binding.air === isAirborne)
        .filter((binding) => binding.move.cost <= budget && isAllowed(binding))
        .flatMap(({ index }) => this.#character.actionOf[index] ?? []);
      this.#startable.set(key, actions);
    }
    return actions;
  }

  /** A knockdown ends a combo, and a juggle has a limit: so many more hits, each the strongest that meter can pay for. */
  mostDamage({ fighters }: State, player: Player, next?: Action, walked = 0): number | null {
    const attacker = fighters[player];
    const defender = fighters[opponentOf(player)];
    const { mode, juggles, combo } = defender;
    if (mode === 'down' || mode === 'getup' || (mode === 'launched' && juggles <= 0)) return null;
    if (mode !== 'launched' && mode !== 'hitstun') return Infinity;

    // A projectile moves the opponent in ways of its own, and has been paid for.
    if (attacker.projectiles.length > 0)
      return mode === 'launched' ? this.#juggle(juggles, combo, this.#budget(Infinity)) : Infinity;
    const threat = next && this.#threatOf(next);
    if (threat?.sweep && !mayReach(threat.sweep, attacker, this.#kit, defender, this.#opponent, walked))
      return null;
    const left = mode === 'launched' ? juggles : (threat?.hitsToEnd ?? Infinity);
    if (left === Infinity) return Infinity;

    this.#mostGain ??= Math.max(
      0,
      ...this.#kit.moves.flatMap(({ hits }) => hits.map((hit) => hit.meterGain)),
    );
    const paid = this.#kit.moves[attacker.move].cost;
    const budget = this.#budget(Math.max(paid, attacker.meter + (left - 1) * this.#mostGain));
    return this.#juggle(left, combo, budget, threat);
  }

  #threatOf(action: Action): Threat {
    let threat = this.#threats.get(action);
    if (!threat) {
      const { move, motion } = this.#kit.bindings[this.#character.actionOf.indexOf(action)];
      const isPlain = !move.projectile && !move.grab;
      const lengths = move.hits.map(({ launch, knockdown, juggles }) =>
        launch ? 1 + juggles : knockdown ? 1 : Infinity,
      );
      threat = {
        move,
        sweep: move.projectile ? null : sweepOf(move, this.#kit, motion.length * this.#kit.walkSpeed),
        hitsToEnd: isPlain ? Math.max(1, ...lengths) : Infinity,
        juggleDamage: new Map(),
      };
      this.#threats.set(action, threat);
    }
    return threat;
  }

  #sourceOf(fighter: Fighter): number | null {
    if (willBeFree(fighter, this.#kit)) return GROUND;
    if (fighter.mode === 'pre-jump') return PRE_JUMP;
    if (fighter.mode === 'airborne') return fighter.hasAirAttack ? AIR : null;
    if (fighter.mode !== 'move' || !fighter.connected) return null;
    // A throw goes on into another move, whose own cancels then apply.
    if (fighter.nextClip >= 0) return fighter.nextClip;
    return fighter.tick < this.#kit.moves[fighter.move].lastCancel ? fighter.move : null;
  }

  /** The dearest cost that this much meter pays, so that amounts which buy the same moves share their answers. */
  #budget(meter: number): number {
    this.#costs ??= [...new Set(this.#kit.moves.map(({ cost }) => cost))]
      .filter((cost) => cost <= this.#kit.meter)
      .sort((a, b) => b - a);
    for (const cost of this.#costs) if (cost <= meter) return cost;
    return 0;
  }

  #juggle(juggles: number, combo: number, budget: number, next?: Threat): number {
    if (juggles <= 0) return 0;
    const kit = this.#kit;
    const span = MOST_HITS + 2;
    const key = (budget * span + Math.min(combo, kit.scaling.length)) * span + juggles;
    const known = next?.juggleDamage ?? this.#juggleDamage;
    let most = known.get(key);
    if (most === undefined) {
      const moves = kit.bindings.map(({ move }) => move).filter(({ cost }) => cost <= budget);
      // A slow projectile can be overtaken by a later move.
      const damages = (next && !next.move.projectile ? [next.move] : moves)
        .flatMap((move) => hitsOf(kit, move))
        .map(
          (hit) =>
            scaled(hit.damage, combo + 1, kit) + this.#juggle(jugglesAfter(hit, juggles), combo + 1, budget),
        );
      known.set(key, (most = damages.reduce((a, b) => Math.max(a, b), 0)));
    }
    return most;
  }
}
