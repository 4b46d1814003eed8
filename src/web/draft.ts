import type { Diagram } from "../notation/read-board.js";
import { writeBoard } from "../notation/write-board.js";
import { createBoard } from "../puzzle/board.js";
import { kindOf } from "../puzzle/position.js";
import type { Problem } from "../puzzle/puzzle.js";

export const SIDES = ["start", "goal"] as const;
export type Side = (typeof SIDES)[number];

/** A puzzle being edited: rows of letters, dots and hashes. It need not be valid, but both sides have the same shape. */
export type Draft = Readonly<Record<Side, readonly string[]>>;

export function draftOf({ puzzle: { board, goal }, start }: Problem): Draft {
  const [startRows, goalRows] = [start, goal].map((position) => writeBoard(board, position).split("/").filter(Boolean));
  return { start: startRows, goal: goalRows };
}

export function textOf(rows: readonly string[]): string {
  return `${rows.join("/")}/`;
}

export function diagramOf(rows: readonly string[]): Diagram {
  const cells = [...rows.join("")];
  const holes = [...cells.keys()].filter((cell) => cells[cell] === "#");
  return {
    board: createBoard(rows[0].length, rows.length, holes),
    position: Uint8Array.from(
      cells.filter((cell) => cell !== "#"),
      kindOf,
    ),
  };
}

export function resize(draft: Draft, width: number, height: number): Draft {
  return mapSides(draft, (rows) =>
    Array.from({ length: height }, (_, row) => (rows[row] ?? "").slice(0, width).padEnd(width, ".")),
  );
}

/** A hole that is made or filled on one side is made or filled on the other. */
export function paint(draft: Draft, side: Side, cell: number, brush: string): Draft {
  const width = draft.start[0].length;
  const [row, column] = [Math.floor(cell / width), cell % width];
  return mapSides(draft, (rows, each) => {
    const old = rows[row][column];
    const painted = each === side || brush === "#" ? brush : old === "#" ? "." : old;
    return rows.with(row, rows[row].slice(0, column) + painted + rows[row].slice(column + 1));
  });
}

function mapSides(draft: Draft, change: (rows: readonly string[], side: Side) => readonly string[]): Draft {
  return { start: change(draft.start, "start"), goal: change(draft.goal, "goal") };
}
