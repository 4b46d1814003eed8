import { type JudgeFormat, writeJudgeInput } from "../../notation/judge-format.js";
import { CLASSIC } from "../../puzzle/named.js";

export interface Sample {
  readonly input: string;
  readonly answers: string;
}

export const TITLES = { scoi: "Knight's Spirit", uva: "Knights in FEN" };
export const SOURCES = { scoi: "SCOI2005", uva: "UVa 10422" };

/** How a statement marks up its headings, its code words and its blocks. */
interface Markup {
  heading(title: string): string;
  code(text: string): string;
  block(text: string): string;
}

const MARKDOWN: Markup = {
  heading: (title) => `## ${title}`,
  code: (text) => `\`${text}\``,
  block: (text) => `\`\`\`\n${text}\`\`\``,
};

const LATEX: Markup = {
  heading: (title) => `\\section*{${title}}`,
  code: (text) => `\\verb|${text}|`,
  block: (text) => `\\begin{verbatim}\n${text}\\end{verbatim}`,
};

/** An ICPC statement has no sample: the judge adds it. */
export function latexStatement(format: JudgeFormat): string {
  return `\\problemname{${TITLES[format.name]}}\n\n${english(format, LATEX)}`;
}

export function markdownStatement(format: JudgeFormat, language: "en" | "zh", { input, answers }: Sample): string {
  const text = language === "en" ? english(format, MARKDOWN) : chinese(format, MARKDOWN);
  return `${text}\n\`\`\`input1\n${input}\`\`\`\n\n\`\`\`output1\n${answers}\`\`\`\n`;
}

function english(format: JudgeFormat, { heading, code, block }: Markup): string {
  const { limit, maxBoards, emptySquare } = format;
  return `A board of five rows and five columns holds 12 white knights, 12 black knights and one empty square.
In one move, any knight jumps to the empty square as it would in chess: two squares along a row or a column, and one
square across. With ${code("0")} for a white knight, ${code("1")} for a black knight and ${emptySquare === " " ? "a space" : code(emptySquare)} for the empty square, the goal is:

${block(goalRows(format))}

Find the fewest moves that lead from a given board to the goal.

${heading("Input")}

The first line holds the number of boards, from 1 to ${maxBoards}. Each board follows as five lines of exactly five characters,
written like the goal. The empty square may be anywhere, also at the start or the end of a line.

${heading("Output")}

Print one line for each board. If the fewest moves are $n$, and $n \\le ${limit}$, print ${code(answerPattern(format))} with that number in place of ${code("n")}.
Otherwise print ${code(format.answer(-1, limit))}
`;
}

function chinese(format: JudgeFormat, { heading, code, block }: Markup): string {
  const { limit, maxBoards, emptySquare } = format;
  return `五行五列的棋盘上有 12 个白骑士、12 个黑骑士和一个空格。每一步可以选任意一个骑士，按国际象棋中马的走法（沿行或列走两格，再横走一格）跳入空格。用 ${code("0")} 表示白骑士，${code("1")} 表示黑骑士，${emptySquare === " " ? "空格字符" : `${code(emptySquare)} `}表示空格，目标局面为：

${block(goalRows(format))}

求从给定局面走到目标局面的最少步数。

${heading("输入格式")}

第一行是棋盘的个数，在 1 到 ${maxBoards} 之间。随后每个棋盘占五行，每行恰好五个字符，写法与目标局面相同。空格可以在任何位置，包括行首和行末。

${heading("输出格式")}

每个棋盘输出一行。设最少步数为 $n$，若 $n \\le ${limit}$，输出 ${code(answerPattern(format))}（把 ${code("n")} 换成步数）；否则输出 ${code(format.answer(-1, limit))}
`;
}

function goalRows(format: JudgeFormat): string {
  return writeJudgeInput([CLASSIC.goal], format).replace(/.*\n/, "");
}

function answerPattern(format: JudgeFormat): string {
  return format.answer(0, format.limit).replace("0", "n");
}
