import { roll } from '../../game/random';
import { canvasX, canvasY } from './camera';
import type { Impact } from './impact';
import { translucent, TURN, type Context, type Pen } from './pen';

export interface Spark {
  impact: Impact;
  x: number;
  y: number;
  z: number;
  /** From 0 on the tick of the contact, up to but not including 1. */
  age: number;
  /** Picks its shape, which is then the same whenever the tick is drawn. */
  seed: number;
}

export const SPARK_SECONDS = 0.2;

/** `size` is in fighter heights. A block is a ring and a hit is a star, so that colour is not the only cue. */
const STYLES: Record<Impact, { color: string; size: number; rays: number; ring: boolean }> = {
  hit: { color: '#ffd76a', size: 0.27, rays: 9, ring: false },
  counter: { color: '#ff6a4d', size: 0.4, rays: 13, ring: true },
  block: { color: '#7fd4ff', size: 0.2, rays: 0, ring: true },
};

const CORE = '#fffbe8';

/** Each ray is a thin diamond, whose tail catches up with its tip. */
function traceRays(context: Context, count: number, radius: number, { age, seed }: Spark): void {
  const dice = { dice: seed };
  const chance = (): number => roll(dice, 100) / 100;
  context.beginPath();
  for (let ray = 0; ray < count; ray++) {
    const angle = ((ray + 0.7 * chance()) / count) * TURN;
    const tip = radius * (0.6 + 0.4 * chance());
    const tail = tip * (0.12 + 0.85 * age);
    const [waist, half] = [tail + 0.3 * (tip - tail), 0.055 * radius * (1 - age)];
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    context.moveTo(across * tail, down * tail);
    context.lineTo(across * waist - down * half, down * waist + across * half);
    context.lineTo(across * tip, down * tip);
    context.lineTo(across * waist + down * half, down * waist - across * half);
  }
}

function drawBurst(context: Context, spark: Spark, size: number): void {
  const { color, rays, ring } = STYLES[spark.impact];
  const fade = 1 - spark.age;
  const radius = size * (1 - 0.35 * fade * fade);
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 0.6 * radius);
  glow.addColorStop(0, translucent(CORE, fade * fade));
  glow.addColorStop(0.35, translucent(color, 0.55 * fade * fade));
  glow.addColorStop(1, translucent(color, 0));
  context.fillStyle = glow;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);

  context.strokeStyle = color;
  if (ring) {
    context.beginPath();
    context.ellipse(0, 0, (rays ? 0.6 : 0.5) * radius, (rays ? 0.6 : 1) * radius, 0, 0, TURN);
    context.lineWidth = 0.1 * size * fade;
    context.stroke();
  }
  traceRays(context, rays, radius, spark);
  context.lineWidth = 0.025 * size * fade;
  context.stroke();
  context.fillStyle = CORE;
  context.fill();
}

/** For reduced motion: a small mark that neither grows nor flashes. */
function drawMark(context: Context, { impact }: Spark, size: number): void {
  const { color, rays } = STYLES[impact];
  context.beginPath();
  context.arc(0, 0, 0.25 * size, 0, TURN);
  context.fillStyle = context.strokeStyle = translucent(color, 0.7);
  context.lineWidth = 0.08 * size;
  if (rays) context.fill();
  else context.stroke();
}

export function drawSpark({ context, camera, stage }: Pen, spark: Spark, calm: boolean): void {
  context.save();
  context.translate(canvasX(camera, spark.x), canvasY(camera, spark.y, spark.z));
  const size = STYLES[spark.impact].size * stage.fighterHeight * camera.scale;
  (calm ? drawMark : drawBurst)(context, spark, size);
  context.restore();
}
