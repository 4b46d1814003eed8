import type { Square } from "../puzzle/board.js";
import { EMPTY, type Kind, type Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { noise } from "../search/noise.js";
import { patternTable } from "../table/pattern-table.js";
import type { Spend } from "../table/table.js";
import { Flow } from "./flow/flow.js";
import type { Ends, Heuristic } from "./heuristic.js";

const PARTITIONS = 6;
const NO_KNIGHT = -1;
/** The databases of a search that cannot buy larger ones as it goes. They take about a tenth of a second. */
const MODEST_BYTES = 2 ** 24;

type Group = readonly Kind[];

export function hasSmallKinds({ kinds, counts }: Puzzle): boolean {
  return kinds.length > 2 && kinds.filter((kind) => counts[kind] <= 2).length >= 2;
}

export function patternBytes({ board, kinds, counts }: Puzzle, most: number): number {
  const knights = kinds.reduce((sum, kind) => sum + (counts[kind] < most ? counts[kind] : 0), 0);
  return most > board.size - counts[EMPTY]
    ? Infinity
    : PARTITIONS * Math.max(1, Math.floor(knights / most)) * board.size ** most;
}

function modestGroupSize(puzzle: Puzzle): number {
  let most = 2;
  while (patternBytes(puzzle, most + 1) <= MODEST_BYTES) most++;
  return most;
}

export class Patterns implements Heuristic {
  private readonly flow: Flow;
  private readonly knights: Kind[];
  private readonly knightOn: Int8Array;
  private readonly tables = new Map<string, Uint8Array>();
  private readonly partitions: Partition[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly ends: Ends,
    most = modestGroupSize(puzzle),
    private readonly spend?: Spend,
  ) {
    const { board, kinds, counts } = puzzle;
    const small = kinds.filter((kind) => counts[kind] < most);
    this.flow = new Flow({ ...puzzle, kinds: kinds.filter((kind) => !small.includes(kind)) }, ends);
    this.knights = small.flatMap((kind) => Array(counts[kind]).fill(kind));
    this.knightOn = new Int8Array(board.size);

    const random = noise();
    const drawn = new Set<string>();
    const affinity = small.map((a) => small.map((b) => (a < b ? this.affinity(a, b) : 0)));
    const between = (a: Kind, b: Kind): number =>
      affinity[small.indexOf(Math.min(a, b))][small.indexOf(Math.max(a, b))];
    for (let tries = 0; tries < 4 * PARTITIONS && drawn.size < PARTITIONS; tries++) {
      const groups = drawGroups(small, counts, most, between, random);
      if (drawn.has(groups.join(" "))) continue;
      drawn.add(groups.join(" "));
      this.partitions.push(
        new Partition(
          board.size,
          this.knights,
          groups,
          groups.map((group) => this.tableOf(group)),
        ),
      );
    }
  }

  reset(): void {
    const { knights } = this;
    const squares = [...new Set(knights)].flatMap((kind) => squaresWith(this.ends.position, kind));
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

  private affinity(a: Kind, b: Kind): number {
    const { position, target } = this.ends;
    const { counts } = this.puzzle;
    const wants = (one: Kind, other: Kind): number =>
      squaresWith(target, one).filter((square) => position[square] === other).length;
    const hindrance =
      counts[a] + counts[b] > 2 ? 0 : this.distanceOf([a, b]) - this.distanceOf([a]) - this.distanceOf([b]);
    return hindrance + wants(a, b) + wants(b, a);
  }

  private distanceOf(group: Group): number {
    const squares = group.flatMap((kind) => squaresWith(this.ends.position, kind));
    return this.tableOf(group)[squares.reduceRight((index, square) => index * this.puzzle.board.size + square)];
  }

  private tableOf(group: Group): Uint8Array {
    const homes = group.flatMap((kind) => Array(this.puzzle.counts[kind]).fill(squaresWith(this.ends.target, kind)));
    const table = this.tables.get(`${group}`) ?? patternTable(this.puzzle.board, homes, this.spend);
    this.tables.set(`${group}`, table);
    return table;
  }
}

class Partition {
  sum = 0;
  private readonly indexes: Int32Array;
  private readonly groupOf: Uint8Array;
  private readonly weightOf: Int32Array;

  constructor(
    size: number,
    knights: readonly Kind[],
    groups: readonly Group[],
    private readonly tables: readonly Uint8Array[],
  ) {
    this.indexes = new Int32Array(groups.length);
    this.groupOf = Uint8Array.from(knights, (kind) => groups.findIndex((group) => group.includes(kind)));
    this.weightOf = Int32Array.from(
      this.groupOf,
      (group, knight) => size ** this.groupOf.slice(0, knight).filter((g) => g === group).length,
    );
  }

  reset(squares: readonly Square[]): void {
    const { indexes, groupOf, weightOf } = this;
    indexes.fill(0);
    for (const [knight, square] of squares.entries()) indexes[groupOf[knight]] += weightOf[knight] * square;
    this.sum = this.tables.reduce((sum, table, group) => sum + table[indexes[group]], 0);
  }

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

function drawGroups(
  kinds: readonly Kind[],
  counts: readonly number[],
  most: number,
  affinity: (a: Kind, b: Kind) => number,
  random: () => number,
): Group[] {
  const groups = kinds.map((kind) => [kind]);
  for (;;) {
    let best: { gain: number; kept: number; merged: number } | undefined;
    for (let merged = 0; merged < groups.length; merged++) {
      for (let kept = 0; kept < merged; kept++) {
        if ([...groups[kept], ...groups[merged]].reduce((sum, kind) => sum + counts[kind], 0) > most) continue;
        let gain = 0;
        for (const a of groups[kept]) for (const b of groups[merged]) gain += affinity(a, b);
        gain = gain / (groups[kept].length * groups[merged].length) + random();
        if (!best || gain > best.gain) best = { gain, kept, merged };
      }
    }
    if (!best) return groups;
    groups[best.kept] = [...groups[best.kept], ...groups[best.merged]].sort((a, b) => a - b);
    groups.splice(best.merged, 1);
  }
}

function squaresWith(position: Position, kind: Kind): Square[] {
  return [...position.keys()].filter((square) => position[square] === kind);
}
