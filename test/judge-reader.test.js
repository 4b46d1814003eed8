import { describe, expect, test } from "vitest";
import { JudgeReader } from "../src/notation/judge-reader.ts";
import { CLASSIC } from "../src/puzzle/named.ts";
import { CLASSIC_GOAL, explore, toJudgeInput, toJudgeRows } from "./support/brute-force.js";
import { readJudgeInput as read } from "./support/texts.js";

const near = [...explore(CLASSIC_GOAL, 6).keys()];
/** The empty square on each of the 25 squares. */
const boards = [...new Map(near.map((board) => [board.indexOf("."), board])).values()];
const eachRow = (change) => (text) => text.replace(/^[01* ]{5}$/gm, change);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

describe.each([
  ["scoi", "*"],
  ["uva", " "],
])("%s input", (format, empty) => {
  test.each([
    ["clean", (text) => text],
    ["with CRLF and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with CR alone", (text) => text.replaceAll("\n", "\r")],
    ["with no final newline", (text) => text.slice(0, -1)],
    ["with a DOS end mark", (text) => `${text}\x1a`],
    ["with blank lines", (text) => `\n \n${text.replaceAll("\n", "\n\n")}`],
    ["with trailing spaces trimmed", (text) => text.replace(/ $/gm, "")],
    ["with stray spaces", (text) => text.replaceAll("\n", "  \n")],
    ["with a stray space after full rows only", eachRow((row) => (row.includes(empty) ? row.trimEnd() : `${row} `))],
    ["indented", (text) => text.replace(/^/gm, "    ")],
    ["indented and trimmed", (text) => text.replace(/^/gm, "\t").replace(/ $/gm, "")],
    ["with no-break spaces", (text) => text.replace(/^/gm, "  ").replaceAll(" ", "\u00a0")],
    ["in full-width characters", (text) => fullWidth(text).replaceAll(" ", "\u3000")],
    ["with spaces between squares", eachRow((row) => [...row].join(" "))],
    ["with tabs between squares", eachRow((row) => [...row].map((cell) => cell.trim()).join("\t"))],
    ["as CSV", eachRow((row) => [...row].map((cell) => cell.trim()).join(","))],
    ["as quoted CSV", eachRow((row) => [...row].map((cell) => `"${cell.trim()}"`).join(";"))],
    ["as quoted rows", eachRow((row) => `"${row}",`)],
    ["as arrays", eachRow((row) => `[${[...row].join(", ")}],`)],
    ["on one line", (text) => text.replaceAll("\n", " ")],
    ["with a title", (text) => `Sample Input 1\n==============\n\n${text}`],
    ["in a code fence", (text) => `\`\`\`text\n${text}\`\`\`\n`],
    ["without a count", (text) => text.replace(/.*\n/, "")],
    ["with a title and no count", (text) => text.replace(/.*/, "# 测试数据")],
  ])("%s", (_, save) => {
    for (const length of [Infinity, 23]) {
      expect(read(save(toJudgeInput(boards, empty)), { lengths: [length] })).toEqual({ boards, format });
    }
    for (const board of boards) {
      const text = save(toJudgeInput([board], empty));
      // Alone, a board whose gap was trimmed away has nothing to show its form.
      const options = /^[\t ]?[01]{4}$/m.test(text) ? { format } : {};
      expect(read(text, options)).toEqual({ boards: [board], format });
    }
  });
});

test.each([
  ["words", (text) => text.replaceAll("\n", " ")],
  ["words with gaps", (text) => text.replaceAll("\n", " ").replaceAll("*", " ")],
  ["slashes", (text) => text.replaceAll("\n", "/")],
  ["spaced squares", (text) => eachRow((row) => [...row].join(" "))(text).replaceAll("\n", " ")],
])("thousands of boards may be one line of %s", (_, save) => {
  const many = near.concat(near, near, near).slice(0, 3456);
  const result = read(save(toJudgeInput(many)), { lengths: [9999] });
  expect([result.error, result.boards.join() === many.join()]).toEqual([undefined, true]);
});

