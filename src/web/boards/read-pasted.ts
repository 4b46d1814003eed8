import { understood } from "../../library/describe.js";
import { InputError, tryReading } from "../../notation/faults.js";
import type { JudgeFormat } from "../../notation/judge-format.js";
import { givenPuzzle, problemOf } from "../../notation/problem.js";
import { readBoards } from "../../notation/read-boards.js";
import { CLASSIC, type Problem } from "../game.js";

/** Pasted text as it was understood. */
export interface Reading {
  readonly problems: readonly Problem[];
  /** Where their goal comes from. */
  readonly origin?: "typed" | "inText" | "classic" | "swap" | "open";
  /** Set if the text is a judge's input. */
  readonly format?: JudgeFormat;
  /** The fault that came after these boards. */
  readonly error?: InputError;
}

/** Reads the text as the command does. */
export function readPasted(text: string, typedGoal: string): Reading {
  const options = { goal: typedGoal.trim() === "" ? undefined : typedGoal };
  const given = tryReading(() => givenPuzzle(options));
  if (given instanceof InputError) return { problems: [], error: given };
  if (text.trim() === "") return { problems: [] };

  const { diagrams, format, error } = readBoards(text, given);
  const problems: Problem[] = [];
  const misfit = tryReading(() => {
    for (const diagram of diagrams) problems.push({ rules: [], ...understood(problemOf(diagram, options)) });
  });
  const implied = problems[0]?.goal === CLASSIC.goal ? "classic" : "swap";
  const origin = options.goal ? "typed" : diagrams[0]?.goal || diagrams[0]?.named ? "inText" : implied;
  return { problems, origin, format, error: misfit ?? error };
}

/** The text as positions of the open puzzle, if it names no goal, fits that puzzle, and would mean something else there. */
export function readAsOpen(text: string, usual: Reading, { goal, rules }: Problem): Reading | undefined {
  const isSame = usual.problems[0]?.goal === goal && rules.length === 0;
  if (isSame || (usual.origin !== "classic" && usual.origin !== "swap")) return undefined;
  const { problems, error } = readPasted(text, goal);
  return error ? undefined : { problems: problems.map((problem) => ({ ...problem, rules })), origin: "open" };
}
