import { isSamePosition } from "../puzzle/position.js";
import { type BudgetOptions, Stopped, unlessStopped } from "../solver/budget.js";
import { ask, NO_SOLUTION } from "../solver/question.js";
import { type BoardInput, checkArguments, type MovesInput, movesText } from "./arguments.js";
import { type Explanation, type OneOf, type Understood, understood } from "./describe.js";
import { type Game, newGame, replay, type Step } from "./game.js";
import { Inquiry } from "./inquiry.js";
import { type GameOptions, gameFrom } from "./problem.js";
import { resultOf } from "./solve.js";

export interface VerifyOptions extends GameOptions, BudgetOptions {}

/** `number` counts the moves from 1. */
type Verdict =
  | { status: "shortest" }
  | ({ status: "illegal"; number: number; move: string } & Explanation)
  /** The moves are legal, and end `remaining` moves from the goal. */
  | { status: "incomplete"; remaining: number }
  | ({ status: "unsolvable" } & Explanation)
  /** The moves reach the goal, `excess` more than are needed. The one named is the first that lost ground. */
  | { status: "too-long"; distance: number; excess: number; number: number; move: string }
  /** The moves are legal, and the budget ran out before more was known. */
  | { status: "stopped"; reachesGoal: boolean };

export type Verification = Understood & { /** How many moves were given. */ length: number } & OneOf<Verdict>;

/**
 * Is this list of moves legal, complete and shortest?
 * @throws {InputError} if the board, the goal or the moves cannot be read.
 */
export function verify(board: BoardInput | undefined, moves: MovesInput, options: VerifyOptions = {}): Verification {
  checkArguments(board, options);
  const text = movesText(moves);
  const game = gameFrom(board, options);
  const { length, steps, illegal } = replay(game, text);
  const { timeout, memory, onProgress, played } = options;
  const budget = { timeout, memory, onProgress };
  const end = steps.at(-1) ?? game;

  let verdict: Verdict;
  if (illegal) verdict = { status: "illegal", ...illegal };
  else if (isSamePosition(end.start, game.puzzle.goal)) verdict = judgeLength(game, steps, length, budget);
  else verdict = judgeRemainder(played === undefined ? newGame(end) : end, budget);
  const { status, ...details } = verdict;
  return { status, ...understood(game), length, ...details } as Verification;
}

function judgeRemainder(end: Game, budget: BudgetOptions): Verdict {
  const result = resultOf(new Inquiry(end, budget), {});
  if (result.status === "solved") return { status: "incomplete", remaining: result.distance };
  if (result.status === "unsolvable") return { status: "unsolvable", reason: result.reason, cause: result.cause };
  return { status: "stopped", reachesGoal: false };
}

function judgeLength(game: Game, steps: readonly Step[], length: number, budget: BudgetOptions): Verdict {
  const inquiry = new Inquiry(game, { ...budget, limit: length - 1 });
  const verdict = unlessStopped((): Verdict => {
    const distance = inquiry.settle();
    if (distance === NO_SOLUTION) return { status: "shortest" };

    // No move gains more than one, so ground once lost is never made up, and the first loss can be found by bisection.
    const free = steps.length - length;
    let [onCourse, astray] = [0, distance + free + 1];
    while (astray - onCourse > 1) {
      const middle = (onCourse + astray) >> 1;
      const question = ask(steps[middle - 1], distance + free - middle);
      if (inquiry.solver.measure(question, inquiry.budget) === NO_SOLUTION) astray = middle;
      else onCourse = middle;
    }
    return { status: "too-long", distance, excess: length - distance, number: astray, move: steps[astray - 1].move };
  });
  return verdict instanceof Stopped ? { status: "stopped", reachesGoal: true } : verdict;
}