test("each board may be one line of 25 squares", () => {
  const lines = boards.map((board) => toJudgeRows(board).replaceAll("\n", ""));
  expect(read(`25\n${lines.join("\n")}`).boards).toEqual(boards);
  expect(read(lines.join("\n")).boards).toEqual(boards);
});

describe("a first line that could be the count or a row", () => {
  // Its first and last rows hold the same knights, so every five rows in a row make a good board.
  const treacherous = "BWBBW/WB.BB/BWWBW/WBWWW/BWBBW";

  test.each([1000, 1011, 2000, 10000, 10110, 20000])("is the count %i if that many boards follow", (count) => {
    for (const list of [
      Array(count).fill(treacherous),
      Array.from({ length: count }, (_, i) => near[i % near.length]),
    ]) {
      for (const empty of "* ") {
        const result = read(toJudgeInput(list, empty), { lengths: [1000] });
        expect([result.error, result.boards.join() === list.join()]).toEqual([undefined, true]);
      }
    }
  });

  test.each([1, 2, 10110, 10111, 30000])("is a row if it begins %i whole boards", (count) => {
    const result = read(toJudgeRows(treacherous).repeat(count), { lengths: [1000] });
    expect([result.error, result.boards.length, [...new Set(result.boards)]]).toEqual([
      undefined,
      count,
      [treacherous],
    ]);
  });

  test("is a count that is not met, if whole boards follow it", () => {
    expect(read(`10110\n${toJudgeRows(treacherous)}`)).toEqual({
      boards: [treacherous],
      error: "line 1, column 1: 10110 boards announced, but 1 found",
    });
  });

  test("is a row at once when someone is typing", () => {
    const answered = [];
    new JudgeReader({ puzzle: CLASSIC, isTyped: true }, (batch) => answered.push(batch.at(0))).push(
      toJudgeRows(treacherous),
    );
    expect(answered).toHaveLength(1);
  });
});

const goal = toJudgeRows(CLASSIC_GOAL);

