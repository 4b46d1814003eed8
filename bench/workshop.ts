import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Sampler, times } from "../src/contest/sampler.js";
import { FORMATS, writeJudgeInput } from "../src/notation/judge-format.js";
import { CLASSIC } from "../src/puzzle/named.js";
import { type Command, runOnce } from "./measure.js";

/** Makes the benchmark's inputs and baselines in a temporary folder. */
export class Workshop {
  readonly folder = mkdtempSync(join(tmpdir(), "knight-spirit-bench-"));
  readonly sampler: Sampler;
  readonly emptyNode: Command = { words: [process.execPath, this.write("empty.cjs", "")] };
  readonly textbook = this.compile("textbook", "examples/ida-star.cpp");
  readonly tuned = this.compile("tuned", "src/contest/packages/ida.cpp");
  readonly queue = this.compile("queue", "bench/baselines/queue.cpp");
  readonly oneGap = this.compile("one-gap", "bench/baselines/one-gap.cpp");

  constructor(readonly seed: number) {
    this.sampler = new Sampler(CLASSIC, seed);
    process.once("exit", () => rmSync(this.folder, { recursive: true }));
  }

  write(name: string, text: string): string {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  ours(...args: string[]): string[] {
    return [process.execPath, resolve("dist/cli.cjs"), ...args];
  }

  generating(count: number, distances: string, ...more: string[]): Command {
    return {
      words: this.ours("generate", "--count", `${count}`, "--distance", distances, "--seed", `${this.seed}`, ...more),
    };
  }

  /** A judge's input in which these distances are equally likely. */
  near(count: number, distances = "10..20", ...more: string[]): string {
    return this.write(`near-${count}${more.join("")}.in`, runOnce(this.generating(count, distances, ...more)).output);
  }

  /** A judge's input in which every position is equally likely. */
  uniform(count: number): string {
    const positions = times(count, () => Uint8Array.from(this.sampler.shuffled([...CLASSIC.goal])));
    return this.write(`uniform-${count}.in`, writeJudgeInput(positions, FORMATS.scoi));
  }

  /** Random positions of the classic goal's pattern on a square board. */
  patterned(side: number, count: number): { start: string; goal: string }[] {
    return this.shuffles(patternedGoal(side), count);
  }

  /** Random positions of a goal's knights. They depend on the seed alone. */
  shuffles(goal: string, count: number): { start: string; goal: string }[] {
    const sampler = new Sampler(CLASSIC, this.seed);
    return times(count, () => {
      const cells = sampler.shuffled(goal.match(/[^#/]/g) ?? []);
      return { start: goal.replace(/[^#/]/g, () => cells.pop() ?? ""), goal };
    });
  }

  private compile(name: string, source: string): string {
    execFileSync("g++", ["-O2", "-o", join(this.folder, name), source]);
    return join(this.folder, name);
  }
}

/** Black above the diagonal and white below. Along it, from the middle out, lie the empty squares and any third kind. */
export function patternedGoal(side: number, empty = 1, kinds = 2): string {
  const middle = side >> 1;
  const cells = times(side * side, (cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    return {
      kind: (column - row || middle - row) > 0 ? "B" : "W",
      rank: side * Math.abs(column - row) + Math.abs(row - middle),
    };
  });
  const third = kinds === 3 ? (cells.length - empty) / 3 : 0;
  for (const [index, cell] of cells.toSorted((a, b) => a.rank - b.rank).entries()) {
    if (index < empty + third) cell.kind = index < empty ? "." : "X";
  }
  return times(side, (row) =>
    cells
      .slice(row * side, (row + 1) * side)
      .map(({ kind }) => kind)
      .join(""),
  ).join("/");
}

/** The rows above change places with the rows below, across so many empty ones. */
export function swapOf(above: string[], gap: number, below: string[]): { start: string; goal: string } {
  const between = Array(gap).fill(".".repeat(above[0].length));
  return { start: [...above, ...between, ...below].join("/"), goal: [...below, ...between, ...above].join("/") };
}

/** Two rows in which every knight is different. */
export function guySwap(files: number, ranks = 3): { start: string; goal: string } {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return swapOf([letters.slice(0, files)], ranks - 2, [letters.slice(files, 2 * files)]);
}
