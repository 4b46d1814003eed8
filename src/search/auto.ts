import { branchingOf, type Puzzle } from "../puzzle/puzzle.js";
import { bidirectional } from "./bidirectional.js";
import { FlowBound } from "./bounds/flow.js";
import { MisplacedBound } from "./bounds/misplaced.js";
import { IdaStar } from "./ida-star.js";
import type { Finding, Search } from "./search.js";
import type { GrowingTable } from "./table/growing-table.js";
import { lookUp, tableSearch } from "./table-search.js";

/** Rough nanoseconds for each move looked at, on the scale of the table's costs. */
const MISPLACED_MOVE_COST = 15;
export const FLOW_MOVE_COST = 200;
/** The time that the cheap bound gets before the strong one takes over. */
const QUICK_TRY_COST = 200_000;
/** An announced count may be false, so work done is taken to foretell at most this many times as much. */
const MAX_TRUST = 8;
/** A table that can never be finished helps only near the goal, and gets only this share of the memory. */
const PARTIAL_TABLE_SHARE = 1 / 16;

/**
 * The default strategy, for all the questions about one puzzle. It rents before it buys: the table gets its next layer
 * only when searching has cost as much as that layer will. So the total stays within a small factor of the best plan,
 * whether one position follows or a million.
 */
export class Auto {
  /** Time spent on searching that has not yet been matched by work on the table. */
  private credit = 0;
  private spent = 0;
  private asked = 0;
  private readonly branching: number;
  private readonly quickSearch: IdaStar;

  constructor(
    puzzle: Puzzle,
    private readonly table: GrowingTable,
  ) {
    this.branching = branchingOf(puzzle);
    this.quickSearch = new IdaStar(puzzle, new MisplacedBound(puzzle.goal));
  }

  /** `upcoming` is how many more questions are expected. */
  run(search: Search, upcoming: number): Finding {
    this.asked++;
    const settled = this.invest(search, upcoming) && lookUp(this.table.current, search.start, search.limit);
    if (settled) return settled;
    search.proveAtLeast(this.table.current.radius + 1);
    return this.tryQuickly(search) ?? this.searchInEarnest(search);
  }

  /** Grows the table by as many layers as have been earned. Returns whether there were any. */
  private invest({ meter, limit }: Search, upcoming: number): boolean {
    const { table } = this;
    const trust = Math.min(Math.max(upcoming / this.asked, 1), MAX_TRUST);
    this.credit += this.spent * trust;
    this.spent = 0;
    if (this.credit === 0) return false;

    const { radius } = table.current;
    const room = table.costOfRest(meter.room) < Infinity ? meter.room : meter.room * PARTIAL_TABLE_SHARE;
    while (table.current.radius < limit && !table.current.isComplete) {
      const cost = table.costOfLayer(room);
      if (cost > this.credit) break;
      this.credit -= cost;
      table.growLayer(meter);
    }
    return table.current.radius > radius || table.current.isComplete;
  }

  /** Near the table's rim, many cheap nodes beat a few clever ones. */
  private tryQuickly(search: Search): Finding | undefined {
    const { meter } = search;
    const nodeCost = this.branching * MISPLACED_MOVE_COST;
    const before = meter.nodes;
    const options = { table: this.table.current };
    const finding = meter.attempt(QUICK_TRY_COST / nodeCost, () => this.quickSearch.run(search, options));
    this.spent += (meter.nodes - before + 1) * nodeCost;
    return finding;
  }

  private searchInEarnest(search: Search): Finding {
    const { meter, puzzle } = search;
    const nodeCost = this.branching * FLOW_MOVE_COST;
    const tableCost = this.table.costOfRest(meter.room);
    const before = meter.nodes;
    if (tableCost === Infinity && this.table.current.bytes > meter.room * PARTIAL_TABLE_SHARE) this.table.clear();
    const finding = meter.attempt(tableCost / 2 / nodeCost, () => bidirectional(search, "flow"));

    if (tableCost < Infinity) {
      this.spent += (meter.nodes - before) * nodeCost;
      return finding ?? tableSearch(search, this.table);
    }
    // The memory ran out, but not the time. IDA* goes on from the bound proven so far.
    return finding ?? new IdaStar(puzzle, new FlowBound(puzzle.board, puzzle.goal)).run(search, { rememberAfter: 0 });
  }
}
