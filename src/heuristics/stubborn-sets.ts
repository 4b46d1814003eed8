import type { Square } from "../puzzle/board.js";
import { type Move, moveOf } from "../puzzle/move.js";
import { EMPTY } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Ends, FlowHeuristic } from "./heuristic.js";

const UNSEEN = -1;

/**
 * Stubborn sets (Valmari 1989, "Stubborn sets for reduced state space generation"; Wehrle and Helmert 2014, "Efficient
 * stubborn sets: generalized algorithms and selection strategies").
 *
 * With several empty squares most moves commute, and a search that has gone wrong in one corner tries every order of the
 * moves elsewhere. With no move to spare, only the jumps of cheapest flows can ever be made, and then:
 *
 * - an occupied square needs each square that its knight may jump to;
 * - an empty square needs each square from which any kind may jump to it.
 *
 * Close a wrong square under "needs". A solution must touch that set, and its first move to do so lies inside the set,
 * between squares that nothing has changed before. So it can be made first, and only the moves inside need be tried.
 * That keeps one shortest solution, but not all of them.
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

  /** The moves inside the set that has the fewest. The position must not be the target. */
  fewestMoves(): Move[] {
    const { position, target } = this.ends;
    let fewest: Move[] | undefined;
    this.seedOf.fill(UNSEEN);
    this.needs.fill(undefined);
    for (let seed = 0; seed < position.length && (!fewest || fewest.length > 1); seed++) {
      if (position[seed] !== target[seed]) fewest = this.movesInSetOf(seed, fewest?.length ?? Infinity) ?? fewest;
    }
    return fewest ?? [];
  }

  /** `undefined` if they are not fewer than `toBeat`. */
  private movesInSetOf(seed: Square, toBeat: number): Move[] | undefined {
    const { seedOf } = this;
    const { position, target } = this.ends;
    const moves: Move[] = [];
    const set = [seed];
    seedOf[seed] = seed;
    for (let i = 0; i < set.length; i++) {
      const square = set[i];
      for (const needed of this.neededBy(square)) {
        if (position[square] !== EMPTY && position[needed] === EMPTY && moves.push(moveOf(square, needed)) >= toBeat)
          return undefined;
        if (seedOf[needed] === seed) continue;
        // This set holds all of an earlier one.
        if (needed < seed && position[needed] !== target[needed]) return undefined;
        seedOf[needed] = seed;
        set.push(needed);
      }
    }
    return moves;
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
}
