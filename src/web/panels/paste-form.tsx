import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { InputError, tryReading } from "../../notation/faults.js";
import { givenPuzzle, problemOf } from "../../notation/problem.js";
import { readBoards } from "../../notation/read-boards.js";
import type { Problem } from "../../puzzle/puzzle.js";
import { Button } from "../controls.js";
import { useText } from "../text/use-text.js";

/** What is in the form. */
export interface Pasted {
  board: string;
  goal: string;
  /** Which board of a judge's input, from 1. */
  number: number;
}

export interface Reading {
  problem?: Problem;
  boards: number;
  error?: InputError | "too-long";
}

/** More would keep the page waiting at each key. */
const MAX_TEXT = 500_000;

export function useReading(pasted: Pasted): Reading {
  return useMemo(() => read(pasted), [pasted]);
}

function read({ board, goal, number }: Pasted): Reading {
  if (board.length > MAX_TEXT) return { boards: 0, error: "too-long" };
  if (board.trim() === "") return { boards: 0 };
  const options = { goal: goal.trim() === "" ? undefined : goal };
  const reading = tryReading(() => {
    const { diagrams, error } = readBoards(board, givenPuzzle(options)?.board.size);
    const diagram = diagrams[diagrams.length > 1 ? number - 1 : 0];
    return { problem: diagram && problemOf(diagram, options), boards: diagrams.length, error };
  });
  return reading instanceof InputError ? { boards: 0, error: reading } : reading;
}

interface Props {
  pasted: Pasted;
  reading: Reading;
  setPasted: (pasted: Pasted) => void;
  onProblem: (problem: Problem) => void;
}

export function PasteForm({ pasted, reading: { problem, boards, error }, setPasted, onProblem }: Props): JSX.Element {
  const text = useText();
  const textField = (name: "board" | "goal", label: string, rows: number, placeholder: string): JSX.Element => {
    const isFaulty = error !== undefined && (error !== "too-long" && error.place.inGoal === true) === (name === "goal");
    return (
      <label class="field">
        {label}
        <textarea
          rows={rows}
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          value={pasted[name]}
          aria-invalid={isFaulty}
          aria-describedby="paste-fault"
          onInput={(event) => setPasted({ ...pasted, [name]: event.currentTarget.value })}
        />
      </label>
    );
  };

  return (
    <>
      {textField("board", text.pastedBoard, 5, "10110\n01*11\n10111\n01001\n00000")}
      <div id="paste-fault" role="status">
        {error && <p class="notice">{error === "too-long" ? text.tooMuchText : text.fault(error)}</p>}
      </div>
      {textField("goal", text.pastedGoal, 1, text.goalPlaceholder)}
      <div class="row">
        {boards > 1 && (
          <label class="field">
            {text.pickBoard(boards)}
            <input
              type="number"
              min={1}
              max={boards}
              aria-invalid={!problem}
              defaultValue={pasted.number}
              onInput={(event) => setPasted({ ...pasted, number: Math.floor(event.currentTarget.valueAsNumber) || 1 })}
            />
          </label>
        )}
        <Button isPrimary label={text.open} isDisabled={!problem} onClick={() => problem && onProblem(problem)} />
      </div>
    </>
  );
}
