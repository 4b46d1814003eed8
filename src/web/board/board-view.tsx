import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import * as words from "../../messages/page/common.js";
import { useWords } from "../use-words.js";
import { type Arrow, Arrows } from "./arrows.js";
import { type Cell, gridOf, isKnight, rowsOf } from "./grid.js";
import { Knight } from "./knight.js";

/** A knight that follows the pointer. The coordinates count squares from the top left corner. */
export interface Drag {
  square: string;
  x: number;
  y: number;
}

interface Props {
  board: string;
  /** The squares that have each mark. A mark is a class name. */
  marks?: Readonly<Record<string, readonly (string | undefined)[]>>;
  arrows?: readonly Arrow[];
  drag?: Drag;
  /** What takes the input, on top of the picture. */
  children?: ComponentChildren;
}

/** The picture of a board. A knight slides wherever it differs from the board shown before. */
export function BoardView({ board, marks = {}, arrows = [], drag, children }: Props): JSX.Element {
  const { width, height, cells } = gridOf(board);
  const knights = useKnights(cells);
  return (
    <div class="board" style={{ "--columns": width, "--rows": height }}>
      <div class="cells" aria-hidden="true">
        {cells.map(({ name, letter, row, column }) => {
          const shade = letter === "#" ? "hole" : (height - row + column) % 2 ? "dark" : "light";
          const marked = Object.keys(marks).filter((mark) => marks[mark].includes(name));
          return (
            <div
              key={name}
              class={`cell ${shade} ${marked.join(" ")}`}
              data-rank={column === 0 ? height - row : undefined}
              data-file={row === height - 1 ? name.slice(0, -1) : undefined}
            />
          );
        })}
      </div>
      {knights.map(({ name, letter, row, column }, index) => {
        const isDragged = drag?.square === name;
        const [x, y] = isDragged ? [drag.x - 0.5, drag.y - 0.5] : [column, row];
        return (
          <div
            key={`${width} ${height} ${knights.length} ${index}`}
            class={isDragged ? "piece dragged" : "piece"}
            style={{ translate: `${100 * x}% ${100 * y}%` }}
          >
            <Knight letter={letter} />
          </div>
        );
      })}
      <svg class="arrows" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <Arrows board={board} arrows={arrows} />
      </svg>
      {children}
    </div>
  );
}

/** The knights in a lasting order: one that has left its square gives its place to one of its kind that has arrived. */
function useKnights(cells: readonly Cell[]): Cell[] {
  const shown = useRef<Cell[]>([]);
  const unplaced = new Set(cells.filter(({ letter }) => isKnight(letter)));
  function take({ letter }: Cell, name?: string): Cell | undefined {
    const found = [...unplaced].find((cell) => cell.letter === letter && cell.name === (name ?? cell.name));
    return found && unplaced.delete(found) ? found : undefined;
  }
  const stayed = shown.current.map((knight) => take(knight, knight.name));
  shown.current = [...shown.current.flatMap((knight, index) => stayed[index] ?? take(knight) ?? []), ...unplaced];
  return shown.current;
}

/** A small board. With a label, a screen reader reads it out row by row; without one it is an ornament. */
export function Thumbnail({ board, label }: { board: string; label?: string }): JSX.Element {
  const say = useWords(words);
  const rows = rowsOf(board).map((row) => [...row].map(say.cell).join(", "));
  return (
    <figure>
      <div class="thumbnail" role="img" aria-label={`${label}: ${rows.join("; ")}`} aria-hidden={!label}>
        <BoardView board={board} />
      </div>
      {label && <figcaption>{label}</figcaption>}
    </figure>
  );
}
