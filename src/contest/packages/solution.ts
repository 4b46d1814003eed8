/** How hard a problem is: for the model solution that `pack` ships, and for a plain breadth-first search. */

import { countMisplaced } from "../../heuristics/misplaced.js";
import type { PlainSearch, TooHard } from "../../messages/contest.js";
import { tryReading } from "../../notation/faults.js";
import { NO_SQUARE, type Square } from "../../puzzle/board.js";
import { EMPTY, type Position } from "../../puzzle/position.js";
import { branchingOf, createPuzzle, parityOf, roundUpToParity } from "../../puzzle/puzzle.js";
import { SparseTable } from "../../table/sparse-table.js";
import { nextLayerSize, sizeOf } from "../../table/table.js";
import { Sampler, times } from "../sampler.js";
import { JUDGE_LIMITS, type JudgeLimits, type JudgeProblem, Suite } from "../suite.js";
import bfs from "./bfs.cpp?raw";
import ida from "./ida.cpp?raw";
import { factsOf } from "./statements.js";

export interface Solution {
  readonly file: string;
  readonly source: string;
}

/** For each second that the judge allows: the jumps that IDA* may try for one file, about a tenth of a second's worth. */
const IDA_STAR_TRIES = 20e6;
/** Likewise the moves of the searches that meet, from the goal and again from all the boards: a fifth of a second's worth. */
const MEETING_MOVES = 600_000;
/** Likewise the positions that one plain breadth-first search keeps. */
const PLAIN_POSITIONS = 1e6;
/** The memory that such a second's worth of positions needs. */
const MEGABYTES_PER_SECOND = 64;
/** More work than this many seconds' worth would take too long to count. */
const MAX_COUNTED_SECONDS = 4;
const SAMPLE_BOARDS = 6;

/**
 * A C++ solution that answers the problem's files in a fraction of the judge's time, or else the greatest limit that has
 * one. Its work is counted, not timed, so the outcome is the same on every machine and for every seed.
 */
export function shippedSolution(problem: JudgeProblem, limits = JUDGE_LIMITS): Solution | TooHard {
  const byIdaStar = idaStarReach(problem, IDA_STAR_TRIES * Math.min(limits.seconds, MAX_COUNTED_SECONDS));
  if (byIdaStar >= problem.limit) {
    const { board, goal } = problem.puzzle;
    const { width, height } = board;
    const HOME_CELL = board.squareOfCell.indexOf(goal.indexOf(EMPTY));
    const HOME = 2 * HOME_CELL + 1 === width * height ? "CENTRE" : "HOME";
    const COLOURS_APART = width % 2 === 1 ? `gap - ${HOME}` : `gap / ${width} + gap - ${HOME} / ${width} - ${HOME}`;
    return { file: "ida.cpp", source: expand(ida, problem, { HOME, HOME_CELL, COLOURS_APART }) };
  }
  const { fromGoal, fromBoard } = meetingReach(problem, MEETING_MOVES * secondsOfStoring(limits));
  if (fromGoal + fromBoard < problem.limit) {
    const lacksMemory = secondsOfStoring(limits) < Math.min(limits.seconds, MAX_COUNTED_SECONDS);
    return { ...limits, lacksMemory, bestLimit: Math.max(byIdaStar, fromGoal + fromBoard) };
  }
  const depths = { GOAL_DEPTH: fromGoal, BOARD_DEPTH: fromBoard === Infinity ? 0 : problem.limit - fromGoal };
  return { file: "bfs.cpp", source: expand(bfs, problem, depths) };
}

/**
 * If one breadth-first search from the goal answers every board within the judge's limits: the positions that it keeps,
 * and the least limit at which it would keep too many, unless there is none or the model solution does not reach it.
 */
export function plainSearchOf(problem: JudgeProblem, limits: JudgeLimits): PlainSearch | undefined {
  const most = Math.round(PLAIN_POSITIONS * secondsOfStoring(limits));
  const table = new SparseTable(problem.puzzle);
  // A layer that is foretold to be twice too large is too large.
  while (!table.isComplete && sizeOf(table) <= most && nextLayerSize(table.counts) <= 2 * most) table.grow();
  const hardFrom = sizeOf(table) > most ? table.radius : table.isComplete ? Infinity : table.radius + 1;
  if (problem.limit >= hardFrom) return undefined;

  const positions = table.counts.slice(0, problem.limit + 1).reduce((sum, count) => sum + count);
  if (hardFrom === Infinity) return { positions, most, all: sizeOf(table) };
  // Boards that far may take too long to find.
  const harder = tryReading(() => shippedSolution({ ...problem, limit: hardFrom }, limits));
  return { positions, most, betterLimit: "source" in harder ? hardFrom : undefined };
}

