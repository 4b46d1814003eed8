import { forgetTables, library, millisecondsOf } from "./in-process.js";
import { runOnce } from "./measure.js";
import { milliseconds, row, verdict, versus, within } from "./report.js";
import { type Problem, solveOnce } from "./solve.js";
import { guySwap, swapOf, type Workshop } from "./workshop.js";

const range = (least: number, most: number): number[] => Array.from({ length: most - least + 1 }, (_, i) => least + i);

function armies(rows: number, ranks: number, files: number): Problem {
  const army = (kind: string): string[] => Array(rows).fill(kind.repeat(files));
  return swapOf(army("B"), ranks - 2 * rows, army("W"));
}

/** The puzzles of docs/swaps.md, and others like them that nothing was tuned to. */
export function benchSwaps(shop: Workshop, peer: string[]): void {
  const guys = range(5, 13).map((files) => guySwap(files));
  const others = [
    ...range(3, 8).flatMap((files) => range(5, 8).map((ranks) => armies(2, ranks, files))),
    ...range(3, 8).flatMap((files) => range(7, 8).map((ranks) => armies(3, ranks, files))),
    ...range(3, 8).flatMap((files) => range(files < 5 ? 3 : 4, 8).map((ranks) => guySwap(files, ranks))),
  ];
  function timeOf(problem: Problem, seconds = 60): number {
    const { result, milliseconds } = solveOnce(shop, problem, seconds);
    if (result.status !== "stopped") return milliseconds;
    row(`\`${problem.start}\` after ${seconds} s`, `${result.lowerBound} to ${result.upperBound}`);
    return Infinity;
  }

  const guyTimes = guys.map((problem) => timeOf(problem));
  const times = [...guyTimes, ...others.map((problem) => timeOf(problem))];
  for (const [seconds, wanted] of [
    [5, 68],
    [60, 74],
  ]) {
    const proven = times.filter((time) => time <= 1000 * seconds).length;
    row(`${times.length} swaps, within ${seconds} s`, `${proven} proven`, verdict(`${wanted}`, proven >= wanted));
  }
  row("Guy's swap on 3×5 to 3×13", guyTimes.map(milliseconds).join(", "));
  within("The slowest of them", Math.max(...guyTimes), 30_000);
  if (peer.length > 0) {
    const input = shop.write("guy.in", guys.map(({ start, goal }) => `${start} ${goal}\n`).join(""));
    const total = guyTimes.reduce((sum, time) => sum + time);
    versus("All of them", total, "the peer", runOnce({ words: peer, input }).milliseconds, 1 / 2);
  }

  const reversed = ({ start }: Problem): Problem => ({ start, goal: [...start].reverse().join("") });
  const variants = [
    ...range(5, 8).flatMap((files) => [3, 4, 5].map((ranks) => reversed(guySwap(files, ranks)))),
    ...["AABBCC", "AAABBB", "ABABAB", "AABBCCDD", "AAABBBCCC"].flatMap((kinds) =>
      [1, 2].map((gap) => swapOf([kinds], gap, [kinds.replace(/./g, (kind) => "WXYZ"["ABCD".indexOf(kind)])])),
    ),
    swapOf(["ABCD", "EFGH"], 1, ["IJKL", "MNOP"]),
    swapOf(["AABB", "CCDD"], 1, ["EEFF", "GGHH"]),
  ].map((problem) => timeOf(problem, 5));
  row(
    `${variants.length} swaps with reversed rows or groups, within 5 s`,
    `${variants.filter(Number.isFinite).length} proven`,
  );

  for (const [ranks, files] of [
    [6, 6],
    [6, 7],
    [8, 8],
  ]) {
    forgetTables();
    const time = millisecondsOf(() => library.analyse(armies(2, ranks, files).start));
    within(`\`analyse\`, two rows on ${ranks}×${files}, every move`, time, 1000);
  }
}
