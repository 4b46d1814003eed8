import type { JSX } from "preact";
import { writeBoard } from "../../notation/write-board.js";
import type { Board } from "../../puzzle/board.js";
import type { Position } from "../../puzzle/position.js";
import { useText } from "../text/use-text.js";
import { BoardView } from "./board-view.js";

/** A small board. With a label, a screen reader reads it out row by row; without one it is an ornament. */
export function Thumbnail({
  board,
  position,
  label,
}: {
  board: Board;
  position: Position;
  label?: string;
}): JSX.Element {
  const text = useText();
  const rows = writeBoard(board, position)
    .split("/")
    .map((row) => [...row].map(text.cell).join(", "));
  return (
    <div class="thumbnail" role="img" aria-label={`${label}: ${rows.join("; ")}`} aria-hidden={!label}>
      <BoardView board={board} position={position} isSmall />
    </div>
  );
}
