import type { Iteration, TracedNode, TracedStep } from "../../library/trace.js";

type Fate = TracedStep["event"] | "replaced";

/** How a search stands after one step of its trace. */
export interface Moment {
  readonly iteration: Iteration;
  /** The iteration before this one. */
  readonly previous: Iteration | undefined;
  /** From 1. */
  readonly iterationNumber: number;
  readonly step: TracedStep;
  /** The nodes of this iteration so far. A node's number is its index, and is higher than its parent's. */
  readonly nodes: readonly TracedNode[];
  /** The last thing that happened to each node. */
  readonly fates: readonly Fate[];
  readonly expanded: number;
  /** The nodes that the latest steps were about, with any that they replaced. */
  readonly recent: readonly number[];
}

const RECENT_STEPS = 25;

/** The number of each iteration's first step, and then the number of all steps. */
export function beginningsOf(iterations: readonly Iteration[]): number[] {
  const beginnings = [0];
  for (const [index, { steps }] of iterations.entries()) beginnings.push(beginnings[index] + steps.length);
  return beginnings;
}

/** `undefined` if the trace does not reach so far. */
export function momentAt(iterations: readonly Iteration[], stepNumber: number): Moment | undefined {
  const beginnings = beginningsOf(iterations);
  const index = beginnings.filter((beginning) => beginning <= stepNumber).length - 1;
  const iteration = iterations.at(index);
  if (!iteration) return undefined;

  const steps = iteration.steps.slice(0, stepNumber - beginnings[index] + 1);
  const fates: Fate[] = [];
  for (const { event, node } of steps) {
    if (event !== "unfinished" && event !== "exhausted") fates[node] = event;
    const { replaces } = iteration.nodes[node];
    if (replaces !== undefined && fates[replaces] === "open") fates[replaces] = "replaced";
  }
  return {
    iteration,
    previous: iterations[index - 1],
    iterationNumber: index + 1,
    step: steps[steps.length - 1],
    nodes: iteration.nodes.slice(0, fates.length),
    fates,
    expanded: steps.filter(({ event }) => event === "expand").length,
    recent: steps.slice(-RECENT_STEPS).flatMap(({ node }) => [node, iteration.nodes[node].replaces ?? node]),
  };
}

/** The node, its parent, and so on up to the root. */
export function ancestryOf(nodes: readonly TracedNode[], node: number): number[] {
  const ancestry = [node];
  for (let at = node; at > 0; at = nodes[at].parent) ancestry.push(nodes[at].parent);
  return ancestry;
}

/** A*'s open list in the order that it will be taken: the lowest f first, and among equals the newest. */
export function openListOf({ nodes, fates }: Moment): number[] {
  const fOf = (node: number): number => nodes[node].g + nodes[node].h;
  return [...nodes.keys()].filter((node) => fates[node] === "open").sort((a, b) => fOf(a) - fOf(b) || b - a);
}

export function sumOf({ g, h }: TracedNode): string {
  return `${g}+${h}=${g + h}`;
}
