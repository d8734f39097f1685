import { bothPlayers, type Pair } from '../../game/player';
import type { Settings } from '../../game/settings';
import type { Start } from '../../game/setup';
import type { Kit } from '../kit';
import { roomOf } from '../settings';
import { toMillis } from '../units';
import { onStage } from './motion';
import { createPad } from './pad';
import { NO_CONTACTS, NONE, type Fighter, type Rules, type State } from './state';
import { lookForHealth } from './wardrobe';

export const touchingDistance = (first: Kit, second: Kit): number =>
  Math.ceil((first.pushbox + second.pushbox) / 2) | 0;

export function createRules(kits: Pair<Kit>, starts: Pair<Start>, settings: Settings): Rules {
  // A spread here would give each match's rules a shape of their own, and slow every read of them.
  return Object.assign(roomOf(settings), {
    kits,
    startHealth: bothPlayers((player) => Number(starts[player].settings.health ?? kits[player].health)),
    touching: touchingDistance(...kits),
  });
}

function createFighter(kit: Kit, start: Start, health: number, rules: Rules): Fighter {
  const { meter = 0, look } = start.settings;
  return {
    x: onStage(toMillis(start.x)),
    y: 0,
    vx: 0,
    vy: 0,
    slide: 0,
    slideRebounds: false,
    facing: start.facing,
    mode: 'free',
    left: 0,
    move: kit.clips.idle.index,
    tick: 0,
    nextClip: NONE,
    crouching: false,
    lean: 0,
    jumping: false,
    hasAirAttack: false,
    landing: 0,
    binding: NONE,
    cancelled: NONE,
    isAirMove: false,
    hitsSpent: 0,
    connected: false,
    hasGrabbed: false,
    holding: NONE,
    holdingHit: 0,
    combo: 0,
    juggles: 0,
    techLeft: 0,
    health,
    meter: rules.meterUse === 'spend' ? Number(meter) : kit.meter,
    look: Math.max(kit.looks.indexOf(look as string), lookForHealth(kit, health)),
    flash: 0,
    phase: 'free',
    invulnerable: 0,
    started: NONE,
    projectiles: [],
    pad: createPad(kit.buttons.length),
  };
}

export function createState(rules: Rules, starts: Pair<Start>): State {
  const fighters = bothPlayers((player) =>
    createFighter(rules.kits[player], starts[player], rules.startHealth[player], rules),
  );
  const [first, second] = fighters;
  const side = first.x === second.x ? first.facing : first.x < second.x ? 1 : -1;
  return { fighters, clock: 0, hitstop: 0, frozen: false, side, solid: true, contacts: NO_CONTACTS };
}
