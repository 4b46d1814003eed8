import { MAKERS, sharpestFlowFor, usualFor } from "../heuristics/heuristics.js";
import { bytesOfPatterns, hasSmallKinds, Patterns } from "../heuristics/patterns/patterns.js";
import { branchingOf, type Puzzle } from "../puzzle/puzzle.js";
import { MAX_THRESHOLD } from "../search/ida-star.js";
import { RestartingIda } from "../search/restarting-ida.js";
import type { Observer } from "../search/state-space.js";
import { searchBeam } from "./beams.js";
import type { Budget } from "./budget.js";
import { orderedSpace, PatternSpace, StubbornSpace } from "./ordered-spaces.js";
import type { PuzzleSpace } from "./puzzle-space.js";
import { conclude, observerOf, type Question, raise } from "./question.js";
import { searchBothWays } from "./textbook.js";
import { improveByWindows } from "./windows.js";

/** A heuristic that is at most so many moves too low is good enough for IDA*. */
const SMALL_ERROR = 4;
/** The shares of the work, where IDA* with a flow has 1. */
const SHARE = { idle: 0.02, trying: 0.25, helping: 2, shortening: 4, bothWays: 8, patterns: 32 };
/** IDA* settles most questions alone, so the others start as if they had done this much work. */
const HANDICAP = { patterns: 500, bothWays: 1000, shortening: 200_000 };
/** The shares of the memory. Pattern databases and their IDA* take theirs from the search from both ends. */
const ROOM = { ida: 0.2, databases: 0.25, bothWays: 0.65, beams: 0.15 };
const NODES_PER_TURN = 32;
/** An attempt of IDA* gets so many nodes, and this share of all that went before. */
const NODES_PER_ATTEMPT = 200;
const SHARE_PER_ATTEMPT = 0.02;
const FIRST_BEAM_WIDTH = 4;
/** So many bytes of a pattern database are built in the time of one node. */
const DATABASE_BYTES_PER_NODE = 500;

/** The work of one node of IDA*, counted in moves that are tried under the flow heuristic. */
export function workPerNode(puzzle: Puzzle, heuristic = sharpestFlowFor(puzzle)): number {
  return 1 + branchingOf(puzzle) * (puzzle.rules.plays ? 0.5 : heuristic === "charge" ? puzzle.board.size / 4 : 1);
}

/** A search that pauses now and then. */
interface Member {
  readonly turns: Generator<void>;
  readonly workPerNode: number;
  /** Its work so far. */
  spent: number;
  /** How much of the work it deserves, by what the bounds have shown. */
  share(): number;
}

/**
 * Several searches take turns on one question, and share its bounds (Huberman, Lukose and Hogg 1997, "An economics
 * approach to hard computational problems"). Turns are dealt by work and not by time, so every machine finds the same.
 */
export class Portfolio {
  /** All the work so far. */
  work = 0;

  private readonly members: Member[];
  private readonly observer: Observer;
  /** The flow's estimate of the start, and by how much the pattern databases are above it. */
  private readonly estimate: number;
  private gain = 0;

  constructor(
    private readonly question: Question,
    private readonly budget: Budget,
    private readonly room: number,
    keeps: "every" | "some" = "some",
  ) {
    const { puzzle, bounds } = question;
    const space = orderedSpace(question, keeps);
    raise(question, space.h(question.limit));
    this.estimate = bounds.lower;
    this.observer = observerOf(question, budget);
    // Finding a stubborn set takes a look at every square.
    const nodeWork = workPerNode(puzzle) + (space instanceof StubbornSpace && !space.isNear ? puzzle.board.size : 0);
    const flowWork = workPerNode(puzzle, "flow");
    const usesPatterns = hasSmallKinds(puzzle) && !puzzle.rules.plays;

    this.members = [
      { turns: this.deepen(space), workPerNode: nodeWork, spent: 0, share: () => 1 },
      {
        turns: this.meetInTheMiddle(ROOM.bothWays - (usesPatterns ? ROOM.databases + ROOM.ida : 0)),
        workPerNode: 2 * flowWork,
        spent: HANDICAP.bothWays,
        share: () => (this.isFarOut() ? SHARE.bothWays : SHARE.idle),
      },
      {
        turns: this.shorten(),
        // A beam's node ranks every child.
        get workPerNode(): number {
          return nodeWork + (bounds.best && puzzle.rules.isStandard ? 0 : 14 * flowWork);
        },
        spent: HANDICAP.shortening,
        share: () => Math.min((bounds.upper - bounds.lower) ** 2 / 8, SHARE.shortening),
      },
      {
        turns: this.deepenWithPatterns(),
        workPerNode: flowWork / 8,
        spent: usesPatterns ? HANDICAP.patterns : Infinity,
        share: () => {
          if (this.gain >= SMALL_ERROR && !this.isFarOut()) return SHARE.patterns;
          return this.gain > 0 && !this.isFarOut() ? SHARE.helping : SHARE.trying;
        },
      },
    ];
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

  /** Whether the distance has proved to be well above every estimate. */
  private isFarOut(): boolean {
    const { puzzle, bounds } = this.question;
    return bounds.lower - this.estimate - this.gain > (puzzle.rules.plays ? 1 : SMALL_ERROR);
  }

  /** Raises the lower bound: attempts of IDA* with that as the threshold, until they have taken `most` nodes. */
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

  /** The same with pattern databases. Larger ones are bought once searching with these has cost as much. */
  private *deepenWithPatterns(): Generator<void> {
    const { question, budget } = this;
    for (let knights = 2; ; knights++) {
      const space = new PatternSpace(question, (puzzle, ends) => new Patterns(puzzle, ends, knights, budget.spend));
      raise(question, space.h(Infinity));
      this.gain = space.h(Infinity) - this.estimate;
      yield;
      const bytes = bytesOfPatterns(question.puzzle, knights + 1);
      yield* this.deepen(space, bytes <= ROOM.databases * this.room ? bytes / DATABASE_BYTES_PER_NODE : Infinity);
    }
  }

  /** Takes over where the heuristic is poor. */
  private meetInTheMiddle(shareOfRoom: number): Generator<void> {
    const { question } = this;
    const heuristic = MAKERS[usualFor(question.puzzle, true)];
    return this.withinRoom(shareOfRoom, function* (observer) {
      conclude(question, yield* searchBothWays(question, heuristic, observer));
    });
  }

  /** Lowers the upper bound. Beams of doubling width find a solution, and where the rules allow, windows go on from it. */
  private *shorten(): Generator<void> {
    const { question } = this;
    const { puzzle, bounds } = question;
    yield* this.withinRoom(ROOM.beams, function* (observer) {
      for (let width = FIRST_BEAM_WIDTH; !(bounds.best && puzzle.rules.isStandard); width *= 2) {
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
