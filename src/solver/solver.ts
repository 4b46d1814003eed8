import { type HeuristicName, MAKERS, usualFor } from "../heuristics/heuristics.js";
import type { Batch } from "../puzzle/batch.js";
import { Cursor } from "../puzzle/cursor.js";
import type { Move } from "../puzzle/move.js";
import type { Position } from "../puzzle/position.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Turn } from "../puzzle/rules.js";
import { DenseTable } from "../table/dense/dense-table.js";
import { type DistanceTable, OUTSIDE, sizeOf } from "../table/table.js";
import { planTable, type TablePlan } from "../table/table-plan.js";
import { Budget, type BudgetOptions } from "./budget.js";
import { Obstacles } from "./obstacles.js";
import { Portfolio } from "./portfolio.js";
import { answerTo, ask, conclude, isSettled, NO_SOLUTION, type Question, raise } from "./question.js";
import { runTextbook } from "./textbook.js";

export const ALGORITHMS = ["auto", "ida", "astar", "bfs", "bidirectional", "table"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export interface Method {
  /** `auto` unless set, or `ida` if only a heuristic is set. */
  algorithm?: Algorithm;
  /** For `ida`, `astar` and `bidirectional`: the sharpest flow that they can use, unless set. It must suit the puzzle. */
  heuristic?: HeuristicName;
}

export interface SearchOptions extends Method, BudgetOptions {
  /** The most moves that are of interest. No limit unless set. */
  limit?: number;
}

// Work is counted in moves that a search tries, not in seconds, so every machine makes the same choices.

/** Taking up a question costs about as much as trying so many moves. */
const WORK_PER_QUESTION = 100;
/** Fewer questions say too little about those to come, so each is taken to need this much work. */
const MIN_SAMPLE = 4;
const LEAST_WORK = 300;
/** Pricing a table takes time too. It is not done for less work than this on many questions, or for each square on one. */
const NEGLIGIBLE = 20_000;
const NEGLIGIBLE_PER_SQUARE = 40;
/** Before its first layer a table takes so much work for each state, to lay out its memory. */
const SETUP_WORK_PER_STATE = 0.002;
/** One question is taken to need this share of the table. */
const SHARE_NEEDED = 1 / 3;

/**
 * Answers questions about one puzzle, by searching or from its distance table. As with renting or buying skis, the table
 * is bought once searching has cost, or is about to cost, as much. So the total stays within a small factor of the best
 * plan, whether one position follows or a million.
 *
 * Whatever takes a budget throws `Stopped` when that runs out.
 */
export class Solver {
  readonly obstacles: Obstacles;
  table: DistanceTable | undefined = undefined;
  /** While this is set, the table must not be grown by anyone else, such as a listener to the progress. */
  isGrowing = false;
  /** How many more questions are expected. It is only a hint. */
  upcoming = 0;

  private planned: { room: number; plan: TablePlan } | undefined = undefined;
  /** The searching since the table last grew. */
  private rent = 0;
  private searches = 0;

  constructor(readonly puzzle: Puzzle) {
    this.obstacles = new Obstacles(puzzle);
  }

  /** Works on the question until its bounds meet, or rule out any solution within its limit. */
  settle(question: Question, budget: Budget, method: Method = {}): void {
    const algorithm = algorithmOf(method);
    if (isSettled(question)) return;
    if (this.obstacles.find(question.start)) conclude(question, undefined);
    else if (algorithm === "auto") this.rentOrBuy(question, budget);
    else if (algorithm === "table") this.growUntilSettled(question, budget);
    else {
      const { heuristic = usualFor(this.puzzle, algorithm === "bidirectional") } = method;
      runTextbook(question, algorithm, (puzzle, ends) => MAKERS[heuristic](puzzle, ends, budget.spend), budget);
    }
  }

  /** The fewest moves, or `NO_SOLUTION`. From the table, that is quicker to tell than the moves. */
  measure(question: Question, budget: Budget, method: Method = {}): number {
    const known = usesTable(method) ? this.lookUp(question.start, question.limit, question.turn) : undefined;
    if (known === undefined) this.settle(question, budget, method);
    return known ?? answerTo(question);
  }

  /** Like `measure`, with a budget of its own. */
  distance(start: Position, options: SearchOptions): number {
    const known = usesTable(options) ? this.lookUp(start, options.limit ?? Infinity) : undefined;
    if (known !== undefined) return known;
    const question = ask({ puzzle: this.puzzle, start }, options.limit);
    const { bounds } = question;
    const budget = new Budget(options, () => ({
      lowerBound: bounds.lower,
      ...(bounds.best && { upperBound: bounds.upper }),
    }));
    this.settle(question, budget, options);
    return answerTo(question);
  }

  /**
   * Fills in the `distance` of each position of the batch, after which `upcoming` more are expected.
   * `onSearch` hears how many are done whenever the next one may take time.
   */
  distances(batch: Batch, options: SearchOptions, distances: Int32Array, onSearch: (done: number) => void): void {
    const { upcoming } = this;
    const { limit = Infinity } = options;
    let radius = -1;
    for (let index = 0; index < batch.size; index++) {
      const { table } = this;
      if (table instanceof DenseTable && table.radius !== radius && table.radius <= limit && usesTable(options)) {
        radius = table.radius;
        table.distancesOf(batch, index, distances);
        // What is `OUTSIDE` such a table has `NO_SOLUTION`, and the two are one number.
        if (radius === limit || table.isComplete) return;
      }
      if (radius >= 0 && distances[index] !== OUTSIDE) continue;
      onSearch(index);
      this.upcoming = upcoming + batch.size - index - 1;
      distances[index] = this.distance(batch.at(index), options);
    }
  }

  /** The distance or `NO_SOLUTION`, if the table already knows. */
  lookUp(start: Position, limit: number, turn?: Turn): number | undefined {
    const { table } = this;
    if (!table) return undefined;
    const distance = table.distanceOf(start, turn);
    if (distance !== OUTSIDE) return distance <= limit ? distance : NO_SOLUTION;
    return table.isComplete || table.radius >= limit ? NO_SOLUTION : undefined;
  }

  /** If another amount of memory calls for another form of table, the old one is dropped. */
  planFor({ room }: Budget): TablePlan {
    if (this.planned?.room !== room) {
      const plan = planTable(this.puzzle, room);
      if (plan.Table !== this.planned?.plan.Table) this.table = undefined;
      this.planned = { room, plan };
    }
    return this.planned.plan;
  }

  /** Grows the table until it has this radius or is complete. No question will ask beyond `limit`. */
  growTable(radius: number, budget: Budget, limit = Infinity): DistanceTable {
    const { Table } = this.planFor(budget);
    this.table ??= new Table(this.puzzle);
    const { table } = this;
    this.isGrowing = true;
    try {
      while (table.radius < radius && !table.isComplete) table.grow(budget.spend, table.radius + 1 === limit);
    } finally {
      this.isGrowing = false;
    }
    return table;
  }

  /** Whether one question has cost so much that the table should answer it. */
  isTableCheaperThan(work: number, budget: Budget): boolean {
    if (work < NEGLIGIBLE_PER_SQUARE * this.puzzle.board.size) return false;
    const missing = this.planFor(budget).states - (this.table ? sizeOf(this.table) : 0);
    return work >= SHARE_NEEDED * this.priceOf(missing, budget);
  }

  private rentOrBuy(question: Question, budget: Budget): void {
    this.buyLayers(question, budget);
    this.consultTable(question);
    if (isSettled(question)) return;

    // What earlier work has left of a table that can never be whole must not crowd out the search.
    if (this.table && this.table.bytes > budget.room / 2 && !this.planFor(budget).fits) this.table = undefined;
    const portfolio = new Portfolio(question, budget, budget.room - (this.table?.bytes ?? 0));
    while (!isSettled(question) && !this.isTableCheaperThan(portfolio.work, budget)) portfolio.step();
    this.rent += WORK_PER_QUESTION + portfolio.work;
    this.searches++;
    this.growUntilSettled(question, budget);
  }

  /** Grows the table towards the question by as many layers as the past searches, or the expected ones, pay for. */
  private buyLayers({ start, turn, limit }: Question, budget: Budget): void {
    const { rent, searches, upcoming } = this;
    let savings = Math.max(rent, (searches < MIN_SAMPLE ? LEAST_WORK : rent / searches) * upcoming);
    if (savings < NEGLIGIBLE) return;

    while (this.radius < limit && this.lookUp(start, limit, turn) === undefined) {
      savings -= this.priceOf(this.table?.counts[this.radius] ?? 1, budget);
      if (savings < 0) return;
      this.growTable(this.radius + 1, budget, limit);
      this.rent = this.searches = 0;
    }
  }

  /** The work of expanding so many of the table's states. A table that would not fit is not for sale. */
  private priceOf(expanded: number, budget: Budget): number {
    const { fits, states, workPerState } = this.planFor(budget);
    return fits ? expanded * workPerState + (this.table ? 0 : states * SETUP_WORK_PER_STATE) : Infinity;
  }

  private growUntilSettled(question: Question, budget: Budget): void {
    while (!isSettled(question)) {
      this.consultTable(question);
      if (!isSettled(question)) this.growTable(this.radius + 1, budget);
    }
  }

  private consultTable(question: Question): void {
    const { table } = this;
    if (!table) return;
    const distance = table.distanceOf(question.start, question.turn);
    if (distance !== OUTSIDE) conclude(question, descend(table, question, distance));
    else raise(question, table.isComplete ? Infinity : table.radius + 1);
  }

  private get radius(): number {
    return this.table?.radius ?? 0;
  }
}

function algorithmOf({ algorithm = "auto", heuristic }: Method): Algorithm {
  return algorithm === "auto" && heuristic ? "ida" : algorithm;
}

function usesTable(method: Method): boolean {
  const algorithm = algorithmOf(method);
  return algorithm === "auto" || algorithm === "table";
}

/** A shortest solution from inside the table: always to a position that is one nearer. */
function descend(table: DistanceTable, { puzzle, start, turn }: Question, distance: number): Move[] {
  const cursor = new Cursor(puzzle, start).load(start, turn);
  for (let left = distance - 1; left >= 0; left--) {
    for (const move of cursor.legalMoves()) {
      cursor.play(move);
      if (table.distanceOf(cursor.position, cursor.turn) === left) break;
      cursor.undo();
    }
  }
  return cursor.path;
}
