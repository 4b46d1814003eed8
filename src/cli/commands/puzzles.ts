import { puzzles } from "../../library/puzzles.js";
import * as titles from "../../messages/puzzles.js";
import * as results from "../../messages/results.js";
import { tabulate } from "../drawing.js";
import { print, printJson, say } from "../terminal.js";

export function puzzlesCommand(options: { json?: boolean }): void {
  if (options.json) {
    printJson(puzzles());
    return;
  }
  const words = say(results).puzzles;
  const rows = puzzles().flatMap((puzzle) => [
    [puzzle.name, words.titled(titles.titleOf(puzzle.name, say(titles)), puzzle)],
    ["", words.boards(puzzle.start, puzzle.goal)],
  ]);
  print(...tabulate(rows, "ll"), "", words.howToSolve);
}
