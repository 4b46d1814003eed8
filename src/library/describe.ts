import { type Cause, describeCause, en } from "../messages/reasons.js";
import { squareName } from "../notation/squares.js";
import { writeBoard } from "../notation/write-board.js";
import type { Board } from "../puzzle/board.js";
import { WHITE } from "../puzzle/position.js";
import type { Problem } from "../puzzle/puzzle.js";
import type { RuleName, Rules, Turn } from "../puzzle/rules.js";
import type { Obstacle } from "../solver/obstacles.js";

/** The board, the goal and any rules, as they were understood. Every result begins with them. */
export interface Understood {
  start: string;
  goal: string;
  rules?: RuleName[];
  /** The side that makes the next counted move, where the rules or the played moves decide that. */
  turn?: Side;
}

type FieldOf<Union> = Union extends unknown ? keyof Union : never;

/** A union whose every field can be read without narrowing first. Where it does not apply, it is `undefined`. */
export type OneOf<Union, Fields extends PropertyKey = FieldOf<Union>> = Union extends unknown
  ? Union & { [Field in Exclude<Fields, keyof Union>]?: undefined }
  : never;

/** A reason in English, and its facts. */
export interface Explanation {
  reason: string;
  cause: Cause;
}

export type Side = "white" | "black";

export function sideOf(turn: Turn): Side {
  return turn === WHITE ? "white" : "black";
}

export function understood({ puzzle: { board, goal, rules }, start, turn }: Problem): Understood {
  return {
    start: writeBoard(board, start),
    goal: writeBoard(board, goal),
    ...namesOf(rules),
    ...(turn ? { turn: sideOf(turn) } : {}),
  };
}

export function namesOf({ names }: Rules): Pick<Understood, "rules"> {
  return names.length > 0 ? { rules: [...names] } : {};
}

export function explain(cause: Cause): Explanation {
  return { reason: describeCause(cause, en), cause };
}

export function explainObstacle(board: Board, obstacle: Obstacle): Explanation {
  if (obstacle.cause === "exhausted") return explain({ code: "exhausted" });
  if (obstacle.cause === "odd-permutation") return explain({ code: "oddPermutation" });
  const squares = obstacle.squares.map((square) => squareName(board, square));
  if (obstacle.cause === "dead-end") return explain({ code: "deadEnd", square: squares[0] });
  return explain({ code: obstacle.cause === "cut-off" ? "cutOff" : "frozen", squares });
}
