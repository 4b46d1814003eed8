import { mdiPencilOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as faults from "../../messages/faults.js";
import * as words from "../../messages/page/boards.js";
import * as common from "../../messages/page/common.js";
import type { Problem, Puzzle } from "../../puzzle/puzzle.js";
import { Figure } from "../board/thumbnail.js";
import { Button, Choice, Notice, TextField } from "../controls.js";
import { RulesNote } from "../rules.js";
import { useStored } from "../storage.js";
import { useWords } from "../use-words.js";
import { Answers } from "./answers.js";
import { GOAL_SOURCES, type GoalSource, readPasted } from "./read-pasted.js";

/** More would keep the page waiting at each key. */
const MAX_TEXT = 500_000;

interface Props {
  /** The game's puzzle. */
  open: Puzzle;
  onOpen: (problem: Problem) => void;
  onEdit: (problem: Problem) => void;
}

export function Paste({ open, onOpen, onEdit }: Props): JSX.Element {
  const [say, sayCommon, sayFault] = [useWords(words), useWords(common), useWords(faults)];
  const [text, setText] = useStored("paste");
  const [goal, setGoal] = useStored("pasted-goal");
  const isTooLong = text.length > MAX_TEXT;
  const readings = useMemo(() => readPasted(isTooLong ? "" : text, goal, open), [text, goal, open]);

  // A choice is about the text that it was made for. A judge's input is for the judge's goal, whatever is open.
  const [choice, setChoice] = useState<{ source: GoalSource; text: string }>();
  const source = choice?.text === text ? choice.source : readings.usual.format ? "usual" : "open";
  const { problems, format, error } = readings[source] ?? readings.usual;
  const [first] = problems;
  const isInGoal = error?.place.inGoal === true;
  const fault = error && sayCommon.sentence(faults.describeFault(error, sayFault));

  return (
    <div class="split paste">
      <section>
        <TextField
          label={say.pastedBoard}
          text={text}
          onInput={setText}
          rows={7}
          placeholder={"10110\n01*11\n10111\n01001\n00000"}
          isFaulty={isTooLong || (error && !isInGoal)}
        />
        <TextField
          label={say.pastedGoal}
          text={goal}
          onInput={setGoal}
          rows={1}
          placeholder={say.goalPlaceholder}
          isFaulty={isInGoal}
        />
        <Notice>{isTooLong ? say.tooMuchText : fault}</Notice>
      </section>

      <section>
        {!first && <p class="note">{say.pasteHelp}</p>}
        {readings.open && (
          <Choice
            label={sayCommon.goal}
            choices={GOAL_SOURCES}
            chosen={source}
            onChoose={(chosen) => setChoice({ source: chosen, text })}
            labelOf={(name) => say.goalSources[name]}
          />
        )}
        {first && (
          <div class="preview">
            {problems.length === 1 && !error && (
              <Figure board={first.puzzle.board} position={first.start} label={sayCommon.start} />
            )}
            <Figure board={first.puzzle.board} position={first.puzzle.goal} label={sayCommon.goal} />
            <div>
              <h2>{say.understood(problems.length)}</h2>
              {format && <p>{say.judgeInput(say.judges[format.name], format.limit)}</p>}
              {error && <p>{say.restUnread}</p>}
              <RulesNote rules={first.puzzle.rules.names} />
            </div>
          </div>
        )}
        {first && (
          <Answers key={text} problems={problems} format={format}>
            {(problem, number) => (
              <div class="row">
                <Button
                  isPrimary
                  label={say.open(problems.length > 1 || error ? number : 0)}
                  onClick={() => onOpen(problem)}
                />
                <Button isCompact icon={mdiPencilOutline} label={say.edit(number)} onClick={() => onEdit(problem)} />
              </div>
            )}
          </Answers>
        )}
      </section>
    </div>
  );
}