function secondsOfStoring({ seconds, megabytes }: JudgeLimits): number {
  return Math.min(seconds, megabytes / MEGABYTES_PER_SECOND, MAX_COUNTED_SECONDS);
}

/** The source without its opening block of macros, and with the problem's values in their place. */
function expand(source: string, problem: JudgeProblem, more: Record<string, string | number>): string {
  const { rows, columns, goal, hasHoles, unsolvable, emptySquare } = factsOf(problem);
  const values: Record<string, string | number | undefined> = {
    MOST_MOVES: problem.limit,
    GOAL_ROWS: `"${goal.replaceAll(emptySquare, "*").trimEnd().replaceAll("\n", '" "')}"`,
    CELLS: rows * columns,
    WIDTH: columns,
    IS_JUMP: `rows * rows + columns * columns == 5${hasHoles ? " && GOAL[from] != '#'" : ""}`,
    EMPTY_SQUARE: `'${emptySquare}'`,
    SOLVABLE: `"${problem.format.answer(0, problem.limit).replace("0", "%d")}\\n"`,
    UNSOLVABLE: `"${unsolvable}"`,
    ...more,
  };
  // Git may have checked the file out with Windows' line ends.
  const body = source.replaceAll("\r", "").replace(/^.*?\n\n/s, "");
  return body.replace(/\b[A-Z_]+\b/g, (name) => `${values[name] ?? name}`);
}

/** The greatest limit, up to the problem's, under which the solution is quick on the slowest kinds of board. */
function idaStarReach(problem: JudgeProblem, mostTries: number): number {
  if (problem.puzzle.counts[EMPTY] !== 1) return 0;
  for (let limit = 1; limit <= problem.limit; limit++) {
    const lower = { ...problem, limit };
    const slowest = new Suite(lower, 0).slowest().flatMap(([, cases]) => cases.map(({ position }) => position));
    if (!isQuickOn(slowest, lower, mostTries)) return limit - 1;
  }
  return problem.limit;
}

/** Takes the solution's steps, only to count them. */
function isQuickOn(starts: readonly Position[], { puzzle, limit }: JudgeProblem, mostTries: number): boolean {
  const { goal, board } = puzzle;
  let tries = 0;
  function ends(position: Position, gap: Square, lastGap: Square, movesLeft: number, spare: number): boolean {
    if (movesLeft === spare || tries > mostTries) return true;
    for (const square of board.jumps[gap]) {
      tries++;
      const knight = position[square];
      const stillSpare = spare - Number(knight === goal[square]) - Number(knight !== goal[gap]);
      if (stillSpare < 0 || square === lastGap) continue;
      position[gap] = knight;
      if (ends(position, square, gap, movesLeft - 1, stillSpare)) return true;
      position[square] = knight;
    }
    return false;
  }

  for (const start of starts) {
    const misplaced = countMisplaced(start, goal);
    let moves = roundUpToParity(misplaced, parityOf(puzzle, start));
    while (moves <= limit && !ends(start.slice(), start.indexOf(EMPTY), NO_SQUARE, moves, moves - misplaced))
      moves += 2;
  }
  return tries <= mostTries;
}

/** How deep the two searches may go. `fromBoard` is `Infinity` if the one from the goal finds every position. */
function meetingReach(problem: JudgeProblem, mostMoves: number): { fromGoal: number; fromBoard: number } {
  const { puzzle, format, limit } = problem;
  const searchFrom = (start: Position, moves: number): SparseTable => {
    const table = new SparseTable(createPuzzle(puzzle.board, start));
    const positions = moves / branchingOf(puzzle);
    while (table.radius < limit && !table.isComplete && sizeOf(table) <= positions) table.grow();
    return table;
  };
  const { radius: fromGoal, isComplete } = searchFrom(puzzle.goal, mostMoves);
  if (isComplete || fromGoal === limit) return { fromGoal, fromBoard: Infinity };

  const sampler = new Sampler(puzzle, 0);
  const tables = times(SAMPLE_BOARDS, () =>
    searchFrom(Uint8Array.from(sampler.shuffled([...puzzle.goal])), mostMoves / format.maxBoards),
  );
  const radii = tables.map((table) => (table.isComplete ? limit : table.radius));
  return { fromGoal, fromBoard: Math.min(fromGoal, ...radii) };
}
