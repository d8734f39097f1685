import { faced, LEFT, NEUTRAL, type Facing, type Input } from '../game/input';
import { bothPlayers, opponentOf, type Pair, type Player } from '../game/player';
import type { Match } from '../game/ruleset';
import type { Setup } from '../game/setup';
import type { Lf2Character } from './character';
import { inputKey, keyOf, reserveOf } from './key';
import { Pose, State } from './model/names';
import { Prospects } from './prospects';
import { canAct } from './sim/conduct';
import { canRecover } from './sim/controls';
import { NOBODY } from './sim/entity';
import { DEFEND, JUMP, Pad } from './sim/pad';
import { playTick } from './sim/tick';
import { carriesHeavy } from './sim/weapons';
import { copyWorld, loadOf, NOTHING, type World } from './sim/world';
import { startWorld } from './start';
import { viewOf } from './view';

/** A block depends on facing alone, so each list tries the present facing first and then a turn. */
const RAISE_GUARD = [DEFEND, DEFEND | LEFT];
const TURN_GUARD = [NEUTRAL, LEFT];

function guards({ entities }: World, player: Player): readonly Input[] {
  const fighter = entities[player];
  const { frame, facing } = fighter;
  if (frame.number === Pose.defend) return TURN_GUARD.map((input) => faced(input, facing));
  if (frame.state === State.defending) return [NEUTRAL];
  if (!frame.isUpright || carriesHeavy(fighter)) return NOTHING;
  return RAISE_GUARD.map((input) => faced(input, facing));
}

function forward({ entities }: World, player: Player): Facing {
  const ahead = entities[opponentOf(player)].x - entities[player].x;
  if (ahead === 0) return entities[player].facing;
  return ahead > 0 ? 1 : -1;
}

/** J must go down anew, so a tick on which it is still held has to let go of it. */
function escape({ entities }: World, player: Player): Input {
  const fighter = entities[player];
  return canRecover(fighter) && !(fighter.pad.held & JUMP) ? JUMP : NEUTRAL;
}

function isInvulnerable({ entities, conduct }: World, player: Player): boolean {
  const { blink, frame } = entities[player];
  return blink !== 0 || conduct[player].blinked || frame.bodies.length === 0;
}

const hasProjectile = ({ entities }: World, player: Player): boolean =>
  entities.some(
    ({ owner, form, frame, holder }) =>
      owner === player && !form.isCharacter && holder === NOBODY && frame.threatens,
  );

export function matchOf(setup: Setup): Match<World> {
  const characters = setup.characters as Pair<Lf2Character>;
  const forms = bothPlayers((player) => characters[player].form);
  const prospects = bothPlayers((player) => new Prospects(characters[player], forms[opponentOf(player)]));
  return {
    start: () => startWorld(forms, setup),
    step: playTick,
    copy: copyWorld,
    key: (world, player) => keyOf(world, forms, player),
    forgetInputs({ entities }) {
      entities[0].pad = new Pad();
      entities[1].pad = new Pad();
    },
    phase: (world, player) => world.conduct[player].phase,
    isFrozen: (world, player) => world.conduct[player].frozen,
    isInvulnerable,
    canAct: (world, player) => canAct(world.entities[player]),
    started: ({ conduct }, player) =>
      conduct[player].began && characters[player].movelist.started(conduct[player]),
    hasProjectile,
    contacts: (world) => world.contacts,
    view: (world, extent) => viewOf(world, forms, extent),
    load: loadOf,
    forward,
    guards,
    escape,
    startable: ({ entities }, player) => prospects[player].startable(entities[player]),
    inputKey,
    reserve: (world, player) => reserveOf(world, player, forms),
    mostDamage: (world, player, next, walked) => prospects[player].mostDamage(world, player, next, walked),
  };
}
