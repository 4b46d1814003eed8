import type { Fault, FaultDetails, KnightCounts, Place } from "../notation/fault-details.js";
import { MAX_SQUARES } from "../puzzle/board.js";
import { counted, harmless, listed } from "./wording.js";

type FaultWording = { [Code in keyof FaultDetails]: (details: FaultDetails[Code]) => string };

interface Words extends FaultWording {
  /** Puts the place before what is wrong there. */
  at(place: Place, sentence: string): string;
}

/** A fault and its place, in the language of `words`. An `InputError` will do as the first argument. */
export function describeFault({ fault, place = {} }: { fault: Fault; place?: Place }, words: Words): string {
  return words.at(place, (words[fault.code] as (details: Fault) => string)(fault));
}

const enKind = (letter: string): string => ({ W: "white", B: "black" })[letter] ?? letter;

const enKnights = (knights: KnightCounts): string =>
  listed(Object.entries(knights).map(([letter, count]) => `${count} ${enKind(letter)}`)) || "no knights";

export const en: Words = {
  at: ({ inGoal, inMoves, line, column }, sentence) => {
    const where = [
      inGoal && "in the goal",
      inMoves && "in the moves",
      line && `line ${line}`,
      column && `column ${column}`,
    ];
    return [where.filter(Boolean).join(", "), sentence].filter(Boolean).join(": ");
  },
  empty: () => "the input is empty: it holds no board",
  onlyTitles: () => "the text has words but no row of a board; write W and B for knights and . for an empty square",
  notText: () => "this is not UTF-8 text; if a word processor or a spreadsheet wrote it, save it as plain text",
  endless: () => "the text goes on and on without a board",
  badCharacter: ({ character }) => `the character "${harmless(character)}" is not a square`,
  numberedKnights: () => "knights that differ are written as letters, not as numbers, with . for an empty square",
  twoSpellings: ({ digit, letter }) =>
    `${digit} and ${letter} both mean ${enKind(letter)}; use one of them, and write . for an empty square`,
  unclearTwo: () => "2 or -1 could be an empty square or a knight here; write . for empty and letters for knights",
  unclearMargin: () =>
    "the blank cells at the edge could be empty squares or only a margin; write . for an empty square",
  unclearGaps: () => "the gaps could be empty squares or only spacing; write . for an empty square",
  dashes: () => "a dash is not read as a square; write . for an empty square",
  zeroOrTwo: ({ two }) => `0 or ${two} could be the empty square; write . for it, and W and B for the knights`,
  noEmptySquare: ({ symbol }) =>
    `the board has no empty square; ${symbol ? `if ${symbol} is one, write .` : "write . for one"}`,
  strayLetter: ({ letter }) =>
    `the character "${letter}" is not a square on a board of digits; if it is a knight, write W and B for 0 and 1`,
  twoCases: ({ letter }) =>
    `${letter} and ${letter.toUpperCase()} could be one kind of knight or two; write each kind in one case, with a letter of its own`,
  wideCell: () => "a square is one character, and this cell holds more; write W or B for a knight",
  twoMarks: ({ symbols }) => `${listed(symbols)} both mean an empty square; use one of them, and remove any decoration`,
  border: () => "this line could be the table's border or a row; remove it, or put its squares between bars",
  countsFromZero: () =>
    "0, 1, 2 could be squares, or number the rows or columns; remove such numbers, or write W, B and . for the squares",
  oneColumn: () => "each row has only one square; write a whole row on each line, or put / after each row",
  decimal: ({ text }) =>
    `${text} could be a number or a row of squares; save whole numbers, or write W and B for the knights`,
  ragged: ({ row, squares, otherRow, otherSquares, lacksEmpty }) =>
    `row ${row} has ${counted(squares, "square")} and row ${otherRow} has ${otherSquares}; ` +
    (lacksEmpty ? "write * for the empty square" : "write # where there is no square, and . where it is empty"),
  notSquare: ({ squares }) =>
    `this line has ${counted(squares, "square")}, which is no square board; put / after each row`,
  tooLarge: () => `a board has at most ${MAX_SQUARES} squares, in at most ${MAX_SQUARES} rows and columns`,
  rowLength: ({ squares, otherSquares, lacksEmpty, mayBeUva }) =>
    `this row has ${counted(squares, "square")}, where ${otherSquares} are needed` +
    (lacksEmpty ? "; write * for the empty square" : "") +
    (mayBeUva ? ", or add --format uva to the default command if it is a space at the end of the row" : ""),
  lineLength: ({ squares, width }) =>
    `there are ${squares} squares here, which do not fall into rows of ${width}; put each row on a line of its own`,
  partlyCommented: () => "only some of the rows have # before them; remove those rows, or the #",
  mixedEmpty: ({ board }) =>
    `board ${board} writes its empty square in another way than the boards before it; use * in all, or a space in all`,
  wrongHoles: ({ board }) => `board ${board} does not have the goal's holes; write # where the goal has no square`,
  wrongKnights: ({ board, white, black, empty, needed }) =>
    `board ${board} has ${white} white and ${black} black knights and ${counted(empty, "empty square")}, where ` +
    (needed.white === needed.black ? `${needed.white} of each` : `${needed.white} white, ${needed.black} black`) +
    ` and ${counted(needed.empty, "empty square")} are needed`,
  unfinished: ({ board, rows, height }) => `board ${board} ends after ${rows} of its ${height} rows`,
  tooFew: ({ announced, found }) => `${announced} board${announced === 1 ? "" : "s"} announced, but ${found} found`,
  tooMany: ({ announced }) => `${announced} board${announced === 1 ? "" : "s"} announced, but more follows here`,
  oneOrTwoBoards: () =>
    "this could be one board, or a start and its goal; put a blank line before the goal, or join one board's rows with /",
  severalBoards: ({ boards }) => `there are ${boards ?? "several"} boards here; give one, or one start and its goal`,
  unlikeBoards: () =>
    "a second board begins here, with another shape or other knights than the first, so it is not its goal; " +
    "if they are one board, remove the break",
  nothingToSwap: () => "the goal swap needs a board whose knights change places; write the goal as a board",
  startAndGoal: () => "this is a start and its goal, not a judge's input; use the command solve",
  twoGoals: () =>
    "the second board would be the goal, but another is given; if both are starts, put the count 2 above them",
  noGoal: ({ knights }) => `${enKnights(knights)} cannot change places; give a goal, unless the board is mistyped`,
  classicRows: ({ rows }) =>
    `the board has ${rows} rows, where the classic puzzle has 5; for another puzzle, give a goal`,
  notClassic: ({ knights }) =>
    `the board has ${enKnights(knights)}, where the classic puzzle has 12 of each; for another puzzle, give a goal`,
  goalShape: ({ board, goal }) =>
    `the goal has another shape: ${board === goal ? "its holes are elsewhere" : `it is ${goal} and the board is ${board}`}`,
  goalKnights: ({ board, goal }) =>
    `the goal has other knights: it has ${enKnights(goal)}, and the board has ${enKnights(board)}`,
  unknownPuzzle: ({ name, names }) => `no puzzle is named "${harmless(name)}"; there are ${listed(names)}`,
  tooManyPositions: ({ positions }) =>
    `this puzzle has ${positions} positions, too many for a census within the time and memory budget`,
  badMove: ({ text }) =>
    `"${harmless(text)}" is not a move; write moves like b5-c3, where a1 is the bottom left square`,
  halfMove: ({ square }) => `the last move has only the square ${square}; write moves like b5-c3`,
  notTwoKinds: ({ knights }) => `a judge's problem needs two kinds of knight, and this one has ${enKnights(knights)}`,
  unsuitedFormat: () =>
    "the uva format writes the empty square as a space, so it needs exactly one, and at least two rows and columns; use scoi",
  twoFirstSides: () => "white-first and black-first cannot both hold; for either side to begin, use alternate",
  turnsNeedTwoSides: ({ knights }) =>
    `moving in turn needs white and black knights and no others, and the board has ${enKnights(knights)}`,
  unsuitedHeuristic: ({ heuristic, why }) =>
    ({
      needsOneGap: `the heuristic ${heuristic} needs two kinds of knight and exactly one empty square`,
      needsSingleJumps: `the heuristic ${heuristic} counts jumps, so it does not hold under the rule plays`,
      notConsistent: `bidirectional search needs a consistent heuristic, and ${heuristic} is not one`,
      notUsed: `bfs and table use no heuristic, so leave out ${heuristic}, or choose astar or ida`,
    })[why],
  noSuchDistance: ({ least, farthest }) =>
    farthest === undefined
      ? `no position was found that needs ${counted(least, "move")}; ask for a smaller distance`
      : `no position needs ${counted(least, "move")}: the farthest needs ${farthest}`,
  badHeuristic: ({ board, threw, text }) =>
    threw
      ? `on the board ${board} your heuristic threw ${harmless(text)}`
      : `on the board ${board} your heuristic returned ${harmless(text)}, where a number that is not negative is needed`,
};

