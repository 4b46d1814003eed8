// Every way of writing boards that docs/formats.md accepts, and the slips that people make in them.

import fc from "fast-check";
import { expect } from "vitest";
import { InputError } from "../../src/index.ts";
import { judgePuzzle, problemOf } from "../../src/notation/problem.ts";
import { readBoards } from "../../src/notation/read-boards.ts";
import { writeBoard } from "../../src/notation/write-board.ts";
import { shuffleOf } from "./arbitraries.js";
import { CLASSIC_GOAL } from "./brute-force.js";
import { readJudgeInput } from "./texts.js";

/** White, black and empty. */
const SPELLINGS = [
  "01*",
  "01.",
  "01_",
  "WB.",
  "wb.",
  "WB*",
  "○●.",
  "♘♞_",
  "０１＊",
  "Nn.",
  "012",
  ["0", "1", "-1"],
  "01 ",
];

const each = (before, between, after) => (cells) => before + cells.join(between) + after;
const quoted = (cells) => `[${cells.map((cell) => `"${cell}"`).join(", ")}],`;

/** How a row is written, what joins the rows, and whether that has room for a square of two characters. */
const LAYOUTS = {
  lines: [each("", "", ""), "\n"],
  "indented lines with CRLF": [each("    ", "", " "), "\r\n"],
  "blank lines": [each("", "", ""), "\n\n"],
  comments: [each("# ", "", ""), "\n"],
  slashes: [each("", "", ""), "/"],
  words: [each("", "", ""), " "],
  commas: [each("", "", ""), ","],
  unbroken: [each("", "", ""), ""],
  strings: [each('"', "", '",'), "\n"],
  spaced: [each("", " ", ""), "\n", true],
  csv: [each("", ",", ""), "\n", true],
  tabs: [each("", "\t", ""), "\n", true],
  matrix: [each("", " ", ""), "; ", true],
  table: [each("| ", " | ", " |"), "\n", true],
  initialiser: [each("{", ", ", "}"), ",\n ", true],
  "one array": [each("[", ",", "]"), ",", true],
  characters: [quoted, "\n", true],
};

const BEFORE = ["第1题 ", "空 ", "Case 3: ", "row = ", "Top ", "Row 2 ", "样例", "note: "];
const AFTER = [" # hard", " // top", " 空", "第一行", " // row 1", " Last", " (start)", " note:", "  # 10 moves"];

const slip = fc.oneof(
  fc.record({ add: fc.nat(2), at: fc.nat() }),
  fc.record({ remove: fc.constant(true), at: fc.nat() }),
  fc.record({ before: fc.constantFrom(...BEFORE) }),
  fc.record({ after: fc.constantFrom(...AFTER) }),
);

function write(boards, spelling, layout, { add, remove, at, before = "", after = "" } = {}, slipRow = -1) {
  const [writeRow, joint] = LAYOUTS[layout];
  let number = 0;
  const rowText = (row) => {
    const cells = [...row].map((cell) => spelling["WB.".indexOf(cell)] ?? cell);
    if (number++ !== slipRow) return writeRow(cells);
    // A row that has lost its gap is one whose gap was trimmed, as far as anyone can tell.
    if (remove && cells[at % cells.length] !== " ") cells.splice(at % cells.length, 1);
    // One more space is only spacing.
    if (add !== undefined) cells.splice(at % (cells.length + 1), 0, spelling[add] === " " ? "1" : spelling[add]);
    return before + writeRow(cells) + after + (after && !joint.includes("\n") ? " " : "");
  };
  return boards.map((board) => board.split("/").map(rowText).join(joint));
}

function readAny(text, goal) {
  const { diagrams, error } = readBoards(text, goal && judgePuzzle({ goal }));
  const boards = diagrams.flatMap(({ board, position, goal }) =>
    [position, goal ?? []].filter(({ length }) => length).map((one) => writeBoard(board, one)),
  );
  try {
    if (goal) for (const diagram of diagrams) problemOf(diagram, { goal });
  } catch (refusal) {
    if (refusal instanceof InputError) return { boards: [], error: refusal };
    throw refusal;
  }
  return { boards, error };
}

const READERS = {
  "a counted list": [
    3,
    (texts, goal) =>
      readJudgeInput(`${texts[0].startsWith("# ") ? "# " : ""}${texts.length}\n${texts.join("\n")}`, { goal }),
  ],
  "a list": [3, (texts, goal) => readAny(texts.join("\n"), goal)],
  "a lone board": [1, ([text]) => readAny(text)],
  "a start and its goal": [2, (texts) => readAny(texts.join("\n->\n"))],
};

const writing = fc
  .record({
    goal: fc.constantFrom(CLASSIC_GOAL, CLASSIC_GOAL, "W.W/.../B.B", "BB../B..W/..WW", "BBB#/BW.B/WWWW/BWB#"),
    spelling: fc.constantFrom(...SPELLINGS),
    layout: fc.constantFrom(...Object.keys(LAYOUTS)),
    reader: fc.constantFrom(...Object.keys(READERS)),
  })
  .filter(({ goal, spelling, layout, reader }) => {
    const isList = reader.endsWith("list");
    const isOneGap = goal.split(".").length === 2;
    if (spelling[2] === "-1" && !LAYOUTS[layout][2]) return false;
    if (layout === "unbroken" && !isList && goal.startsWith("BB..")) return false;
    // Gaps are sure only where the shape is known and the other rows are full.
    return spelling[2] !== " " || (isOneGap && reader === "a counted list" && !/comments|unbroken|matrix/.test(layout));
  })
  .chain((choice) => {
    const [count] = READERS[choice.reader];
    return fc.record({
      choice: fc.constant(choice),
      boards: fc.array(shuffleOf(choice.goal), { minLength: count, maxLength: count }),
    });
  })
  // A sheet whose first row or column is 0, 1, 2 could be numbered.
  .filter(({ choice: { spelling, layout }, boards }) => {
    const countsFromZero = (board) => /^WB\.\/|^W[^/]*\/B[^/]*\/\.[^/]*$/.test(board);
    return !(spelling === "012" && /csv|tabs|table/.test(layout) && boards.some(countsFromZero));
  })
  // A hole at the start of a row could be a comment mark.
  .filter(({ boards }) => boards.every((board) => !/(^|\/)#/.test(board)));

const everyLayoutIsRead = fc.property(writing, ({ choice: { goal, spelling, layout, reader }, boards }) => {
  const texts = write(boards, spelling, layout);
  const result = READERS[reader][1](texts, goal);
  expect([result.error, result.boards], texts.join("\n")).toEqual([undefined, boards]);
});

const noSlipIsMisread = fc.property(
  writing,
  slip,
  fc.nat(),
  ({ choice: { goal, spelling, layout, reader }, boards }, slip, row) => {
    // A note would cut an unbroken board into words, and each word is a row.
    fc.pre(layout !== "unbroken" || slip.at !== undefined);
    const slipRow = row % boards.join("/").split("/").length;
    const texts = write(boards, spelling, layout, slip, slipRow);
    const result = READERS[reader][1](texts, goal);
    // A first row that has slipped may pass for a count, until the input ends too soon.
    if (slipRow === 0 && result.error) return;
    expect(result.boards, texts.join("\n")).toEqual(result.error ? boards.slice(0, result.boards.length) : boards);
  },
);

/** Each with its share of the runs. */
export const LAYOUT_PROPERTIES = [
  ["every spelling is read in every layout", 4, everyLayoutIsRead],
  [
    "a square too many or too few, or a note beside a row, gives a fault or the boards that were written",
    10,
    noSlipIsMisread,
  ],
];
