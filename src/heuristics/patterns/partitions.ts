import { jumpsTo, type Square } from "../../puzzle/board.js";
import { type Kind, squaresWith } from "../../puzzle/position.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { noise } from "../../search/noise.js";
import type { Ends } from "../heuristic.js";

/** Kinds that share a database, in ascending order. */
export type Group = readonly Kind[];

export const PARTITIONS = 6;
/** Wanting the square that another knight stands on counts as much as sharing so many squares of the way. */
const WANTING = 2;
/** The chance in each choice, in shared squares. */
const NOISE = 2;

/**
 * Different ways to split the kinds into groups of at most so many knights. A database only knows of hindrance within
 * its group, so the kinds whose ways cross most are joined first.
 */
export function drawPartitions(puzzle: Puzzle, ends: Ends, kinds: readonly Kind[], groupSize: number): Group[][] {
  const hindrance = hindranceAmong(puzzle, ends, kinds);
  const random = noise();

  function draw(): Group[] {
    const groups: Group[] = kinds.map((kind) => [kind]);
    for (;;) {
      let best: { score: number; kept: number; joined: number } | undefined;
      for (let joined = 0; joined < groups.length; joined++) {
        for (let kept = 0; kept < joined; kept++) {
          const [one, other] = [groups[kept], groups[joined]];
          if (sum([...one, ...other], (kind) => puzzle.counts[kind]) > groupSize) continue;
          const mean = sum(one, (a) => sum(other, (b) => hindrance[a][b])) / (one.length * other.length);
          const score = mean + NOISE * random();
          if (!best || score > best.score) best = { score, kept, joined };
        }
      }
      if (!best) return groups;
      groups[best.kept] = [...groups[best.kept], ...groups.splice(best.joined, 1)[0]].sort((a, b) => a - b);
    }
  }

  const drawn = new Map<string, Group[]>();
  for (let tries = 0; tries < 4 * PARTITIONS && drawn.size < PARTITIONS; tries++) {
    const groups = draw();
    drawn.set(groups.join(" "), groups);
  }
  return [...drawn.values()];
}

/** For each two kinds, how much they may be in each other's way. */
function hindranceAmong({ board }: Puzzle, { position, target }: Ends, kinds: readonly Kind[]): number[][] {
  /** The squares on the shortest ways from a kind's knights to their nearest goal squares. */
  function wayOf(kind: Kind): Set<Square> {
    const jumps = squaresWith(target, kind).map((home) => jumpsTo(board, home));
    const jumpsLeft = (square: Square): number => Math.min(...jumps.map((toHome) => toHome[square]));
    const way = new Set(squaresWith(position, kind));
    for (const from of way) for (const to of board.jumps[from]) if (jumpsLeft(to) < jumpsLeft(from)) way.add(to);
    return way;
  }
  const wants = (a: Kind, b: Kind): number => squaresWith(target, a).filter((square) => position[square] === b).length;

  const ways = kinds.map(wayOf);
  const hindrance: number[][] = [];
  for (const [i, a] of kinds.entries()) {
    hindrance[a] = [];
    for (const [j, b] of kinds.entries()) {
      hindrance[a][b] =
        [...ways[i]].filter((square) => ways[j].has(square)).length + WANTING * (wants(a, b) + wants(b, a));
    }
  }
  return hindrance;
}

function sum<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
