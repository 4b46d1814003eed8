import { moveOf, reverse } from "../puzzle/move.js";
import { isReversible } from "../puzzle/rules.js";
import { Budget, Stopped, unlessStopped } from "../solver/budget.js";
import { ask, NO_SOLUTION, offer, type Question, raise } from "../solver/question.js";
import { type BoardInput, checkArguments } from "./arguments.js";
import { freeSteps, legalSteps, type Step } from "./game.js";
import { Inquiry } from "./inquiry.js";
import { gameFrom } from "./problem.js";
import { resultOf, type SolveOptions, type SolveResult } from "./solve.js";

const SHORT_TURN_SECONDS = 0.25;

export interface Choice {
  move: string;
  /** The distance after the move: -1 if there is no solution within the limit, and absent if the budget ran out. */
  distance?: number;
  /** Set if the knight that moved last only jumps on, which is not counted as a move. */
  free?: true;
}

/** The choices are every legal move, best first. */
export type Analysis = SolveResult & { choices: Choice[] };

/**
 * `solve`'s result, and what each legal move leads to.
 * @throws {InputError} as `solve` does.
 */
export function analyse(board?: BoardInput, options: SolveOptions = {}): Analysis {
  return [...analyses(board, options)].pop() as Analysis;
}

/** The analysis as it grows: once as soon as the distance is known, and again with each choice. */
export function* analyses(board: BoardInput | undefined, options: SolveOptions): Generator<Analysis> {
  checkArguments(board, options);
  const game = gameFrom(board, options);
  const inquiry = new Inquiry(game, options);
  const result = resultOf(inquiry, options);
  const first = result.status === "solved" ? result.moves[0] : undefined;
  const steps = legalSteps(game).sort((a, b) => Number(b.move === first) - Number(a.move === first));
  const choices: Choice[] = steps.map(({ move, isFree }) => ({ move, ...(isFree && { free: true }) }));
  yield { ...result, choices: [...choices] };
  if (result.status === "stopped") return;

  const known = new Map<string, number>();
  function distanceAt(step: Step, budget: Budget): number {
    const state = `${step.start} ${step.turn}`;
    const distance =
      known.get(state) ?? inquiry.solver.measure(questionAfter(inquiry.question, step, options.limit), budget, options);
    known.set(state, distance);
    return distance;
  }
  /** It is what the next call would give, so only a caller who passes `played` sees the knight jump on. */
  function distanceAfter(step: Step, budget: Budget): number {
    const stops = options.played === undefined ? [step] : [step, ...freeSteps(step)];
    const distances = stops.map((stop) => distanceAt(stop, budget)).filter((distance) => distance !== NO_SOLUTION);
    return distances.length > 0 ? Math.min(...distances) : NO_SOLUTION;
  }

  // Each move gets a short turn first, so that a hard one does not hold up the rest.
  for (const seconds of [SHORT_TURN_SECONDS, Infinity]) {
    for (const [index, step] of steps.entries()) {
      const timeout = Math.min(seconds, inquiry.budget.timeout - inquiry.budget.seconds);
      if (choices[index].distance !== undefined || timeout <= 0) continue;
      const budget = new Budget({ timeout, memory: options.memory, onProgress: () => inquiry.budget.report() });
      const distance = result.status === "unsolvable" ? NO_SOLUTION : unlessStopped(() => distanceAfter(step, budget));
      // Its nodes count in the call's progress too.
      unlessStopped(() => inquiry.budget.spend(budget.nodes));
      if (distance instanceof Stopped) continue;
      choices[index] = { ...choices[index], distance };
      yield { ...result, choices: [...choices].sort((a, b) => rankOf(a) - rankOf(b)) };
    }
  }
}

/** By the moves that are still to be counted. What is unknown comes after those, and before what is hopeless. */
function rankOf({ distance, free }: Choice): number {
  if (distance === undefined) return Number.MAX_SAFE_INTEGER - 1;
  return distance === NO_SOLUTION ? Number.MAX_SAFE_INTEGER : distance + (free ? 0 : 1);
}

/** A counted move gains at most one. It loses at most one too, if it can be taken back. */
function questionAfter({ puzzle, bounds }: Question, step: Step, limit?: number): Question {
  const after = ask(step, limit);
  if (step.isFree) return after;
  const move = moveOf(step.run[0], step.run[step.run.length - 1]);
  raise(after, bounds.lower - 1);
  if (bounds.best?.[0] === move) offer(after, bounds.best.slice(1));
  else if (bounds.best && isReversible(puzzle.rules)) offer(after, [reverse(move), ...bounds.best]);
  return after;
}
