import { countMisplaced } from "../heuristics/misplaced.js";
import { type JudgeFormat, writeJudgeAnswers, writeJudgeInput } from "../notation/judge-format.js";
import { EMPTY, exchangeKinds } from "../puzzle/position.js";
import { hasKnightsOf, type Puzzle } from "../puzzle/puzzle.js";
import { type Case, Sampler, times } from "./sampler.js";

/** What a judge asks: for each board of a puzzle with two kinds, the fewest moves if they are at most `limit`. */
export interface JudgeProblem {
  readonly puzzle: Puzzle;
  readonly format: JudgeFormat;
  readonly limit: number;
  /** Where it was published, unless it is a teacher's own. */
  readonly origin?: { readonly title: string; readonly source: string };
}

/** What a judge allows a program for one file. */
export interface JudgeLimits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Those of the published problems. */
export const JUDGE_LIMITS: JudgeLimits = { seconds: 1, megabytes: 256 };

/** One input file that obeys the statement, and what an ICPC package says of it. */
type TestFile = [description: string, cases: Case[]];

export const CORE_FILES = 20;

/** The test files for one problem. `stress` runs them all, and `pack` ships the core. */
export class Suite {
  readonly sampler: Sampler;
  readonly solved: Case;
  /** The greatest distance that is ever an answer: the limit, unless no position is that far. */
  readonly edge: number;
  private drawn?: Case[][];

  constructor(
    readonly problem: JudgeProblem,
    seed: number,
  ) {
    this.sampler = new Sampler(problem.puzzle, seed);
    this.solved = { position: problem.puzzle.goal, distance: 0 };
    this.edge = this.sampler.reach(problem.limit);
  }

  input(cases: readonly Case[]): string {
    const positions = cases.map(({ position }) => position);
    return writeJudgeInput(positions, this.problem.format, this.problem.puzzle);
  }

  answers(cases: readonly Case[]): string {
    const distances = cases.map(({ distance }) => distance);
    return writeJudgeAnswers(distances, this.problem.format, this.problem.limit);
  }

  /** A board at the distance, or a far one if there is none. */
  at(distance: number): Case {
    return this.sampler.reach(distance) < distance ? this.far() : this.sampler.at(Math.max(distance, 0));
  }

  /** A board that any search solves in no time. */
  near(): Case {
    return this.at(this.sampler.between(1, Math.max(this.edge - 4, 1)));
  }

  far(): Case {
    return this.sampler.beyond(this.edge + 2);
  }

  /** As many of the boards one move away as a file may hold. */
  oneAway(): Case[] {
    return this.sampler.allAt(1).slice(0, this.problem.format.maxBoards);
  }

  /** A near board in which the square is empty, if the limit allows one. */
  withEmptyAt(square: number): Case {
    for (let distance = Math.min(6, this.edge); distance > 0; distance--) {
      const fitting = this.sampler.allAt(distance).filter(({ position }) => position[square] === EMPTY);
      if (fitting.length > 0) return this.sampler.shuffled(fitting)[0];
    }
    return this.near();
  }

  /** The core and the extras, drawn once. */
  edgeCases(): Case[][] {
    this.drawn ??= [...this.core().map(([, cases]) => cases), ...this.extras()];
    return this.drawn;
  }

