import { type Verification, type VerifyOptions, verifyProblem } from "../../library/verify.js";
import { tryReading } from "../../notation/faults.js";
import { readMoves } from "../../notation/moves.js";
import { readProblem } from "../../notation/problem.js";
import { counted } from "../../notation/wording.js";
import { readOneProblem } from "../board-source.js";
import { EXIT, UsageError } from "../exit.js";
import { drawProblem } from "../layout.js";
import { print, printJson } from "../output.js";

export async function verifyCommand(words: string[], options: VerifyOptions & { json?: boolean }): Promise<void> {
  if (words.length === 0 && !options.puzzle) throw new UsageError("verify needs a board, and then the moves");
  // A named puzzle has a board of its own, so there the first word may already be a move.
  const hasBoard = !options.puzzle || (words.length > 0 && !isMoveList(words));
  const problem = hasBoard ? await readOneProblem(words[0], options) : readProblem(undefined, options);
  const result = verifyProblem(problem, words.slice(hasBoard ? 1 : 0).join(" "), options);

  if (options.json) printJson(result);
  else print(...drawProblem(problem), explain(result));
  if (result.status === "stopped" && result.reachesGoal) process.exitCode = EXIT.stopped;
  else if (result.status !== "shortest") process.exitCode = EXIT.wrong;
}

function isMoveList([first, ...rest]: string[]): boolean {
  const isMoveNumber = /^(move|\d{1,2}[.):]?)$/i.test(first) && rest.length > 0;
  const moves = tryReading(() => readMoves(`${first} ${first}`));
  return isMoveNumber || (Array.isArray(moves) && moves.length > 0);
}

function explain(result: Verification): string {
  const moves = counted(result.length, "legal move");
  switch (result.status) {
    case "shortest":
      return `Right: the goal is reached in ${moves}, and no solution is shorter.`;
    case "illegal":
      return `Move ${result.number}, ${result.move}, is illegal: ${result.reason}.`;
    case "incomplete":
      return `Incomplete: after ${moves} the goal is still ${counted(result.remaining, "move")} away.`;
    case "unsolvable":
      return `Incomplete: after ${moves} the goal is not reached, and it never can be: ${result.reason}.`;
    case "too-long":
      return (
        `${counted(result.excess, "move")} too long: the goal is reached in ${moves}, and ${result.distance} would do.\n` +
        `Move ${result.number}, ${result.move}, is the first that lost ground.`
      );
    case "stopped":
      return result.reachesGoal
        ? `The goal is reached in ${moves}. The budget ran out before they could be compared with the shortest.`
        : `Incomplete: after ${moves} the goal is not reached. The budget ran out before its distance was known.`;
  }
}
