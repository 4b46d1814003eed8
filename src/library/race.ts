import type { HeuristicMaker } from "../heuristics/heuristic.js";
import { type HeuristicName, heuristicsFor, MAKERS, usualFor } from "../heuristics/heuristics.js";
import type { Problem } from "../puzzle/puzzle.js";
import type { Observer } from "../search/state-space.js";
import { Budget, type BudgetOptions, type Resource, Stopped, unlessStopped } from "../solver/budget.js";
import { ask, observerOf } from "../solver/question.js";
import { runTextbook, type TextbookAlgorithm } from "../solver/textbook.js";

export const ROW_NODES = 200_000;
/** The runtime frees what earlier rows have left only when there is about this much of it. */
const GARBAGE_BYTES = 64 * 2 ** 20;

export interface TrialOptions extends BudgetOptions {
  /** A row is cut off after so many nodes; `ROW_NODES` unless set. */
  nodes?: number;
}

export interface Trial {
  algorithm: TextbookAlgorithm;
  heuristic: HeuristicName | "custom";
  /** `stopped` marks a trial that was cut off. */
  status: "solved" | "unsolvable" | "stopped";
  /** The heuristic's value at the start. */
  estimate: number;
  /** The length of its solution, if solved. */
  distance?: number;
  /** What was proven and what ran out, if stopped. */
  lowerBound?: number;
  resource?: Resource | "nodes";
  /** Set if a custom heuristic made it miss the shortest solution. */
  overshoots?: true;
  nodes: number;
  milliseconds: number;
  /** For IDA*, the nodes expanded at each threshold, which is its `depth`. */
  iterations?: { depth: number; nodes: number }[];
}

/** Each algorithm with each of our heuristics that suits it. The problem must be free of obstacles. */
export function race(problem: Problem, options: TrialOptions): Trial[] {
  const heuristics = heuristicsFor(problem.puzzle);
  const each = (algorithm: TextbookAlgorithm, names: HeuristicName[]): Trial[] =>
    names.map((heuristic) => runTrial(problem, algorithm, heuristic, options));
  return [
    ...each("bfs", ["none"]),
    ...each("astar", heuristics.slice(1)),
    ...each("ida", heuristics),
    ...each("bidirectional", ["none", usualFor(problem.puzzle, true)]),
  ];
}

/** Runs one algorithm as the textbooks have it, and counts its nodes. */
export function runTrial(
  problem: Problem,
  algorithm: TextbookAlgorithm,
  heuristic: HeuristicName | HeuristicMaker,
  { nodes = ROW_NODES, ...options }: TrialOptions,
): Trial {
  const began = performance.now();
  const question = ask(problem);
  const { bounds } = question;
  const budget = new Budget(options, () => ({ lowerBound: bounds.lower }));
  const garbage = Math.min(GARBAGE_BYTES, 0.85 * budget.room);

  let estimate: number | undefined;
  const makeHeuristic: HeuristicMaker = (puzzle, ends) => {
    const made = (typeof heuristic === "string" ? MAKERS[heuristic] : heuristic)(puzzle, ends);
    made.reset();
    estimate ??= made.estimate(Infinity);
    return made;
  };

  const iterations: NonNullable<Trial["iterations"]> = [];
  const { onLowerBound, onSolution, onExpand } = observerOf(question, budget);
  const observer: Observer = {
    onSolution,
    onLowerBound(threshold) {
      onLowerBound(threshold);
      if (algorithm === "ida" && threshold < Infinity) iterations.push({ depth: threshold, nodes: 0 });
    },
    onExpand(bytes) {
      if (budget.nodes === nodes) throw budget.stopped("time");
      if (algorithm === "ida") iterations[iterations.length - 1].nodes++;
      onExpand(bytes + garbage);
    },
  };

  const stop = unlessStopped(() => runTextbook(question, algorithm, makeHeuristic, budget, observer));
  const finished = bounds.best
    ? { status: "solved" as const, distance: bounds.upper }
    : { status: "unsolvable" as const };
  return {
    algorithm,
    heuristic: typeof heuristic === "string" ? heuristic : "custom",
    ...(stop instanceof Stopped
      ? { status: "stopped", lowerBound: bounds.lower, resource: budget.nodes === nodes ? "nodes" : stop.resource }
      : finished),
    estimate: estimate ?? 0,
    nodes: budget.nodes,
    milliseconds: Math.round((performance.now() - began) * 10) / 10,
    ...(algorithm === "ida" && { iterations }),
  };
}
