import { join } from "node:path";
import { firstWrongBoard } from "../../contest/examiner.js";
import type { Investigation } from "../../contest/stress.js";
import type { Suite } from "../../contest/suite.js";
import type { Clue, Verdict } from "../../messages/diagnosis.js";
import * as diagnosis from "../../messages/diagnosis.js";
import * as messages from "../../messages/stress.js";
import { harmless, inWords } from "../../messages/wording.js";
import { digitKinds } from "../../notation/judge-format.js";
import { writeMove } from "../../notation/moves.js";
import { drawBoard } from "../../notation/write-board.js";
import { letterOf } from "../../puzzle/position.js";
import { tabulate } from "../drawing.js";
import { say, widthOf } from "../terminal.js";

const SHOWN_LINES = 20;
const SHOWN_WIDTH = 200;
const PARAGRAPH_WIDTH = 100;

/** What `stress --json` prints. */
export interface Report {
  verdict: Verdict | "CE";
  seed: number;
  files?: number;
  boards?: number;
  /** For a program that passes, the time that it ran in all. */
  programSeconds?: number;
  remarks?: string[];
  input?: string;
  expected?: string;
  actual?: string;
  /** The program's standard error, or the compiler's. */
  errors?: string;
  diagnosis?: string;
  /** A shortest solution of each board of the input. It is empty if there is none within the limit. */
  solutions?: string[][];
  timings?: Investigation["timings"];
  /** Not in the JSON: the first wrong board with its coordinates, and its moves. */
  drawing?: string;
  /** A command line that was tried, and that gets the program further. */
  advice?: string;
  saved?: string;
  repeat?: string;
}

export function wordClue(clue: Clue): string {
  return inWords(clue, say(diagnosis));
}

export function describeFailure({ failure, clues, timings }: Investigation, suite: Suite): Partial<Report> {
  const words = say(messages);
  const { input, expected, output, errors, cases, exceeded } = failure;
  const { puzzle, limit } = suite.problem;
  const solutions = cases.map(({ position, distance }) => {
    const moves = distance <= limit ? suite.sampler.solutionOf(position) : undefined;
    return moves?.map((move) => writeMove(puzzle.board, move)) ?? [];
  });

  const wrong = firstWrongBoard(failure);
  const [zero, one] = digitKinds(puzzle).map(letterOf);
  const asInput = (line: string): string => line.replaceAll(zero, "0").replaceAll(one, "1").replaceAll(".", "*");
  const drawing = [...drawBoard(puzzle.board, cases[wrong].position).map(asInput), words.moves(solutions[wrong])];
  // The bundle lies in dist/, beside docs/.
  const method = words.seeMethod(join(__dirname, "..", "docs", words.methodPage));
  const isOnSpeed = timings !== undefined || clues.some(({ code }) => code === "outOfMemory");
  const most = SHOWN_LINES * SHOWN_WIDTH;
  return {
    ...{ input, expected, actual: output.slice(0, most), errors: errors.slice(0, most), solutions, timings },
    diagnosis: [...clues.map(wordClue), ...(isOnSpeed && clues.length > 0 ? [method] : [])].join("\n"),
    drawing:
      solutions[wrong].length > 0 && !exceeded
        ? [...(cases.length > 1 ? [words.ofBoard(wrong + 1)] : []), ...drawing].join("\n")
        : undefined,
  };
}

export function headingOf({ verdict, boards = 0, files = 0, seed }: Report): string {
  const words = say(messages);
  return verdict === "AC" ? words.accepted(boards, files, seed) : words.verdicts[verdict];
}

/** What follows the heading. */
export function reportLines(report: Report): string[] {
  const words = say(messages);
  const { verdict, advice, saved, timings = [], repeat = "" } = report;
  const remarks = report.remarks?.map(words.remark) ?? [];
  if (verdict === "AC") return [...remarks, words.lookLonger];

  const causes = (report.diagnosis ?? "").split("\n").flatMap(wrap);
  // With advice, the output is beside the point.
  if (advice) return ["", ...causes, `  ${harmless(advice)}`];

  const { titles } = words;
  const times = timings.map(({ distance, seconds }) => [`${distance}`, seconds.toFixed(2)]);
  return [
    // The times say more than a slow file does, and that is saved.
    ...(times.length > 0 && saved ? [] : (["input", "expected", "actual"] as const)).flatMap((part) =>
      section(titles[part], report[part]),
    ),
    ...section(verdict === "CE" ? titles.compiler : titles.errors, report.errors || undefined),
    ...section(titles.solution, report.drawing),
    ...(times.length > 0
      ? ["", titles.timings, ...tabulate([words.timingColumns, ...times], "rr").map((line) => `  ${line}`)]
      : []),
    "",
    ...causes,
    ...remarks.flatMap(wrap),
    "",
    ...(saved ? [words.saved(harmless(saved))] : []),
    words.repeat(harmless(repeat)),
  ];
}

function section(title: string, text: string | undefined): string[] {
  if (text === undefined) return [];
  const lines = text === "" ? [say(messages).nothing] : text.replace(/\r?\n$/, "").split(/\r?\n/);
  const shown = lines
    .slice(0, SHOWN_LINES)
    .map((line) => harmless(line.length > SHOWN_WIDTH ? `${line.slice(0, SHOWN_WIDTH)}…` : line));
  return ["", title, ...[...shown, ...(lines.length > SHOWN_LINES ? ["…"] : [])].map((line) => `  ${line}`)];
}

/** Breaks at spaces, and in Chinese after its commas and full stops. */
function wrap(paragraph: string): string[] {
  const pieces = paragraph.split(/\p{sc=Han}/u.test(paragraph) ? /(?<=[，。；：])/ : /(?<= )/);
  const lines = [""];
  for (const piece of pieces) {
    if (widthOf(`${lines.at(-1)}${piece}`.trimEnd()) > PARAGRAPH_WIDTH) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd()).filter((line) => line !== "");
}
