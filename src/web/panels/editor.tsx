import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, tryReading } from "../../notation/faults.js";
import { readProblem } from "../../notation/problem.js";
import { kindOf } from "../../puzzle/position.js";
import type { Problem } from "../../puzzle/puzzle.js";
import { BoardView } from "../board/board-view.js";
import { CellButtons } from "../board/cell-buttons.js";
import { Knight } from "../board/knight.js";
import { Thumbnail } from "../board/thumbnail.js";
import { Button, Choice } from "../controls.js";
import { type Draft, diagramOf, paint, resize, SIDES, type Side, textOf } from "../draft.js";
import { useText } from "../text/use-text.js";
import { View } from "./view.js";

interface Props {
  draft: Draft;
  setDraft: (draft: Draft | undefined) => void;
  onProblem: (problem: Problem) => void;
}

const MAX_SIDE = 16;

export function Editor({ draft, setDraft, onProblem }: Props): JSX.Element {
  const text = useText();
  const [side, setSide] = useState<Side>("start");
  const [brush, setBrush] = useState("W");
  // Sizes are cut from the draft as it was last painted, so that shrinking and growing again loses nothing.
  const [painted, setPainted] = useState(draft);
  const { board, position } = diagramOf(draft[side]);
  const otherSide = side === "start" ? "goal" : "start";
  const problem = tryReading(() => readProblem(textOf(draft.start), { goal: textOf(draft.goal) }));

  // The kinds in use, and always one more.
  const kinds = new Set(["W", "B", ...([...draft.start, ...draft.goal].join("") + brush).replace(/[.#]/g, "")]);
  const spare = [..."RGYACDEFHIJKLMNOPQSTUVXZ"].filter((letter) => !kinds.has(letter)).slice(0, 1);
  const brushes = [".", "#", ...new Set(["W", "B", ...[...kinds].sort(), ...spare])];

  function paintCell(cell: number): void {
    const next = paint(draft, side, cell, brush);
    setPainted(next);
    setDraft(next);
  }

  const sizeField = (label: string, size: number, resized: (size: number) => Draft): JSX.Element => (
    <label class="field">
      {label}
      <select value={size} onChange={(event) => setDraft(resized(Number(event.currentTarget.value)))}>
        {Array.from({ length: Math.max(MAX_SIDE, size) }, (_, index) => (
          <option key={index}>{index + 1}</option>
        ))}
      </select>
    </label>
  );

  return (
    <View
      board={
        <BoardView key={side} board={board} position={position}>
          <CellButtons board={board} position={position} onChoose={paintCell} />
        </BoardView>
      }
    >
      <section class="summary">
        <figure>
          <Thumbnail {...diagramOf(draft[otherSide])} label={text[otherSide]} />
          <figcaption>{text[otherSide]}</figcaption>
        </figure>
        <div>
          <h2>{text.editing}</h2>
          <Choice
            legend={text.editing}
            choices={SIDES}
            chosen={side}
            onChoose={setSide}
            labelOf={(name) => text[name]}
          />
        </div>
      </section>
      <section>
        <h2>{text.brush}</h2>
        <Choice
          legend={text.brush}
          choices={brushes}
          chosen={brush}
          onChoose={setBrush}
          labelOf={text.cell}
          pictureOf={(letter) => (
            <span class={letter === "#" ? "swatch hole" : "swatch"}>
              {/[A-Z]/.test(letter) && <Knight kind={kindOf(letter)} />}
            </span>
          )}
        />
        <div class="row">
          {sizeField(text.columns, board.width, (width) => resize(painted, width, board.height))}
          {sizeField(text.rows, board.height, (height) => resize(painted, board.width, height))}
        </div>
      </section>
      <section>
        <div role="status">{problem instanceof InputError && <p class="notice">{text.fault(problem)}</p>}</div>
        <div class="row">
          <Button
            isPrimary
            label={text.usePuzzle}
            isDisabled={problem instanceof InputError}
            onClick={() => problem instanceof InputError || onProblem(problem)}
          />
          <Button label={text.discard} onClick={() => setDraft(undefined)} />
        </div>
      </section>
    </View>
  );
}
