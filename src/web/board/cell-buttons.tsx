import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import * as words from "../../messages/page/common.js";
import { useWords } from "../use-words.js";
import { type Cell, gridOf } from "./grid.js";

interface Props {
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
export function CellButtons({ board, label, onChoose, notesOf, chosen }: Props): JSX.Element {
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
