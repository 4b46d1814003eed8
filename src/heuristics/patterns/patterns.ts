import type { Square } from "../../puzzle/board.js";
import { EMPTY, type Kind, squaresWith } from "../../puzzle/position.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { patternTable, UNREACHABLE } from "../../table/pattern-table.js";
import type { Spend } from "../../table/table.js";
import { Flow } from "../flow/flow.js";
import type { Ends, Heuristic } from "../heuristic.js";
import { drawPartitions, type Group, PARTITIONS } from "./partitions.js";

const NO_KNIGHT = -1;
/** The databases of a search that does not buy larger ones as it goes. They take a few tenths of a second. */
const MODEST_BYTES = 20 * 2 ** 20;

/** Whether a few kinds fit into a group together. Otherwise the databases are no better than `flow`. */
export function hasSmallKinds({ kinds, counts }: Puzzle): boolean {
  return kinds.length > 2 && kinds.filter((kind) => counts[kind] <= 3).length >= 2;
}

/** The size of the databases with so many knights in a group, at most. */
export function bytesOfPatterns({ board, kinds, counts }: Puzzle, groupSize: number): number {
  if (groupSize > board.size - counts[EMPTY]) return Infinity;
  const knights = kinds.reduce((sum, kind) => sum + (counts[kind] < groupSize ? counts[kind] : 0), 0);
  return PARTITIONS * Math.max(1, Math.floor(knights / groupSize)) * board.size ** groupSize;
}

/**
 * Additive pattern databases (Korf and Felner 2002, "Disjoint pattern database heuristics").
 *
 * `flow` lets knights of different kinds pass through each other. So split the kinds into groups, and look up each
 * group's exact distance on a board without the others. A move moves one knight, so the distances add up. Of several
 * such partitions the greatest sum counts. A kind that would fill a group alone is left to `flow`, which is exact for it.
 *
 * It is consistent: a move changes each sum by 1.
 */
export class Patterns implements Heuristic {
  private readonly flow: Flow;
  private readonly kinds: Kind[];
  private readonly partitions: Partition[];
  /** The knights of `kinds` are numbered, kind by kind. */
  private readonly knightOn: Int8Array;

  constructor(
    puzzle: Puzzle,
    private readonly ends: Ends,
    groupSize = modestGroupSize(puzzle),
    spend?: Spend,
  ) {
    const { board, kinds, counts } = puzzle;
    this.kinds = kinds.filter((kind) => counts[kind] < groupSize);
    this.flow = new Flow({ ...puzzle, kinds: kinds.filter((kind) => counts[kind] >= groupSize) }, ends);
    this.knightOn = new Int8Array(board.size);

    const knightsOf = (group: Group): Kind[] => group.flatMap((kind) => Array(counts[kind]).fill(kind));
    const tables = new Map<string, Uint8Array>();
    function tableOf(group: Group): Uint8Array {
      const homes = knightsOf(group).map((kind) => squaresWith(ends.target, kind));
      const table = tables.get(`${group}`) ?? patternTable(board, homes, spend);
      tables.set(`${group}`, table);
      return table;
    }
    this.partitions = drawPartitions(puzzle, ends, this.kinds, groupSize).map(
      (groups) => new Partition(board.size, knightsOf(this.kinds), groups, groups.map(tableOf)),
    );
  }

  reset(): void {
    const squares = this.kinds.flatMap((kind) => squaresWith(this.ends.position, kind));
    this.knightOn.fill(NO_KNIGHT);
    for (const [knight, square] of squares.entries()) this.knightOn[square] = knight;
    for (const partition of this.partitions) partition.reset(squares);
    this.flow.reset();
  }

  play(kind: Kind, from: Square, to: Square): void {
    const { partitions, knightOn } = this;
    const knight = knightOn[from];
    knightOn[from] = NO_KNIGHT;
    knightOn[to] = knight;
    if (knight === NO_KNIGHT) this.flow.play(kind, from, to);
    else for (let i = 0; i < partitions.length; i++) partitions[i].move(knight, to - from);
  }

  undo(kind: Kind, from: Square, to: Square): void {
    this.play(kind, to, from);
  }

  estimate(): number {
    const { partitions } = this;
    let greatest = 0;
    for (let i = 0; i < partitions.length; i++) greatest = Math.max(greatest, partitions[i].sum);
    return this.flow.estimate() + greatest;
  }

  /** The estimates of all partitions after a jump, added up; or -1 as soon as one is above `movesLeft`. */
  totalAfter(from: Square, to: Square, movesLeft: number): number {
    const { partitions, flow } = this;
    const knight = this.knightOn[from];
    let rest = flow.estimate();
    if (knight === NO_KNIGHT) rest += flow.allowsJump(this.ends.position[from], from, to) ? -1 : 1;
    let total = 0;
    for (let i = 0; i < partitions.length; i++) {
      const h = rest + (knight === NO_KNIGHT ? partitions[i].sum : partitions[i].sumAfter(knight, to - from));
      if (h > movesLeft) return -1;
      total += h;
    }
    return total;
  }
}

function modestGroupSize(puzzle: Puzzle): number {
  let groupSize = 2;
  while (bytesOfPatterns(puzzle, groupSize + 1) <= MODEST_BYTES) groupSize++;
  return groupSize;
}

/** One way to group the knights, and where each group stands in its database. */
class Partition {
  sum = 0;

  private readonly indexes: Int32Array;
  /** For each knight: its group, and the weight of its digit in that group's index. */
  private readonly groupOf: Uint8Array;
  private readonly weightOf: Int32Array;

  constructor(
    size: number,
    knights: readonly Kind[],
    groups: readonly Group[],
    private readonly tables: readonly Uint8Array[],
  ) {
    const digits = groups.map(() => 0);
    this.indexes = new Int32Array(groups.length);
    this.groupOf = Uint8Array.from(knights, (kind) => groups.findIndex((group) => group.includes(kind)));
    this.weightOf = Int32Array.from(this.groupOf, (group) => size ** digits[group]++);
  }

  reset(squares: readonly Square[]): void {
    const { indexes, groupOf, weightOf } = this;
    indexes.fill(0);
    for (const [knight, square] of squares.entries()) indexes[groupOf[knight]] += weightOf[knight] * square;
    const entries = this.tables.map((table, group) => table[indexes[group]]);
    // A group that cannot reach its goal even alone never will.
    this.sum = entries.includes(UNREACHABLE) ? Infinity : entries.reduce((sum, entry) => sum + entry, 0);
  }

  /** If the number of a knight's square changed by `shift`. */
  sumAfter(knight: number, shift: number): number {
    const group = this.groupOf[knight];
    const table = this.tables[group];
    const index = this.indexes[group];
    return this.sum - table[index] + table[index + this.weightOf[knight] * shift];
  }

  move(knight: number, shift: number): void {
    this.sum = this.sumAfter(knight, shift);
    this.indexes[this.groupOf[knight]] += this.weightOf[knight] * shift;
  }
}
