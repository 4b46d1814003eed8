import type { Square } from "../../puzzle/board.js";
import { destinationOf, MOVE_BITS, type Move, moveOf, originOf } from "../../puzzle/move.js";
import type { Kind } from "../../puzzle/position.js";
import { Flow } from "./flow.js";

/** A jump that some knight of a kind is to make later. It is a move with the kind above its bits. */
export type PromisedJump = Move;

export function promiseOf(kind: Kind, from: Square, to: Square): PromisedJump {
  return (kind << MOVE_BITS) | moveOf(from, to);
}

export function isPromise(move: Move): boolean {
  return move >> MOVE_BITS !== 0;
}

/** The cheapest flow that has certain jumps. They are played on the flow when they are promised, and not again. */
export class PromisedFlow extends Flow {
  readonly promises: PromisedJump[] = [];
  /** For each move, whether it kept a promise. */
  private readonly kept: boolean[] = [];

  promise(jump: PromisedJump): void {
    this.promises.push(jump);
    super.play(jump >> MOVE_BITS, originOf(jump), destinationOf(jump));
  }

  retract(jump: PromisedJump): void {
    this.promises.splice(this.promises.indexOf(jump), 1);
    super.undo(jump >> MOVE_BITS, originOf(jump), destinationOf(jump));
  }

  override play(kind: Kind, from: Square, to: Square): void {
    const index = this.promises.indexOf(promiseOf(kind, from, to));
    this.kept.push(index >= 0);
    if (index >= 0) this.promises.splice(index, 1);
    else super.play(kind, from, to);
  }

  override undo(kind: Kind, from: Square, to: Square): void {
    if (this.kept.pop()) this.promises.push(promiseOf(kind, from, to));
    else super.undo(kind, from, to);
  }

  override estimate(): number {
    return super.estimate() + this.promises.length;
  }

  override allowsJump(kind: Kind, from: Square, to: Square): boolean {
    const { promises } = this;
    return super.allowsJump(kind, from, to) || (promises.length > 0 && promises.includes(promiseOf(kind, from, to)));
  }
}
