import { MOVE_BITS, type Move } from "../puzzle/move.js";
import { ABSENT, PositionMap } from "./position-map.js";

/** A position's number in a search tree. */
export type Node = number;

const PARENT = 0;
const NEXT = 1;
/** The depth, then one bit for the side, then the move from the parent. */
const DETAILS = 2;

/** The positions that best-first search has reached, from one side or from two, and how it reached each. */
export class SearchTree extends PositionMap {
  constructor(keyLength: number) {
    super(keyLength, 3);
  }

  addNode(key: Int32Array, side: number, depth: number, parent: Node, move: Move): Node {
    const node = this.add(key);
    this.set(node, PARENT, parent);
    this.set(node, DETAILS, (((depth << 1) | side) << MOVE_BITS) | move);
    return node;
  }

  parentOf(node: Node): Node {
    return this.get(node, PARENT);
  }

  depthOf(node: Node): number {
    return this.get(node, DETAILS) >> (MOVE_BITS + 1);
  }

  sideOf(node: Node): number {
    return (this.get(node, DETAILS) >> MOVE_BITS) & 1;
  }

  moveTo(node: Node): Move {
    return this.get(node, DETAILS) & ((1 << MOVE_BITS) - 1);
  }

  /** The moves from the root of the node's side. */
  pathTo(node: Node): Move[] {
    const moves: Move[] = [];
    for (let at = node; this.parentOf(at) !== ABSENT; at = this.parentOf(at)) moves.push(this.moveTo(at));
    return moves.reverse();
  }

  /** Waiting nodes are chained through the tree, so a queue needs no memory of its own. */
  link(node: Node, next: Node): void {
    this.set(node, NEXT, next);
  }

  nextOf(node: Node): Node {
    return this.get(node, NEXT);
  }
}
