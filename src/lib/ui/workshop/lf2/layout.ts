import { extent } from 'd3-array';
import { cluster, hierarchy } from 'd3-hierarchy';
import { linkHorizontal } from 'd3-shape';
import { graphFrom, type Branch, type Exit, type Exits } from '$lib/workshop/edit/lf2/graph';

export const NODE = { width: 52, height: 26 };

const ROW = 40;
const MARGIN = 22;
/** A tag's link is the longer, to carry its name. */
const GAP = { next: 20, tag: 76 };

export interface GraphNode {
  at: Branch['at'];
  isRepeat?: boolean;
  /** The middle of its left side. */
  x: number;
  y: number;
}

export interface GraphLink {
  exit: Exit;
  path: string;
  /** It leads to a frame that the tree reaches another way. */
  isCrossing: boolean;
  to: GraphNode;
}

export interface Layout {
  nodes: GraphNode[];
  links: GraphLink[];
  width: number;
  height: number;
}

/** Over the top of the row, so that it does not hide behind a chain. */
function arc(from: GraphNode, to: GraphNode): string {
  const [x1, x2] = [from.x + NODE.width * 0.6, to.x + NODE.width * 0.4];
  const [y1, y2] = [from.y, to.y].map((y) => y - NODE.height / 2);
  const rise = ROW - NODE.height;
  return `M${x1} ${y1}C${x1} ${y1 - rise} ${x2} ${y2 - rise} ${x2} ${y2}`;
}

export function layOut(exits: Exits, root: number): Layout {
  const { tree, crossings } = graphFrom(exits, root);
  const placed = cluster<Branch>()
    .nodeSize([ROW, 1])
    .separation(() => 1)(hierarchy(tree));
  // A frame shares the row of its first exit, so that a chain of `next` reads as one line.
  placed.eachAfter((branch) => (branch.x = branch.children?.[0].x ?? branch.x));
  const [top = 0, bottom = 0] = extent(placed.descendants(), ({ x }) => x);

  const nodes = new Map<Branch, GraphNode>();
  const links: GraphLink[] = [];
  placed.eachBefore(({ data, parent, x: row }) => {
    const from = parent && nodes.get(parent.data)!;
    const gap = data.by?.field === 'next' ? GAP.next : GAP.tag;
    const to = {
      at: data.at,
      isRepeat: data.isRepeat,
      x: from ? from.x + NODE.width + gap : MARGIN / 2,
      y: row - top + MARGIN + NODE.height / 2,
    };
    nodes.set(data, to);
    if (!from) return;
    const source: [number, number] = [from.x + NODE.width, from.y];
    const bend = linkHorizontal()({ source, target: [source[0] + GAP.next, to.y] });
    links.push({ exit: data.by!, path: `${bend}H${to.x}`, isCrossing: false, to });
  });

  const byFrame = new Map(
    [...nodes.values()].filter(({ isRepeat }) => !isRepeat).map((node) => [node.at, node]),
  );
  for (const exit of crossings) {
    const to = byFrame.get(exit.to)!;
    links.push({ exit, path: arc(byFrame.get(exit.from)!, to), isCrossing: true, to });
  }
  return {
    nodes: [...nodes.values()],
    links,
    width: Math.max(...Array.from(nodes.values(), ({ x }) => x)) + NODE.width + MARGIN,
    height: bottom - top + NODE.height + MARGIN * 1.5,
  };
}
