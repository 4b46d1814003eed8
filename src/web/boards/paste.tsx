import { mdiPencilOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Place, SolveResult } from "../../index.js";
import { understood } from "../../library/describe.js";
import * as faults from "../../messages/faults.js";
import * as words from "../../messages/page/boards.js";
import * as common from "../../messages/page/common.js";
import { InputError, tryReading } from "../../notation/faults.js";
import { type JudgeFormat, judgeAnswer } from "../../notation/judge-format.js";
import { givenPuzzle, problemOf } from "../../notation/problem.js";
import { readBoards } from "../../notation/read-boards.js";
import { Thumbnail } from "../board/board-view.js";
import { Button, Notice, Radios, TextField } from "../controls.js";
import { useJob } from "../engine/engine.js";
import { CLASSIC, type Problem } from "../game.js";
import { RulesNote } from "../rules.js";
import { useStored } from "../storage.js";
import { useWords } from "../use-words.js";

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

const BOARDS_PER_PAGE = 20;

interface Actions {
  onOpen: (problem: Problem) => void;
  onEdit: (problem: Problem) => void;
}

interface AnswersProps extends Actions {
  problems: readonly Problem[];
  /** Set only if the boards are to this judge's goal. */
  judge: JudgeFormat | undefined;
  isNumbered: boolean;
}

/** Every board with what the judge prints for it, and its true distance. */
function Answers({ problems, judge, isNumbered, onOpen, onEdit }: AnswersProps): JSX.Element {
  const say = useWords(words);
  const [chosenFirst, setFirst] = useState(0);
  const first = chosenFirst < problems.length ? chosenFirst : 0;
  const shown = problems.slice(first, first + BOARDS_PER_PAGE);
  const end = first + shown.length;
  const { findings } = useJob("solve", shown);

  function distanceOf(result: SolveResult): string | number {
    if (result.status === "solved") return result.distance;
    return result.status === "unsolvable" ? say.unsolvable : say.atLeast(result.lowerBound);
  }

  return (
    <>
      <table class="answers">
        <thead class="note">
          <tr>
            <th colSpan={2}>{say.board}</th>
            {judge && <th>{say.judgePrints}</th>}
            <th>{say.distance}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map((problem, index) => {
            const [number, result] = [first + index + 1, findings.at(index)];
            return (
              <tr key={number}>
                <th scope="row">{number}</th>
                <td>
                  <Thumbnail board={problem.start} />
                </td>
                {judge && <td class="judged">{result ? judged(result, judge) : "…"}</td>}
                <td class="distance">{result ? distanceOf(result) : "…"}</td>
                <td>
                  <div class="row">
                    <Button look="primary" label={say.open(isNumbered ? number : 0)} onClick={() => onOpen(problem)} />
                    <Button
                      look="compact"
                      icon={mdiPencilOutline}
                      label={say.edit(number)}
                      onClick={() => onEdit(problem)}
                    />
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {problems.length > BOARDS_PER_PAGE && (
        <div class="row">
          <Button label={say.earlierBoards} onClick={first > 0 && (() => setFirst(first - BOARDS_PER_PAGE))} />
          <Button label={say.laterBoards} onClick={end < problems.length && (() => setFirst(end))} />
        </div>
      )}
    </>
  );
}

function judged(result: SolveResult, format: JudgeFormat): string {
  if (result.status === "stopped" && result.lowerBound <= format.limit) return "?";
  return judgeAnswer(result.status === "solved" ? result.distance : Infinity, format, format.limit);
}

/** Pasted text as it was understood. */
interface Reading {
  readonly problems: readonly Problem[];
  /** Where their goal comes from. */
  readonly origin?: "typed" | "inText" | "classic" | "swap" | "open";
  /** Set if the text is a judge's input. */
  readonly format?: JudgeFormat;
  /** The fault that came after these boards. */
  readonly error?: InputError;
}

/** Reads the text as the command does. */
function readPasted(text: string, typedGoal: string): Reading {
  const options = { goal: typedGoal.trim() === "" ? undefined : typedGoal };
  const given = tryReading(() => givenPuzzle(options));
  if (given instanceof InputError) return { problems: [], error: given };
  if (text.trim() === "") return { problems: [] };

  const { diagrams, format, error } = readBoards(text, given);
  const problems: Problem[] = [];
  const misfit = tryReading(() => {
    for (const diagram of diagrams) problems.push({ rules: [], ...understood(problemOf(diagram, options)) });
  });
  const implied = problems[0]?.goal === CLASSIC.goal ? "classic" : "swap";
  const origin = options.goal ? "typed" : diagrams[0]?.goal || diagrams[0]?.named ? "inText" : implied;
  return { problems, origin, format, error: misfit ?? error };
}

/** The text as positions of the open puzzle, if it names no goal, fits that puzzle, and would mean something else there. */
function readAsOpen(text: string, usual: Reading, { goal, rules }: Problem): Reading | undefined {
  const isSame = usual.problems[0]?.goal === goal && rules.length === 0;
  if (isSame || (usual.origin !== "classic" && usual.origin !== "swap")) return undefined;
  const { problems, error } = readPasted(text, goal);
  return error ? undefined : { problems: problems.map((problem) => ({ ...problem, rules })), origin: "open" };
}
