import { puzzles } from "../../library/puzzles.js";
import { tabulate } from "../layout.js";
import { print, printJson } from "../output.js";

export function puzzlesCommand(options: { json?: boolean }): void {
  if (options.json) {
    printJson(puzzles());
    return;
  }
  const rows = puzzles().flatMap(({ name, title, start, goal, source }) => [
    [name, `${title} (${source})`],
    ["", `${start} to ${goal}`],
  ]);
  print(...tabulate(rows, "ll"), "", "Solve one with: knight-spirit solve --puzzle NAME");
}
