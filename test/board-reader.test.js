import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distance, InputError, solve, verify } from "../src/index.ts";
import { readRuns } from "../src/notation/moves.ts";
import { readBoards, readOneBoard } from "../src/notation/read-boards.ts";
import { drawBoard, readWritten, writeBoard } from "../src/notation/write-board.ts";
import inputs from "./fixtures/inputs.json";
import { seeded, smallBoard } from "./support/arbitraries.js";

const SAMPLE = "BWBBW/WB.BB/BWBBB/WBWWB/WWWWW";
const GUARINI = "B.B/.../W.W";

function understood(text) {
  const { board, position } = readOneBoard(text);
  return writeBoard(board, position);
}

test.each(inputs.solve)("$name", ({ input, goal, start, error, status = "solved", distance: moves = -1 }) => {
  if (error) expect(() => solve(input, { goal })).toThrow(new RegExp(error));
  else expect([solve(input, { goal }).status, distance(input, { goal })]).toEqual([status, moves]);
  if (start) expect(understood(input)).toBe(start);
});

test.each(inputs.moves)("$name", ({ input, error, length }) => {
  if (error) expect(() => verify(GUARINI, input)).toThrow(new RegExp(error));
  else expect(verify(GUARINI, input)).toMatchObject({ status: "incomplete", length });
});

