import { InputError, tryReading } from "../notation/faults.js";
import { moveNamed, readMoves, writeMove } from "../notation/moves.js";
import { readProblem } from "../notation/problem.js";
import { writeBoard } from "../notation/write-board.js";
import { afterMove, type Move, whyIllegal } from "../puzzle/move.js";
import type { Game } from "./game.js";

// Links are kept for ever, so every later release must read this version.
const VERSION = "1";
const MAX_LENGTH = 100_000;

/** The part of the address after the `#`. The version comes last, so that a link that is cut short never passes for whole. */
export function writeAddress({ puzzle: { board, goal }, start, moves, played }: Game): string {
  const [startText, goalText] = [start, goal].map((position) => writeBoard(board, position).replaceAll("#", "%23"));
  const line = moves.map((move) => writeMove(board, move)).join(",");
  return `start=${startText}&goal=${goalText}&moves=${line}&played=${played}&v=${VERSION}`;
}

/** The game in an address, or `undefined` if it is damaged. */
export function readAddress(fragment: string): Game | undefined {
  const fields = new URLSearchParams(fragment.slice(0, MAX_LENGTH));
  const [start, goal, line, played] = ["start", "goal", "moves", "played"].map((name) => fields.get(name));
  if (fields.get("v") !== VERSION || start === null || goal === null || line === null || !/^\d+$/.test(played ?? ""))
    return undefined;

  const problem = tryReading(() => readProblem(start, { goal }));
  const written = tryReading(() => readMoves(line));
  if (problem instanceof InputError || written instanceof InputError || Number(played) > written.length)
    return undefined;

  const { board } = problem.puzzle;
  const moves: Move[] = [];
  let position = problem.start;
  for (const names of written) {
    const move = moveNamed(board, names);
    if (move === undefined || whyIllegal(board, position, move)) return undefined;
    moves.push(move);
    position = afterMove(position, move);
  }
  return { ...problem, moves, played: Number(played) };
}
