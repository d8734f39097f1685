import { PLAYERS, type Pair, type Player } from '../../game/player';
import type { Stage } from '../../game/ruleset';
import type { Body, Scene } from '../../game/scene';
import { drawBackdrop } from './backdrop';
import { canvasX, canvasY, hasDepth, type Camera } from './camera';
import { drawMannequin, drawOrb } from './mannequin';
import { drawFootprints, drawOverlays, type OverlayKind } from './overlays';
import { translucent, TURN, type Context, type Pen } from './pen';
import { drawSpark, type Spark } from './sparks';
import { cutoutOf, drawCutout, type Cutout, type Pictures } from './sprite';

/** All that one picture shows. */
export interface Shot {
  scene: Scene;
  stage: Stage;
  art: Pair<Pictures>;
  /** For what has no art. */
  colors: Pair<string>;
  sparks: readonly Spark[];
  overlays: readonly OverlayKind[];
  /** Nothing shakes or bursts, for those who ask for reduced motion. */
  calm: boolean;
}

const UNOWNED_COLOR = '#9aa6bf';
const CALM_FLASH = 0.35;

/** Half a shadow's width, in fighter heights. */
const FIGHTER_SHADOW = 0.3;
const OBJECT_SHADOW = 0.16;

/** What each player last looked like in some art, to show while the next image is on its way. */
const lastShown = new WeakMap<Pictures, Partial<Pair<Cutout>>>();

function drawShadow({ context, camera, stage }: Pen, body: Body, size: number): void {
  const nearness = 1 / (1 + Math.abs(body.y) / (2 * stage.fighterHeight));
  const radius = size * stage.fighterHeight * camera.scale * nearness;
  const flatness = hasDepth(stage) ? 0.26 : 0.13;
  context.beginPath();
  context.ellipse(canvasX(camera, body.x), canvasY(camera, 0, body.z), radius, radius * flatness, 0, 0, TURN);
  context.fillStyle = translucent('#05060a', 0.55 * nearness);
  context.fill();
}

function findCutout({ art }: Shot, { sprite }: Body): Cutout | 'none' | 'missing' | 'loading' {
  if (typeof sprite === 'string') return sprite;
  const picture = art[sprite.owner].picture(sprite.image);
  if (picture) return cutoutOf(sprite, picture);
  return art[sprite.owner].isAbsent(sprite.image) ? 'missing' : 'loading';
}

const calmed = (body: Body, calm: boolean): Body =>
  calm ? { ...body, shake: 0, flash: Math.min(body.flash, CALM_FLASH) } : body;

function drawFighter(pen: Pen, shot: Shot, player: Player): void {
  const fighter = shot.scene.fighters[player];
  const art = shot.art[player];
  const last = lastShown.get(art) ?? [];
  lastShown.set(art, last);

  const found = findCutout(shot, fighter);
  const cutout = found === 'loading' ? (last[player] ?? 'missing') : found;
  if (cutout === 'missing') drawMannequin(pen, calmed(fighter, shot.calm), shot.colors[player]);
  else if (cutout !== 'none') drawCutout(pen, calmed(fighter, shot.calm), (last[player] = cutout));
  if (fighter.health.value < fighter.health.max) art.prepareNextLook();
}

function drawObject(pen: Pen, shot: Shot, object: Scene['objects'][number]): void {
  const cutout = findCutout(shot, object);
  const body = calmed(object, shot.calm);
  if (typeof cutout !== 'string') drawCutout(pen, body, cutout);
  else if (cutout !== 'none')
    drawOrb(pen, body, object.owner === null ? UNOWNED_COLOR : shot.colors[object.owner]);
}

const isAttacking = (body: Body): boolean => body.boxes.some(({ kind }) => kind === 'hit');

/** Back to front. At one depth, an attacker is in front of its target, and objects are in front of both. */
function drawBodies(pen: Pen, shot: Shot): void {
  const { fighters, objects } = shot.scene;
  const order = isAttacking(fighters[1]) && !isAttacking(fighters[0]) ? PLAYERS : PLAYERS.toReversed();
  const layers = [
    ...order.map((player) => ({ z: fighters[player].z, draw: () => drawFighter(pen, shot, player) })),
    ...objects.map((object) => ({ z: object.z, draw: () => drawObject(pen, shot, object) })),
  ];
  for (const { draw } of layers.sort((a, b) => a.z - b.z)) draw();
}

/** Covers the camera's whole viewport, and leaves the context's settings as it found them. */
export function drawStage(context: Context, camera: Camera, shot: Shot): void {
  if (!(camera.scale > 0)) return;
  const pen = { context, camera, stage: shot.stage };
  const { fighters, objects } = shot.scene;
  // Debris touches nothing, and its pivots would fill the picture.
  const bodies = [...fighters, ...objects.filter(({ boxes, points }) => boxes.length + points.length > 0)];
  context.save();
  drawBackdrop(pen);
  for (const fighter of fighters) if (fighter.shadow) drawShadow(pen, fighter, FIGHTER_SHADOW);
  for (const object of objects) if (object.shadow) drawShadow(pen, object, OBJECT_SHADOW);
  drawFootprints(pen, bodies, shot.overlays);
  drawBodies(pen, shot);
  for (const spark of shot.sparks) drawSpark(pen, spark, shot.calm);
  drawOverlays(pen, bodies, shot.overlays);
  context.restore();
}
