import { pathToFileURL } from "node:url";
import { excerptOf, linesOf, type Program, type Run } from "../../contest/examiner.js";
import { HEURISTICS } from "../../heuristics/heuristics.js";
import { type Budget, compare, type Trial } from "../../index.js";
import { audit, type HeuristicCheck } from "../../library/audit.js";
import type { CustomHeuristic } from "../../library/compare.js";
import { understood } from "../../library/describe.js";
import { problemUnder } from "../../library/problem.js";
import { ROW_NODES } from "../../library/race.js";
import * as comparison from "../../messages/comparison.js";
import * as reasons from "../../messages/reasons.js";
import { grouped } from "../../messages/wording.js";
import { FORMATS, writeJudgeInput } from "../../notation/judge-format.js";
import type { Position } from "../../puzzle/position.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { BudgetOptions } from "../../solver/budget.js";
import { drawProblem, drawWritten, tabulate } from "../drawing.js";
import { checkReadable, readOneProblem } from "../input.js";
import type { ProblemOptions } from "../options.js";
import { CompileError, languageOf, prepareProgram } from "../stress/languages.js";
import { Scratch } from "../stress/runner.js";
import { EXIT, print, printJson, say, UsageError } from "../terminal.js";

interface CompareOptions extends ProblemOptions, Budget {
  nodes?: number;
  /** The file of the user's own heuristic. */
  heuristic?: string;
}

/** Of more iterations than this, only the last are shown. */
const MAX_ITERATIONS = 25;
const SHOWN_ERROR_LINES = 6;

export async function compareCommand(argument: string | undefined, options: CompareOptions): Promise<void> {
  const { heuristic: file } = options;
  const heuristic = file === undefined || isProgram(file) ? undefined : await loadHeuristic(file);
  const problem = problemUnder(await readOneProblem(argument, options), options.rules);
  const { start, ...game } = understood(problem);
  const { nodes, timeout, memory, onProgress } = options;
  const budget = { timeout, memory, onProgress };
  const checked = file !== undefined && isProgram(file) && { custom: await checkProgram(file, problem.puzzle, budget) };
  const result = { ...compare(start, { ...game, ...budget, heuristic, nodes }), ...checked };
  const { rows, cause, custom } = result;
  if (custom?.counterexample) process.exitCode = EXIT.wrong;
  if (options.json) return printJson(result);

  const words = say(comparison);
  print(...drawProblem(problem));
  if (cause) print(words.needsNoSearch(reasons.describeCause(cause, say(reasons))));
  else printRace(rows, nodes);
  if (!custom) return;
  print("", ...onAdmissibility(custom), ...onConsistency(custom), "");
  print(words.accuracy, ...accuracyTable(custom.accuracy));
}

function printRace(rows: Trial[], nodes = ROW_NODES): void {
  const words = say(comparison);
  print(...trialTable(rows), "");
  print(words.iterations, ...iterationTable(rows.filter((row) => row.iterations)), "");
  print(words.aboutEstimate);
  if (rows.some((row) => row.status === "stopped")) print(words.cutOff(nodes));
  if (rows.some((row) => row.resource && row.resource !== "nodes")) print(words.cutOffEarly);
  if (rows.some((row) => row.overshoots)) print(words.overshoots);
}

function trialTable(rows: Trial[]): string[] {
  const { columns, algorithms } = say(comparison);
  const [algorithm, heuristic, estimate, moves, nodes, milliseconds] = columns;
  const lines = rows.map((row) => [
    algorithms[row.algorithm],
    nameOf(row.heuristic),
    `${row.estimate}`,
    marked(movesOf(row), row.overshoots && "!"),
    marked(grouped(row.nodes), row.status === "stopped" && "+"),
    row.milliseconds.toFixed(1),
  ]);
  return tabulate([[algorithm, heuristic, estimate, marked(moves), marked(nodes), milliseconds], ...lines], "llrrrr");
}

function movesOf({ status, distance, lowerBound }: Trial): string {
  if (status === "stopped") return lowerBound ? `>= ${lowerBound}` : "?";
  return status === "solved" ? `${distance}` : say(comparison).unsolvable;
}

function iterationTable(rows: Trial[]): string[] {
  const thresholds = [...new Set(rows.flatMap((row) => row.iterations?.map(({ depth }) => depth) ?? []))];
  const cell = ({ iterations = [], status }: Trial, threshold: number): string => {
    const iteration = iterations.find(({ depth }) => depth === threshold);
    const isCutOff = status === "stopped" && iteration === iterations.at(-1);
    return iteration ? marked(grouped(iteration.nodes), isCutOff && "+") : "";
  };
  const lines = thresholds
    .sort((a, b) => a - b)
    .slice(-MAX_ITERATIONS)
    .map((threshold) => [`${threshold}`, ...rows.map((row) => cell(row, threshold))]);
  const head = [say(comparison).threshold, ...rows.map((row) => marked(nameOf(row.heuristic)))];
  return tabulate([head, ...lines], "r".repeat(head.length));
}

function onAdmissibility({ counterexample, exhaustive, positions }: HeuristicCheck): string[] {
  const words = say(comparison);
  if (!counterexample) return [exhaustive ? words.admissible(positions) : words.noCounterexample(positions)];
  const { board, estimate, distance, turn } = counterexample;
  return [words.overestimates(estimate, distance), ...drawWritten(board), ...(turn ? [words.toMove[turn]] : [])];
}

function onConsistency({ inconsistency, counterexample, exhaustive }: HeuristicCheck): string[] {
  const words = say(comparison);
  // Of one that overestimates, it would be no comfort to hear that it is consistent.
  if (!inconsistency) return counterexample ? [] : [exhaustive ? words.consistent : words.noInconsistency];
  const { board, move, estimate, next } = inconsistency;
  return ["", words.inconsistent(move, estimate, next), ...drawWritten(board)];
}

function accuracyTable(accuracy: Record<string, number>): string[] {
  const lines = Object.entries(accuracy).map(([name, share]) => [`  ${nameOf(name)}`, `${(100 * share).toFixed(0)}%`]);
  return tabulate(lines, "lr");
}

function nameOf(heuristic: string): string {
  return heuristic === "custom" ? say(comparison).yours : heuristic;
}

/** A cell without a mark gets a space in its place, so that the digits of a column line up. */
function marked(cell: string, mark?: string | false): string {
  return cell + (mark || " ");
}

/** The user's own heuristic is a JavaScript module, or a program in any other language that `stress` takes. */
function isProgram(file: string): boolean {
  return languageOf(file) !== undefined && !/\.[cm]?js$/i.test(file);
}

/** The default export of a JavaScript file. */
async function loadHeuristic(file: string): Promise<CustomHeuristic> {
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
async function checkProgram(file: string, puzzle: Puzzle, budget: BudgetOptions): Promise<HeuristicCheck> {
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
  const isSound = ({ output, crash, exceeded }: Run, { length }: readonly Position[]): boolean =>
    !crash && !exceeded && linesOf(output).length === length && linesOf(output).every(isEstimate);
  let run = await program.run(inputOf(positions));
  if (isSound(run, positions))
    return linesOf(run.output).map((line) => Math.min(Number(line), Number.MAX_SAFE_INTEGER));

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