  /** `CORE_FILES` files from easy to hard, which between them catch every mistake that we know of. */
  core(): TestFile[] {
    const { edge, solved } = this;
    const { format, puzzle } = this.problem;
    const { maxBoards } = format;
    const full = (make: (index: number) => Case): Case[] => times(maxBoards, make);
    const repeated = this.at(Math.min(6, edge));
    const atLimit = this.withEachEmptySquare(edge, 3 * maxBoards);
    return [
      ["the solved board", [solved]],
      ["every board one move away", this.oneAway()],
      ["one board, again and again", full(() => repeated)],
      ["rising distances", full((i) => this.at(i))],
      ["falling distances, down to the solved board", full((i) => this.at(maxBoards - 1 - i))],
      [
        "near boards, the file beginning and ending with the empty square",
        [this.withEmptyAt(0), ...times(maxBoards - 5, () => this.near()), this.withEmptyAt(puzzle.board.size - 1)],
      ],
      ["one far board", [this.far()]],
      ["far and near boards in turn", full((i) => (i % 2 === 0 ? this.far() : this.near()))],
      [
        "near, far and solved boards in turn",
        full((i) => [this.near(), i === 1 ? this.inverted() : this.far(), solved][i % 3]),
      ],
      ["one board at the limit", [this.at(edge)]],
      ["one board just past the limit", [this.at(edge + 1)]],
      ["distances up to two past the limit", full((i) => this.at(edge + 3 - maxBoards + i))],
      ["boards just within the limit", this.withEachEmptySquare(edge - 1, maxBoards)],
      ["boards at the limit with the most misplaced knights", this.byMisplaced(edge).slice(-maxBoards)],
      ...times(
        3,
        (i): TestFile => [
          "boards at the limit, the empty square everywhere",
          atLimit.slice(i * maxBoards, (i + 1) * maxBoards),
        ],
      ),
      ["boards on both sides of the limit", full((i) => this.at(edge + [1, 0, 2, -1][i % 4]))],
      ...this.slowest(),
    ];
  }

  /** The two files that take a search longest. */
  slowest(): TestFile[] {
    const { edge } = this;
    return [
      // These are the slowest boards for IDA*. A file full of them would fail right programs on time.
      ["boards with the fewest misplaced knights", [edge, edge + 2].map((distance) => this.byMisplaced(distance)[0])],
      ["boards just past the limit", times(this.problem.format.maxBoards, (i) => this.at(edge + 1 + (i % 2)))],
    ];
  }

  /** Cheap files for rarer mistakes. */
  private extras(): Case[][] {
    const { sampler, edge, solved } = this;
    const inSevens = (cases: Case[]): Case[][] =>
      times(Math.min(2, Math.ceil(cases.length / 7)), (i) => cases.slice(7 * i, 7 * i + 7));
    const far = this.far();
    return [
      ...inSevens(sampler.allAt(sampler.reach(2))),
      // Every number of boards.
      ...times(this.problem.format.maxBoards, (i) => times(i + 1, () => this.near())),
      ...[7, 8].flatMap((distance) => inSevens(this.withEachEmptySquare(Math.min(distance, edge), 14))),
      [far, far, solved, solved, far],
    ];
  }

  random(): Case[] {
    const { sampler, edge } = this;
    const { maxBoards } = this.problem.format;
    const draw = (): Case => {
      const distance = Math.max(sampler.between(0, edge + 3), sampler.between(0, edge));
      return distance > edge + 2 ? this.far() : this.at(distance);
    };
    return times(Math.min(maxBoards, sampler.between(1, 2 * maxBoards)), draw);
  }

  /** The goal with the kinds exchanged, where every knight is misplaced. */
  private inverted(): Case {
    const { puzzle } = this.problem;
    const position = exchangeKinds(puzzle.goal, puzzle.kinds[0], puzzle.kinds[1]);
    if (!hasKnightsOf(puzzle, position)) return this.far();
    return { position, distance: this.sampler.distanceOf(position, this.edge + 2) };
  }

  /** Boards at one distance, whose first empty square takes in turn every square that the distance allows. */
  private withEachEmptySquare(distance: number, count: number): Case[] {
    const bySquare: Case[][] = times(this.problem.puzzle.board.size, () => []);
    for (const each of this.sampler.manyAt(distance)) bySquare[each.position.indexOf(EMPTY)].push(each);
    const groups = this.sampler.shuffled(bySquare.filter((group) => group.length > 0));
    return times(count, (i) => {
      const group = groups[i % groups.length];
      return group[Math.floor(i / groups.length) % group.length];
    });
  }

  /** Boards at one distance, from the fewest misplaced knights to the most. */
  byMisplaced(distance: number): Case[] {
    return this.sampler
      .manyAt(this.sampler.reach(distance))
      .map((each) => ({ each, misplaced: countMisplaced(each.position, this.solved.position) }))
      .sort((a, b) => a.misplaced - b.misplaced)
      .map(({ each }) => each);
  }
}