test.each([
  ["a row that is too long", `2\n${goal}111111\n`, 1, /line 7, column \d+: this row has 6 squares/],
  ["a board cut short", `2\n${goal}11111\n01111\n`, 1, /line 7, column \d+: board 2 ends after 2 of its 5 rows/],
  [
    "a star lost from a later board",
    `2\n${goal}${goal.replace("*", "")}`,
    1,
    /line 9, column \d+: this row has 4 squares/,
  ],
  ["no empty square", `1\n${goal.replace("*", "1")}`, 0, /line 2, column \d+: .*13 black knights and 0 empty squares/],
  [
    "no empty square, and a first square that looks like the count",
    goal.replace("*", "1").replace(/\B/g, " "),
    0,
    /13 black/,
  ],
  ["two empty squares", `1\n${goal.replace("1", "*")}`, 0, /line 2, column \d+: .*2 empty squares/],
  ["two gaps", `1\n${goal.replace("*", " ").replace("01111", "0 111")}`, 0, /2 empty squares/],
  ["a letter O for a zero", `1\n${goal.replace("00000", "00O00")}`, 0, /line 6, column 3: the character "O"/],
  ["typing errors in a first row", goal.replace("11111", "1ll11"), 0, /line 1, column 2: the character "l"/],
  ["a fault in the second board, with no count", `${goal}${goal.replace("*", "0")}`, 1, /line 6, column \d+: board 2/],
  ["boards after a count of zero", `0\n${goal}`, 0, /line 2, column \d+: 0 boards announced/],
  ["a count alone", "3\n", 0, /3 boards announced, but 0 found/],
  ["a title alone", "Sample Input\n", 0, /empty/],
  ["UTF-16 taken for UTF-8", Buffer.from(`\ufeff1\n${goal}`, "utf16le").toString(), 0, /line 1.*not UTF-8/],
  ["a control sequence", `1\n\x1b[2J${goal}`, 0, /^line 2, column 1: this is not UTF-8 text[ -~]*$/],
  [
    "a star after a gap",
    `2\n${goal.replace("*", " ")}${goal}`,
    1,
    /line 7, column \d+: board 2 writes its empty square in another way/,
  ],
  [
    "a gap after a star",
    `2\n${goal}${goal.replace("*", " ")}`,
    1,
    /line 7, column \d+: board 2 writes its empty square in another way/,
  ],
  [
    "a first star lost",
    `2\n${goal.replace("*", "")}${goal}`,
    0,
    /line 4, column \d+: this row has 4 squares.*write \*/,
  ],
  [
    "a first star lost among stray spaces",
    `2\n${goal.replace("*", "")}${goal}`.replaceAll("\n", " \n"),
    0,
    /line 4, column \d+: this row has 4/,
  ],
  ["every star lost", `5\n${goal.replace("*", "").repeat(5)}`, 0, /line 4, column \d+: this row has 4 squares/],
  ["a lone board with a short row", goal.replace("*", ""), 0, /line 3, column \d+: this row has 4 squares/],
  ["a start with its goal", `${goal}->\n${goal}`, 1, /line 7, column \d+: this is a start and its goal/],
  ["two boards side by side", goal.replace(/.+/g, "$& $&"), 0, /line 2, column \d+: this is a start and its goal/],
  [
    "a fault deep in a file",
    `5001\n${goal.repeat(5000)}${goal.replace("00001", "0O001")}`,
    5000,
    /line 25005, column 2: .*"O"/,
  ],
  ["a fault deep in a line", `${goal.repeat(900)}1?`.replaceAll("\n", " "), 0, /line 1, column 27002: .*"\?"/],
  [
    "a board that lacks a row",
    `2\n${goal.replace("01111\n", "")}\n${goal}`,
    0,
    /line 2, column 1: board 1 ends after 4 of its 5 rows/,
  ],
  [
    "a board that is commented out",
    `${goal}${goal.replace(/.+/g, "# $&")}`,
    1,
    /line 6, column 1: only some of the rows have #/,
  ],
  ["a gap whose place is lost", "1 11111 01111 00011 0001 00000", 0, /this row has 4 squares/],
])("%s is a located fault", (_, text, answered, message) => {
  const result = read(text);
  expect(result.error).toMatch(message);
  expect(result.boards).toHaveLength(answered);
});

test("of all numbers of white and black knights, only 12 and 12 make a board", () => {
  const accepted = [];
  for (let white = 0; white <= 25; white++) {
    for (let black = 0; white + black <= 25; black++) {
      const rows = ("0".repeat(white) + "1".repeat(black)).padEnd(25, "*").match(/.{5}/g);
      if (read(`1\n${rows.join("\n")}\n`).boards.length > 0) accepted.push([white, black]);
    }
  }
  expect(accepted).toEqual([[12, 12]]);
});

describe("a teacher's own problem", () => {
  const goal = "W#W./..../B.#B";

  test("has its shape, holes and empty squares", () => {
    expect(read("2\n0#0*\n****\n1*#1\n*#**\n0101\n**#*\n", { goal })).toEqual({
      boards: [goal, ".#../WBWB/..#."],
      format: "scoi",
    });
  });

  test("writes two other letters as 0 and 1", () => {
    expect(read("1*1\n***\n0*0\n", { goal: "o.o/.../x.x" }).boards).toEqual(["X.X/.../O.O"]);
  });

  test.each([10, 100, 101])("may have the count %i above rows of three", (count) => {
    expect(read(`${count}\n${"1*1\n***\n0*0\n".repeat(count)}`, { goal: "guarini" }).boards).toHaveLength(count);
  });

  test.each([
    ["1\n00#*\n****\n1*#1\n", /line 2, column \d+: board 1 does not have the goal's holes/],
    ["1\n0#00\n****\n1*#1\n", /3 white and 2 black knights and 5 empty squares, where 2 of each and 6 empty squares/],
    ["1\n0#0*\n*****\n1*#1\n", /line 3, column \d+: this row has 5 squares, where 4 are needed/],
  ])("refuses %j", (text, message) => expect(read(text, { goal }).error).toMatch(message));
});
