import { bitOf } from "../../table/dense/bitset.js";
import { type Network, type Node, WORDS } from "./network.js";

/**
 * The strongly connected components of the free arcs (Tarjan 1972), found on demand. An arc within one lies on a cycle
 * that costs nothing, and all cheapest flows differ from one another by such cycles.
 */
export class Components {
  /** For each visited node: the lowest place on the stack that it can reach, and in the end its component's root. */
  private readonly low: Int32Array;
  private readonly stack: Int32Array;
  private height = 0;
  private readonly unvisited = new Int32Array(WORDS).fill(-1);
  private readonly onStack = new Int32Array(WORDS);

  constructor(private readonly network: Network) {
    this.low = new Int32Array(network.nodeCount);
    this.stack = new Int32Array(network.nodeCount);
  }

  /** The flow has changed. */
  forget(): void {
    for (let word = 0; word < WORDS; word++) this.unvisited[word] = -1;
  }

  /** The same for two nodes just if each can reach the other. */
  of(node: Node): number {
    if (bitOf(this.unvisited, node)) this.visit(node);
    return this.low[node];
  }

  private visit(node: Node): void {
    const { low, stack, unvisited, onStack } = this;
    const { successors } = this.network;
    const place = this.height++;
    let lowest = place;
    stack[place] = node;
    low[node] = place;
    unvisited[node >> 5] &= ~(1 << node);
    onStack[node >> 5] |= 1 << node;

    for (let word = 0; word < WORDS; word++) {
      const heads = successors[WORDS * node + word];
      while ((heads & unvisited[word]) !== 0) this.visit(32 * word + 31 - Math.clz32(heads & unvisited[word]));
      for (let open = heads & onStack[word]; open !== 0; open &= open - 1) {
        lowest = Math.min(lowest, low[32 * word + 31 - Math.clz32(open & -open)]);
      }
    }

    low[node] = lowest;
    while (lowest === place && this.height > place) {
      const member = stack[--this.height];
      onStack[member >> 5] &= ~(1 << member);
      low[member] = node;
    }
  }
}
