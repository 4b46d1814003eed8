import fc from "fast-check";
import { expect } from "vitest";
import { InputError, solve, verify } from "../../src/index.ts";
import { JudgeReader } from "../../src/notation/judge-reader.ts";
import { judgePuzzle } from "../../src/notation/problem.ts";
import { readBoards } from "../../src/notation/read-boards.ts";
import { writeBoard } from "../../src/notation/write-board.ts";
import inputs from "../fixtures/inputs.json";
import { shuffleOf } from "./arbitraries.js";
import { CLASSIC_GOAL } from "./brute-force.js";

/** What the reader makes of a judge's input that is cut into pieces of these lengths, in turn. */
export function readJudgeInput(text, { goal, lengths = [Infinity], ...options } = {}) {
  const boards = [];
  const reader = new JudgeReader({ puzzle: judgePuzzle({ goal }), ...options }, (batch) => {
    for (let index = 0; index < batch.size; index++) boards.push(writeBoard(batch.puzzle.board, batch.at(index)));
  });
  try {
    for (let at = 0, piece = 0; at < text.length; piece++) {
      const length = lengths[piece % lengths.length];
      reader.push(text.slice(at, at + length));
      at += length;
    }
    reader.end();
    return { boards, format: reader.format.name };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { boards, error: error.message };
  }
}

const PIECES = [
  ..."0011**WBxnN2 \n\n\r\t,;/|-#.[]\"'<>:=3a○　１→\ufeff\0",
  "-1",
  "10110",
  "a1",
  " to ",
  "\\n",
  "Goal",
  "样例",
];
const piece = fc.constantFrom(...PIECES);

function mutated(texts, mostEdits) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.option(piece, { nil: "" })), { maxLength: mostEdits });
  const edit = (text, [at, cut, added]) =>
    text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + cut);
  return fc.tuple(texts, edits).map(([text, list]) => list.reduce(edit, text));
}

const noiseAround = (samples) =>
  fc.oneof(
    { weight: 3, arbitrary: mutated(fc.constantFrom(...samples), 4) },
    fc.array(piece, { size: "medium" }).map((pieces) => pieces.join("")),
    fc.uint8Array().map((bytes) => new TextDecoder().decode(bytes)),
  );

const layout = fc.record({
  symbols: fc.constantFrom(
    [..."01*"],
    [..."01*"],
    [..."01 "],
    [..."01 "],
    [..."WB."],
    [..."012"],
    ["0", "1", "-1"],
    ["0", "1", ""],
  ),
  between: fc.constantFrom("", "", "", " ", ",", ", ", "\t", " | "),
  around: fc.constantFrom(["", ""], ["", ""], ["  ", ""], ["", " "], ['"', '",'], ["[", "]"], ["| ", " |"]),
  rowEnd: fc.constantFrom("\n", "\n", "\r\n", "\r", "\n\n", " ", "/"),
  boardEnd: fc.constantFrom("", "", "\n", "\nCase:\n"),
  isTrimmed: fc.boolean(),
});

function write(board, { symbols, between, around, rowEnd, boardEnd, isTrimmed }) {
  const rows = board
    .split("/")
    .map((row) => [...row].map((cell) => symbols["WB.".indexOf(cell)] ?? cell).join(between));
  const text = rows.map((row) => around[0] + row + around[1] + rowEnd).join("") + boardEnd;
  return isTrimmed ? text.replace(/ +$/gm, "") : text;
}

const goal = fc.constantFrom(
  CLASSIC_GOAL,
  CLASSIC_GOAL,
  "W.W/.../B.B",
  "BB#B/B.WW/W#WB",
  "BBBBBB/BBBBBB/BBBBB./WWWWWW/WWWWWW/WWWWWW",
);

const judgeInput = goal.chain((goal) =>
  fc.record({
    goal: fc.constant(goal),
    text: mutated(
      fc
        .tuple(fc.array(shuffleOf(goal), { minLength: 2, maxLength: 30, size: "max" }), layout, fc.nat(7))
        .map(([boards, layout, top]) => {
          const count = [boards.length - 1, boards.length + 1, "", "", 10110][top] ?? boards.length;
          return `${count}\n${boards.map((board) => write(board, layout)).join("")}`;
        }),
      1,
    ),
    format: fc.constantFrom(undefined, undefined, "scoi", "uva"),
    lengths: fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 5 }),
  }),
);

/** Anything but a result or a printable message fails. */
function survives(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).not.toMatch(/\p{Cc}|undefined|\bNaN |line 0/u);
  }
}

const samples = [...inputs.judge, ...inputs.solve].map(({ input }) => input);

/** The reader's properties, each with its share of the runs. */
export const PROPERTIES = [
  [
    "any text is a board or a fault",
    4,
    fc.property(noiseAround(samples), (text) => survives(() => solve(text, { limit: 2 }))),
  ],
  [
    "any text is a list of moves or a fault",
    2,
    fc.property(noiseAround(["1. a1-b3, 2. c1 to a2 w c3b1 3"]), (text) => survives(() => verify("B.B/.../W.W", text))),
  ],
  [
    "any text is a judge's input or a fault, and only boards with the right knights get through",
    3,
    fc.property(noiseAround(samples), fc.integer({ min: 1, max: 80 }), (text, length) => {
      const result = readJudgeInput(text, { lengths: [length] });
      expect(result).toEqual(readJudgeInput(text));
      for (const board of result.boards) expect([...board].sort()).toEqual([...CLASSIC_GOAL].sort());
    }),
  ],
  [
    "any input, cut into any pieces, gives the same answers and faults with the shortcut as without it",
    1,
    fc.property(judgeInput, ({ text, lengths, ...options }) => {
      const plain = readJudgeInput(text, { ...options, withoutShortcut: true });
      expect(readJudgeInput(text, { ...options, lengths })).toEqual(plain);
      expect(readJudgeInput(text, options)).toEqual(plain);
    }),
  ],
  [
    "a lone board is read in the same way whatever was read before it",
    2,
    fc.property(
      fc.tuple(goal, layout).chain(([goal, layout]) => {
        const text = shuffleOf(goal).map((board) => write(board, layout));
        return fc.tuple(fc.constant(goal), text, mutated(text, 1));
      }),
      ([goal, before, text]) => {
        const puzzle = judgePuzzle({ goal });
        const read = (one) => {
          const { diagrams, ...rest } = readBoards(text, one);
          return [diagrams.map(({ place, ...diagram }) => diagram), rest];
        };
        const fresh = read({ ...puzzle });
        readBoards(before, puzzle);
        expect(read(puzzle)).toEqual(fresh);
      },
    ),
  ],
];
