import { bothPlayers, opponentOf, type Pair, type Player } from '../game/player';
import type { Extent } from '../game/ruleset';
import type { Body, Box, FighterView, Point, Scene } from '../game/scene';
import { findPicture } from './files/art';
import type { Itr } from './files/data';
import type { Form } from './model/form';
import { isInSight, isStriking } from './model/frame';
import { FULL_HP, FULL_MP, ItrKind, State } from './model/names';
import { FIGHTERS, NOBODY, pointX, pointY, whole, type Entity } from './sim/entity';
import { ABSORBED } from './sim/forms';
import { hasArmour } from './sim/hit';
import { rectOf } from './sim/touches';
import { inSlot, restLeft, type World } from './sim/world';

const SHAKE = 3;

/** An invisible fighter's body, and before it the shadow, flickers back for this many ticks. */
const REAPPEARS = { body: 24, shadow: 69 };

const KIND_NAMES = new Map<number, string>([
  [ItrKind.attack, 'attack'],
  [ItrKind.grabStunned, 'grab stunned'],
  [ItrKind.pickUp, 'pick up'],
  [ItrKind.grab, 'grab'],
  [ItrKind.thrownBody, 'thrown body'],
  [ItrKind.heldWeapon, 'weapon'],
  [ItrKind.superPunchMark, 'super punch'],
  [ItrKind.rollingPickUp, 'rolling pick-up'],
  [ItrKind.heal, 'heal'],
  [ItrKind.shield, 'shield'],
  [ItrKind.float, 'float'],
  [ItrKind.keepFloating, 'keep floating'],
  [ItrKind.obstacle, 'obstacle'],
  [ItrKind.whirlwind, 'whirlwind'],
  [ItrKind.freeze, 'freeze'],
]);

/** Whose files hold a form's art. */
const ownerOfArt = (forms: Pair<Form>, form: Form): Player => (form.pack === forms[0].pack ? 0 : 1);

/** Blinking is two ticks on and two off. */
const isShown = ({ blink }: Entity, reappears: number): boolean =>
  blink >= -reappears && Math.abs(blink) % 4 < 2;

function spriteOf(forms: Pair<Form>, entity: Entity): Body['sprite'] {
  const { form, frame } = entity;
  if (frame === ABSORBED || !isShown(entity, REAPPEARS.body)) return 'none';
  if (!form.art || form.art.sheets.length === 0) return 'missing';
  const picture = findPicture(form.art.sheets, frame.pic + entity.picOffset);
  if (!picture) return 'none';
  if (picture.image === null) return 'missing';
  const pivot = { x: frame.centerx, y: frame.centery };
  return { owner: ownerOfArt(forms, form), image: picture.image, cell: picture.cell, pivot };
}

function boxKind(world: World, entity: Entity, itr: Itr): Box['kind'] {
  switch (itr.kind) {
    case ItrKind.grab:
    case ItrKind.grabStunned:
      return 'throw';
    case ItrKind.thrownBody:
      return entity.throwInjury > 0 ? 'hit' : 'other';
    case ItrKind.heldWeapon:
      return inSlot(world, entity.holder)?.frame.wpoint?.attacking ? 'hit' : 'other';
    default:
      return isStriking(itr) ? 'hit' : 'other';
  }
}

function labelOf({ kind, effect }: Itr): string {
  const label = `${kind} ${KIND_NAMES.get(kind) ?? 'unused'}`;
  return effect === 0 ? label : `${label}, effect ${effect}`;
}

function boxesOf(world: World, entity: Entity): Box[] {
  const { bodies, reaches } = entity.frame;
  const invulnerable = entity.blink !== 0;
  return [
    ...bodies.filter(isInSight).map((body): Box => ({ kind: 'hurt', ...rectOf(entity, body), invulnerable })),
    ...reaches.filter(isInSight).map((reach): Box => ({
      kind: boxKind(world, entity, reach.itr),
      ...rectOf(entity, reach),
      label: labelOf(reach.itr),
      depth: reach.depth - 1,
    })),
  ];
}

function pointsOf(entity: Entity): Point[] {
  const { opoint, wpoint, hold, held, bpoint } = entity.frame;
  return Object.entries({ opoint, wpoint, cpoint: hold ?? held, bpoint }).flatMap(([label, point]) =>
    point ? [{ label, x: pointX(entity, point), y: pointY(entity, point) }] : [],
  );
}

