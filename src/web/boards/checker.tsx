import { mdiContentCopy, mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import type { Check, WrongBoard } from "../../contest/checker/check.js";
import { doubtAbout } from "../../contest/checker/console.js";
import type { Round } from "../../contest/checker/pasted.js";
import * as diagnoses from "../../messages/diagnosis.js";
import * as boards from "../../messages/page/boards.js";
import * as words from "../../messages/page/checker.js";
import { digitKinds, FORMAT_NAMES, FORMATS } from "../../notation/judge-format.js";
import type { Homework } from "../../notation/page-link.js";
import { judgePuzzle } from "../../notation/problem.js";
import { letterOf } from "../../puzzle/position.js";
import { Thumbnail } from "../board/board-view.js";
import { Button, CopyButton, Moves, Notice, Radios, TextField } from "../controls.js";
import { useJob } from "../engine/engine.js";
import { CLASSIC, type Problem } from "../game.js";
import { usePreference, useStored } from "../storage.js";
import { useWords } from "../use-words.js";

interface Props {
  homework: Homework | undefined;
  onOpen: (problem: Problem, moves: readonly string[]) => void;
}

/** In storage a round is its output, then `INPUT` and its input if that is known, then `END`. */
const [INPUT, END] = ["\x01", "\0"];

/** Stands for the input of an output that must never be checked. */
const NO_INPUT = "?";

function readRound(text: string): Round {
  const [output, input] = text.split(INPUT);
  return { input, output };
}

function writeRound({ input = "", output }: Round): string {
  return output.replaceAll(INPUT, "").replaceAll(END, "") + INPUT + input + END;
}

/** The student carries each input to their program, and its output back. */
export function Checker({ homework, onOpen }: Props): JSX.Element {
  const [say, { judges }] = [useWords(words), useWords(boards)];
  const [judge, setJudge] = usePreference("judge", FORMAT_NAMES, "scoi");
  const format = homework ? "scoi" : judge;
  const { problem: goal, limit } = homework ?? { problem: CLASSIC.goal, limit: FORMATS[format].limit };
  const [zero, one] = digitKinds(judgePuzzle({ goal })).map(letterOf);
  const name = homework ? `${goal}.${limit}` : format;
  const [stored, store] = useStored(`outputs.${name}`);
  const [output, setOutput] = useStored(`output.${name}`);

  const storedRounds = stored.split(END).slice(0, -1).map(readRound);
  const { findings, ending } = useJob("check", { goal, limit, format, rounds: storedRounds });
  const check = findings.at(0);
  const rounds = storedRounds.slice(0, check?.done);
  const input = check && "input" in check ? check.input : undefined;
  const doubt = input && doubtAbout(output, input, rounds);
  const isSilent = output.trim() === "";
  // An earlier release may have asked for other inputs. Their outputs are shown until the student starts again.
  const spare = storedRounds.slice(rounds.length).map(({ output }) => ({ input: NO_INPUT, output }));
  const unused = [...spare.map(({ output }) => output), check && !input ? output : ""].join("\n").trim();

  function setRounds(checked: readonly Round[], unchecked = "", kept = spare): void {
    store([...checked, ...kept].map(writeRound).join(""));
    setOutput(unchecked);
  }
  const handIn = (): void => setRounds([...rounds, { input, output }]);
  const takeBack = (): void => setRounds(rounds.slice(0, -1), rounds.at(-1)?.output);

  return (
    <div class="split checker">
      <section>
        {homework ? (
          <div class="preview">
            <Thumbnail board={goal} label={say.teachersGoal} />
            <p>{say.statement(limit, zero, one)}</p>
          </div>
        ) : (
          <Radios label={say.judge} choices={FORMAT_NAMES} names={judges} chosen={judge} onChoose={setJudge} />
        )}
        {input && (
          <div class="exchange">
            <TextField label={say.input(rounds.length + 1)} value={input} rows={11} />
            <TextField label={say.output} value={output} onText={setOutput} rows={11} />
            <CopyButton icon={mdiContentCopy} label={say.copyInput} text={() => input} />
            {/* Two buttons, so that a double click on Check does not hand in an empty output as well. */}
            <Button look="primary" label={say.check} onClick={!isSilent && !doubt && handIn} />
            <p class="note">{say.crashes}</p>
            <Button label={doubt ? say.checkAnyway : say.printedNothing} onClick={(isSilent || !!doubt) && handIn} />
          </div>
        )}
        <Notice>{doubt && say.doubt(doubt, rounds.length + 1)}</Notice>
        {unused && <TextField label={say.unused} value={unused} rows={4} />}
        {storedRounds.length > 0 && (
          <div class="row">
            <Button icon={mdiUndo} label={say.takeBack} onClick={ending && rounds.length > 0 && takeBack} />
            <Button label={say.startAgain} onClick={() => setRounds([], "", [])} />
          </div>
        )}
      </section>

      <section class={check?.status}>
        <div class="verdict" role="status">
          {check ? <Verdict {...check} /> : <p>{ending ? say.failed : say.working}</p>}
        </div>
        {check && "wrong" in check && <WrongAnswer wrong={check.wrong} goal={goal} onOpen={onOpen} />}
      </section>
    </div>
  );
}

function Verdict(check: Check): JSX.Element {
  const [say, sayDiagnosis] = [useWords(words), useWords(diagnoses)];
  const { done, passedOver } = check;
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
      {passedOver.length > 0 && <p class="notice">{say.passedOver(passedOver.slice(0, 4).join(" ⏎ "))}</p>}
    </>
  );
}

function WrongAnswer({
  wrong,
  goal,
  onOpen,
}: { wrong: WrongBoard; goal: string } & Pick<Props, "onOpen">): JSX.Element {
  const { round, board, input, start, expected, actual, solution } = wrong;
  const say = useWords(words);
  return (
    <>
      <div class="preview">
        <Thumbnail board={start} label={say.board(board)} />
        <dl>
          <dt class="note">{say.expected}</dt>
          <dd>{expected}</dd>
          <dt class="note">{say.actual}</dt>
          <dd>{actual || say.nothing}</dd>
          {solution.length > 0 && <dt class="note">{say.solution(solution.length)}</dt>}
          {solution.length > 0 && (
            <dd>
              <Moves moves={solution} />
            </dd>
          )}
        </dl>
      </div>
      <TextField label={say.failingInput(round)} value={input} rows={6} />
      <div class="row">
        <CopyButton icon={mdiContentCopy} label={say.copyFailingInput} text={() => input} />
        <Button label={say.open} onClick={() => onOpen({ start, goal, rules: [] }, solution)} />
      </div>
    </>
  );
}