test.each([
  ["rows parted by spaces", "10110 01*11 10111 01001 00000", SAMPLE],
  ["rows parted by spaces, with a gap", "10110 01 11 10111 01001 00000", SAMPLE],
  ["25 characters with a gap", "1011001 11101110100100000\n", SAMPLE],
  ["a flat array", "[1,0,1,1,0,0,1,-1,1,1,1,0,1,1,1,0,1,0,0,1,0,0,0,0,0]", SAMPLE],
  [
    "an array that is wrapped",
    "[[1, 0, 1, 1, 0], [0, 1, 2, 1, 1],\n [1, 0, 1, 1, 1], [0, 1, 0, 0, 1],\n [0, 0, 0, 0, 0]]",
    SAMPLE,
  ],
  ["a declaration", "int a[5][5] = {{1,0,1,1,0},{0,1,2,1,1},{1,0,1,1,1},{0,1,0,0,1},{0,0,0,0,0}};", SAMPLE],
  ["a judge's input of one board", "1\n10110\n01*11\n10111\n01001\n00000\n", SAMPLE],
  ["a Chinese caption and commas", "初始棋盘\n１０１１０，０１＊１１，１０１１１，０１００１，０００００", SAMPLE],
  ["an escaped star", "10110\n01\\*11\n10111\n01001\n00000", SAMPLE],
  ["arrays of characters", "[['B', '.', 'B'], ['.', '.', '.'], ['W', '.', 'W']]", GUARINI],
  ["an array with a blank row", "[['B',' ','B'],[' ',' ',' '],['W',' ','W']]", GUARINI],
  ["the same on three lines", "[['B','','B'],\n['','',''],\n['W','','W']]", GUARINI],
  ["the same in C", "{{'1',' ','1'},{' ',' ',' '},{'0',' ','0'}}", GUARINI],
  ["the same with slashes", "B, ,B/ , , /W, ,W", GUARINI],
  [
    "indented JSON",
    JSON.stringify(
      ["B B", "   ", "W W"].map((row) => [...row]),
      null,
      2,
    ),
    GUARINI,
  ],
  ["a flat array, indented", JSON.stringify([1, 2, 1, 2, 2, 2, 0, 2, 0], null, 2), GUARINI],
  ["strings side by side", '"B.B"  "..."  "W.W"', GUARINI],
  ["a numbered list", "1. B.B\n2. ...\n3. W.W\n", GUARINI],
  ["ranks with full stops", "3. B.B\n2. ...\n1. W.W\n", GUARINI],
  ["a matrix with semicolons", "[1 2 1; 2 2 2; 0 2 0]", GUARINI],
  ["chess symbols as emoji", "♞\ufe0f_♞\ufe0f\n___\n♘_♘", GUARINI],
  ["typed line ends", "B.B\\n...\\nW.W", GUARINI],
  [
    "a Markdown table",
    "|   | a | b | c |\n|---|---|---|---|\n| 3 | B |   | B |\n| 2 | | | |\n| 1 | W |   | W |",
    GUARINI,
  ],
  ["box drawing", "┌─┬─┬─┐\n│●│ │●│\n├─┼─┼─┤\n│ │ │ │\n├─┼─┼─┤\n│○│ │○│\n└─┴─┴─┘", GUARINI],
  ["labels on every side", "  a b c\n3 1 * 1 3\n2 * * * 2\n1 0 * 0 1\n  a b c", GUARINI],
  ["a caption and a code fence", "Start:\n```text\nB.B\n...\nW.W\n```", GUARINI],
  ["several gaps", "1 11\n0110\n  00", "B.BB/WBBW/..WW"],
  ["FEN of a classic position", "nNnnN/Nn1nn/nNnnn/NnNNn/NNNNN b - - 0 1", SAMPLE],
  ["a spreadsheet's tabs", "B\t\tB\n\t\t\nW\t\tW\n", GUARINI],
  ["a title in lower case above digits", "hello there\n10110\n01*11\n10111\n01001\n00000", SAMPLE],
  ["a title above letters", "Six Knights\nB.B\n...\nW.W", GUARINI],
  ["other kinds in lower case", "acde\n....\nfghi", "ACDE/..../FGHI"],
  ["a title in Chinese as a name", "瓜里尼问题", GUARINI],
  ["a title as it is typed", "guarini’s puzzle\n", GUARINI],
  ["blank cells beside dots as holes", "| B | . |   |\n| . | . | W |", "B.#/..W"],
  ["a square board whose halves are alike", "W..B\n....\n....\nW..B", "W..B/..../..../W..B"],
  ["a title that gives the size", "3x3 board\nB.B\n...\nW.W", GUARINI],
  ["an address as a title", "https://www.luogu.com.cn/problem/P2324\n10110 01*11 10111 01001 00000", SAMPLE],
  ["a spreadsheet's head row", "col1,col2,col3\n1,*,1\n*,*,*\n0,*,0", GUARINI],
  ["spaced rows in comments, below a title", "# Guarini\n# B . B\n# . . .\n# W . W", GUARINI],
  ["a frame of holes", "# B . #\n# . W #", "#B.#/#.W#"],
  ["a note beside further kinds", "acde 空\n....\nfghi", "ACDE/..../FGHI"],
  ["rows like decimals, each on its line", "1.0\n1.0\n0.0", "B.W/B.W/W.W"],
  ["rows like decimals, joined by slashes", "1.0/1.0/0.0", "B.W/B.W/W.W"],
  ["a classic row like a decimal", "1.000,\n11111,\n11111,\n10000,\n00000", "B.WWW/BBBBB/BBBBB/BWWWW/WWWWW"],
  ["digits after numbered ranks", "1. 1 2 1\n2. 2 2 2\n3. 0 2 0", GUARINI],
  ["a spreadsheet with doubled line ends", "B,,B\r\r\n,,\r\r\nW,,W\r\r\n", GUARINI],
  ["dashes in cells", '[["B","-","B"],["-","-","-"],["W","-","W"]]', GUARINI],
  ["dashes in a spreadsheet", "B,-,B\n-,-,-\nW,-,W", GUARINI],
  ["a spreadsheet with ranks and a blank row", "3,B,,B\n2,,,\n1,W,,W", GUARINI],
  ["a spreadsheet with ranks and blanks at its edges", "3,,W,B,B\n2,W,B,B,\n1,W,W,,", ".WBB/WBB./WW.."],
  ["rows and columns numbered from 0", ",0,1,2\n0,1,,1\n1,,,\n2,0,,0", GUARINI],
  ["the same in spaces", "   0  1  2\n0  1  2  1\n1  2  2  2\n2  0  2  0", GUARINI],
  ["rows with numbered names", "row0  1  2  1\nrow1  2  2  2\nrow2  0  2  0", GUARINI],
  ["a list with stars", "* 10110\n* 01*11\n* 10111\n* 01001\n* 00000", SAMPLE],
  ["a spaced column of stars", "* 1 0\n* 0 1\n* 1 0", ".BW/.WB/.BW"],
  ["a Markdown table with a blank head", "| | | |\n|-|-|-|\n|B|.|B|\n|.|.|.|\n|W|.|W|", GUARINI],
  [
    "an array as NumPy shows it",
    "array([['B', '.', 'B'],\n  ['.', '.', '.'],\n  ['W', '.', 'W']], dtype='<U1')",
    GUARINI,
  ],
  ["knights named like files", "a b c\n. . .\nd e f", "ABC/.../DEF"],
])("reads %s", (_, text, expected) => expect(understood(text)).toBe(expected));

