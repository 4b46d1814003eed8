import type { Board, Square } from "../../puzzle/board.js";
import { type Bitset, bitOf } from "../../table/dense/bitset.js";
import { Trail } from "./trail.js";

/** Each square has two nodes. Its end node holds its supply, and its through node takes all other traffic. */
export type Node = number;
export const throughNode = (square: Square): Node => 2 * square;
export const endNode = (square: Square): Node => 2 * square + 1;

/** A set of nodes is so many 32-bit words. */
export const WORDS = 4;

/**
 * A jump's load is four counts in one integer: the units that leave from the through node and from the end node, and
 * those that arrive at each. Both pairs have the same sum. An end node's count is at most 1: that is the whole idea.
 */
const FROM_THROUGH = 1;
const FROM_END = 1 << 8;
const TO_THROUGH = 1 << 16;
const TO_END = 1 << 24;
const COUNT = 255;

/**
 * The network of the charge heuristic, with a flow on it and a potential for each node.
 *
 * A residual arc is a way to send one more unit: along a jump, at the cost 1; back against a unit on a jump, at -1; or
 * between a square's two nodes, at no cost, by swapping which of them a unit belongs to. An arc is free if its cost
 * equals the rise in potential, and no arc costs less. Searches follow only free arcs, and those change seldom, so each
 * node keeps the set of nodes that they lead to.
 */
export class Network {
  readonly nodeCount: number;
  /** For each node: its potential, its supply that is still to be sent, and where its free arcs lead. */
  readonly potential: Int32Array;
  readonly excess: Int32Array;
  readonly successors: Int32Array;
  readonly trail: Trail;

  /** All of the above, the loads and the cost, in one array for the trail. */
  private readonly state: Int32Array;
  private readonly excessAt: number;
  private readonly successorsAt: number;
  private readonly loadsAt: number;
  private readonly costAt: number;

  /** The arcs that `listFreeArcs` found last: where each leads, whose load it changes, and by how much. */
  private readonly arcHeads = new Int32Array(48);
  private readonly arcLoads = new Int32Array(48);
  private readonly arcChanges = new Int32Array(48);
  private arcCount = 0;
  private readonly heads = new Int32Array(WORDS);
  /** The squares whose arcs a path has changed. */
  private readonly changed: Uint8Array;

  constructor(private readonly board: Board) {
    this.nodeCount = 2 * board.size;
    this.excessAt = this.nodeCount;
    this.successorsAt = this.excessAt + this.nodeCount;
    this.loadsAt = this.successorsAt + WORDS * this.nodeCount;
    this.costAt = this.loadsAt + board.size ** 2;
    this.state = new Int32Array(this.costAt + 1);
    this.potential = this.state.subarray(0, this.excessAt);
    this.excess = this.state.subarray(this.excessAt, this.successorsAt);
    this.successors = this.state.subarray(this.successorsAt, this.loadsAt);
    this.trail = new Trail(this.state);
    this.changed = new Uint8Array(board.size);
  }

  /** The value of the potentials. No flow costs less, and once there is no excess this flow costs just that. */
  get cost(): number {
    return this.state[this.costAt];
  }

  supply(square: Square, units: number): void {
    this.trail.add(this.excessAt + endNode(square), units);
    this.trail.add(this.costAt, -units * this.potential[endNode(square)]);
  }

  unitsOn(from: Square, to: Square): number {
    const load = this.state[this.loadOf(from, to)];
    return (load & COUNT) + ((load >> 8) & 1);
  }

  /** Sends one unit along a path of free arcs, which is given from its last node back to its first. */
  send(path: Int32Array, length: number): void {
    const { size } = this.board;
    const { trail, changed } = this;
    trail.add(this.excessAt + path[0], 1);
    trail.add(this.excessAt + path[length - 1], -1);
    for (let i = 1; i < length; i++) {
      this.listFreeArcs(path[i]);
      let arc = 0;
      while (this.arcHeads[arc] !== path[i - 1]) arc++;
      trail.add(this.arcLoads[arc], this.arcChanges[arc]);
      const jump = this.arcLoads[arc] - this.loadsAt;
      changed[(jump / size) | 0] = changed[jump % size] = 1;
    }
    for (let square = 0; square < size; square++) {
      if (changed[square] === 0) continue;
      this.refresh(throughNode(square));
      this.refresh(endNode(square));
      changed[square] = 0;
    }
  }

  /**
   * Lowers the potentials of a set of nodes by one. No free arc may lead out of it. Then those that lead into it are free
   * no longer, and only its own nodes can gain any.
   */
  lower(nodes: Bitset): void {
    const { trail, successors, nodeCount } = this;
    for (let node = 0; node < nodeCount; node++) {
      if (!bitOf(nodes, node)) continue;
      trail.add(node, -1);
      trail.add(this.costAt, this.excess[node]);
    }
    for (let node = 0; node < nodeCount; node++) {
      if (bitOf(nodes, node)) this.refresh(node);
      else {
        for (let word = 0, at = WORDS * node; word < WORDS; word++, at++) {
          if (successors[at] & nodes[word]) trail.set(this.successorsAt + at, successors[at] & ~nodes[word]);
        }
      }
    }
  }

  private refresh(node: Node): void {
    const { arcHeads, heads, trail } = this;
    this.listFreeArcs(node);
    for (let arc = 0; arc < this.arcCount; arc++) heads[arcHeads[arc] >> 5] |= 1 << arcHeads[arc];
    for (let word = 0; word < WORDS; word++) {
      trail.set(this.successorsAt + WORDS * node + word, heads[word]);
      heads[word] = 0;
    }
  }

  private listFreeArcs(node: Node): void {
    const { state, potential } = this;
    const square = node >> 1;
    const isEnd = node === endNode(square);
    const sibling = node ^ 1;
    const height = potential[node];
    const neighbours = this.board.jumps[square];
    this.arcCount = 0;

    for (let i = 0; i < neighbours.length; i++) {
      const through = throughNode(neighbours[i]);
      const end = through + 1;

      const out = this.loadOf(square, neighbours[i]);
      const outgoing = state[out];
      if (!(isEnd && outgoing & FROM_END)) {
        const leave = isEnd ? FROM_END : FROM_THROUGH;
        const siblings = isEnd ? FROM_THROUGH : FROM_END;
        if (potential[through] === height + 1) this.addArc(through, out, leave + TO_THROUGH);
        if (potential[end] === height + 1 && !(outgoing & TO_END)) this.addArc(end, out, leave + TO_END);
        if (outgoing & (COUNT * siblings) && potential[sibling] === height) this.addArc(sibling, out, leave - siblings);
      }

      const back = this.loadOf(neighbours[i], square);
      const incoming = state[back];
      const arrive = isEnd ? TO_END : TO_THROUGH;
      if (incoming & (COUNT * arrive)) {
        const siblings = isEnd ? TO_THROUGH : TO_END;
        if (incoming & COUNT && potential[through] === height - 1) this.addArc(through, back, -arrive - FROM_THROUGH);
        if (incoming & FROM_END && potential[end] === height - 1) this.addArc(end, back, -arrive - FROM_END);
        if ((isEnd || !(incoming & TO_END)) && potential[sibling] === height)
          this.addArc(sibling, back, siblings - arrive);
      }
    }
  }

  private addArc(head: Node, load: number, change: number): void {
    this.arcHeads[this.arcCount] = head;
    this.arcLoads[this.arcCount] = load;
    this.arcChanges[this.arcCount++] = change;
  }

  private loadOf(from: Square, to: Square): number {
    return this.loadsAt + from * this.board.size + to;
  }
}
