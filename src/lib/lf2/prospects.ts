import type { Action } from '../game/character';
import { opponentOf, type Player } from '../game/player';
import type { Lf2Character } from './character';
import type { Form } from './model/form';
import type { Frame } from './model/frame';
import { Pose, State } from './model/names';
import { outlookOf } from './outlook';
import { FIGHTERS, NOBODY, type Entity } from './sim/entity';
import { mpCost, taggedFrame } from './sim/tags';
import type { World } from './sim/world';

/** The attacks that a state's own controls start. */
const BUILT_IN_ATTACKS = new Map<number, readonly number[]>([
  [State.standing, [Pose.punch, Pose.otherPunch, Pose.superPunch]],
  [State.walking, [Pose.punch, Pose.otherPunch, Pose.superPunch]],
  [State.running, [Pose.runAttack]],
  [State.jumping, [Pose.jumpAttack]],
  [State.dashing, [Pose.dashAttack]],
]);

const isStill = ({ y, vy, hits, captor }: Entity): boolean =>
  y === 0 && vy === 0 && hits === 0 && captor === NOBODY;

/** What one fighter could go on to do, for searches. */
export class Prospects {
  readonly #character: Lf2Character;
  readonly #opponent: Form;
  readonly #startable = new Map<Frame, readonly Action[]>();

  constructor(character: Lf2Character, opponent: Form) {
    this.#character = character;
    this.#opponent = opponent;
  }

  /** Whatever the frame's tags lead to, and the state's own attacks. */
  startable(fighter: Entity): readonly Action[] {
    const { frame } = fighter;
    let actions = this.#startable.get(frame);
    if (!actions) {
      const { movelist } = this.#character;
      const tagged = frame.tags.map((value) => taggedFrame(fighter, value));
      const builtIn = BUILT_IN_ATTACKS.get(frame.state) ?? [];
      actions = movelist.actions.filter((action) => {
        const first = movelist.firstFrameOf(action);
        return action.kind === 'normal' ? builtIn.includes(first.number) : tagged.includes(first);
      });
      this.#startable.set(frame, actions);
    }
    return actions;
  }

  /** LF2 has no juggle limit, so there is no bound until the opponent is out of reach for good. */
  mostDamage(world: World, player: Player, next?: Action, walked = 0): number | null {
    const opponent = world.entities[opponentOf(player)];
    if (opponent.frame.state === State.lying) {
      const isSheltered = outlookOf(this.#opponent).sheltered.has(opponent.frame) && isStill(opponent);
      if (opponent.hp <= 0 || isSheltered) return null;
    }
    return !next || this.#mayHit(world, world.entities[player], opponent, next, walked) ? Infinity : null;
  }

  #mayHit(world: World, fighter: Entity, opponent: Entity, action: Action, walked: number): boolean {
    const first = this.#character.movelist.firstFrameOf(action);
    if (action.kind !== 'normal') {
      if (fighter.mp < mpCost(first)) return false;
    } else if (first.number === Pose.superPunch && walked === 0) {
      if (fighter.superPunchMark === 0 && !world.room.starts[fighter.slot].superPunch) return false;
    }
    if (opponent.frame.state !== State.falling || opponent.form !== this.#opponent) return true;
    const { form } = this.#character;
    if (outlookOf(form).juggling.has(first) || !outlookOf(this.#opponent).fallsToShelter) return true;
    // A weak attack passes through a falling body, unless something else sets it alight or freezes it first.
    const { entities } = world;
    for (let index = FIGHTERS; index < entities.length; index++) {
      const object = entities[index];
      const game = object.form.pack === form.pack ? form : this.#opponent;
      if (object.form.isCharacter || outlookOf(game).juggling.has(object.frame)) return true;
    }
    return opponent.captor !== NOBODY || opponent.floated || opponent.throwInjury > 0;
  }
}
