/** The user's own heuristic for `compare`: a JavaScript module, or a program in any other language that `stress` takes. */

import { pathToFileURL } from "node:url";
import { excerptOf, linesOf, type Program } from "../contest/examiner.js";
import { HEURISTICS } from "../heuristics/heuristics.js";
import { audit, type HeuristicCheck } from "../library/audit.js";
import type { CustomHeuristic } from "../library/compare.js";
import * as comparison from "../messages/comparison.js";
import { FORMATS, writeJudgeInput } from "../notation/judge-format.js";
import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { BudgetOptions } from "../solver/budget.js";
import { checkReadable } from "./input.js";
import { CompileError, languageOf, prepareProgram } from "./stress/languages.js";
import { Scratch } from "./stress/scratch.js";
import { say, UsageError } from "./terminal.js";

const SHOWN_ERROR_LINES = 6;

export function isProgram(file: string): boolean {
  return languageOf(file) !== undefined && !/\.[cm]?js$/i.test(file);
}

/** The default export of a JavaScript file. */
export async function loadHeuristic(file: string): Promise<CustomHeuristic> {
  const words = say(comparison);
  if (HEURISTICS.some((name) => name === file)) throw new UsageError(words.builtIn(file));
  // A missing file is told apart here from a missing import inside it.
  checkReadable(file);
  const module = await import(pathToFileURL(file).href).catch((error) => {
    throw new UsageError(words.notLoaded(file, String(error)));
  });
  if (typeof module.default !== "function") throw new UsageError(words.noFunction(file));
  return module.default;
}

/** The program reads a judge's input, and prints one estimate for each board. */
export async function checkProgram(file: string, puzzle: Puzzle, budget: BudgetOptions): Promise<HeuristicCheck> {
  const words = say(comparison);
  if (puzzle.kinds.length !== 2) throw new UsageError(words.needsTwoKinds);
  const settings = { words: [file], isCommand: false, flags: process.env[languageOf(file)?.variables?.flags ?? ""] };
  const program = await prepareProgram(new Scratch(), settings);
  if (program instanceof CompileError) throw new UsageError(`${words.doesNotCompile(file)}\n${program.message}`);
  const check = audit(puzzle, budget);
  let step = check.next();
  while (!step.done) step = check.next(await estimatesBy(program, step.value, puzzle));
  return step.value;
}

async function estimatesBy(program: Program, positions: readonly Position[], puzzle: Puzzle): Promise<number[]> {
  const inputOf = (boards: readonly Position[]): string => writeJudgeInput(boards, FORMATS.scoi, puzzle);
  const isEstimate = (line: string): boolean => line !== "" && Number(line) >= 0;
  let run = await program.run(inputOf(positions));
  const estimates = linesOf(run.output);
  if (!run.crash && !run.exceeded && estimates.length === positions.length && estimates.every(isEstimate))
    return estimates.map((line) => Math.min(Number(line), Number.MAX_SAFE_INTEGER));

  // A crash loses what was not yet flushed, so the lines do not tell which board it was. Halving the input does.
  let boards = positions;
  for (let before = Infinity; run.crash && !run.exceeded && boards.length > 1 && boards.length < before; ) {
    before = boards.length;
    for (const half of [boards.slice(0, before >> 1), boards.slice(before >> 1)]) {
      const onHalf = await program.run(inputOf(half));
      if (!onHalf.crash) continue;
      [run, boards] = [onHalf, half];
      break;
    }
  }

  const words = say(comparison);
  const lines = linesOf(run.output);
  const missing = boards.findIndex((_, i) => !isEstimate(lines[i] ?? ""));
  const index = missing < 0 ? boards.length - 1 : missing;
  const said = excerptOf(missing < 0 ? lines.slice(index).join("\n") : (lines[index] ?? ""));
  const behaviour = { verdict: run.exceeded ?? (run.crash ? "RE" : "WA"), said, crash: run.crash } as const;
  const rows = linesOf(inputOf([boards[index]])).slice(1);
  const errors = linesOf(run.errors).slice(-SHOWN_ERROR_LINES);
  throw new UsageError([words.noEstimate(behaviour, index + 1, boards.length), ...rows, ...errors].join("\n"));
}