function hasShadow(entity: Entity): boolean {
  const { form, frame, holder } = entity;
  if (frame === ABSORBED || frame.state === State.ballUnstoppable || frame.state === State.message)
    return false;
  return form.rules.shadow && holder === NOBODY && isShown(entity, REAPPEARS.shadow);
}

/** The blood mark, which a character shows below a third of its hp. */
function marksOf(entity: Entity): Body['marks'] {
  const { bpoint } = entity.frame;
  if (!bpoint || bpoint.x <= 0 || entity.hp >= whole(FULL_HP / 3) || !isShown(entity, REAPPEARS.body))
    return [];
  return [{ x: pointX(entity, bpoint), y: pointY(entity, bpoint), w: 1, h: 3 }];
}

function bodyOf(world: World, forms: Pair<Form>, entity: Entity, extent: Extent): Body {
  return {
    x: entity.x,
    y: entity.y,
    z: entity.z,
    facing: entity.facing,
    sprite: spriteOf(forms, entity),
    boxes: extent === 'bare' ? [] : boxesOf(world, entity),
    points: extent === 'all' ? pointsOf(entity) : [],
    marks: marksOf(entity),
    shadow: hasShadow(entity),
    flash: 0,
    shake: entity.lag < 0 ? (entity.lag % 2 === 0 ? SHAKE : -SHAKE) : 0,
  };
}

const speed = (value: number): number => Math.round(value * 10) / 10 + 0;

function detailsOf(world: World, fighter: Entity): FighterView['details'] {
  const { frame, form } = fighter;
  const opponent = world.entities[opponentOf(fighter.slot as Player)];
  const weapon = inSlot(world, fighter.weapon);
  const details: Record<string, string | number | null> = {
    frame: `${frame.number} ${frame.name}`.trim(),
    state: frame.state,
    wait: frame === ABSORBED ? null : `${fighter.age} of ${frame.wait}`,
    next: frame.next,
    fall: fighter.fall,
    bdefend: fighter.guard,
    arest: fighter.arest,
    vrest: restLeft(world, fighter, opponent),
    lag: Math.abs(fighter.lag),
    blink: fighter.blink,
    'defend lock': fighter.defendLock,
    velocity: [fighter.vx, fighter.vy, fighter.vz].map(speed).join(', '),
    armour: form.rules.armour && (hasArmour(fighter) ? 'on' : 'off'),
    'grab timer': fighter.captive === NOBODY ? null : fighter.grabTimer,
    weapon: weapon ? `id ${weapon.form.id}, ${weapon.durability} hp` : null,
  };
  return Object.entries(details).flatMap(([label, value]) => (value === null ? [] : [{ label, value }]));
}

function fighterView(world: World, forms: Pair<Form>, player: Player, extent: Extent): FighterView {
  const fighter = world.entities[player];
  const { frame, form } = fighter;
  const isInMove = world.conduct[player].stun === null && !frame.isUpright;
  const hp = Math.max(0, fighter.hp);
  return Object.assign(bodyOf(world, forms, fighter, extent), {
    health: {
      label: 'hp',
      value: hp,
      max: FULL_HP,
      bands: 1,
      recoverable: hp && Math.max(hp, fighter.darkHp),
    },
    gauges: [{ label: 'mp', value: Math.max(0, fighter.mp), max: FULL_MP, bands: 1 }],
    move: isInMove ? fighter.move : frame.name,
    frame: frame.number,
    look: form === forms[player] ? 'base' : `id ${form.id}`,
    details: extent === 'all' ? detailsOf(world, fighter) : [],
  });
}

export function viewOf(world: World, forms: Pair<Form>, extent: Extent = 'all'): Scene {
  return {
    fighters: bothPlayers((player) => fighterView(world, forms, player, extent)),
    objects: world.entities
      .slice(FIGHTERS)
      .map((entity) => Object.assign(bodyOf(world, forms, entity, extent), { owner: entity.owner })),
    sounds: world.sounds.map(({ form, path }) => ({ owner: ownerOfArt(forms, form), path })),
  };
}