const zhKind = (letter: string): string => ({ W: "白骑士", B: "黑骑士" })[letter] ?? `骑士 ${letter}`;

const zhKnights = (knights: KnightCounts): string =>
  Object.entries(knights)
    .map(([letter, count]) => `${count} 个${zhKind(letter)}`)
    .join("、") || "0 个骑士";

export const zh: typeof en = {
  at: ({ inGoal, inMoves, line, column }, sentence) => {
    const where = [inGoal && "目标中", inMoves && "走法中", line && `第 ${line} 行`, column && `第 ${column} 列`];
    return [where.filter(Boolean).join(""), sentence].filter(Boolean).join("：");
  },
  empty: () => "输入为空，没有棋盘",
  onlyTitles: () => "文本里只有文字，没有棋盘的行；骑士请写作 W 和 B，空位写作 .",
  notText: () => "这不是 UTF-8 文本；如果是文字处理或电子表格软件的文件，请另存为纯文本",
  endless: () => "文本很长，却一直没有棋盘",
  badCharacter: ({ character }) => `字符“${harmless(character)}”不表示任何格子`,
  numberedKnights: () => "互不相同的骑士请用字母表示，不要用数字；空位写作 .",
  twoSpellings: ({ digit, letter }) => `${digit} 和 ${letter} 都表示${zhKind(letter)}；请只用其中一种，空位写作 .`,
  unclearTwo: () => "这里的 2 或 -1 既可能是空位也可能是骑士；空位请写作 .，骑士请用字母",
  unclearMargin: () => "边上的空白单元格既可能是空位，也可能在棋盘之外；空位请写作 .",
  unclearGaps: () => "空白既可能是空位也可能只是间隔；空位请写作 .",
  dashes: () => "横线不表示格子；空位请写作 .",
  zeroOrTwo: ({ two }) => `0 和 ${two} 都可能是空位；空位请写作 .，骑士请写作 W 和 B`,
  noEmptySquare: ({ symbol }) => `棋盘上没有空位；${symbol ? `如果 ${symbol} 表示空位，请改写作 .` : "空位请写作 ."}`,
  strayLetter: ({ letter }) => `数字棋盘中不能有字符“${letter}”；如果它是另一种骑士，请把 0 和 1 改写作 W 和 B`,
  twoCases: ({ letter }) =>
    `${letter} 和 ${letter.toUpperCase()} 既可能是一种骑士也可能是两种；每种骑士请各用一个字母，并统一大小写`,
  wideCell: () => "每格只能写一个字符，而这一格不止一个；骑士请写作 W 或 B",
  twoMarks: ({ symbols }) => `${symbols.join(" 和 ")} 都表示空位；请只用其中一种，并删去装饰符号`,
  border: () => "这一行既可能是表格的边框，也可能是一排格子；请删去它，或用竖线隔开各格",
  countsFromZero: () => "0、1、2 既可能是格子，也可能是行号或列号；请删去编号，或把格子写作 W、B 和 .",
  oneColumn: () => "每排只有一格；请把一整排写在同一行，或在每排之后加 /",
  decimal: ({ text }) => `${text} 既可能是一个小数，也可能是一排格子；请保存为整数，或把骑士写作 W 和 B`,
  ragged: ({ row, squares, otherRow, otherSquares, lacksEmpty }) =>
    `第 ${row} 排有 ${squares} 格，而第 ${otherRow} 排有 ${otherSquares} 格；` +
    (lacksEmpty ? "空位请写作 *" : "没有格子处请写 #，空位请写 ."),
  notSquare: ({ squares }) => `这一行有 ${squares} 格，排不成正方形棋盘；请在每一排后面加上 /`,
  tooLarge: () => `棋盘最多 ${MAX_SQUARES} 格，行数和列数也都不超过 ${MAX_SQUARES}`,
  rowLength: ({ squares, otherSquares, lacksEmpty, mayBeUva }) =>
    `这一排有 ${squares} 格，应为 ${otherSquares} 格${lacksEmpty ? "；空位请写作 *" : ""}` +
    (mayBeUva ? "；如果空位是行末的空白，请给默认命令加上 --format uva" : ""),
  lineLength: ({ squares, width }) => `这里有 ${squares} 格，分不成每排 ${width} 格；请每排单独写一行`,
  partlyCommented: () => "只有一部分排的前面有 #；请删去这些排，或删去 #",
  mixedEmpty: ({ board }) => `第 ${board} 个棋盘的空位写法与前面的不同；请全部写作 *，或全部留空`,
  wrongHoles: ({ board }) => `第 ${board} 个棋盘的缺口与目标不同；目标没有格子的地方请写 #`,
  wrongKnights: ({ board, white, black, empty, needed }) =>
    `第 ${board} 个棋盘有 ${white} 个白骑士、${black} 个黑骑士和 ${empty} 个空位，` +
    `应为 ${needed.white} 个白骑士、${needed.black} 个黑骑士和 ${needed.empty} 个空位`,
  unfinished: ({ board, rows, height }) => `第 ${board} 个棋盘只有 ${rows} 排，应为 ${height} 排`,
  tooFew: ({ announced, found }) => `声明有 ${announced} 个棋盘，实际只有 ${found} 个`,
  tooMany: ({ announced }) => `声明有 ${announced} 个棋盘，但此处还有更多内容`,
  oneOrTwoBoards: () => "这既可能是一个棋盘，也可能是起始局面和目标局面；请在目标前空一行，或用 / 连接同一个棋盘的各排",
  severalBoards: ({ boards }) => `这里有${boards ? ` ${boards} ` : "多"}个棋盘；请只给出一个，或一个起始局面和它的目标`,
  unlikeBoards: () =>
    "从这里开始是第二个棋盘，但形状或骑士与第一个不同，不能作为目标；如果它们是同一个棋盘，请去掉中间的分隔",
  nothingToSwap: () => "目标 swap 需要一个棋盘才能互换双方；请把目标写成棋盘",
  startAndGoal: () => "这是起始局面和目标局面，不是评测输入；请使用 solve 命令",
  twoGoals: () => "第二个棋盘会被当作目标，但已经给出了另一个目标；如果两个都是起始局面，请在上方写出个数 2",
  noGoal: ({ knights }) => `${zhKnights(knights)}无法互换位置；请给出目标，或检查棋盘是否写错`,
  classicRows: ({ rows }) => `棋盘有 ${rows} 排，而经典谜题应为 5 排；其他谜题请给出目标`,
  notClassic: ({ knights }) => `棋盘有 ${zhKnights(knights)}，而经典谜题应为黑白各 12 个；其他谜题请给出目标`,
  goalShape: ({ board, goal }) =>
    `目标的形状不同：${board === goal ? "缺口的位置不一样" : `目标是 ${goal}，棋盘是 ${board}`}`,
  goalKnights: ({ board, goal }) => `目标的骑士不同：目标有 ${zhKnights(goal)}，棋盘有 ${zhKnights(board)}`,
  unknownPuzzle: ({ name, names }) => `没有名为“${harmless(name)}”的谜题；可选 ${names.join("、")}`,
  tooManyPositions: ({ positions }) => `这个谜题有 ${positions} 个局面，无法在时间和内存限制内统计`,
  badMove: ({ text }) => `“${harmless(text)}”不是一步棋；请写成 b5-c3 的形式，左下角的格子是 a1`,
  halfMove: ({ square }) => `最后一步只有格子 ${square}；请写成 b5-c3 的形式`,
  notTwoKinds: ({ knights }) => `评测题需要恰好两种骑士，而这里有 ${zhKnights(knights)}`,
  unsuitedFormat: () => "uva 格式用空白表示空位，所以只能有一个空位，且至少两行两列；请改用 scoi",
  twoFirstSides: () => "white-first 和 black-first 不能同时使用；若哪方先走都可以，请用 alternate",
  turnsNeedTwoSides: ({ knights }) => `轮流走棋需要恰好黑白两种骑士，而棋盘上有 ${zhKnights(knights)}`,
  unsuitedHeuristic: ({ heuristic, why }) =>
    ({
      needsOneGap: `估价函数 ${heuristic} 只适用于两种骑士、恰好一个空位的谜题`,
      needsSingleJumps: `估价函数 ${heuristic} 数的是跳跃次数，在 plays 规则下不成立`,
      notConsistent: `双向搜索要求估价函数满足一致性，而 ${heuristic} 不满足`,
      notUsed: `bfs 和 table 不使用估价函数，请去掉 ${heuristic}，或改用 astar、ida`,
    })[why],
  noSuchDistance: ({ least, farthest }) =>
    farthest === undefined
      ? `没有找到需要 ${least} 步的局面；请把距离改小一些`
      : `没有需要 ${least} 步的局面：最远的局面只需 ${farthest} 步`,
  badHeuristic: ({ board, threw, text }) =>
    threw
      ? `你的估价函数在局面 ${board} 上抛出了异常：${harmless(text)}`
      : `你的估价函数在局面 ${board} 上返回了 ${harmless(text)}，应返回非负数`,
};
