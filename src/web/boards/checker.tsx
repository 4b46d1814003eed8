import { mdiContentCopy, mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import type { Check, WrongBoard } from "../../contest/checker/check.js";
import * as diagnoses from "../../messages/diagnosis.js";
import * as boards from "../../messages/page/boards.js";
import * as words from "../../messages/page/checker.js";
import { FORMAT_NAMES } from "../../notation/judge-format.js";
import { readWritten } from "../../notation/write-board.js";
import { CLASSIC } from "../../puzzle/named.js";
import type { Problem } from "../../puzzle/puzzle.js";
import { Figure } from "../board/thumbnail.js";
import { Button, Choice, CopyButton, TextField } from "../controls.js";
import { useJob } from "../engine/use-job.js";
import { usePreference, useStored } from "../storage.js";
import { useWords } from "../use-words.js";

interface Props {
  onOpen: (problem: Problem, moves: readonly string[]) => void;
}

/** Ends each output in storage. */
const END = "\0";

/** The student carries each input to their program, and its output back. */
export function Checker({ onOpen }: Props): JSX.Element {
  const [say, { judges }] = [useWords(words), useWords(boards)];
  const [format, setFormat] = usePreference("judge", FORMAT_NAMES, "scoi");
  const [stored, store] = useStored(`outputs.${format}`);
  const [output, setOutput] = useStored(`output.${format}`);
  const outputs = stored.split(END).slice(0, -1);
  const { findings, ending } = useJob("check", { format, outputs });
  const check = findings.at(0);
  const input = check && "input" in check ? check.input : undefined;
  const isSilent = output.trim() === "";

  function setOutputs(checked: readonly string[], unchecked = ""): void {
    store(checked.map((text) => text.replaceAll(END, "") + END).join(""));
    setOutput(unchecked);
  }
  const handIn = (): void => setOutputs([...outputs, output]);

  return (
    <div class="split checker">
      <section>
        <Choice
          label={say.judge}
          choices={FORMAT_NAMES}
          chosen={format}
          labelOf={(name) => judges[name]}
          onChoose={setFormat}
        />
        {input !== undefined && (
          <>
            <div class="exchange">
              <TextField label={say.input(outputs.length + 1)} text={input} rows={11} />
              <TextField label={say.output} text={output} onInput={setOutput} rows={11} />
              <CopyButton icon={mdiContentCopy} label={say.copyInput} text={() => input} />
              {/* Two buttons, so that a double click on Check does not hand in an empty output as well. */}
              <Button isPrimary label={say.check} isDisabled={isSilent} onClick={handIn} />
              <Button label={say.printedNothing} isDisabled={!isSilent} onClick={handIn} />
            </div>
            <p class="note">{say.crashes}</p>
          </>
        )}
        {outputs.length > 0 && (
          <div class="row">
            <Button
              icon={mdiUndo}
              label={say.takeBack}
              onClick={() => setOutputs(outputs.slice(0, -1), outputs.at(-1))}
            />
            <Button label={say.startAgain} onClick={() => setOutputs([])} />
          </div>
        )}
      </section>

      <section class={check?.status}>
        <div class="verdict" role="status">
          {check ? <Verdict check={check} done={outputs.length} /> : <p>{ending ? say.failed : say.working}</p>}
        </div>
        {check && "wrong" in check && <WrongAnswer wrong={check.wrong} onOpen={onOpen} />}
      </section>
    </div>
  );
}

function Verdict({ check, done }: { check: Check; done: number }): JSX.Element {
  const [say, sayDiagnosis] = [useWords(words), useWords(diagnoses)];
  function sentences(): string[] {
    if (check.status === "passed") return [say.passed(check.boards), say.notSeen];
    if (check.status === "testing") {
      return done === 0 ? [say.title, ...say.steps(check.rounds)] : [say.rightSoFar(done, check.rounds), say.next];
    }
    const heading = say.wrong(check.wrong.board, check.wrong.round);
    if (check.status === "probing") return [heading, say.probing(done + 1)];
    return [heading, ...diagnoses.describeDiagnosis(check.diagnosis, sayDiagnosis)];
  }

  const [heading, ...details] = sentences();
  return (
    <>
      <h2>{heading}</h2>
      {details.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </>
  );
}

function WrongAnswer({ wrong, onOpen }: Props & { wrong: WrongBoard }): JSX.Element {
  const say = useWords(words);
  const problem = { puzzle: CLASSIC, start: readWritten(wrong.start).position };
  const moves = wrong.solution;
  return (
    <div class="preview">
      <Figure board={CLASSIC.board} position={problem.start} label={say.board(wrong.board)} />
      <div>
        <dl>
          <dt>{say.expected}</dt>
          <dd>{wrong.expected}</dd>
          <dt>{say.actual}</dt>
          <dd>{wrong.actual || say.nothing}</dd>
          {moves.length > 0 && (
            <>
              <dt>{say.solution(moves.length)}</dt>
              <dd>
                {moves.map((move, index) => (
                  <span key={index}>{move} </span>
                ))}
              </dd>
            </>
          )}
        </dl>
        <Button label={say.open} onClick={() => onOpen(problem, moves)} />
      </div>
    </div>
  );
}
