import { bothPlayers, PLAYERS, type Pair, type Player } from '../game/player';
import type { Extent } from '../game/ruleset';
import type { Box, FighterView, Scene } from '../game/scene';
import { spriteOf } from './art';
import type { FoitinCharacter } from './character';
import type { Kit } from './kit';
import { kindsOf, type LocalBox, type Move } from './move';
import { PUSHBOX_HEIGHT } from './play/motion';
import { leftOf, type Placed } from './play/overlap';
import { moveOf, tickOf } from './play/projectiles';
import { isStunned, NONE, type Fighter, type Projectile, type State } from './play/state';
import { FLASH_TICKS } from './play/wardrobe';
import { toPixels } from './units';
import type { Guard } from './values';

const SHAKE_PIXELS = 3;

const place = (box: LocalBox, body: Placed, kind: Box['kind']): Box => ({
  kind,
  x: toPixels(leftOf(box, body)),
  y: toPixels(body.y + box.top),
  w: toPixels(box.front - box.back),
  h: toPixels(box.bottom - box.top),
});

const labelled = (box: Box, guard: Guard): Box => (guard === 'mid' ? box : { ...box, label: guard });

function boxesOf(fighter: Fighter, kit: Kit, move: Move, tick: number): Box[] {
  const frame = move.frames[tick];
  const half = kit.pushbox / 2;
  const pushboxes = fighter.jumping ? [] : [{ back: -half, front: half, top: -PUSHBOX_HEIGHT, bottom: 0 }];
  const hitboxes = fighter.phase === 'active' && move.index === fighter.move ? frame.hitboxes : [];
  const invulnerable = fighter.invulnerable !== 0;
  return [
    ...pushboxes.map((box) => place(box, fighter, 'push')),
    ...frame.hurtboxes.map((box) => ({ ...place(box, fighter, 'hurt'), invulnerable })),
    ...hitboxes.map((box) =>
      move.grab
        ? place(box, fighter, 'throw')
        : labelled(place(box, fighter, 'hit'), move.hits[frame.hit].guard),
    ),
  ];
}

function detailsOf(fighter: Fighter, kit: Kit, hitstop: number): FighterView['details'] {
  const { lastCancel, cancels } = kit.moves[fighter.move];
  const counters = {
    'Ticks left': fighter.left,
    Hitstop: hitstop,
    'Cancel window': fighter.connected && cancels.size > 0 ? Math.max(lastCancel - fighter.tick, 0) : 0,
    'Tech window': fighter.techLeft,
    'Juggles left': fighter.juggles,
    Pushback: toPixels(Math.abs(fighter.slide)),
    'Invulnerable to': kindsOf(fighter.invulnerable).join(', '),
  };
  return [
    { label: 'State', value: fighter.mode },
    { label: 'Velocity', value: `${toPixels(fighter.vx)}, ${toPixels(fighter.vy)}` },
    ...Object.entries(counters).flatMap(([label, value]) => (value ? [{ label, value }] : [])),
  ];
}

function viewFighter(
  state: State,
  { kit, art }: FoitinCharacter,
  player: Player,
  extent: Extent,
): FighterView {
  const fighter = state.fighters[player];
  const move = kit.moves[fighter.move];
  const tick = Math.min(Math.max(fighter.tick, 1), move.total);
  // Hitstop shows the blow being felt, though the clip's own ticks have yet to begin.
  const isReeling = state.frozen && isStunned(fighter) && fighter.nextClip !== NONE;
  const shown = isReeling ? kit.moves[fighter.nextClip] : move;
  const { health, meter } = fighter;
  return {
    x: toPixels(fighter.x),
    y: toPixels(fighter.y),
    z: 0,
    facing: fighter.facing,
    sprite: spriteOf(art, player, fighter.look, shown, isReeling ? 1 : tick),
    boxes: extent === 'bare' ? [] : boxesOf(fighter, kit, shown, isReeling ? 1 : fighter.tick),
    points: [],
    shadow: true,
    flash: fighter.flash / FLASH_TICKS,
    shake: isReeling && state.hitstop % 2 === 1 ? -fighter.facing * SHAKE_PIXELS : 0,
    health: {
      label: 'Health',
      value: health,
      max: kit.health,
      bands: kit.bands ? kit.looks.length : 1,
      recoverable: health,
    },
    gauges: kit.meter > 0 ? [{ label: 'Meter', value: meter, max: kit.meter, bands: kit.meterBars }] : [],
    move: move.name,
    frame: tick,
    look: kit.looks[fighter.look],
    details: extent === 'all' ? detailsOf(fighter, kit, state.hitstop) : [],
  };
}

function viewProjectile(
  projectile: Projectile,
  { kit, art }: FoitinCharacter,
  owner: Player,
  look: number,
  extent: Extent,
): Scene['objects'][number] {
  const move = moveOf(projectile, kit);
  const tick = tickOf(projectile, move);
  const { hitboxes, hit } = move.frames[tick];
  return {
    owner,
    x: toPixels(projectile.x),
    y: toPixels(projectile.y),
    z: 0,
    facing: projectile.facing,
    sprite: spriteOf(art, owner, look, move, tick),
    boxes:
      extent === 'bare'
        ? []
        : hitboxes.map((box) => labelled(place(box, projectile, 'hit'), move.hits[hit].guard)),
    points: [],
    shadow: false,
    flash: 0,
    shake: 0,
  };
}

export const viewOf = (state: State, characters: Pair<FoitinCharacter>, extent: Extent = 'all'): Scene => ({
  fighters: bothPlayers((player) => viewFighter(state, characters[player], player, extent)),
  objects: PLAYERS.flatMap((player) => {
    const { projectiles, look } = state.fighters[player];
    return projectiles.map((projectile) =>
      viewProjectile(projectile, characters[player], player, look, extent),
    );
  }),
  sounds: [],
});
