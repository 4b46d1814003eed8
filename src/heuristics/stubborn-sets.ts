import type { Square } from "../puzzle/board.js";
import { type Move, moveOf } from "../puzzle/move.js";
import { EMPTY } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type PromisedJump, promiseOf } from "./flow/promised-flow.js";
import type { Ends, FlowHeuristic } from "./heuristic.js";

const UNSEEN = -1;
/** A promise leaves fewer moves to spare, so the search below it is smaller than below a move. */
const PROMISES_PER_MOVE = 5;

/**
 * Stubborn sets (Valmari 1989, "Stubborn sets for reduced state space generation"; Wehrle and Helmert 2014, "Efficient
 * stubborn sets: generalized algorithms and selection strategies").
 *
 * With several empty squares most moves commute, and a search that has gone wrong in one corner tries every order of the
 * moves elsewhere. Call a jump allowed if some cheapest flow has it. Then:
 *
 * - an occupied square needs each square that its knight is allowed to jump to;
 * - an empty square needs each square from which any kind is allowed to jump to it.
 *
 * Close a wrong square under "needs", and look at a solution's first move to touch that set. If it is allowed, it lies
 * inside the set, between squares that nothing has changed before, so it can be made first. If not, it is a detour, and
 * the search promises to make it sooner or later. So the set's moves and detours are all that need be tried. That keeps
 * one shortest solution, but not every one.
 */
export class StubbornSets {
  /** For each square, the wrong square in whose set it was last found. */
  private readonly seedOf: Int8Array;
  /** What each square needs, worked out when it is first asked. */
  private readonly needs: (Square[] | undefined)[];

  constructor(
    private readonly flow: FlowHeuristic,
    private readonly puzzle: Puzzle,
    private readonly ends: Ends,
  ) {
    this.seedOf = new Int8Array(puzzle.board.size);
    this.needs = Array(puzzle.board.size);
  }

  /** The moves of the set that has the fewest, and if there are moves to spare, its detours as promises. */
  choices(hasSlack: boolean): Move[] {
    const { position, target } = this.ends;
    let [best, fewest]: [Move[], number] = [[], Infinity];
    this.seedOf.fill(UNSEEN);
    this.needs.fill(undefined);
    for (let seed = 0; seed < position.length && fewest > 1; seed++) {
      const set = position[seed] === target[seed] ? undefined : this.close(seed, fewest);
      if (!set) continue;
      const detours = hasSlack ? set.squares.flatMap((square) => this.detoursAt(square, seed)) : [];
      const size = set.moves.length + detours.length / PROMISES_PER_MOVE;
      if (size < fewest) [best, fewest] = [set.moves.concat(detours), size];
    }
    return best;
  }

  /** The seed's set and the moves inside it, unless they are sure to be no fewer than `toBeat`. */
  private close(seed: Square, toBeat: number): { squares: Square[]; moves: Move[] } | undefined {
    const { seedOf } = this;
    const { position, target } = this.ends;
    const moves: Move[] = [];
    const squares = [seed];
    seedOf[seed] = seed;
    for (const square of squares) {
      for (const needed of this.neededBy(square)) {
        if (position[square] !== EMPTY && position[needed] === EMPTY) moves.push(moveOf(square, needed));
        if (seedOf[needed] === seed) continue;
        const holdsEarlierSet = needed < seed && position[needed] !== target[needed];
        if (holdsEarlierSet || moves.length >= toBeat) return undefined;
        seedOf[needed] = seed;
        squares.push(needed);
      }
    }
    return { squares, moves };
  }

  private neededBy(square: Square): Square[] {
    const { flow, puzzle } = this;
    const kind = this.ends.position[square];
    this.needs[square] ??= puzzle.board.jumps[square].filter((other) =>
      kind === EMPTY
        ? puzzle.kinds.some((any) => flow.allowsJump(any, other, square))
        : flow.allowsJump(kind, square, other),
    );
    return this.needs[square];
  }

  /** The jumps that are not allowed, and could touch the seed's set first at this square. */
  private detoursAt(square: Square, seed: Square): PromisedJump[] {
    const { flow, puzzle, seedOf } = this;
    const { position } = this.ends;
    return puzzle.board.jumps[square].flatMap((other) => {
      const isOutside = seedOf[other] !== seed;
      const kind = position[square];
      // Every jump from outside is a detour, or the set would need its square.
      if (kind === EMPTY) return isOutside ? puzzle.kinds.map((any) => promiseOf(any, other, square)) : [];
      const isOpen = isOutside || position[other] === EMPTY;
      return isOpen && !flow.allowsJump(kind, square, other) ? [promiseOf(kind, square, other)] : [];
    });
  }
}
