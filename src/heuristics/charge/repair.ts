import { type Network, type Node, WORDS } from "./network.js";

const NO_NODE = -1;
/** No flow on a board costs this much, so one that must is impossible. */
const IMPOSSIBLE = 2 * 64 * 64;

/**
 * Makes a flow the cheapest again after its supplies have changed, by the primal-dual method (Ahuja, Magnanti and Orlin,
 * "Network Flows", section 9.8). Excess is sent along free arcs to where it is lacking. When it can get nowhere, all
 * that it reaches is lowered, which raises the cost and frees more arcs.
 */
export class Repair {
  private readonly queue: Int32Array;
  private readonly parent: Int32Array;
  private readonly reached = new Int32Array(WORDS);
  private count = 0;

  constructor(private readonly network: Network) {
    this.queue = new Int32Array(network.nodeCount);
    this.parent = new Int32Array(network.nodeCount);
  }

  /** Returns the cost, unless that is proven to be above `most`: then it stops, with a lower bound that is. */
  run(most: number): number {
    const { network, parent, queue } = this;
    while (network.cost <= most) {
      const excess = this.enqueueSources();
      if (excess === 0) break;
      const sink = this.findSink();
      if (sink === NO_NODE) {
        if (network.cost + excess > most) return network.cost + excess;
        if (network.cost > IMPOSSIBLE) return Infinity;
        network.lower(this.reached);
      } else {
        let length = 0;
        for (let node = sink; node !== NO_NODE; node = parent[node]) queue[length++] = node;
        network.send(queue, length);
      }
    }
    return network.cost;
  }

  /** Returns their excess in all. */
  private enqueueSources(): number {
    const { queue, parent, reached } = this;
    const { excess } = this.network;
    let total = 0;
    this.count = 0;
    for (let word = 0; word < WORDS; word++) reached[word] = 0;
    for (let node = 1; node < excess.length; node += 2) {
      if (excess[node] <= 0) continue;
      total += excess[node];
      queue[this.count++] = node;
      parent[node] = NO_NODE;
      reached[node >> 5] |= 1 << node;
    }
    return total;
  }

  /** Breadth-first search, for the nearest node that lacks a unit. */
  private findSink(): Node {
    const { queue, parent, reached } = this;
    const { excess, successors } = this.network;
    for (let next = 0; next < this.count; next++) {
      const node = queue[next];
      for (let word = 0; word < WORDS; word++) {
        let fresh = successors[WORDS * node + word] & ~reached[word];
        reached[word] |= fresh;
        for (; fresh !== 0; fresh &= fresh - 1) {
          const head = 32 * word + 31 - Math.clz32(fresh & -fresh);
          parent[head] = node;
          if (excess[head] < 0) return head;
          queue[this.count++] = head;
        }
      }
    }
    return NO_NODE;
  }
}
