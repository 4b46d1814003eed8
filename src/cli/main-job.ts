import { CLASSIC } from "../puzzle/named.js";
import { answerBoards } from "./commands/judge.js";
import { reportFailure } from "./terminal.js";

/** So few boards are answered before V8's optimising compiler has finished, and the process cannot end until it has. */
const FEW_BOARDS = 15;

function onCount(count: number): void {
  if (count <= FEW_BOARDS) (require("node:v8") as typeof import("node:v8")).setFlagsFromString("--no-opt");
}

/** The default command, when it is given no options. */
export function runMainJob(file: string | undefined): void {
  try {
    answerBoards(file, CLASSIC, { onCount });
  } catch (error) {
    reportFailure(error);
  }
}
