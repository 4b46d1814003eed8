import { type Budget, census } from "../../index.js";
import { puzzleFrom } from "../../library/problem.js";
import * as results from "../../messages/results.js";
import { grouped } from "../../messages/wording.js";
import { bar, drawPuzzle, tabulate } from "../drawing.js";
import type { ProblemOptions } from "../options.js";
import { print, printJson, say } from "../terminal.js";

const BAR_WIDTH = 50;

export function censusCommand(options: ProblemOptions & Budget): void {
  const { goal, puzzle, rules, timeout, memory, onProgress } = options;
  const result = census(undefined, { goal, puzzle, rules, timeout, memory, onProgress });
  if (options.json) {
    printJson(result);
    return;
  }

  const words = say(results).census;
  const { counts, positions, reachable, farthest } = result;
  const most = Math.max(...counts);
  const rows = counts.map((count, distance) => [`${distance}`, grouped(count), bar(count / most, BAR_WIDTH)]);
  print(...drawPuzzle(puzzleFrom(options)));
  print(...tabulate([[words.moves, words.positions, ""], ...rows], "rrl"), "");
  print(words.reachable(reachable, positions));
  print(words.farthest(counts.length - 1, farthest.length, counts[counts.length - 1]));
  print(...farthest.map((position) => `  ${position}`));
}
