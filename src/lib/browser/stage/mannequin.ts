import type { Body, Rect } from '../../game/scene';
import { boundsOf, canvasX, canvasY, clamp, nearbyBoxes } from './camera';
import { translucent, TURN, type Pen } from './pen';

interface Spot {
  x: number;
  y: number;
}

/** A stroke with round ends. One spot makes a ball. */
interface Limb {
  through: Spot[];
  width: number;
  fill: string;
  isFar?: boolean;
}

const INK = '#0d0f18';
const JOINT = '#c9d4ea';
const VISOR = '#ffb020';
const FAR_SHADE = '#0d0f1855';

/** A mannequin is this many heads tall. */
const HEADS = 5.5;

const between = (from: Spot, to: Spot, part: number): Spot => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

const centreOf = ({ x, y, w, h }: Rect): Spot => ({ x: x + w / 2, y: y + h / 2 });

const shifted = (spot: Spot, x: number, y: number): Spot => ({ x: spot.x + x, y: spot.y + y });

/** Boxes from the pivot, facing right. */
const local = (body: Body, boxes: Rect[]): Rect[] =>
  boxes.map(({ x, y, w, h }) => ({
    x: body.facing === 1 ? x - body.x : body.x - x - w,
    y: y - body.y,
    w,
    h,
  }));

function lyingLimbs(bounds: Rect, head: number, color: string): Limb[] {
  const at = (part: number, lift: number): Spot => ({
    x: bounds.x + bounds.w * part,
    y: bounds.y + bounds.h - lift * head,
  });
  return [
    { through: [at(0.5, 0.4), at(0.7, 0.9), at(0.88, 0.3)], width: 0.55 * head, fill: color, isFar: true },
    { through: [at(0.26, 0.55), at(0.48, 0.55)], width: 1.05 * head, fill: color },
    { through: [at(0.5, 0.4), at(0.95, 0.3)], width: 0.55 * head, fill: color },
    { through: [at(0.1, 0.5)], width: head, fill: JOINT },
  ];
}

/** The head is in the highest box and the feet in the lowest. A hand or a foot reaches for the hitbox. */
function uprightLimbs(boxes: Rect[], strike: Rect | undefined, head: number, color: string): Limb[] {
  const highest = boxes.reduce((best, box) => (box.y < best.y ? box : best));
  const lowest = boxes.reduce((best, box) => (box.y + box.h > best.y + best.h ? box : best));
  const ground = lowest.y + lowest.h - 0.28 * head;
  const skull = { x: clamp(centreOf(highest).x, -1.5 * head, 1.5 * head), y: highest.y + head / 2 };
  const hip = { x: clamp(centreOf(lowest).x, -head / 2, head / 2), y: skull.y + 0.55 * (ground - skull.y) };
  const chest = between(shifted(skull, 0, 1.1 * head), hip, 0.05);
  const stride = clamp(lowest.w / 2, 0.6 * head, 1.1 * head);
  const target = strike && { x: strike.x + strike.w - Math.min(strike.w, head) / 2, y: centreOf(strike).y };
  const kicks = target !== undefined && target.y > (chest.y + hip.y) / 2;

  const leg = (foot: Spot, bend: number): Spot[] => [
    hip,
    shifted(between(hip, foot, 0.5), bend * head, 0),
    foot,
  ];
  const guard = (reach: number): Spot[] => [
    chest,
    shifted(chest, reach * 0.5 * head, 0.8 * head),
    shifted(chest, reach * 1.05 * head, 0.1 * head),
  ];
  const nearArm = target && !kicks ? [chest, target] : guard(1);
  const farArm = guard(1.35);
  return [
    { through: farArm, width: 0.42 * head, fill: color, isFar: true },
    { through: farArm.slice(-1), width: 0.58 * head, fill: JOINT, isFar: true },
    { through: leg({ x: hip.x - stride, y: ground }, 0.15), width: 0.56 * head, fill: color, isFar: true },
    {
      through: kicks ? [hip, target] : leg({ x: hip.x + stride, y: ground }, 0.35),
      width: 0.56 * head,
      fill: color,
    },
    { through: [chest, shifted(hip, 0, -0.2 * head)], width: 1.1 * head, fill: color },
    { through: [skull], width: head, fill: JOINT },
    {
      through: [shifted(skull, 0.12 * head, 0), shifted(skull, 0.4 * head, 0)],
      width: 0.16 * head,
      fill: VISOR,
    },
    { through: nearArm, width: 0.42 * head, fill: color },
    { through: nearArm.slice(-1), width: 0.58 * head, fill: JOINT },
  ];
}

function strokeLimb(
  { context }: Pen,
  { through, width, fill, isFar }: Limb,
  outline: number,
  flash: number,
): void {
  context.beginPath();
  // A canvas skips a line of no length, where a ball is wanted.
  context.moveTo(through[0].x - 0.01, through[0].y);
  for (const { x, y } of through) context.lineTo(x, y);
  const coats = [
    INK,
    fill,
    ...(isFar ? [FAR_SHADE] : []),
    ...(flash > 0 ? [translucent('#ffffff', flash)] : []),
  ];
  for (const coat of coats) {
    context.lineWidth = coat === INK ? width + 2 * outline : width;
    context.strokeStyle = coat;
    context.stroke();
  }
}

function inBodySpace({ context, camera }: Pen, body: Body, draw: () => void): void {
  context.save();
  context.translate(canvasX(camera, body.x + body.shake), canvasY(camera, body.y, body.z));
  context.scale(body.facing * camera.scale, camera.scale);
  context.lineCap = context.lineJoin = 'round';
  draw();
  context.restore();
}

/** A fighter without art, posed to fill its boxes. With none it is taken to be down. */
export function drawMannequin(pen: Pen, body: Body, color: string): void {
  const { stage } = pen;
  const tall = stage.fighterHeight;
  const hurtboxes = local(body, nearbyBoxes(body, stage, 'hurt'));
  const [strike] = local(body, nearbyBoxes(body, stage, 'hit', 'throw'));
  const isUp = strike !== undefined || body.y < 0;
  const assumed = isUp
    ? { x: -tall / 6, y: -tall, w: tall / 3, h: tall }
    : { x: -0.45 * tall, y: 0, w: 0.9 * tall, h: 0 };
  const boxes = hurtboxes.length > 0 ? hurtboxes : [assumed];
  const bounds = boundsOf(boxes);
  const head = Math.min(tall, 1.6 * Math.max(bounds.w, bounds.h)) / HEADS;
  const limbs =
    bounds.h < 2 * head ? lyingLimbs(bounds, head, color) : uprightLimbs(boxes, strike, head, color);
  inBodySpace(pen, body, () => limbs.forEach((limb) => strokeLimb(pen, limb, head / 20, body.flash)));
}

/** A projectile or a weapon without art: a glow the size of its boxes. */
export function drawOrb(pen: Pen, body: Body, color: string): void {
  const { context, stage } = pen;
  const boxes = local(body, nearbyBoxes(body, stage, 'hit', 'hurt', 'throw'));
  if (boxes.length === 0) return;
  const bounds = boundsOf(boxes);
  const { x, y } = centreOf(bounds);
  inBodySpace(pen, body, () => {
    for (const [size, fill] of [
      [0.5, translucent(color, 0.35)],
      [0.38, color],
      [0.22, '#ffffffd0'],
    ] as const) {
      context.beginPath();
      context.ellipse(x, y, bounds.w * size, bounds.h * size, 0, 0, TURN);
      context.fillStyle = fill;
      context.fill();
    }
  });
}
