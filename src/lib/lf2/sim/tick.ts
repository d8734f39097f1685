import type { Input } from '../../game/input';
import { chase } from './chase';
import { closeTick, notePhase, openTick } from './conduct';
import { answerControls } from './controls';
import { FIGHTERS, isFighter, NOBODY, type Entity } from './entity';
import { tendFusion } from './forms';
import { checkCaptivity, keepHold } from './grabs';
import { applyEdges, applyPush, applyVelocityTags, isPastEdge, move } from './motion';
import { resolveTouches } from './resolve';
import { applySpecialState } from './special-states';
import { answerTags } from './tags';
import { collectTouches, type Touch } from './touches';
import { upkeep } from './upkeep';
import { heal, refill } from './vitals';
import { carry } from './weapons';
import { NOTHING, sweep, type World } from './world';

/** Plays one tick, in the game's order. Each phase is finished for all objects before the next begins. */
export function playTick(world: World, first: Input, second: Input): void {
  const { entities } = world;
  world.tick++;
  world.contacts = world.sounds = NOTHING;

  if (entities.length > FIGHTERS) steerChasers(world);
  answerKeys(world, entities[0], first);
  answerKeys(world, entities[1], second);
  for (let index = FIGHTERS; index < entities.length; index++) applyFrame(world, entities[index]);
  const isAnythingHeld = moveAll(world);
  if (isAnythingHeld) carryWeapons(world);

  const touches = collectTouches(world);
  if (touches.length > 0) meet(world, touches);
  if (isAnythingHeld || touches.length > 0) {
    holdCaptives(world);
    carryWeapons(world);
  }

  finishEach(world);
  if (entities[0].team === entities[1].team) tendFusion(world);
  if (entities.length > FIGHTERS) sweep(world);
}

/** Where an object now lies in the list, after what it spawned took lower slots. */
function indexAfterSpawns(entities: Entity[], entity: Entity, index: number): number {
  return entities[index] === entity ? index : entities.indexOf(entity, index);
}

function steerChasers(world: World): void {
  const { entities } = world;
  for (let index = FIGHTERS; index < entities.length; index++) {
    const entity = entities[index];
    if (entity.form.isCharacter) continue;
    chase(world, entity);
    index = indexAfterSpawns(entities, entity, index);
  }
}

function answerKeys(world: World, fighter: Entity, input: Input): void {
  openTick(world.conduct[fighter.slot], fighter);
  answerTags(world, fighter, input);
  answerControls(world, fighter);
  applyFrame(world, fighter);
}

function applyFrame(world: World, entity: Entity): void {
  if (entity.frame.hasVelocity) applyVelocityTags(entity);
  if (entity.frame.isSpecial) applySpecialState(world, entity);
}

/** Tells whether any weapon or grab needs looking after, which on most ticks none does. */
function moveAll(world: World): boolean {
  const { entities } = world;
  let isAnythingHeld = false;
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    move(world, entity);
    const { frame, weapon, captor } = entity;
    isAnythingHeld ||= weapon !== NOBODY || captor !== NOBODY || frame.hold !== null || frame.held !== null;
  }
  return isAnythingHeld;
}

function carryWeapons(world: World): void {
  for (const entity of world.entities) if (entity.weapon !== NOBODY) carry(world, entity);
}

function meet(world: World, touches: readonly Touch[]): void {
  notePhase(world, world.conduct[0], world.entities[0]);
  notePhase(world, world.conduct[1], world.entities[1]);
  resolveTouches(world, touches);
}

function holdCaptives(world: World): void {
  for (const entity of world.entities) if (entity.frame.hold) keepHold(world, entity, entity.frame.hold);
  for (const entity of world.entities) {
    if (entity.frame.held || entity.captor !== NOBODY) checkCaptivity(world, entity);
  }
}

/** The game's last phases. They concern one object at a time, so one pass serves for them all. */
function finishEach(world: World): void {
  const { entities, room } = world;
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    if (isPastEdge(entity)) applyEdges(entity);
    if (entity.hits !== 0 && entity.lag === 0) applyPush(entity);
    if (isFighter(entity)) closeTick(world, world.conduct[index], entity);
    upkeep(world, entity);
    if ((entity.healing | entity.angelHealing) !== 0 || entity.frame.isSpecial) heal(entity);
    if (isFighter(entity) && (room.refill || room.refillMp)) refill(world, entity);
    index = indexAfterSpawns(entities, entity, index);
  }
}
