import { type Budget, compare, type Trial } from "../../index.js";
import type { HeuristicCheck } from "../../library/audit.js";
import { understood } from "../../library/describe.js";
import { problemUnder } from "../../library/problem.js";
import { ROW_NODES } from "../../library/race.js";
import * as comparison from "../../messages/comparison.js";
import * as reasons from "../../messages/reasons.js";
import { grouped } from "../../messages/wording.js";
import { drawProblem, drawWritten, tabulate } from "../drawing.js";
import { readOneProblem } from "../input.js";
import type { ProblemOptions } from "../options.js";
import { checkProgram, isProgram, loadHeuristic } from "../own-heuristic.js";
import { EXIT, print, printJson, say } from "../terminal.js";

interface CompareOptions extends ProblemOptions, Budget {
  nodes?: number;
  /** The file of the user's own heuristic. */
  heuristic?: string;
}

/** Of more iterations than this, only the last are shown. */
const MAX_ITERATIONS = 25;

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
