/** A problem in words for each judge, and as a program that checks an input against them. */
import { en, type Markup, spelled, zh } from "../../messages/statement.js";
import type { Language } from "../../messages/wording.js";
import { digitKinds, writeJudgeInput } from "../../notation/judge-format.js";
import { EMPTY } from "../../puzzle/position.js";
import { JUDGE_LIMITS, type JudgeLimits, type JudgeProblem } from "../suite.js";

export interface Test {
  readonly input: string;
  readonly answers: string;
}

const MARKDOWN: Markup = {
  heading: (title) => `## ${title}`,
  code: (text) => `\`${text}\``,
  block: (text) => `\`\`\`\n${text}\`\`\``,
  math: (tex) => `$${tex}$`,
};

const LATEX: Markup = {
  ...MARKDOWN,
  heading: (title) => `\\section*{${title}}`,
  code: (text) => `\\verb|${text}|`,
  block: (text) => `\\begin{verbatim}\n${text}\\end{verbatim}`,
};

/** No board or answer holds a character that HTML would need escaped. */
const HTML: Markup = {
  heading: (title) => `<h2>${title}</h2>`,
  code: (text) => `<code>${text}</code>`,
  block: (text) => `<pre>\n${text}</pre>`,
  math: (tex) => tex.replace("n", "<i>n</i>").replace("\\le", "&le;"),
};

export function titleOf({ origin }: JudgeProblem): string {
  return origin?.title ?? en.ownTitle;
}

/** A judge shows its limits by itself. The statement tells them too where they are not the usual ones. */
function textOf(problem: JudgeProblem, { seconds, megabytes }: JudgeLimits, words: typeof en, markup: Markup): string {
  const areUsual = seconds === JUDGE_LIMITS.seconds && megabytes === JUDGE_LIMITS.megabytes;
  return words.statement(factsOf(problem), markup) + (areUsual ? "" : `\n${words.limits(seconds, megabytes)}\n`);
}

/** It has no sample: the judge adds it. */
export function latexStatement(problem: JudgeProblem, limits: JudgeLimits): string {
  return `\\problemname{${titleOf(problem)}}\n\n${textOf(problem, limits, en, LATEX)}`;
}

export function markdownStatement(
  problem: JudgeProblem,
  limits: JudgeLimits,
  language: Language,
  sample: Test,
): string {
  const { input, answers } = sample;
  const text = textOf(problem, limits, { en, zh }[language], MARKDOWN);
  return `${text}\n\`\`\`input1\n${input}\`\`\`\n\n\`\`\`output1\n${answers}\`\`\`\n`;
}

function sampleSections({ input, answers }: Test, words: typeof en, { heading, block }: Markup): string[] {
  return [heading(words.sampleInput), block(input), heading(words.sampleOutput), block(answers)];
}

export function luoguStatement(problem: JudgeProblem, limits: JudgeLimits, sample: Test): string {
  const text = textOf(problem, limits, zh, MARKDOWN).trimEnd();
  return `${[`# ${zh.ownTitle}`, text, ...sampleSections(sample, zh, MARKDOWN)].join("\n\n")}\n`;
}

export function htmlStatement(problem: JudgeProblem, limits: JudgeLimits, sample: Test): string {
  const title = titleOf(problem);
  const paragraphs = textOf(problem, limits, en, HTML).trimEnd().split("\n\n");
  return `${[
    `<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n<title>${title}</title>\n<h1>${title}</h1>`,
    ...paragraphs.map((text) => (/^<(h2|pre)>/.test(text) ? text : `<p>${text}</p>`)),
    ...sampleSections(sample, en, HTML),
  ].join("\n")}\n</html>\n`;
}

/** What a statement must tell. */
export type Facts = ReturnType<typeof factsOf>;

export function factsOf({ puzzle, format, limit, origin }: JudgeProblem) {
  const { board, counts } = puzzle;
  const [white, black] = digitKinds(puzzle).map((kind) => counts[kind]);
  return {
    rows: board.height,
    columns: board.width,
    white,
    black,
    empty: counts[EMPTY],
    hasHoles: board.size < board.width * board.height,
    mayBeUnsolvable: !origin,
    emptySquare: format.emptySquare,
    goal: writeJudgeInput([puzzle.goal], format, puzzle).replace(/.*\n/, ""),
    limit,
    maxBoards: format.maxBoards,
    /** The judge's lines, with `n` for the number of moves. */
    solvable: format.answer(0, limit).replace("0", "n"),
    unsolvable: format.answer(-1, limit),
  };
}

/** A Python program that exits with 42 if its input obeys the statement to the byte, and with 43 if not. */
export function inputValidator(problem: JudgeProblem): string {
  const { rows, columns, white, black, hasHoles, emptySquare, goal, maxBoards } = factsOf(problem);
  const bytes = rows * (columns + 1);
  const holes = [...goal.matchAll(/#/g)].map(({ index }) => index);
  const holeCheck = `    if [at for at, cell in enumerate(board) if cell == ord("#")] != [${holes.join(", ")}]:
        refuse("each board needs its holes where the goal has them")
`;
  return `#!/usr/bin/env python3
import re
import sys


def refuse(reason):
    print(reason, file=sys.stderr)
    sys.exit(43)


match = re.fullmatch(rb"([1-9][0-9]?)\\n((?:[01${emptySquare}${hasHoles ? "#" : ""}]{${columns}}\\n)*)", sys.stdin.buffer.read())
if not match:
    refuse("expected a count, and then rows of ${spelled(columns, "square")}")
count, rows = int(match.group(1)), match.group(2)
if count > ${maxBoards} or len(rows) != ${bytes} * count:
    refuse("expected as many boards as the count says, and at most ${maxBoards}")
for start in range(0, len(rows), ${bytes}):
    board = rows[start:start + ${bytes}]
    if board.count(b"0") != ${white} or board.count(b"1") != ${black}:
        refuse("each board needs ${white} white and ${black} black knights")
${hasHoles ? holeCheck : ""}sys.exit(42)
`;
}
