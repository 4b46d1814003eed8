import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "../../messages/page/play.js";
import { type Arrow, BoardView, CellButtons, type Drag } from "../board/board-view.js";
import { endsOf, gridOf } from "../board/grid.js";
import { useWords } from "../use-words.js";

interface Props {
  board: string;
  legal: readonly string[];
  lastMove: string | undefined;
  arrows: readonly Arrow[];
  misplaced: readonly string[];
  onMove: (move: string) => void;
}

/** A press that strays less than this many squares is a click. */
const DRAG_THRESHOLD = 0.25;

export function PlayBoard({ board, legal, lastMove, arrows, misplaced, onMove }: Props): JSX.Element {
  const say = useWords(words);
  const [selected, setSelected] = useState<string>();
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<Drag>(undefined);
  const held = drag?.square ?? selected;

  const movesFrom = (square: string | undefined): string[] => legal.filter((move) => endsOf(move)[0] === square);
  const moveTo = (square: string): string | undefined => movesFrom(held).find((move) => endsOf(move)[1] === square);
  const movable = legal.map((move) => endsOf(move)[0]);
  const target = movesFrom(held).map((move) => endsOf(move)[1]);
  const last = endsOf(lastMove);

  function letGo(): void {
    press.current = undefined;
    setDrag(undefined);
    setSelected(undefined);
  }
  useLayoutEffect(letGo, [legal]);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): unknown => key === "Escape" && letGo();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  /**
   * One click is enough for a knight with one move. Someone who then clicks its destination too only picks it up, and
   * a second click there never puts it down, so every pair of clicks on a knight and a square makes its move.
   */
  function choose(square: string): void {
    const moves = movesFrom(square);
    const isObvious = moves.length === 1 && (square !== last[1] || square === selected);
    const move = moveTo(square) ?? (isObvious ? moves[0] : undefined);
    if (move) onMove(move);
    else setSelected(moves.length > 0 ? square : undefined);
  }

  function pointOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Drag {
    const [grid, { left, top, width, height }] = [gridOf(board), currentTarget.getBoundingClientRect()];
    const [x, y] = [((clientX - left) / width) * grid.width, ((clientY - top) / height) * grid.height];
    const cell = grid.cells.find(({ row, column }) => row === Math.floor(y) && column === Math.floor(x));
    return { x, y, square: cell?.name ?? "" };
  }

  function grab(event: TargetedPointerEvent<HTMLElement>): void {
    const point = pointOf(event);
    press.current = event.button === 0 && movable.includes(point.square) ? point : undefined;
  }

  function follow(event: TargetedPointerEvent<HTMLElement>): void {
    const { x, y } = pointOf(event);
    const start = press.current;
    if (!start || event.buttons === 0 || (!drag && Math.hypot(x - start.x, y - start.y) < DRAG_THRESHOLD)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ square: start.square, x, y });
  }

  function drop(event: TargetedPointerEvent<HTMLElement>): void {
    press.current = undefined;
    if (!drag) return;
    const { square } = pointOf(event);
    const move = event.type === "pointerup" ? moveTo(square) : undefined;
    setDrag(undefined);
    // A knight that is dropped where it stood was clicked by an unsteady hand.
    setSelected(square === drag.square ? square : undefined);
    if (move) onMove(move);
  }

  return (
    <BoardView board={board} marks={{ last, movable, misplaced, held: [held], target }} arrows={arrows} drag={drag}>
      <div class="touch-layer" onPointerDown={grab} onPointerMove={follow} onPointerUp={drop} onPointerCancel={drop}>
        <CellButtons
          board={board}
          label={say.board}
          chosen={held}
          onChoose={({ name }) => choose(name)}
          notesOf={(square) => [
            movable.includes(square) && say.canMove,
            target.includes(square) && say.canLand,
            misplaced.includes(square) && say.misplaced,
          ]}
        />
      </div>
    </BoardView>
  );
}
