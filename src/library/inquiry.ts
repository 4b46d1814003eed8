import { Budget, type Standing } from "../solver/budget.js";
import { answerTo, ask, NO_SOLUTION, type Question } from "../solver/question.js";
import { ShortestSolutions } from "../solver/solutions.js";
import type { SearchOptions, Solver } from "../solver/solver.js";
import { solverFor } from "./cache.js";
import { freeSteps, type Game, writeMoves } from "./game.js";
import { checkMethod } from "./problem.js";

/** A position from which the counted moves may begin, and the free move that leads there, if any. */
interface Opening {
  readonly free: string[];
  readonly question: Question;
}

/** A longer wait for the reader of a solution is not the search's time. */
const PAUSE_MILLISECONDS = 50;

/**
 * The search for a game's distance. That is one question to the solver, unless a knight may jump on for nothing: then
 * it is one for each square on which the knight can stop, and the best of them counts.
 */
export class Inquiry {
  readonly solver: Solver;
  readonly budget: Budget;
  private readonly openings: Opening[];

  constructor(
    game: Game,
    private readonly options: SearchOptions,
  ) {
    checkMethod(game.puzzle, options);
    this.solver = solverFor(game.puzzle);
    this.budget = new Budget(options, () => this.standing);
    this.openings = [
      { free: [], question: ask(game, options.limit) },
      ...freeSteps(game).map((step) => ({ free: [step.move], question: ask(step, options.limit) })),
    ];
  }

  /** The question about the position as it is. */
  get question(): Question {
    return this.openings[0].question;
  }

  /** What is proven so far, and the best solution. */
  get standing(): Standing {
    const { free, question } = this.openings.reduce((a, b) =>
      b.question.bounds.upper < a.question.bounds.upper ? b : a,
    );
    const { best, upper } = question.bounds;
    const lowerBound = Math.min(upper, ...this.openings.map(({ question }) => question.bounds.lower));
    return best ? { lowerBound, upperBound: upper, best: [...free, ...writeMoves(question, best)] } : { lowerBound };
  }

  /** Returns the distance, or `NO_SOLUTION`. @throws {Stopped} */
  settle(): number {
    let distance = NO_SOLUTION;
    for (const { question } of this.openings) {
      if (distance !== NO_SOLUTION) question.limit = distance;
      this.solver.settle(question, this.budget, this.options);
      if (answerTo(question) !== NO_SOLUTION) distance = answerTo(question);
    }
    return distance;
  }

  /** The number of solutions of the distance that `settle` gave. */
  count(distance: number): bigint {
    return this.shortest(distance).reduce((sum, { solutions }) => sum + solutions.count(), 0n);
  }

  *list(distance: number): Generator<string[]> {
    for (const { free, question, solutions } of this.shortest(distance)) {
      for (const moves of solutions.list()) {
        const handedOver = Date.now();
        yield [...free, ...writeMoves(question, moves)];
        const waited = Date.now() - handedOver;
        if (waited > PAUSE_MILLISECONDS) this.budget.refund(waited);
      }
    }
  }

  private shortest(distance: number): (Opening & { solutions: ShortestSolutions })[] {
    return this.openings
      .filter(({ question }) => question.bounds.upper === distance)
      .map((opening) => ({ ...opening, solutions: new ShortestSolutions(opening.question, this.solver, this.budget) }));
  }
}
