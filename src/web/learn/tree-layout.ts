import { hierarchy, tree } from "d3-hierarchy";
import { ancestryOf, type Moment } from "./moment.js";

export interface PlacedNode {
  readonly node: number;
  /** In widths of a node, from 0. The row is the node's g. */
  readonly column: number;
  /** How many nodes below it are not drawn. */
  readonly folded: number;
}

/** A tidy tree, with parents before their children. Branches that the search has not visited lately are folded. */
export function layOutTree({ nodes, recent }: Moment): PlacedNode[] {
  const unfolded = new Set(recent.flatMap((node) => ancestryOf(nodes, node)));
  const children = nodes.map((): number[] => []);
  const descendants = nodes.map(() => 0);
  for (let node = nodes.length - 1; node > 0; node--) {
    children[nodes[node].parent].unshift(node);
    descendants[nodes[node].parent] += descendants[node] + 1;
  }
  const layOut = tree<number>()
    .nodeSize([1, 1])
    .separation(() => 1);
  const placed = layOut(hierarchy(0, (node) => (unfolded.has(node) ? children[node] : []))).descendants();
  const left = Math.min(...placed.map(({ x }) => x));
  return placed.map(({ data: node, x }) => ({
    node,
    column: x - left,
    folded: unfolded.has(node) ? 0 : descendants[node],
  }));
}
