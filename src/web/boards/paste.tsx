import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Place } from "../../index.js";
import * as faults from "../../messages/faults.js";
import * as words from "../../messages/page/boards.js";
import * as common from "../../messages/page/common.js";
import { Thumbnail } from "../board/board-view.js";
import { Button, Notice, Radios, TextField } from "../controls.js";
import { CLASSIC, type Problem } from "../game.js";
import { RulesNote } from "../rules.js";
import { useStored } from "../storage.js";
import { useWords } from "../use-words.js";
import { type Actions, Answers } from "./answers.js";
import { readAsOpen, readPasted } from "./read-pasted.js";

/** More would keep the page waiting at each key. */
const MAX_TEXT = 500_000;
const GOAL_SOURCES = ["open", "usual"] as const;

/** `open` is the game's puzzle. */
export function Paste({ open, ...actions }: Actions & { open: Problem }): JSX.Element {
  const [say, sayCommon, sayFault] = [useWords(words), useWords(common), useWords(faults)];
  const [text, setText] = useStored("paste");
  const [goal, setGoal] = useStored("pasted-goal");
  const [choice, setChoice] = useStored("pasted-goal-source");
  const isTooLong = text.length > MAX_TEXT;
  const usual = useMemo(() => readPasted(isTooLong ? "" : text, goal), [text, goal]);
  const asOpen = useMemo(() => readAsOpen(text, usual, open), [usual, open.goal + open.rules]);

  // A judge's input is for the judge's goal, whatever is open.
  const source = GOAL_SOURCES.find((name) => name === choice) ?? (usual.format && !usual.error ? "usual" : "open");
  const { problems, origin, format, error } = (source === "open" && asOpen) || usual;
  const [first] = problems;
  const judge = first?.goal === CLASSIC.goal ? format : undefined;

  // A goal belongs to its text, and goes when all of that is replaced. One typed ahead of any text waits for it.
  const isGoalWaiting = useRef(false);
  function beforeEdit({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): void {
    if ((value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() !== "") return;
    if (!isGoalWaiting.current) setGoal("");
    isGoalWaiting.current = false;
    setChoice("");
  }
  function typeGoal(typed: string): void {
    isGoalWaiting.current = text.trim() === "";
    setGoal(typed);
  }

  return (
    <div class="split paste">
      <section>
        <TextField
          label={say.pastedBoard}
          value={text}
          onText={setText}
          onBeforeInput={(event) => beforeEdit(event.currentTarget)}
          rows={12}
          placeholder={"10110\n01*11\n10111\n01001\n00000"}
          aria-invalid={isTooLong || (error && !error.place.inGoal)}
        />
        <TextField
          label={say.pastedGoal}
          value={goal}
          onText={typeGoal}
          rows={Math.min(8, goal.split("\n").length)}
          placeholder={say.goalPlaceholder}
          aria-invalid={error?.place.inGoal}
        />
        <Notice>
          {isTooLong ? say.tooMuchText : error && sayCommon.sentence(faults.describeFault(error, sayFault))}
        </Notice>
        {error?.place.line && <Button label={say.showPlace} onClick={() => select(error.place)} />}
      </section>

      <section>
        {!first && <p class="note">{say.pasteHelp}</p>}
        {asOpen && (
          <Radios
            label={sayCommon.goal}
            choices={GOAL_SOURCES}
            names={say.goalSources}
            chosen={source}
            onChoose={setChoice}
          />
        )}
        {first && (
          <div class="preview">
            {problems.length === 1 && !error && <Thumbnail board={first.start} label={sayCommon.start} />}
            <Thumbnail board={first.goal} label={sayCommon.goal} />
            <div>
              <h2>{say.understood(problems.length)}</h2>
              <p>{origin && say.goalOrigins[origin]}</p>
              {format && <p>{judge ? say.judgeInput(say.judges[judge.name], judge.limit) : say.notJudgesGoal}</p>}
              {error && <p>{say.restUnread}</p>}
              <RulesNote rules={first.rules} />
            </div>
          </div>
        )}
        {first && (
          <Answers key={text} {...actions} {...{ problems, judge }} isNumbered={problems.length > 1 || !!error} />
        )}
      </section>
    </div>
  );
}

/** Selects a fault's character in its box, or else its line, and scrolls to it. */
function select({ line = 1, column }: Place): void {
  const box = document.querySelector("textarea[aria-invalid=true]") as HTMLTextAreaElement;
  const lines = box.value.split("\n");
  const begin = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const upTo = (characters?: number): number =>
    begin + [...(lines[line - 1] ?? "")].slice(0, characters).join("").length;
  const hasCharacter = column !== undefined && upTo(column) > upTo(column - 1);
  box.focus();
  box.setSelectionRange(upTo(hasCharacter ? column - 1 : 0), upTo(hasCharacter ? column : undefined));
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
}