test.each([
  ["1 1\n   \n0 0", {}, /gaps could be empty squares/],
  ["110\n   \n0 1", {}, /gaps could be empty squares/],
  ['["110","   ","0 1"]', {}, /gaps could be empty squares/],
  ['["   ","110","0 1"]', {}, /gaps could be empty squares/],
  ['"B.B",\n"   ",\n"W.W"', {}, /gaps could be empty squares/],
  ["B.B/   /W.W", {}, /gaps could be empty squares/],
  ["110|   |0 1", {}, /gaps could be empty squares/],
  ["[['B','.','B'],[' ',' ',' '],['W','.','W']]", {}, /gaps could be empty squares/],
  ["[['B',None,'B'],[None,None,None],['W',None,'W']]", {}, /column 7: a square is one character/],
  ["黑空黑\n空空空\n白空白", {}, /words but no row/],
  ["BBB/---/---/WWW", {}, /a dash is not read as a square; write \. for/],
  ["3 B - B\n2 - - -\n1 W - W", {}, /a dash is not read as a square; write \. for/],
  ["1.0,,1.0\n,,\n0.0,,0.0", {}, /line 1, column 1: 1\.0 could be a number or a row/],
  ["1.0\t\t0.0\n0.0\t\t1.0", {}, /1\.0 could be a number/],
  ['"1.0","","0.0"\n"0.0","","1.0"', {}, /1\.0 could be a number/],
  ["[[1. nan 1.]\n [nan nan nan]\n [0. nan 0.]]", {}, /column 3: 1\. could be a number/],
  ["1 1 -1.0\n0 0 -1.0", {}, /column 6: 1\.0 could be a number/],
  ["| B | - | B |\n| - | - | - |\n| W | - | W |", {}, /column 7: a dash is not read/],
  ["B | - | B\n- | - | -\nW | - | W", {}, /a dash is not read/],
  ["Start\t\t\t\tGoal\nB\t\tB\t\tW\t\tW\n\t\t\t\t\t\t\nW\t\tW\t\tB\t\tB", {}, /gaps could be empty squares/],
  ["B\t\tB\n\nW\t\tW", {}, /gaps could be empty squares/],
  ["B | B |  \nW |   |  \n  |   | W", {}, /gaps could be empty squares/],
  ["1 1\n0  \n  0", {}, /row 1 has 2 squares/],
  ["0,1,2\n1,2,1\n2,2,2\n0,2,0", {}, /0, 1, 2 could be squares, or number/],
  ["0 121\n1 222\n2 020", {}, /0, 1, 2 could be squares, or number/],
  ["**B.B**\n**...**\n**W.W**", {}, /column 4: \* and \. both mean an empty square/],
  ["1*1\n***\n0*0\n###\n0*0\n***\n1*1", {}, /line 5, column 1: this could be one board, or a start/],
  [" _ _ _\n|B|_|B|\n|_|_|_|\n|W|_|W|", {}, /line 1, column 2: this line could be the table's border/],
  ["- - B\n  - .\n- - .\n  - W", {}, /each row has only one square/],
  ["B,,B,\n,,,\nW,,W,", {}, /only a margin/],
  ["10110/0111/10111/01001/00000", {}, /row 2 has 4 squares/],
  ["B.B .. W.W", {}, /row 2 has 2 squares/],
  ["x.x/.../X.X", {}, /x and X could be one kind of knight or two/],
  ["n.k/.../N.K", {}, /n and N could be one kind/],
  ["WEE/EEE/EEB", {}, /no empty square; if E is one/],
  ["xxxxx/oxxxx/ooexx/oooox/ooooo", {}, /column 15: the board has no empty square; if e is one/],
  ["BWB/WBW", {}, /no empty square; write \. for one/],
  ["111/000/222", {}, /0 or 2 could be/],
  ["100/000/002", { goal: "200/000/001" }, /0 or 2 could be/],
  ["[[1,0,1],[0,0,0],[-1,0,-1]]", {}, /0 or -1 could be/],
  ["| | | |\n|-|-|-|\n|B| |B|\n| | | |\n|W| |W|", {}, /only a margin/],
  ["Error,.,B\n.,.,.\nW,.,B", {}, /line 1/],
  ["B.B\n...\nW.W:\n.", {}, /row 4 has 1 square/],
  ["B.B\n...\nW.W\nW.W\n...\nB.B", {}, /line 4, column \d+: this could be one board, or a start and its goal/],
  ["B.B\n...\nW.W\n\nW.W\n...\nB..", {}, /line 5, column \d+: a second board begins here/],
  ["B.B\n...\nW.W\n\n".repeat(3), {}, /line 9, column 1: there are 3 boards/],
  ["B.B/.../W.W -> .WW/.../B.B", { puzzle: "guarini" }, /another is given/],
  ["01空11\n10110", {}, /line 1, column 3: the character "空"/],
  ["l0110 空\n01*11\n10111\n01001\n00000", {}, /line 1, column 1: the character "l"/],
  ["101101*11101110100100000", {}, /24 squares, which is no square board/],
  ["10110\n01*11\n10111\n01001", {}, /line 1, column 1: the board has 4 rows/],
  ["\n 10110\n 01*11\n 10111\n 01001\n 00001", {}, /line 2, column 2: the board has 13 black and 11 white/],
  ["The 8th Guest", {}, /no puzzle is named "The 8th Guest"/],
  ["1.1/222/0.0", {}, /2 or -1 could be/],
  ["B?B/.../W.W", {}, /column 2: the character "\?"/],
  ["10110\n01*11\n10111\n01001\n00000\n".repeat(2), {}, /there are 2 boards/],
  ["BW......./".repeat(8), {}, /at most 64 squares/],
  [GUARINI, { goal: "W.W/.../.../B.B" }, /another shape: it is 3×4 and the board is 3×3/],
  [GUARINI, { goal: "W.W/.#./B.B" }, /another shape/],
  [GUARINI, { goal: "W.W/.../B.W" }, /other knights: it has 1 black and 3 white/],
  [GUARINI, { goal: "W.W/../B.B" }, /in the goal, line 1, column \d+: row 2/],
  [GUARINI, { puzzle: "guarani" }, /no puzzle is named "guarani"/],
])("refuses %j with %j", (text, options, message) => expect(() => solve(text, options)).toThrow(message));

test.each([
  ["10110\n0111\n10111\n01001\n00000", /write \* for/, "10110\n01*11\n10111\n01001\n00000"],
  ["B.B/../W.W", /write # where there is no square/, "B.B/..#/W.W"],
  ["1.0,,1.0\n,,\n0.0,,0.0", /save whole numbers/, "1,,1\n,,\n0,,0"],
  ["B\n.\nW", /put \/ after each row/, "B/./W"],
  ["B..W", /put \/ after each row/, "B..W/"],
  ["S S S\n- - -\nT T T", /write \. for/, "S S S\n. . .\nT T T"],
  ["B.B\n...\nW.W\nW.W\n...\nB.B", /put a blank line before the goal/, "B.B\n...\nW.W\n\nW.W\n...\nB.B"],
  ["B.B\n...\nW.W\nW.W\n...\nB.B", /join one board's rows with \//, "B.B/.../W.W/W.W/.../B.B"],
])("the advice for %j works when it is followed", (text, advice, mended) => {
  expect(() => solve(text, { limit: 0 })).toThrow(advice);
  expect(solve(mended, { limit: 0 }).status).toMatch(/beyond-limit|unsolvable/);
});

describe("a start and its goal in one text", () => {
  const lines = (board) => board.split("/");
  const cells = (board) => lines(board).map((row) => [...row]);
  const spaced = (board) => lines(board).map((row) => [...row].join(" "));
  const drawn = (board) => drawBoard(readWritten(board).board, readWritten(board).position);
  const table = (board) => {
    const rule = "+---".repeat(board.indexOf("/")).concat("+");
    return [rule, ...lines(board).flatMap((row) => [`| ${[...row.replaceAll(".", " ")].join(" | ")} |`, rule])];
  };
  const above = (draw, between) => (a, b) => [...draw(a), between, ...draw(b)].join("\n");
  const beside = (draw, between) => (a, b) =>
    draw(a)
      .map((line, row) => line + between + draw(b)[row])
      .join("\n");

  test.each([
    ["below a blank line", above(lines, "")],
    ["below a ruled line", above(spaced, "-----")],
    ["below an arrow", above(lines, "  ↓")],
    ["as tables", above(table, "")],
    ["as solve draws them", (a, b) => ["Start:", ...drawn(a), "", "Goal:", ...drawn(b)].join("\n")],
    ["as solve draws them in Chinese", (a, b) => ["初始局面：", ...drawn(a), "", "目标局面：", ...drawn(b)].join("\n")],
    ["below start and end", (a, b) => ["start", ...lines(a), "end", ...lines(b)].join("\n")],
    ["with the goal first", (a, b) => ["Goal", ...lines(b), "Start", ...lines(a)].join("\n")],
    ["side by side", beside(lines, " ")],
    ["spaced, side by side", beside(spaced, "   ")],
    ["with a bar between", beside(lines, " | ")],
    ["as tables side by side", beside(table, "   ")],
    ["with coordinates, side by side", beside(drawn, "      ")],
    ["in a spreadsheet", beside((board) => lines(board).map((row) => [...row].join()), ",,")],
    ["on one line", (a, b) => `${a} -> ${b}`],
    ["with a comma between", (a, b) => `${a}, ${b}`],
    ["as two strings", (a, b) => JSON.stringify([a, b])],
    ["on a line each", (a, b) => `${a}\n${b}`],
    ["as variables", (a, b) => `start = ["${lines(a).join('", "')}"]\ngoal = ["${lines(b).join('", "')}"]`],
    ["as indented JSON", (a, b) => JSON.stringify({ start: cells(a), goal: cells(b) }, null, 2)],
    ["as JSON", (a, b) => JSON.stringify({ start: lines(a), goal: lines(b) })],
  ])("%s", (_, write) => {
    const [start, goal] = ["BB../W.../.W.B", ".W.B/B..W/..B."];
    expect(solve(write(start, goal), { limit: 0 })).toMatchObject({ start, goal });
  });

  test("two classic boards are a judge's input, unless something shows that the second is the goal", () => {
    const [start, goal] = [SAMPLE, "WWWWB/WWWBB/WW.BB/WWBBB/WBBBB"];
    expect(readBoards(above(lines, "")(start, goal))).toMatchObject({ diagrams: [{}, {}], format: { name: "scoi" } });
    for (const write of [above(lines, "Goal"), above(lines, "->"), beside(lines, "  ")]) {
      expect(solve(write(start, goal), { limit: 0 })).toMatchObject({ start, goal });
    }
  });
});

test.each(["1", "01*", "- ", "ab ", "1,", "\t"])("a line of 60,000 characters %j is refused", (unit) => {
  expect(readBoards(`x${unit.repeat(60_000 / unit.length)}? x`).error).toBeInstanceOf(InputError);
});

test("decimals are named as the fault in a judge's input too", () => {
  expect(readBoards("1\n1.0,0.0,1.0,1.0,0.0\n").error?.message).toMatch(/line 2, column 1: 1\.0 could be a number/);
});

test("a judge's input gives its format, its good boards, and the fault after them", () => {
  const { diagrams, format, error } = readBoards("2\n10110\n01 11\n10111\n01001\n00000\n10110\n");
  expect([diagrams.length, format.name, error.fault.code]).toEqual([1, "uva", "unfinished"]);
});

test.each(["BW/WB", "N/", "NN/NN", "GUY/", "A#/#A", `${SAMPLE}/${SAMPLE}`])(
  "a link's board %s is read whole",
  (text) => {
    const { board, position } = readWritten(text);
    expect(writeBoard(board, position)).toBe(text);
  },
);

test("whatever is drawn or written reads back", () => {
  const extremes = [
    `B${".".repeat(30)}W/${".".repeat(32)}`,
    Array(32).fill("B.").join("/").replace("B", "W"),
    "./",
    "N.N/...",
    "GOAL/....",
    `${SAMPLE}/${SAMPLE}`,
    "A/.",
    "ABC/...",
    "B.......W/",
  ];
  const isReadBack = (text, marks) => {
    const { board, position } = readOneBoard(text);
    expect(writeBoard(board, position)).toBe(text);
    expect(understood(["Move 1, a1-b3:", ...drawBoard(board, position, marks)].join("\n"))).toBe(text);
  };
  for (const text of extremes) isReadBack(text, [0]);
  fc.assert(
    fc.property(
      smallBoard.filter((board) => board.includes(".")),
      fc.array(fc.nat(11), { maxLength: 2 }),
      isReadBack,
    ),
    seeded(500),
  );
});

test("the goal is the classic one, a swap, or as given", () => {
  expect(solve(SAMPLE).goal).toBe("BBBBB/WBBBB/WW.BB/WWWWB/WWWWW");
  expect(solve(SAMPLE, { goal: "swap", limit: 0 }).goal).toBe("WBWWB/BW.WW/WBWWW/BWBBW/BBBBB");
  expect(solve("x.x/.../o.o").goal).toBe("O.O/.../X.X");
  expect(solve("WW./.../.BB", { puzzle: "guarini" }).goal).toBe("W.W/.../B.B");
});

test.each([
  "b5-c3 a1-b3",
  "b5c3a1b3",
  "1. B5 to C3, 2. a1 to b3",
  "1) Nb5→c3; 2) Na1->b3",
  "move 1: b5toc3\n2 a1 b3",
  "White: b5-c3 (1)\nB a1-b3 (2)",
  "第1步 白 b5到c3，第2步 黑 a1到b3",
  "- b5-c3 - a1-b3",
])("reads the moves %j", (text) =>
  expect(readRuns(text)).toEqual([
    ["b5", "c3"],
    ["a1", "b3"],
  ]),
);

test("squares that are joined on make a run", () => {
  expect(readRuns("a1-b3-c1 a3 -> c2 -> a1")).toEqual([
    ["a1", "b3", "c1"],
    ["a3", "c2", "a1"],
  ]);
});

test.each([
  ["b5-c3 a1", /only the square a1/],
  ["(1,5)->(2,3)", /"1" is not a move/],
  ["b5-c3 15-23", /"15" is not a move/],
  ["Nc4 Ne5", /"ne5" is not a move/],
  ["b5-c3 oops", /"oops" is not a move/],
])("refuses the moves %j", (text, message) => expect(() => verify(SAMPLE, text)).toThrow(message));
