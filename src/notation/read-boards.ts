import { CLASSIC } from "../puzzle/named.js";
import { InputError, tryReading } from "./faults.js";
import { JudgeReader } from "./judge-reader.js";
import { type Diagram, readBoard } from "./read-board.js";

export interface Boards {
  readonly diagrams: Diagram[];
  /** In a judge's input, the fault that came after these boards. */
  readonly error?: InputError;
}

/** Reads one board of any shape, or a judge's input. The goal's size, if there is one, tells which where both fit. */
export function readBoards(text: string, goalSize?: number): Boards {
  const single = tryReading(() => readBoard(text));
  const fitsTwoBoards = !(single instanceof InputError) && single.board.size === 2 * CLASSIC.board.size;
  if (!(single instanceof InputError) && (!fitsTwoBoards || goalSize === single.board.size))
    return { diagrams: [single] };

  const diagrams: Diagram[] = [];
  const reader = new JudgeReader((position) => diagrams.push({ board: CLASSIC.board, position: position.slice() }));
  const error = tryReading(() => {
    reader.push(text);
    reader.end();
  });

  if (!(single instanceof InputError)) {
    if (error) return { diagrams: [single] };
    if (goalSize === undefined) throw new InputError({ code: "oneOrTwoBoards" }, { line: 1 });
    return { diagrams };
  }
  if (!error) return { diagrams };
  // Neither reading fits, so report the fault of the one that was probably meant.
  const { count, standsAlone } = reader.opening ?? {};
  const hasGoodBoards = diagrams.length > 0 && (count !== undefined || single.fault.code === "tooLarge");
  const beginsWell = standsAlone && String(count).length < 4 && /[01*]{5}/.test(text);
  if (hasGoodBoards || beginsWell) return { diagrams, error };
  throw single;
}

/** Like `readBoards`, where exactly one board is wanted. */
export function readOneBoard(text: string, goalSize?: number): Diagram {
  const { diagrams, error } = readBoards(text, goalSize);
  if (error) throw error;
  if (diagrams.length === 0) throw new InputError({ code: "empty" });
  if (diagrams.length > 1) throw new InputError({ code: "severalBoards" });
  return diagrams[0];
}
