import type { Input } from '../../game/input';
import { State } from '../model/names';
import { chase } from './chase';
import { notePhase, openTick } from './conduct';
import { answerControls } from './controls';
import { NOBODY, type Entity } from './entity';
import { tendFusion } from './forms';
import { checkCaptivity, keepHold } from './grabs';
import { applyEdges, applyPush, applyVelocityTags, move } from './motion';
import { resolveTouches } from './resolve';
import { applySpecialState } from './special-states';
import { answerTags } from './tags';
import { collectTouches } from './touches';
import { upkeep } from './upkeep';
import { heal, refill } from './vitals';
import { carry } from './weapons';
import { NOTHING, sweep, type World } from './world';

/** Plays one tick, in the game's order. Each phase is finished for all objects before the next begins. */
export function playTick(world: World, first: Input, second: Input): void {
  world.tick++;
  world.contacts = world.sounds = NOTHING;

  steerChasers(world);
  answerKeys(world, world.entities[0], first);
  answerKeys(world, world.entities[1], second);
  applyFrames(world);
  moveAll(world);
  carryWeapons(world);
  touch(world);
  holdCaptives(world);
  carryWeapons(world);
  settle(world);
  runClocks(world);
  finish(world);
}

/** Where an object now lies in the list, after what it spawned took lower slots. */
function indexAfterSpawns({ entities }: World, entity: Entity, index: number): number {
  return entities[index] === entity ? index : entities.indexOf(entity, index);
}

function steerChasers(world: World): void {
  for (let index = 0; index < world.entities.length; index++) {
    const entity = world.entities[index];
    if (entity.form.isCharacter) continue;
    chase(world, entity);
    index = indexAfterSpawns(world, entity, index);
  }
}

function answerKeys(world: World, fighter: Entity, input: Input): void {
  openTick(world.conduct[fighter.slot], fighter);
  answerTags(world, fighter, input);
  answerControls(world, fighter);
}

function applyFrames(world: World): void {
  for (const entity of world.entities) {
    applyVelocityTags(entity);
    if (entity.frame.state >= State.teleportToEnemy) applySpecialState(world, entity);
  }
}

function moveAll(world: World): void {
  for (const entity of world.entities) move(world, entity);
}

function carryWeapons(world: World): void {
  for (const entity of world.entities) if (entity.weapon !== NOBODY) carry(world, entity);
}

function touch(world: World): void {
  const touches = collectTouches(world);
  if (touches.length > 0) resolveTouches(world, touches);
}

function holdCaptives(world: World): void {
  for (const entity of world.entities) if (entity.frame.hold) keepHold(world, entity, entity.frame.hold);
  for (const entity of world.entities) {
    if (entity.frame.held || entity.captor !== NOBODY) checkCaptivity(world, entity);
  }
}

function settle(world: World): void {
  for (const entity of world.entities) {
    applyEdges(entity);
    applyPush(entity);
  }
  notePhase(world, world.conduct[0], world.entities[0]);
  notePhase(world, world.conduct[1], world.entities[1]);
}

function runClocks(world: World): void {
  for (let index = 0; index < world.entities.length; index++) {
    const entity = world.entities[index];
    upkeep(world, entity);
    index = indexAfterSpawns(world, entity, index);
  }
}

function finish(world: World): void {
  for (const entity of world.entities) heal(entity);
  tendFusion(world);
  refill(world, world.entities[0]);
  refill(world, world.entities[1]);
  sweep(world);
}
