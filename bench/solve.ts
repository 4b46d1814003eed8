import type { SolveResult } from "../src/index.js";
import { type Command, median, peakMegabytes, runOnce, sideBySide } from "./measure.js";
import { megabytes, milliseconds, row, verdict, versus, within } from "./report.js";
import { guySwap, patternedGoal, type Workshop } from "./workshop.js";

export const FARTHEST = "WWWWW/BWWWW/BBWBW/BBBW./BBBBB";

export interface Problem {
  start: string;
  goal: string;
}

function solving(shop: Workshop, { start, goal }: Problem, ...flags: string[]): Command {
  return { words: shop.ours("solve", start, "--goal", goal, "--json", ...flags), allows: [3] };
}

export function solveOnce(
  shop: Workshop,
  problem: Problem,
  seconds: number,
): { result: SolveResult; milliseconds: number } {
  const { output, milliseconds } = runOnce(solving(shop, problem, "--timeout", `${seconds}`));
  return { result: JSON.parse(output), milliseconds };
}

/** Our time and that of the C++ baseline on each problem, where a time-out counts as `Infinity`. */
function race(shop: Workshop, problems: Problem[], seconds: number): { ours: number[]; theirs: number[] } {
  const pairs = problems.map((problem) => {
    const { result, milliseconds } = solveOnce(shop, problem, seconds);
    const baseline = runOnce({ words: [shop.oneGap, problem.start, problem.goal, `${seconds}`] });
    const distance = Number(baseline.output);
    if (result.status === "solved" && distance >= 0 && distance !== result.distance) {
      throw new Error(`the baseline has another distance for ${problem.start}`);
    }
    return [result.status === "solved" ? milliseconds : Infinity, distance >= 0 ? baseline.milliseconds : Infinity];
  });
  return { ours: pairs.map(([ours]) => ours), theirs: pairs.map(([, theirs]) => theirs) };
}

function proven(work: string, { ours, theirs }: ReturnType<typeof race>, seconds: number, wanted: number): void {
  const count = (times: number[]): number => times.filter((time) => time <= 1000 * seconds).length;
  const measured = `${count(ours)} proven shortest; C++ ${count(theirs)}`;
  row(`${work}, within ${seconds} s`, measured, verdict(`${wanted}`, count(ours) >= wanted));
}

/** Whole cold processes. */
export function benchSolve(shop: Workshop): void {
  const far = [30, 31, 32, 33, 34, 35, 36, 37, 38, 39].flatMap((distance) =>
    (runOnce(shop.generating(2, `${distance}`)).output.match(/([01*]{5}\n){5}/g) ?? []).map((rows) => ({
      words: shop.ours("solve", rows.trim().replaceAll("\n", "/")),
    })),
  );
  const guest = { words: shop.ours("solve", "seventh-guest", "--count") };
  const random = shop.patterned(5, 21).map((problem) => solving(shop, problem));
  const [node, counting, ...times] = sideBySide([shop.emptyNode, guest, ...far, ...random], 5);
  versus("`solve`, median of 21 random classic positions", median(times.slice(far.length)), "empty Node", node, 1 / 3);
  versus("`solve`, worst of 20 at 30 to 39 moves", Math.max(...times.slice(0, far.length)), "empty Node", node, 1 / 6);
  versus("`solve seventh-guest --count`", counting, "empty Node", node, 1 / 12);

  const six = race(shop, shop.patterned(6, 20), 60);
  versus("`solve`, median of 20 random 6×6", median(six.ours), "C++", median(six.theirs));
  versus("`solve`, worst of them", Math.max(...six.ours), "empty Node", node, 1 / 20);
  const seven = race(shop, shop.patterned(7, 40), 2);
  versus("`solve`, median of 40 random 7×7", median(seven.ours), "C++", median(seven.theirs));
  versus("`solve`, the same", median(seven.ours), "empty Node", node, 1 / 12);
  proven("`solve`, 40 random 7×7", seven, 2, 39);
}

/** The yardstick is the queue search's census. */
export function benchCensus(shop: Workshop): void {
  const census = (...goal: string[]): Command => ({ words: shop.ours("census", "--json", ...goal) });
  const queue = { words: [shop.queue, "census"] };
  if (`${JSON.parse(runOnce(census()).output).counts}` !== `${runOnce(queue).output.trim().split("\n")}`) {
    throw new Error("the censuses differ");
  }
  const [yardstick, classic, sparse] = sideBySide([queue, census(), census("BBB../...../...../...../..WWW")], 3);
  versus("`census`", classic, "queue search", yardstick, 8);
  within("`census`, memory", peakMegabytes(census()), 250, megabytes);
  versus("`census`, 3.5 million positions, 19 empty squares", sparse, "that census", yardstick, 1 / 0.3);
  within(
    "`census`, 47 million positions, 10 empty squares",
    runOnce(census("BBBBB/...../...../WWWWW")).milliseconds,
    60_000,
  );

  const crowded = solving(shop, shop.shuffles(patternedGoal(8, 4, 3), 1)[0], "--algorithm", "bfs", "--memory", "256");
  within("`solve --algorithm bfs --memory 256`, memory", peakMegabytes(crowded), 256, megabytes);
  const [{ start, goal }] = shop.shuffles(patternedGoal(8, 8), 1);
  const rows = { words: shop.ours("compare", start, "--goal", goal, "--memory", "128", "--timeout", "1") };
  within("`compare --memory 128` on 8×8, memory", peakMegabytes(rows), 128, megabytes);
  const guy = solving(shop, guySwap(13), "--memory", "256");
  within("`solve --memory 256` with pattern databases, memory", peakMegabytes(guy), 256, megabytes);
}

/** The full chessboard. It takes several minutes. */
export function benchChessboard(shop: Workshop): void {
  const eight = race(shop, shop.patterned(8, 20), 10);
  versus("`solve`, median of 20 random 8×8", median(eight.ours), "C++", median(eight.theirs));
  proven("`solve`, 20 random 8×8", eight, 10, 18);

  const goals = [2, 3].flatMap((kinds) => [1, 2, 4, 8, 16, 32].map((empty) => patternedGoal(8, empty, kinds)));
  // A fifth of the second is left for starting up.
  const quick = goals.flatMap((goal) => shop.shuffles(goal, 3)).map((problem) => solveOnce(shop, problem, 0.8));
  const found = quick.filter(({ result, milliseconds }) => gapOf(result) < Infinity && milliseconds <= 1000).length;
  row(
    `\`solve\`, ${quick.length} random 8×8, 2 or 3 kinds, 1 to 32 empty, in 1 s`,
    `${found} with a solution; slowest ${milliseconds(Math.max(...quick.map((run) => run.milliseconds)))}`,
    verdict("all", found === quick.length),
  );

  const gaps = shop.shuffles(patternedGoal(8, 8), 16).map((problem) => gapOf(solveOnce(shop, problem, 10).result));
  const meanGap = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  within("`solve`, 16 random 8×8 with 8 empty, mean moves between the bounds after 10 s", meanGap, 2, String);
  const goal = patternedGoal(8);
  const turned = solveOnce(shop, { start: [...goal].reverse().join(""), goal }, 10).result;
  row("`solve`, the 8×8 goal turned half round, the same", `${gapOf(turned)}`);
}

/** The moves between the best solution and the lower bound. */
function gapOf(result: SolveResult): number {
  return result.status === "stopped" ? (result.upperBound ?? Infinity) - result.lowerBound : 0;
}
