import { mdiChessKnight } from "@mdi/js";
import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { squaresOf } from "../../index.js";
import * as words from "../../messages/page/common.js";
import { useWords } from "../use-words.js";
import { type Cell, gridOf, isKnight, rowsOf } from "./grid.js";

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
          const shade = letter === "#" ? "hole" : (height - row + column) % 2 ? "dark" : "";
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

const SIDES: Readonly<Record<string, string>> = { W: "#ffffff", B: "#2a2f33" };
/** Neighbouring letters get hues that are far apart. */
const GOLDEN_ANGLE = 137.5;

function colourOf(letter: string): string {
  return SIDES[letter] ?? `hsl(${(letter.charCodeAt(0) - 64) * GOLDEN_ANGLE} 65% 72%)`;
}

/** Kinds beyond white and black carry their letter, so that colour alone never tells them apart. */
export function Knight({ letter }: { letter: string }): JSX.Element {
  return (
    <svg class="knight" viewBox="-2.5 -2.5 29 29" aria-hidden="true">
      <path d={mdiChessKnight} fill={colourOf(letter)} />
      <text x="13.6" y="16.8">
        {!SIDES[letter] && letter}
      </text>
    </svg>
  );
}

export interface Arrow {
  move: string;
  tone: "good" | "faint" | "flow";
  /** The kind of knight whose colour it has. */
  letter?: string;
}

/** Every jump has the same length, so one outline serves them all. A flow has many, which must be thin. */
const OUTLINE = "M.2 -.06H1.76V-.2L2.12 0L1.76 .2V.06H.2Z";
const THIN_OUTLINE = "M.3 -.035H1.75V-.11L2 0L1.75 .11V.035H.3Z";
/** Arrows of a flow that join the same two squares lie side by side, so many squares apart. */
const LANE = 0.17;

/** The shapes of the arrows, for a picture whose unit is one square. */
function Arrows({ board, arrows }: { board: string; arrows: readonly Arrow[] }): JSX.Element[] {
  const jumps = arrows.flatMap((arrow) => {
    const route = squaresOf(board, arrow.move);
    return route.slice(1).map((to, i) => ({ ...arrow, from: route[i], to, line: `${[route[i], to].sort()}` }));
  });
  return jumps.map((jump, index) => {
    const { from, to, tone, letter, line } = jump;
    const degrees = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
    const alongside = tone === "flow" ? jumps.filter((other) => other.line === line) : [jump];
    const lane = (alongside.indexOf(jump) - (alongside.length - 1) / 2) * Math.sign(degrees);
    return (
      <path
        key={index}
        class={`arrow ${tone}`}
        style={letter && { fill: colourOf(letter), stroke: letter === "B" ? "#fff" : "#000" }}
        d={tone === "flow" ? THIN_OUTLINE : OUTLINE}
        transform={`translate(${from[1] + 0.5} ${from[0] + 0.5}) rotate(${degrees}) translate(0 ${lane * LANE})`}
      />
    );
  });
}

interface CellButtonsProps {
  board: string;
  label: string;
  onChoose: (cell: Cell) => void;
  /** More for a screen reader to say about a square. */
  notesOf?: (square: string) => (string | false)[];
  chosen?: string;
}

const KEY_STEPS: Readonly<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** An invisible button on each cell. Together they are one stop for the Tab key. */
export function CellButtons({ board, label, onChoose, notesOf, chosen }: CellButtonsProps): JSX.Element {
  const say = useWords(words);
  const { cells } = gridOf(board);
  const [focused, setFocused] = useState(0);

  function moveFocus(event: TargetedKeyboardEvent<HTMLButtonElement>, from: Cell): void {
    if (!Object.hasOwn(KEY_STEPS, event.key)) return;
    event.preventDefault();
    const [down, right] = KEY_STEPS[event.key];
    const next = cells.findIndex(({ row, column }) => row === from.row + down && column === from.column + right);
    event.currentTarget.parentElement?.querySelectorAll("button")[next]?.focus();
  }

  return (
    <fieldset class="cells" aria-label={`${label}. ${say.boardHelp}`}>
      {cells.map((cell, index) => (
        <button
          key={cell.name}
          type="button"
          data-square={cell.name}
          tabIndex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
          aria-label={[cell.name, say.cell(cell.letter), ...(notesOf?.(cell.name) ?? [])].filter(Boolean).join(", ")}
          aria-pressed={cell.name === chosen || undefined}
          onClick={() => onChoose(cell)}
          onFocus={() => setFocused(index)}
          onKeyDown={(event) => moveFocus(event, cell)}
        />
      ))}
    </fieldset>
  );
}
