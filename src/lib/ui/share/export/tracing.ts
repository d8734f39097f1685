import { flushSync, mount, unmount, type Component } from 'svelte';

/*
 * A picture of a component is traced from the component itself, so the two cannot come to differ. Its drawings are
 * copied with their styles written out, and each line of its text becomes SVG text where it stood.
 */

const STYLES = [
  'fill',
  'opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'font-size',
  'text-anchor',
];

/** XML cannot hold these, even escaped. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export function svgElement(name: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(
    ...children.map((child) => (typeof child === 'string' ? child.replace(NOT_XML, ' ') : child)),
  );
  return element;
}

/** Styles are attributes, which every SVG reader knows, and only those that differ from the parent's. */
function copyOf(element: Element, inherited?: CSSStyleDeclaration): SVGElement {
  const style = getComputedStyle(element);
  const own = Array.from(element.attributes, ({ name, value }) => [name, value]).filter(
    ([name]) => !/^(class|style|aria-)/.test(name) && !STYLES.includes(name),
  );
  const styles = STYLES.map((name) => [name, style.getPropertyValue(name)]).filter(
    ([name, value]) => value !== inherited?.getPropertyValue(name),
  );
  const children = Array.from(element.childNodes).flatMap<Node | string>((child) => {
    if (child instanceof Element) return copyOf(child, style);
    return child instanceof Text ? child.data.trim() || [] : [];
  });
  const attributes = Object.fromEntries([...own, ...styles]);
  const copy = svgElement(element.localName, attributes, ...children);
  if (element.localName !== 'text' || style.stroke === 'none') return copy;
  // Not every reader knows `paint-order`, so a halo is a text of its own behind the letters.
  return svgElement('g', {}, copy, svgElement('text', { ...attributes, stroke: 'none' }, copy.textContent));
}

/** How far down a line of text its baseline is. */
const BASELINE = 0.77;

function traceNode(node: Node, origin: DOMRect): SVGElement[] {
  if (node instanceof SVGSVGElement) {
    const { x, y } = node.getBoundingClientRect();
    const copy = copyOf(node);
    copy.setAttribute('x', `${x - origin.x}`);
    copy.setAttribute('y', `${y - origin.y}`);
    return [copy];
  }
  if (node instanceof Element) {
    if (node.matches('.visually-hidden')) return [];
    return Array.from(node.childNodes).flatMap((child) => traceNode(child, origin));
  }
  if (!(node instanceof Text) || !node.data.trim()) return [];
  const range = new Range();
  range.selectNode(node);
  const { x, y, height } = range.getBoundingClientRect();
  const { color, fontSize } = getComputedStyle(node.parentElement!);
  const place = { x: Math.round(x - origin.x), y: Math.round(y - origin.y + BASELINE * height) };
  return [svgElement('text', { ...place, fill: color, 'font-size': fontSize }, node.data.trim())];
}

export interface Tracing {
  height: number;
  parts: SVGElement[];
}

/** Lays a component out of sight, with `style` on its parent. Its text must not wrap. */
export function trace<Props extends object>(
  component: Component<Props>,
  props: Props,
  style: string,
): Tracing {
  const target = document.body.appendChild(document.createElement('div'));
  target.style.cssText = `position: fixed; top: 0; visibility: hidden; font-family: var(--mono); ${style}`;
  const mounted = mount(component, { target, props });
  try {
    flushSync();
    const origin = target.getBoundingClientRect();
    return { height: Math.ceil(origin.height), parts: traceNode(target, origin) };
  } finally {
    void unmount(mounted);
    target.remove();
  }
}
