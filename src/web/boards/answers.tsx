import { mdiPencilOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SolveResult } from "../../index.js";
import * as words from "../../messages/page/boards.js";
import { type JudgeFormat, judgeAnswer } from "../../notation/judge-format.js";
import { Thumbnail } from "../board/board-view.js";
import { Button } from "../controls.js";
import { useJob } from "../engine/use-job.js";
import type { Problem } from "../game.js";
import { useWords } from "../use-words.js";

const BOARDS_PER_PAGE = 20;

export interface Actions {
  onOpen: (problem: Problem) => void;
  onEdit: (problem: Problem) => void;
}

interface Props extends Actions {
  problems: readonly Problem[];
  /** Set only if the boards are to this judge's goal. */
  judge: JudgeFormat | undefined;
  isNumbered: boolean;
}

/** Every board with what the judge prints for it, and its true distance. */
export function Answers({ problems, judge, isNumbered, onOpen, onEdit }: Props): JSX.Element {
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
