import type { Board, Square } from "../puzzle/board.js";
import type { Spend } from "./table.js";

/** The entry of a placement that cannot reach the goal. Greater distances than fit below it are rounded down. */
export const UNREACHABLE = 255;

/**
 * The distance of every placement of a few knights, on a board without any others. `homes` lists each knight's goal
 * squares. A placement's index has a digit for each knight, its square, in the base `board.size`. That wastes the entries
 * where two share a square, but a move changes the index by one addition.
 *
 * It is a breadth-first search on sets. A cell is all the placements that differ only in the first knight, with a bit
 * for each of 32 squares. So a move of any other knight is made for them all at once.
 */
export function patternTable({ size, jumps }: Board, homes: readonly (readonly Square[])[], spend?: Spend): Uint8Array {
  const distances = new Uint8Array(size ** homes.length).fill(UNREACHABLE);
  const words = Math.ceil(size / 32);
  const cells = (distances.length / size) * words;
  const seen = new Int32Array(cells);
  let [layer, next] = [new Int32Array(cells), new Int32Array(cells)];
  for (const index of goalIndexes(homes, size))
    layer[Math.floor(index / size) * words + ((index % size) >> 5)] |= 1 << (index % size);

  const neighbours = new Int32Array(2 * size);
  for (const [from, squares] of jumps.entries()) for (const to of squares) neighbours[2 * from + (to >> 5)] |= 1 << to;
  const others = new Uint8Array(homes.length - 1);
  const taken = new Int32Array(2);

  function expand(cell: number, fresh: number, distance: number): void {
    const word = cell & (words - 1);
    const row = cell >> (words - 1);
    taken[0] = taken[1] = 0;
    for (let i = 0, rest = row; i < others.length; i++, rest = (rest / size) | 0) {
      others[i] = rest % size;
      taken[others[i] >> 5] |= 1 << others[i];
    }
    for (let i = 0, weight = words; i < others.length; i++, weight *= size) {
      const squares = jumps[others[i]];
      for (let j = 0; j < squares.length; j++) {
        const to = squares[j];
        if ((taken[to >> 5] >>> to) & 1) continue;
        next[cell + weight * (to - others[i])] |= to >> 5 === word ? fresh & ~(1 << to) : fresh;
      }
    }
    for (let rest = fresh; rest !== 0; rest &= rest - 1) {
      const square = 32 * word + 31 - Math.clz32(rest & -rest);
      distances[row * size + square] = distance;
      for (let half = 0; half < words; half++) next[row * words + half] |= neighbours[2 * square + half] & ~taken[half];
    }
  }

  for (let distance = 0, expanded = 1; expanded > 0; distance++) {
    expanded = 0;
    for (let cell = 0; cell < cells; cell++) {
      const fresh = layer[cell] & ~seen[cell];
      if (fresh === 0) continue;
      seen[cell] |= fresh;
      expand(cell, fresh, Math.min(distance, UNREACHABLE - 1));
      expanded++;
    }
    // What is left in the old layer has been seen, so it need not be cleared.
    [layer, next] = [next, layer];
    spend?.(expanded >> 4, 0);
  }
  return distances;
}

/** Like knights may take their goal squares in any order. */
function goalIndexes(homes: readonly (readonly Square[])[], size: number, taken: Square[] = []): number[] {
  if (taken.length === homes.length) return [taken.reduceRight((index, square) => index * size + square)];
  const free = homes[taken.length].filter((square) => !taken.includes(square));
  return free.flatMap((square) => goalIndexes(homes, size, [...taken, square]));
}
