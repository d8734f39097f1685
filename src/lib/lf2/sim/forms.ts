import { opponentOf, type Player } from '../../game/player';
import type { Form } from '../model/form';
import { emptyFrame } from '../model/frame';
import { Id } from '../model/ids';
import { FULL_HP, FULL_MP, Pose, State } from '../model/names';
import { goTo, halt, isFighter, isGrounded, reversed, whole, type Entity } from './entity';
import { dropWeapon } from './weapons';
import type { World } from './world';

/* The ways in which one object turns into another. */

/** An object that a state 8000 made draws from this far into its sheets. */
const BECOME_PIC_OFFSET = 140;

const FUSION = { hpBelow: 177, x: 50, z: 8, lasts: 4500, again: 900 };

/** The frame of a fighter who is inside a fusion: unseen and untouchable. It outlasts the fusion. */
export const ABSORBED = emptyFrame(State.other, FUSION.lasts + 1);

function become(entity: Entity, form: Form, frame: number): void {
  entity.form = form;
  entity.frame = form.frames[frame] ?? form.idle;
  entity.picOffset = 0;
}

/** A fighter stays a character whatever the data says, since the match cannot go on without it. */
function becomeId(entity: Entity, id: number): boolean {
  const form = entity.form.pack.get(id);
  if (!form || (isFighter(entity) && !form.isCharacter)) return false;
  become(entity, form, Pose.standing);
  return true;
}

export function applyTransformingState(entity: Entity): void {
  const { state } = entity.frame;
  if (state === State.unarmour && entity.form.isCharacter) becomeId(entity, Id.louisEx);
  else if (
    state >= State.firstBecome &&
    state <= State.lastBecome &&
    becomeId(entity, state - State.firstBecome)
  ) {
    entity.picOffset = BECOME_PIC_OFFSET;
  }
}

export const summonsOf = (world: World, master: Entity): Entity[] =>
  world.entities.filter(
    (entity) =>
      entity.form.isCharacter && !isFighter(entity) && entity.owner === master.slot && entity.hp > 0,
  );

/** Takes on the form that was last copied, as do the character's summons. */
export function wearCopy(world: World, character: Entity): void {
  const form = character.copiedForm;
  if (!form) return;
  character.guise ??= { own: character.form, until: null };
  for (const entity of [character, ...summonsOf(world, character)]) become(entity, form, Pose.standing);
}

const partnerOf = (world: World, fighter: Entity): Entity =>
  world.entities[opponentOf(fighter.slot as Player)];

function split(world: World, fused: Entity, own: Form): void {
  const partner = partnerOf(world, fused);
  const hp = whole(fused.hp / 2);
  const darkHp = whole(fused.darkHp / 2);
  fused.guise = null;
  become(fused, own, Pose.brokenDefence);
  goTo(partner, Pose.brokenDefence);
  partner.facing = reversed(fused.facing);
  for (const half of [fused, partner]) {
    half.hp = hp;
    half.darkHp = darkHp;
    half.mp = 0;
  }
  world.fusionFrom = world.tick + FUSION.again;
}

/** D, J, A ends a fusion, or on the ground a copied form. Tells whether it did. */
export function dropGuise(world: World, fighter: Entity): boolean {
  const { guise } = fighter;
  if (!guise || fighter.hp <= 0) return false;
  if (guise.until !== null) split(world, fighter, guise.own);
  else if (isGrounded(fighter)) {
    fighter.guise = null;
    become(fighter, guise.own, Pose.ownFormAgain);
  }
  return fighter.guise === null;
}

const isReadyToFuse = ({ frame, hp, guise }: Entity): boolean =>
  frame.state === State.running && hp > 0 && hp < FUSION.hpBelow && !guise;

function fuse(world: World, first: Entity, second: Entity): void {
  const { fusion } = first.form.rules;
  if (fusion?.partner !== second.form.id || !isReadyToFuse(first) || !isReadyToFuse(second)) return;
  const form = first.form.pack.get(fusion.into);
  const areClose = Math.abs(first.x - second.x) < FUSION.x && Math.abs(first.z - second.z) < FUSION.z;
  if (!form?.isCharacter || !areClose || world.tick < world.fusionFrom) return;

  first.guise = { own: first.form, until: world.tick + FUSION.lasts };
  become(first, form, Pose.fused);
  first.hp += second.hp;
  first.darkHp = Math.min(FULL_HP, first.darkHp + second.darkHp);
  first.mp = FULL_MP;
  dropWeapon(world, second);
  second.frame = ABSORBED;
  halt(first);
  halt(second);
}

/** Fuses two teammates if they can, and splits them when the time is up. */
export function tendFusion(world: World): void {
  const [first, second] = world.entities;

  if (second.frame !== ABSORBED) return fuse(world, first, second);
  second.x = first.x;
  second.z = first.z;
  const { guise } = first;
  if (guise?.until && world.tick >= guise.until) split(world, first, guise.own);
}
