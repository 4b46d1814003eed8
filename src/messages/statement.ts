import type { Facts } from "../contest/packages/statements.js";
import { counted } from "./wording.js";

/** How a statement marks up its headings, its code words, its blocks and its formulas. */
export interface Markup {
  heading(title: string): string;
  code(text: string): string;
  block(text: string): string;
  math(tex: string): string;
}

const NUMBERS = "no one two three four five six seven eight nine".split(" ");

/** "five rows", "12 rows". */
export const spelled = (count: number, noun: string): string =>
  counted(count, noun).replace(/^\d /, `${NUMBERS[count]} `);

export const en = {
  ownTitle: "Knight Interchange",
  sampleInput: "Sample input",
  sampleOutput: "Sample output",
  limits: (seconds: number, megabytes: number) => `A program has ${seconds} s and ${megabytes} MB for each input.`,
  statement: (facts: Facts, { heading, code, block, math }: Markup) => {
    const { rows, columns, white, black, empty, hasHoles, emptySquare } = facts;
    const the = empty === 1 ? "the" : "an";
    return `A board of ${spelled(rows, "row")} and ${spelled(columns, "column")} holds ${counted(white, "white knight")}, ${counted(black, "black knight")} and ${spelled(empty, "empty square")}.${hasHoles ? `\nIt also has holes, written ${code("#")}. A knight may jump over a hole, but never lands on one.` : ""}
In one move, any knight jumps to ${the} empty square as it would in chess: two squares along a row or a column, and one
square across. With ${code("0")} for a white knight, ${code("1")} for a black knight and ${emptySquare === " " ? "a space" : code(emptySquare)} for ${the} empty square, the goal is:

${block(facts.goal)}

Find the fewest moves that lead from a given board to the goal.${facts.mayBeUnsolvable ? " A board may also have no way to the goal at all." : ""}

${heading("Input")}

The first line holds the number of boards, from 1 to ${facts.maxBoards}. Each board follows as ${spelled(rows, "line")} of exactly ${spelled(columns, "character")},
written like the goal${hasHoles ? ", with the holes in the same places" : ""}. ${empty === 1 ? "The" : "An"} empty square may be anywhere, also at the start or the end of a line.

${heading("Output")}

Print one line for each board. If the fewest moves are ${math("n")}, and ${math(`n \\le ${facts.limit}`)}, print ${code(facts.solvable)} with that number in place of ${code("n")}.
Otherwise print ${code(facts.unsolvable)}
`;
  },
};

const spelledZh = (count: number): string => "零一两三四五六七八九"[count] ?? ` ${count} `;

export const zh: typeof en = {
  ownTitle: "骑士换位",
  sampleInput: "样例输入",
  sampleOutput: "样例输出",
  limits: (seconds, megabytes) => `每个测试点的时间限制为 ${seconds} 秒，内存限制为 ${megabytes} MB。`,
  statement: (facts, { heading, code, block, math }) => {
    const { white, black, hasHoles, emptySquare } = facts;
    const [rows, columns, empty] = [facts.rows, facts.columns, facts.empty].map(spelledZh);
    return `${rows.trimStart()}行${columns}列的棋盘上有 ${white} 个白骑士、${black} 个黑骑士和${empty}个空格。${hasHoles ? `棋盘上还有障碍，用 ${code("#")} 表示，骑士可以越过障碍，但不能落在上面。` : ""}每一步可以选任意一个骑士，按国际象棋中马的走法（沿行或列走两格，再横走一格）跳入空格。用 ${code("0")} 表示白骑士，${code("1")} 表示黑骑士，${emptySquare === " " ? "空格字符" : `${code(emptySquare)} `}表示空格，目标局面为：

${block(facts.goal)}

求从给定局面走到目标局面的最少步数。${facts.mayBeUnsolvable ? "给定的局面也可能根本无法到达目标局面。" : ""}

${heading("输入格式")}

第一行是棋盘的个数，在 1 到 ${facts.maxBoards} 之间。随后每个棋盘占${rows}行，每行恰好${columns}个字符，写法与目标局面相同${hasHoles ? "，障碍的位置也相同" : ""}。空格可以在任何位置，包括行首和行末。

${heading("输出格式")}

每个棋盘输出一行。设最少步数为 ${math("n")}，若 ${math(`n \\le ${facts.limit}`)}，输出 ${code(facts.solvable)}（把 ${code("n")} 换成步数）；否则输出 ${code(facts.unsolvable)}
`;
  },
};
