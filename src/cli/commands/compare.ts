import { type Budget, type Comparison, compare, type Trial } from "../../index.js";
import { understood } from "../../library/describe.js";
import { problemUnder } from "../../library/problem.js";
import { ROW_NODES } from "../../library/race.js";
import * as comparison from "../../messages/comparison.js";
import * as reasons from "../../messages/reasons.js";
import { grouped } from "../../messages/wording.js";
import { readOneProblem } from "../board-source.js";
import { drawProblem, drawWritten } from "../drawing.js";
import { EXIT } from "../exit.js";
import { say } from "../language.js";
import { tabulate } from "../layout.js";
import type { ProblemOptions } from "../options.js";
import { print, printJson } from "../output.js";
import { loadHeuristic } from "../own-heuristic.js";

export interface CompareOptions extends ProblemOptions, Budget {
  nodes?: number;
  /** The file of the user's own heuristic. */
  heuristic?: string;
}

/** Of more iterations than this, only the last are shown. */
const MAX_ITERATIONS = 25;

export async function compareCommand(argument: string | undefined, options: CompareOptions): Promise<void> {
  const heuristic = options.heuristic === undefined ? undefined : await loadHeuristic(options.heuristic);
  const problem = problemUnder(await readOneProblem(argument, options), options.rules);
  const { start, ...game } = understood(problem);
  const { nodes, timeout, memory, onProgress } = options;
  const result = compare(start, { ...game, heuristic, nodes, timeout, memory, onProgress });
  const { rows, cause, custom } = result;
  if (custom?.counterexample) process.exitCode = EXIT.wrong;
  if (options.json) return printJson(result);

  const words = say(comparison);
  print(...drawProblem(problem));
  if (cause) return print(words.needsNoSearch(reasons.describeCause(cause, say(reasons))));
  print(...trialTable(rows), "");
  print(words.iterations, ...iterationTable(rows.filter((row) => row.iterations)), "");
  print(words.aboutEstimate);
  if (rows.some((row) => row.status === "stopped")) print(words.cutOff(options.nodes ?? ROW_NODES));
  if (rows.some((row) => row.resource && row.resource !== "nodes")) print(words.cutOffEarly);
  if (rows.some((row) => row.overshoots)) print(words.overshoots);
  if (custom) print("", ...verdictOn(custom), "", words.accuracy, ...accuracyTable(custom.accuracy));
}

function trialTable(rows: Trial[]): string[] {
  const { columns, algorithms } = say(comparison);
  const { algorithm, heuristic, estimate, moves, nodes, milliseconds } = columns;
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
  const head = [say(comparison).columns.threshold, ...rows.map((row) => marked(nameOf(row.heuristic)))];
  return tabulate([head, ...lines], "r".repeat(head.length));
}

function verdictOn({ counterexample, exhaustive, positions }: NonNullable<Comparison["custom"]>): string[] {
  const words = say(comparison);
  if (!counterexample) return [exhaustive ? words.admissible(positions) : words.noCounterexample(positions)];
  const { board, estimate, distance, turn } = counterexample;
  return [words.overestimates(estimate, distance), ...drawWritten(board), ...(turn ? [words.toMove[turn]] : [])];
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
