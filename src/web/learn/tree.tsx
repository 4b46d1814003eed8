import { hierarchy, tree } from "d3-hierarchy";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as words from "../../messages/page/learn.js";
import { useWords } from "../use-words.js";
import { ancestryOf, type Moment, sumOf } from "./moment.js";

const ROW_HEIGHT = 44;
const NODE_HEIGHT = 24;
const CHARACTER_WIDTH = 8.5;
const GAP = 6;

/** The search tree so far. It scrolls to keep the present node in view. */
export function Tree({ moment }: { moment: Moment }): JSX.Element {
  const say = useWords(words);
  const { nodes, fates, step } = moment;
  const placed = layOutTree(moment);
  const path = ancestryOf(nodes, step.node);
  const width = CHARACTER_WIDTH * Math.max(...placed.map(({ node }) => sumOf(nodes[node]).length)) + GAP;
  const columns = new Map(placed.map(({ node, column }) => [node, column]));
  const xOf = (node: number): number => GAP + ((columns.get(node) ?? 0) + 0.5) * (width + GAP);
  const yOf = (node: number): number => NODE_HEIGHT + nodes[node].g * ROW_HEIGHT;
  const [right, bottom] = [xOf, yOf].map((along) => Math.max(...placed.map(({ node }) => along(node))));

  const markOf = (node: number): string | undefined =>
    ({ cut: "✕", skip: "…", open: `#${node}`, replaced: `#${node}` })[fates[node] as string];

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const nearest = (scrolled: number, at: number, size: number): number =>
      Math.max(at - 0.8 * size, Math.min(scrolled, at - 0.2 * size));
    element.scrollTo(
      nearest(element.scrollLeft, xOf(step.node), element.clientWidth),
      nearest(element.scrollTop, yOf(step.node), element.clientHeight),
    );
  }, [step]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <div class="tree" ref={frame} role="img" aria-label={say.tree(nodes.length)} tabIndex={0}>
      <svg width={right + width / 2 + 2 * GAP} height={bottom + ROW_HEIGHT} aria-hidden="true">
        {placed.slice(1).map(({ node }) => {
          const { parent } = nodes[node];
          return (
            <line
              key={node}
              class={path.includes(node) ? "path" : fates[node]}
              x1={xOf(parent)}
              y1={yOf(parent) + NODE_HEIGHT / 2}
              x2={xOf(node)}
              y2={yOf(node) - NODE_HEIGHT / 2}
            />
          );
        })}
        {placed.map(({ node, folded }) => (
          <g
            key={node}
            class={`node ${fates[node]} ${node === step.node ? "current" : ""}`}
            transform={`translate(${xOf(node)} ${yOf(node)})`}
          >
            <title>{nodes[node].move}</title>
            <rect x={-width / 2} y={-NODE_HEIGHT / 2} width={width} height={NODE_HEIGHT} rx={6} />
            <text>{sumOf(nodes[node])}</text>
            <text font-size={12} y={NODE_HEIGHT - 4}>
              {folded > 0 ? `+${folded}` : markOf(node)}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}

interface PlacedNode {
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
