import { MAKERS, sharpestFlowFor } from "../heuristics/heuristics.js";
import { hasSmallKinds, Patterns, patternBytes } from "../heuristics/patterns.js";
import { branchingOf, type Puzzle } from "../puzzle/puzzle.js";
import { MAX_THRESHOLD } from "../search/ida-star.js";
import { RestartingIda } from "../search/restarting-ida.js";
import type { Observer } from "../search/state-space.js";
import { searchBeam } from "./beams.js";
import type { Budget } from "./budget.js";
import { orderedSpace, PatternSpace } from "./ordered-spaces.js";
import type { PuzzleSpace } from "./puzzle-space.js";
import { conclude, observerOf, type Question, raise } from "./question.js";
import { searchBothWays } from "./textbook.js";
import { improveByWindows } from "./windows.js";

/** IDA* settles most questions alone, so the others start as if they had done this much work. */
const HANDICAP = { patterns: 2000, bothWays: 1000, shortening: 200_000 };
/** While the heuristic has proved at most so many moves too low, IDA* is quickest. Past that, both ends are better. */
const SMALL_ERROR = 4;
/** The shares of the memory. */
const ROOM = { ida: 0.25, bothWays: 0.6, beams: 0.15, databases: 0.4 };
const NODES_PER_TURN = 32;
/** An attempt of IDA* gets so many nodes, and this share of all that went before. */
const NODES_PER_ATTEMPT = 200;
const SHARE_PER_ATTEMPT = 0.02;
const FIRST_BEAM_WIDTH = 4;
const DATABASE_BYTES_PER_NODE = 100;

/** The work of one node of IDA*, counted in moves that are tried under the flow heuristic. */
export function workPerNode(puzzle: Puzzle, heuristic = sharpestFlowFor(puzzle)): number {
  return 1 + branchingOf(puzzle) * (puzzle.rules.plays ? 0.5 : heuristic === "charge" ? puzzle.board.size / 4 : 1);
}

/** A search that pauses now and then, and what it costs and deserves. */
interface Member {
  readonly turns: Generator<void>;
  readonly workPerNode: number;
  /** Its work so far. */
  spent: number;
  share(): number;
}

export class Portfolio {
  /** All the work so far. */
  work = 0;

  private readonly members: Member[];
  private readonly observer: Observer;

  constructor(
    private readonly question: Question,
    private readonly budget: Budget,
    private readonly room: number,
    keeps: "every" | "some" = "some",
  ) {
    const { puzzle, bounds } = question;
    this.observer = observerOf(question, budget);
    const space = orderedSpace(question, keeps);
    raise(question, space.h(question.limit));
    const estimate = bounds.lower;
    const idaWork = workPerNode(puzzle);
    const usesPatterns = hasSmallKinds(puzzle) && !puzzle.rules.plays;
    const isFarOut = (): boolean => bounds.lower - estimate > (puzzle.rules.plays ? 1 : SMALL_ERROR);

    const member = (turns: Generator<void>, workPerNode: number, spent: number, share: () => number): Member => ({
      turns,
      workPerNode,
      spent,
      share,
    });
    const flowWork = workPerNode(puzzle, "flow");
    this.members = [
      member(this.deepen(space), idaWork, 0, () => 1),
      member(
        this.bothWays(usesPatterns ? ROOM.bothWays - ROOM.databases : ROOM.bothWays),
        2 * flowWork,
        HANDICAP.bothWays,
        () => (isFarOut() ? (usesPatterns ? 0.5 : 8) : 0.02),
      ),
      member(this.shorten(), idaWork, HANDICAP.shortening, () => (bounds.upper - bounds.lower > SMALL_ERROR ? 4 : 1)),
    ];
    if (usesPatterns)
      this.members.push(
        member(this.deepenWithPatterns(), flowWork / 4, HANDICAP.patterns, () => (bounds.lower > estimate ? 16 : 0.25)),
      );
  }

  /** The member that has had least for its share goes next. One that has ended gets no more turns. */
  step(): void {
    const { budget } = this;
    const next = this.members.reduce((a, b) => (b.spent / b.share() < a.spent / a.share() ? b : a));
    const before = budget.nodes;
    const { done } = next.turns.next();
    const work = (1 + budget.nodes - before) * next.workPerNode;
    this.work += work;
    next.spent += done ? Infinity : work;
  }

  /** Attempts of IDA*, with the lower bound as the threshold, until they have taken `most` nodes. */
  private *deepen(space: PuzzleSpace, most = Infinity): Generator<void> {
    const { question, budget } = this;
    const ida = new RestartingIda(space, ROOM.ida * this.room, this.observer);
    for (let nodes = 0; nodes < most; yield) {
      const threshold = question.bounds.lower;
      if (threshold > MAX_THRESHOLD) throw budget.stopped("memory");
      const before = budget.nodes;
      // With a full table a restart forgets, so then the attempts double.
      const attempt = ida.attempt(threshold, NODES_PER_ATTEMPT + nodes * (ida.isFull ? 1 : SHARE_PER_ATTEMPT));
      nodes += budget.nodes - before;
      if (attempt === "failed") raise(question, threshold + 1);
      else if (attempt !== "abandoned") conclude(question, attempt);
    }
  }

  /** Larger databases are bought whenever searching with the present ones has cost about as much. */
  private *deepenWithPatterns(): Generator<void> {
    const { question, budget } = this;
    for (let knights = 2; ; knights += 1) {
      const space = new PatternSpace(question, (puzzle, ends) => new Patterns(puzzle, ends, knights, budget.spend));
      const price = patternBytes(question.puzzle, knights + 1);
      yield* this.deepen(space, price <= ROOM.databases * this.room ? price / DATABASE_BYTES_PER_NODE : Infinity);
    }
  }

  private *bothWays(shareOfRoom: number): Generator<void> {
    const { question } = this;
    const heuristic = MAKERS[question.puzzle.rules.plays ? "misplaced" : "flow"];
    yield* this.withinRoom(shareOfRoom, function* (observer) {
      conclude(question, yield* searchBothWays(question, heuristic, observer));
    });
  }

  /** Beams of doubling width find a solution. Windows then shorten it, or under other rules wider beams do. */
  private *shorten(): Generator<void> {
    const { question } = this;
    const { puzzle, bounds } = question;
    yield* this.withinRoom(ROOM.beams, function* (observer) {
      for (let width = FIRST_BEAM_WIDTH; !bounds.best || !puzzle.rules.isStandard; width *= 2) {
        const solution = yield* searchBeam(question, width, observer);
        if (solution) observer.onSolution?.(solution);
        yield;
      }
    });
    if (bounds.best && puzzle.rules.isStandard) yield* improveByWindows(question, bounds.best, this.observer);
  }

  /** Runs a search that pauses after each node, a few nodes a turn, and drops it when its memory is full. */
  private *withinRoom(shareOfRoom: number, begin: (observer: Observer) => Generator<void>): Generator<void> {
    let isFull = false;
    const steps = begin({
      ...this.observer,
      onExpand: (bytes) => {
        isFull = bytes > shareOfRoom * this.room;
        this.budget.spend(1);
      },
    });
    for (let node = 1; !isFull && !steps.next().done; node++) if (node % NODES_PER_TURN === 0) yield;
  }
}
