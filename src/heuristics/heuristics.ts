import { EMPTY } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { Charge } from "./charge/charge.js";
import { Flow } from "./flow/flow.js";
import { type FlowHeuristic, type Heuristic, type HeuristicMaker, statelessHeuristic } from "./heuristic.js";
import { Misplaced } from "./misplaced.js";
import { hasSmallKinds, Patterns } from "./patterns/patterns.js";

/** From the weakest to the sharpest. */
export const HEURISTICS = ["none", "misplaced", "flow", "charge", "patterns"] as const;
export type HeuristicName = (typeof HEURISTICS)[number];

export const MAKERS = {
  none: () => statelessHeuristic(() => 0),
  misplaced: (_, ends) => new Misplaced(ends),
  flow: (puzzle, ends): FlowHeuristic => new Flow(puzzle, ends),
  charge: (puzzle, ends): FlowHeuristic => new Charge(puzzle, ends),
  patterns: (puzzle, ends, spend?) => new Patterns(puzzle, ends, undefined, spend),
} satisfies Record<HeuristicName, HeuristicMaker>;

export function whyUnsuited(name: HeuristicName, puzzle: Puzzle): "needsSingleJumps" | "needsOneGap" | undefined {
  if (puzzle.rules.plays && name !== "none" && name !== "misplaced") return "needsSingleJumps";
  return name === "charge" && sharpestFlowFor(puzzle) !== "charge" ? "needsOneGap" : undefined;
}

/** Those that hold for a puzzle and are of use on it, from the weakest to the sharpest. */
export function heuristicsFor(puzzle: Puzzle): HeuristicName[] {
  return HEURISTICS.filter((name) => !whyUnsuited(name, puzzle) && (name !== "patterns" || hasSmallKinds(puzzle)));
}

/** The sharpest that costs nothing to set up, as databases do. A consistent one changes by at most 1 in a move. */
export function usualFor(puzzle: Puzzle, isConsistent = false): HeuristicName {
  if (puzzle.rules.plays) return "misplaced";
  return isConsistent ? "flow" : sharpestFlowFor(puzzle);
}

export function sharpestFlowFor({ kinds, counts }: Puzzle): "flow" | "charge" {
  return kinds.length === 2 && counts[EMPTY] === 1 ? "charge" : "flow";
}

export function isFlow(heuristic: Heuristic): heuristic is FlowHeuristic {
  return "allowsJump" in heuristic;
}
