import { join } from "node:path";
import { runOnce } from "./measure.js";
import { milliseconds, row, within } from "./report.js";
import { patternedGoal, type Workshop } from "./workshop.js";

const PROBLEMS = [
  ["4×4 with holes, 3 empty", "#BBB/BB../.WWW/WWW#", "12"],
  ["5×5, 3 empty", patternedGoal(5, 3), "10"],
  ["6×6, 1 empty", patternedGoal(6), "12"],
  ["8×8, 1 empty", patternedGoal(8), "10"],
];

/** A teacher's own problem, as whole cold commands. */
export function benchTeacher(shop: Workshop): void {
  for (const [name, goal, limit] of PROBLEMS) {
    const problem = ["--goal", goal, "--limit", limit];
    const seeded = [...problem, "--seed", `${shop.seed}`];
    const generated = runOnce({ words: shop.ours("generate", ...seeded, "--count", "10000") });
    row(`\`generate\`, 10,000 boards, ${name}, limit ${limit}`, milliseconds(generated.milliseconds));
    const input = shop.write("teacher.in", generated.output);
    row("answering them", milliseconds(runOnce({ words: shop.ours(...problem), input }).milliseconds));
    const out = ["--for", "icpc", "--out", join(shop.folder, "teacher.zip"), "--force"];
    row("`pack`", milliseconds(runOnce({ words: shop.ours("pack", ...seeded, ...out) }).milliseconds));
  }
  const compare = shop.ours("compare", "10110/01*11/10111/01001/00000", "--heuristic", "examples/heuristic.py");
  within("`compare` with a heuristic in Python, classic puzzle", runOnce({ words: compare }).milliseconds, 5000);
}
