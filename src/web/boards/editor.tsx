import { mdiLinkVariant, mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { stateOf } from "../../library/moves.js";
import * as faults from "../../messages/faults.js";
import * as words from "../../messages/page/boards.js";
import * as common from "../../messages/page/common.js";
import { InputError, tryReading } from "../../notation/faults.js";
import { placeOf } from "../address.js";
import { BoardView, CellButtons, Knight } from "../board/board-view.js";
import { gridOf, isKnight } from "../board/grid.js";
import { Button, CopyButton, Notice, Radios, Select } from "../controls.js";
import { ask, type Problem } from "../game.js";
import { RulesPicker } from "../rules.js";
import { linkTo } from "../use-place.js";
import { useWords } from "../use-words.js";
import { type Drawing, mapSides, paint, resize, SIDES, writeDraft } from "./drawing.js";

interface Props {
  drawing: Drawing;
  /** The game's position. */
  current: Problem;
  onOpen: (problem: Problem) => void;
}

const MAX_SIDE = 16;

export function Editor({ drawing: { draft, change, undo }, current, onOpen }: Props): JSX.Element {
  const [say, sayCommon, sayFault] = [useWords(words), useWords(common), useWords(faults)];
  const [brush, setBrush] = useState("W");
  const state = tryReading(() => ask(stateOf, draft));
  const isFaulty = state instanceof InputError;

  /** Either side may be the one that was changed, so neither is blamed. */
  function explain({ fault }: InputError): string {
    if (fault.code !== "goalKnights") return sayCommon.sentence(faults.describeFault({ fault }, sayFault));
    const letters = Object.keys({ ...fault.board, ...fault.goal });
    const letter = letters.find((each) => fault.board[each] !== fault.goal[each]) ?? "";
    return say.unequalKnights(letter, fault.board[letter] ?? 0, fault.goal[letter] ?? 0);
  }

  const brushes = brushesFor(draft.start + draft.goal + brush);
  const swatchOf = (letter: string): JSX.Element => (
    <>
      <span class={letter === "#" ? "swatch hole" : "swatch"}>{isKnight(letter) && <Knight letter={letter} />}</span>
      {sayCommon.cell(letter)}
    </>
  );
  const swatches = Object.fromEntries(brushes.map((letter) => [letter, swatchOf(letter)]));
  const cleared = mapSides(draft, (rows) => rows.map((row) => row.replace(/[A-Z]/g, ".")));
  const swapped = draft.start.replace(/[WB]/g, (letter) => (letter === "W" ? "B" : "W"));

  return (
    <div class="split editor">
      <section>
        <Radios label={say.brush} choices={brushes} names={swatches} chosen={brush} onChoose={setBrush} />
        <div class="sides">
          {SIDES.map((side) => (
            <figure key={side} id={side}>
              <figcaption>{sayCommon[side]}</figcaption>
              <BoardView board={draft[side]}>
                <CellButtons
                  board={draft[side]}
                  label={sayCommon[side]}
                  onChoose={(cell) => change(paint(draft, side, cell, brush))}
                />
              </BoardView>
            </figure>
          ))}
        </div>
        <Notice>{isFaulty && explain(state)}</Notice>
      </section>

      <section>
        <div class="row">
          <Button look="primary" label={say.usePuzzle} onClick={!isFaulty && (() => onOpen(draft))} />
          <CopyButton
            icon={mdiLinkVariant}
            label={sayCommon.copyLink}
            text={isFaulty ? undefined : () => linkTo(placeOf(draft))}
          />
        </div>
        <div class="row">
          <Button icon={mdiUndo} label={say.undo} onClick={undo} />
          <Button label={say.newBoard} onClick={() => change(resize({ start: "", goal: "", rules: [] }, 4, 4))} />
          <Button label={say.clear} onClick={() => change(cleared)} />
        </div>
        <Button label={say.copyStart} onClick={() => change({ ...draft, goal: draft.start })} />
        <Button label={say.swapStart} onClick={() => change({ ...draft, goal: swapped })} />
        <Button label={say.loadGame} onClick={() => change(current)} />
        <Size draft={draft} onChange={change} />
        <h2>{sayCommon.rules}</h2>
        <RulesPicker problem={draft} onChange={change} />
      </section>
    </div>
  );
}

/** The kinds in use, and always one more. */
function brushesFor(used: string): string[] {
  const spare = [..."RGYACDEFHIJKLMNOPQSTUVXZ"].filter((letter) => !used.includes(letter)).slice(0, 1);
  return [...new Set([..."WB.#", ...(used.match(/[A-Z]/g) ?? []).sort(), ...spare])];
}

function Size({ draft, onChange }: { draft: Problem; onChange: (draft: Problem) => void }): JSX.Element {
  const say = useWords(words);
  const { width, height } = gridOf(draft.start);
  // One size after another is cut from the same draft, so that shrinking and growing again loses nothing.
  const last = useRef({ from: draft, to: draft });

  function resizeTo(columns: number, rows: number): void {
    const from = writeDraft(last.current.to) === writeDraft(draft) ? last.current.from : draft;
    last.current = { from, to: resize(from, columns, rows) };
    onChange(last.current.to);
  }

  const sizes = Array.from({ length: Math.max(MAX_SIDE, width, height) }, (_, index) => String(index + 1));
  const names = Object.fromEntries(sizes.map((size) => [size, size]));
  const select = (label: string, size: number, onChoose: (size: number) => void): JSX.Element => (
    <div class="field">
      {label}
      <Select label={label} choices={sizes} names={names} chosen={`${size}`} onChoose={(it) => onChoose(Number(it))} />
    </div>
  );
  return (
    <div class="row">
      {select(say.columns, width, (columns) => resizeTo(columns, height))}
      {select(say.rows, height, (rows) => resizeTo(width, rows))}
    </div>
  );
}
