import { mdiPencilOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { readProblem } from "../../notation/problem.js";
import { NAMED_PUZZLES } from "../../puzzle/named.js";
import type { Problem } from "../../puzzle/puzzle.js";
import { BoardView } from "../board/board-view.js";
import { Thumbnail } from "../board/thumbnail.js";
import { Button } from "../controls.js";
import { type Draft, draftOf } from "../draft.js";
import { useText } from "../text/use-text.js";
import { Editor } from "./editor.js";
import { type Pasted, PasteForm, useReading } from "./paste-form.js";
import { View } from "./view.js";

/** What was typed or drawn here. The app holds it, so that it outlasts a visit to another view. */
export interface Workbench {
  pasted: Pasted;
  draft?: Draft;
  /** Whether the large board shows the pasted position instead of the game's. */
  showsPasted?: boolean;
}

export const EMPTY_WORKBENCH: Workbench = { pasted: { board: "", goal: "", number: 1 } };

interface Props {
  current: Problem;
  workbench: Workbench;
  setWorkbench: (workbench: Workbench) => void;
  onProblem: (problem: Problem) => void;
}

export function BoardsView({ current, workbench, setWorkbench, onProblem }: Props): JSX.Element {
  const text = useText();
  const { pasted, draft, showsPasted } = workbench;
  const named = useMemo(
    () => NAMED_PUZZLES.map(({ name }) => ({ name, ...readProblem(undefined, { puzzle: name }) })),
    [],
  );
  const reading = useReading(pasted);
  const shown = (showsPasted && reading.problem) || current;
  const setDraft = (next: Draft | undefined): void => setWorkbench({ ...workbench, draft: next });

  function open(problem: Problem): void {
    setWorkbench({ pasted });
    onProblem(problem);
  }

  if (draft) return <Editor draft={draft} setDraft={setDraft} onProblem={open} />;
  return (
    <View board={<BoardView board={shown.puzzle.board} position={shown.start} />}>
      <section>
        <h2>{text.namedPuzzles}</h2>
        <div class="gallery">
          {named.map(({ name, puzzle, start }) => (
            <button key={name} type="button" onClick={() => open({ puzzle, start })}>
              <Thumbnail board={puzzle.board} position={start} />
              {text.puzzleTitle(name)}
            </button>
          ))}
        </div>
        <div class="row">
          <Button icon={mdiPencilOutline} label={text.beginEditing} onClick={() => setDraft(draftOf(shown))} />
        </div>
      </section>
      <section>
        <h2>{text.paste}</h2>
        <PasteForm
          pasted={pasted}
          reading={reading}
          setPasted={(next) => setWorkbench({ pasted: next, showsPasted: true })}
          onProblem={open}
        />
      </section>
    </View>
  );
}
