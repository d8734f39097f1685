import { HALO_WIDTH } from '$lib/browser/stage/lettering';
import { pathRound } from 'd3-path';
import { MONO, plainColor, type Brush } from './brush';

/** XML cannot hold these, even escaped. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** How far below the middle of a line its baseline is, in ems. */
const BASELINE = 0.35;

/** An attribute that is undefined is left out. */
export function svgElement(name: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(key, `${value}`);
  }
  element.append(
    ...children.map((child) => (typeof child === 'string' ? child.replace(NOT_XML, ' ') : child)),
  );
  return element;
}

/** Styles are attributes, which every SVG reader knows. */
export function svgGroup(paint: (brush: Brush) => void): SVGElement {
  const group = svgElement('g', { 'font-family': MONO, 'stroke-linejoin': 'round' });
  const add = (...element: Parameters<typeof svgElement>): void => group.append(svgElement(...element));

  const brush: Brush = {
    box: (color, ...rect) => brush.path({ fill: color }, (path) => path.rect(...rect)),

    path({ fill = 'none', stroke, width, dashes }, trace) {
      const d = pathRound(1);
      trace(d);
      const line = stroke && {
        stroke: plainColor(stroke),
        'stroke-width': width,
        'stroke-dasharray': dashes,
      };
      if (`${d}`) add('path', { d, fill: plainColor(fill), ...line });
    },

    text(text, x, y, { size, color, halo, anchor }) {
      const place = { x: x.toFixed(1), y: Math.round(y + BASELINE * size), 'text-anchor': anchor };
      // Not every reader knows `paint-order`, so a halo is a text of its own behind the letters.
      if (halo) add('text', { ...place, 'font-size': size, stroke: halo, 'stroke-width': HALO_WIDTH }, text);
      add('text', { ...place, 'font-size': size, fill: plainColor(color) }, text);
    },
  };
  paint(brush);
  return group;
}

/** An attachment that keeps an `<svg>` filled with a drawing. */
export const drawing =
  (paint: (brush: Brush) => void) =>
  (svg: Element): void =>
    svg.replaceChildren(svgGroup(paint));
