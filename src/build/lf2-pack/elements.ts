import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawEnergy } from '../../lib/workshop/puppet/effects';
import { fillOutlines, outlineOn, strokePath, trace } from '../../lib/workshop/puppet/outline';
import { add, polar, rotate, type Vec } from '../../lib/workshop/puppet/vector';

const FIRE = '#ff7a1f';
export const ICE = '#8fdcff';
const INK = '#100d1c';
const ICE_EDGE = '#2f6fb3';
const ICE_SHADE = '#58aee8';
const ICE_LIGHT = '#f0fcff';

/** Fills shapes in the puppet's notation. `place` moves each point. */
export function paint(
  pen: SKRSContext2D,
  shapes: string,
  color: string,
  place = (point: Vec): Vec => point,
): void {
  fillOutlines(
    pen,
    shapes.split('|').map((shape) => outlineOn(place, shape)),
    color,
  );
}

export function paintInked(
  pen: SKRSContext2D,
  shape: string,
  color: string,
  place = (point: Vec): Vec => point,
  ink = INK,
): void {
  trace(pen, [outlineOn(place, shape)]);
  strokePath(pen, ink, 2);
  paint(pen, shape, color, place);
}

/** A ball of fire whose tail points `heading` degrees clockwise from straight back, so 90 burns upward. */
export function drawFlame(
  pen: SKRSContext2D,
  [x, y]: Vec,
  radius: number,
  heading: number,
  time: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate((heading * Math.PI) / 180);
  drawEnergy(pen, [0, 0], radius, FIRE, time);
  pen.restore();
}

/** A faceted point of ice that grows from `root`, `heading` degrees clockwise from straight ahead. */
export function drawCrystal(
  pen: SKRSContext2D,
  root: Vec,
  heading: number,
  length: number,
  width: number,
): void {
  const place = ([x, y]: Vec): Vec => add(root, rotate([x * length, y * width], heading));
  paintInked(pen, '0,-0.3! 0.62,-0.5! 1,0! 0.62,0.5! 0,0.3!', ICE, place, ICE_EDGE);
  paint(pen, '0,0.08! 0.66,0.12! 1,0! 0.62,0.5! 0,0.3!', ICE_SHADE, place);
  paint(pen, '0.1,-0.24! 0.62,-0.42! 0.94,-0.02! 0.62,-0.2!', ICE_LIGHT, place);
}

export type Element = 'fire' | 'ice';

const BURST_PIECES = 7;

/** Pieces flying apart and shrinking as `time` goes from 0 to 1. */
export function drawBurst(
  pen: SKRSContext2D,
  element: Element,
  centre: Vec,
  radius: number,
  time: number,
): void {
  for (let piece = 0; piece < BURST_PIECES; piece++) {
    const heading = (360 * piece) / BURST_PIECES + 17;
    const at = add(centre, polar(heading, radius * (0.25 + 0.6 * time) * (piece % 2 ? 0.8 : 1)));
    const size = radius * (1 - 0.8 * time);
    if (element === 'fire') drawFlame(pen, at, size * 0.27, heading + 180, time + piece / 3);
    else drawCrystal(pen, at, heading, size * 0.55, size * 0.25);
  }
}

/** See-through, so that the fighter inside shows. */
export function drawIceBlock(pen: SKRSContext2D, thickness: number): void {
  const block = '-25,0! -29,-30! -22,-62! -6,-77! 15,-71! 27,-44! 25,0!';
  pen.globalAlpha = 0.55 * thickness;
  paint(pen, block, ICE);
  paint(pen, '12,0! 15,-42! 15,-71! 27,-44! 25,0!', ICE_SHADE);
  pen.globalAlpha = 0.85 * thickness;
  paint(pen, '-24,-32! -19,-60! -6,-72! -15,-56! | -21,-8! -23,-25! -19,-22!', ICE_LIGHT);
  trace(pen, [outlineOn((point) => point, block)]);
  strokePath(pen, ICE_LIGHT, 1.2);
  pen.globalAlpha = 1;
  drawCrystal(pen, [-21, -1], -115, 17 * thickness, 8);
  drawCrystal(pen, [21, -1], -62, 14 * thickness, 7);
}
