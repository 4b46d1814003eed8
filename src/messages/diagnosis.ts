import { counted, harmless, inWords, type TypedSentence } from "./wording.js";

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "RE" | "OLE";

/** How a program ended, if not well: by a signal, by a Windows exception, or with an exit status. */
export type Crash = string | number;

/** What a program was seen to do with one input. `said` is the beginning of its output. */
export interface Behaviour {
  verdict: Verdict;
  said: string;
  crash?: Crash;
}

/** One paragraph of a diagnosis. Where it says what to look at, runs have tested that. */
export type Clue = TypedSentence<typeof en>;

export function describeDiagnosis(clues: readonly Clue[], words: typeof en): string[] {
  return clues.map((clue) => inWords(clue, words));
}

/** What the wrong boards have in common. */
export type PropertyName = TypedSentence<typeof PROPERTIES>;
export type Edge = "top" | "bottom" | "left" | "right";

type Seen = { behaviour: Behaviour };
type Example = Seen & { expected: string };
type Mismatch = { said: string; expected: string };
type Counts = { wrong: number; right: number };
/** `board` counts from 1. */
type InFile = Seen & { board: number };
/** The line of the user's source, where it is known. */
type Located = { line?: number };
/** `text` is the compiler's or the runtime's own. */
type Quoted = Located & { text: string };

const quoted = (text: string): string => (text === "" ? "nothing" : `"${harmless(text)}"`);
const ending = (crash: Crash): string => (typeof crash === "number" ? `exit status ${crash}` : crash);
const at = (line: number | undefined): string => (line ? `line ${line}: ` : "");
const EXCEEDS = { TLE: "runs out of time", MLE: "runs out of memory", OLE: "floods its output" };

/** Completes "It …". */
export function does({ verdict, said, crash = "" }: Behaviour): string {
  if (verdict === "AC" || verdict === "WA") return `prints ${quoted(said)}`;
  return verdict === "RE" ? `crashes (${ending(crash)})` : EXCEEDS[verdict];
}

const jump = ([down, right]: readonly number[]): string =>
  `${Math.abs(down)} ${down > 0 ? "down" : "up"} and ${Math.abs(right)} ${right > 0 ? "right" : "left"}`;
const EDGES = { top: "the first row", bottom: "the last row", left: "the first column", right: "the last column" };
const onEdges = (edges: readonly Edge[]): string => edges.map((edge) => EDGES[edge]).join(" or ");
const OVERESTIMATE = "an estimate that is too high, as one that counts the empty square is";
const inFile = ({ board, behaviour }: InFile): string =>
  behaviour.verdict === "WA" ? `board ${board} gets ${quoted(behaviour.said)}` : `it ${does(behaviour)}`;

/** Each completes "Every board that it gets wrong …". */
const PROPERTIES = {
  atLeast: ({ moves }: { moves: number }) => `needs at least ${counted(moves, "move")}.`,
  parity: ({ isOdd }: { isOdd: boolean }) =>
    `needs an ${isOdd ? "odd" : "even"} number of moves. Look at which depths it tries, and at how it adds them up.`,
  edges: ({ end, edges }: { end: "from" | "to"; edges: readonly Edge[] }) =>
    `needs a move ${end} ${onEdges(edges)}${end === "from" ? ", which takes the empty square there" : ""}. Look at the test of whether a square is on the board.`,
  /** Each direction is a knight's, as rows down and columns to the right. */
  directions: ({ directions }: { directions: readonly (readonly number[])[] }) =>
    `needs a knight to jump ${directions.map(jump).join(", or ")}; the empty square goes the opposite way. Look at its table of the eight jumps, and at the loop over it.`,
  returnsToLine: ({ line }: { line: "row" | "column" | "either" }) =>
    `needs two moves that bring the empty square back to the same ${line === "either" ? "row or column" : line}. Look at the test that keeps it from undoing the last move: it rules out more than that.`,
  revisits: () =>
    "needs the empty square to come to a square for a second time. Look at what it marks as visited: the same square is not the same position.",
};

export const en = {
  // The form of the output.
  silent: () => "It gives no output at all.",
  otherJudge: ({ said }: { said: string }) => `It answers in the other judge's form, such as ${quoted(said)}.`,
  spacing: () => "The answers are right, but spaces or empty lines differ from the statement's form.",
  runTogether: ({ after }: { after: string }) =>
    `The answers are right, but run together: there is no newline after ${quoted(after)}.`,
  prompt: ({ said }: { said: string }) =>
    `The answer is right, but ${quoted(said)} stands before it. A judge compares all of the output, so print no prompt, label or debug output.`,
  extraOutput: ({ said, expected }: Mismatch) =>
    `It prints more than the answer: ${quoted(said)} where ${quoted(expected)} is expected.`,
  misworded: ({ said, expected }: Mismatch) =>
    `The number is right but the wording is not: ${quoted(said)} where ${quoted(expected)} is expected.`,

  // Single boards. `others` is set if all the other boards were right.
  solvedBoard: ({ others, behaviour, expected }: Example & { others?: number }) =>
    `${others === undefined ? "It is wrong on the solved board" : `It is right on every board but the solved one (${others} others tried)`}: there it ${does(behaviour)}, and the answer is ${quoted(expected)}. Look at what it does when no move is needed.`,
  offset: ({ by, tried, sparesSolved }: { by: number; tried: number; sparesSolved: boolean }) =>
    `Its answer is ${Math.abs(by)} too ${by > 0 ? "high" : "low"} on all ${tried} boards tried within the limit${sparesSolved ? ", though right on the solved one" : ""}. Look at how the number that it prints is counted, and at the comparison that cuts its search.${by > 0 && sparesSolved ? ` If that is a threshold, the same comes of ${OVERESTIMATE}.` : ""}`,
  wrongGoal: ({ goal }: { goal: string }) =>
    `It answers 0 for ${goal}, and not for the goal. So it has the wrong goal, or turns the board or its colours round as it reads.`,
  wrapsRound: ({ board }: { board: string }) =>
    `It answers 2 for ${board}, which takes a jump that leaves one side of the board and enters at the other. Test the column as well as the square's number.`,
  missesGoal: () =>
    "It finds no solution even for the solved board and those next to it, so it never recognises the goal. Print the board as it was read, and hold it against the program's goal and its test for that.",
  property: ({ property, wrong, right }: Counts & { property: PropertyName }): string =>
    `Of the boards tried within the limit, ${wrong} are wrong and ${right} right, and one thing parts them. Every board that it gets wrong ${inWords(property, PROPERTIES)}`,
  givesUpFrom: ({ moves, limit, wrong, right }: Counts & { moves: number; limit: number }) =>
    `It finds no solution for any board that needs ${moves === limit ? "exactly" : "at least"} ${counted(moves, "move")} (${wrong} tried), and is right on the nearer ones (${right} tried). So the search is cut off too soon: by a depth limit that is ${limit + 1 - moves} too low, or by ${OVERESTIMATE}.`,
  missesSomeAtLimit: ({ limit, wrong, tried }: { limit: number; wrong: number; tried: number }) =>
    `It misses some boards at exactly ${limit} (${wrong} of ${tried} tried) and no nearer one that was tried. So it does search that deep, but prunes a way that has no move to spare. Look at its estimate and its other cuts.`,
  limitTooHigh: ({ limit, behaviour, expected }: Example & { limit: number }) =>
    `On a board past the limit of ${limit} it ${does(behaviour)}, where ${quoted(expected)} is expected. That is the true distance, so its depth limit is too high or missing.`,
  noSolutionMishandled: ({ limit, behaviour, expected }: Example & { limit: number }) =>
    `On every board tried past the limit of ${limit} it ${does(behaviour)}, where ${quoted(expected)} is expected. Look at what it prints when it finds no solution.`,
  /** `high` counts "no solution" too. There is an example of each way of being wrong. */
  seen: (found: { tried: number; wrong: number; low: number; high: number; examples: readonly Example[] }) =>
    `It is wrong on ${found.wrong} of ${counted(found.tried, "board")} tried. ${found.examples.map(({ behaviour, expected }, i) => `On ${i > 0 ? "another" : found.wrong > 1 ? "one" : "that one"}, for ${quoted(expected)} it ${does(behaviour)}.`).join(" ")}${
      found.low > 0 ? ` On ${found.low} its answer is too low: no knight's moves reach the goal so soon.` : ""
    }${found.high === found.wrong ? " No answer is too low." : ""} These runs do not show the cause. Follow the program through the board shown.`,

  // A board's place in its file.
  wrongInCompany: (found: InFile) =>
    `This board is right alone, but in a file with others ${inFile(found)}. Look at what is reset for each board, and at how much is read for each.`,
  leftOver: (found: InFile) =>
    `It is right alone, wrong after another board: ${inFile(found)}. It can read a later board, so something is left over from the one before. Look at what is reset for each board.`,
  stopsEarly: ({ last }: { last: string }) =>
    `It is right on this board alone, but gives it no answer after it has printed ${quoted(last)} for the board before. Look at the loop over the boards, and at what it keeps from one to the next.`,
  fixedAnswer: ({ board, said }: { board: number; said: string }) =>
    `Board ${board} of a file gets ${quoted(said)} whichever board it is, and the others are right. Look for a special case for that place.`,
  skipsFirstSpace: () =>
    `It is wrong when the file's first board begins with the empty square, and right on the same board further down. So reading the count also skips that space, as scanf("%d\\n") and cin >> ws do.`,
  wrongWhenFirst: ({ behaviour, expected }: Example) =>
    `It ${does(behaviour)} where ${quoted(expected)} is expected when the board is first in its file, and is right on the same board at another place. Look at what differs for the first board, such as a variable's first value.`,

  // What only running a program can show: how it ends, what it takes, and what its tools say of it.
  indexOutside: ({ line, index }: Located & { index: string }) => `${at(line)}index ${index} is outside the array.`,
  outsideArray: ({ line }: Located) => `${at(line)}it reads or writes outside an array.`,
  stackOverflow: ({ line }: Located) => `${at(line)}the stack overflows.`,
  missingReturn: ({ line }: Located) => `${at(line)}a missing return: this function ends without giving its value.`,
  undefinedBehaviour: ({ line, text }: Quoted) => `${at(line)}undefined behaviour: ${harmless(text)}.`,
  compilerWarning: ({ line, text }: Quoted) =>
    `${at(line)}the compiler warns of a missing return: "${harmless(text)}". That may crash at -O2.`,
  exception: ({ line, text }: Quoted) => `${at(line)}${harmless(text)}`,
  alsoCrashes: () => "Its crash on another board may lead to the cause:",
  alsoWhenRight: () => "It does that on a board that it answers rightly too, so that may be a separate fault.",

  unsteady: ({ behaviour }: Seen) =>
    `On the same input it ${does(behaviour)} one time, and is right another. So it depends on more than its input, as on memory that is read before it is set, or on chance.`,
  onlyOptimised: ({ behaviour, plain }: Seen & { plain: Behaviour }) =>
    `It ${does(behaviour)} at -O2 and not at -O0, where it ${plain.verdict === "AC" ? "is right" : does(plain)}. That is the mark of undefined behaviour.`,
  closesEarly: () =>
    "Its output is lost, and appears if fclose is left out: cout still holds it when the file is closed. Take out fclose, or flush cout first.",
  badExit: ({ crash }: { crash: Crash }) =>
    `The output is right, but then it ends with ${ending(crash)}. Judges count any ending but status 0 as a crash.`,
  floods: () => "It floods its output or a file.",
  outOfMemory: () => "It outgrows the memory limit, so it was not run again.",
  crashesWhenLarge: () => "It crashes after taking much memory, so it was not run on other boards.",

  neverEnds: () =>
    "It runs out of time even on the solved board, which needs no search. Look at the work that it does for any input, such as a table built before the first board, and at the loop that reads.",
  rightSoFar: ({ boards }: { boards: number }) => `Every answer that it gave was right (${counted(boards, "board")}).`,
  alsoWrong: ({ said, expected }: { said: string; expected: string }) =>
    `Not every answer that it gave was right: for ${quoted(expected)} it prints ${quoted(said)}.`,
  noHeuristic: ({ distance, growth }: { distance: number; growth?: number }) =>
    `${growth ? `Each further move takes about ${growth.toFixed(1)} times as long. ` : ""}A board ${distance} moves away on which nearly every move puts a knight right is as slow as any, so it has no estimate, or one too weak to cut its search. Every misplaced knight needs a move: give up a way once the moves made and the misplaced knights exceed the depth. And never undo the last move.`,
  slowWithHeuristic: ({ distance }: { distance: number }) =>
    `It is quick on a board ${distance} moves away on which nearly every move puts a knight right, so it already cuts its search. What is left to gain: never undo the last move, cut as soon as the moves made and the misplaced knights exceed the depth, and update the board and that count in place.`,
  suddenlySlow: ({ distance }: { distance: number }) =>
    `It is quick on nearer boards, and then does not finish one that needs ${counted(distance, "move")}. A search that deepens step by step slows down gradually, so this one loops, or goes deep before it has tried the short ways.`,

  otherStandard: ({ flag }: { flag: string }) =>
    `It does not compile as this compiler's usual C++, so it was built with ${flag}. Choose that version at the judge.`,
  slow: ({ seconds, allowed }: { seconds: number; allowed: number }) =>
    `Its slowest file took ${seconds.toFixed(1)} s here. The judges allow ${allowed} s on their machines.`,
  large: ({ megabytes, allowed }: { megabytes: number; allowed: number }) =>
    `It took ${Math.round(megabytes)} MB of memory here. The judges allow at most ${allowed} MB.`,
  crlf: ({ behaviour }: Seen) =>
    `With Windows line ends (CRLF) in the input it goes wrong: it ${does(behaviour)}. Some judges' files have them.`,
  trimmedRows: ({ behaviour }: Seen) =>
    `If a row that ends with the empty square has lost that space, it goes wrong: it ${does(behaviour)}. Copies of the data on the web have such rows.`,
  pauses: () =>
    `It calls system("pause"), which was passed over here. Take that out before you submit: a judge may count it as output or as a crash.`,
};

const quotedZh = (text: string): string => (text === "" ? "为空" : `“${harmless(text)}”`);
const endingZh = (crash: Crash): string => (typeof crash === "number" ? `返回值 ${crash}` : crash);
const atZh = (line: number | undefined): string => (line ? `第 ${line} 行：` : "");
const EXCEEDS_ZH = { TLE: "超时", MLE: "超出内存限制", OLE: "输出过多" };

export function doesZh({ verdict, said, crash = "" }: Behaviour): string {
  if (verdict === "AC" || verdict === "WA") return `输出${quotedZh(said)}`;
  return verdict === "RE" ? `崩溃（${endingZh(crash)}）` : EXCEEDS_ZH[verdict];
}

const jumpZh = ([down, right]: readonly number[]): string =>
  `向${down > 0 ? "下" : "上"} ${Math.abs(down)} 格、向${right > 0 ? "右" : "左"} ${Math.abs(right)} 格`;
const EDGES_ZH = { top: "第一行", bottom: "最后一行", left: "第一列", right: "最后一列" };
const onEdgesZh = (edges: readonly Edge[]): string => edges.map((edge) => EDGES_ZH[edge]).join("或");
const OVERESTIMATE_ZH = "估价偏大（比如把空位也算了进去）";
const inFileZh = ({ board, behaviour }: InFile): string =>
  behaviour.verdict === "WA" ? `第 ${board} 组${doesZh(behaviour)}` : `程序${doesZh(behaviour)}`;

const PROPERTIES_ZH: typeof PROPERTIES = {
  atLeast: ({ moves }) => `至少需要 ${moves} 步。`,
  parity: ({ isOdd }) => `需要${isOdd ? "奇" : "偶"}数步。请检查枚举了哪些深度，以及步数是怎样相加的。`,
  edges: ({ end, edges }) =>
    `需要${end === "from" ? `从${onEdgesZh(edges)}跳出一个骑士，也就是让空位走到那里` : `有骑士跳进${onEdgesZh(edges)}`}。请检查判断越界的条件。`,
  directions: ({ directions }) =>
    `需要有骑士${directions.map(jumpZh).join("，或者")}跳（空位的方向正相反）。请检查八个方向的方向数组，以及遍历它的循环。`,
  returnsToLine: ({ line }) =>
    `需要空位连走两步后回到${{ row: "同一行", column: "同一列", either: "同一行或同一列" }[line]}。请检查“不走回头路”的条件：它排除的不只是回头路。`,
  revisits: () => "需要空位第二次来到同一格。请检查判重标记的是什么：空位相同不等于局面相同。",
};

export const zh: typeof en = {
  silent: () => "程序没有任何输出。",
  otherJudge: ({ said }) => `程序用的是另一道题的输出格式，比如${quotedZh(said)}。`,
  spacing: () => "答案都对，但空格或空行与题目要求的格式不符。",
  runTogether: ({ after }) => `答案都对，但连在了一起：输出${quotedZh(after)}之后没有换行。`,
  prompt: ({ said }) =>
    `答案是对的，但前面多了${quotedZh(said)}。评测会比较全部输出，所以不要输出提示语、编号或调试信息。`,
  extraOutput: ({ said, expected }) =>
    `除了答案还有多余的输出：应当输出${quotedZh(expected)}，实际输出${quotedZh(said)}。`,
  misworded: ({ said, expected }) => `步数对了，但文字不对：应当输出${quotedZh(expected)}，实际输出${quotedZh(said)}。`,

  solvedBoard: ({ behaviour, expected, others }) =>
    `${others === undefined ? "输入就是目标局面时出错" : `只有输入就是目标局面时出错（另外 ${others} 个局面都对）`}：程序${doesZh(behaviour)}，正确答案是${quotedZh(expected)}。请检查一步都不用走时程序会怎么做。`,
  offset: ({ by, tried, sparesSolved }) =>
    `步数上限以内测了 ${tried} 个局面，答案全都${by > 0 ? "多" : "少"}了 ${Math.abs(by)}${sparesSolved ? "，目标局面本身却是对的" : ""}。请检查输出的步数是怎样数出来的，以及剪枝时的比较是否差了一点。${by > 0 && sparesSolved ? `如果输出的是阈值，${OVERESTIMATE_ZH}也会这样。` : ""}`,
  wrongGoal: ({ goal }) =>
    `程序对 ${goal} 输出 0，对目标局面却不是。可见目标局面写错了，或者读入时把棋盘或颜色弄反了。`,
  wrapsRound: ({ board }) =>
    `程序对 ${board} 输出 2，而这需要有一步从棋盘的一侧跳出、从另一侧跳入。判断越界时不能只看格子的编号，还要看列号。`,
  missesGoal: () =>
    "连目标局面和只差一两步的局面都被判为无解，可见程序认不出目标。请把读入的棋盘打印出来，对照程序里的目标局面和判断到达的条件。",
  property: ({ property, wrong, right }) =>
    `步数上限以内测过的局面中，${wrong} 个错，${right} 个对，区别只有一点：出错的局面都${inWords(property, PROPERTIES_ZH)}`,
  givesUpFrom: ({ moves, limit, wrong, right }) =>
    `${moves === limit ? "恰好" : "至少"}需要 ${moves} 步的局面（测了 ${wrong} 个）都被判为无解，更近的（测了 ${right} 个）都对。可见搜索停得太早：或者深度上限少了 ${limit + 1 - moves}，或者${OVERESTIMATE_ZH}。`,
  missesSomeAtLimit: ({ limit, wrong, tried }) =>
    `恰好需要 ${limit} 步的局面漏掉了一部分（测了 ${tried} 个，错了 ${wrong} 个），测过的更近的局面都对。可见搜索能到这个深度，却剪掉了一步也不能浪费的走法。请检查估价函数和其他剪枝。`,
  limitTooHigh: ({ limit, behaviour, expected }) =>
    `对 ${limit} 步以内无解的局面，程序${doesZh(behaviour)}，正确答案是${quotedZh(expected)}。这正是真实的步数，可见深度上限设大了，或者根本没有设。`,
  noSolutionMishandled: ({ limit, behaviour, expected }) =>
    `对测过的每个 ${limit} 步以内无解的局面，程序都${doesZh(behaviour)}，正确答案是${quotedZh(expected)}。请检查找不到解时输出什么。`,
  seen: ({ tried, wrong, low, high, examples }) =>
    `测了 ${tried} 个局面，错了 ${wrong} 个。${examples.map(({ behaviour, expected }, i) => `${i === 0 ? "其中" : "另"}一个的答案是${quotedZh(expected)}，程序${doesZh(behaviour)}。`).join("")}${
      low > 0 ? `有 ${low} 个答案偏小：按马步走，不可能这么快到达目标。` : ""
    }${high === wrong ? "没有偏小的答案。" : ""}这些运行还看不出原因，请用给出的局面单步跟踪程序。`,

  wrongInCompany: (found) =>
    `这个局面单独测是对的，和别的局面放在一个文件里时，${inFileZh(found)}。请检查多测是否清空，以及每组数据是否恰好读完。`,
  leftOver: (found) =>
    `单独测是对的，排在别的局面后面就错：${inFileZh(found)}。后面的局面程序是能读对的，可见上一组数据留下了东西。请检查多测是否清空。`,
  stopsEarly: ({ last }) =>
    `这个局面单独测是对的，但上一组输出${quotedZh(last)}之后，它就没有答案了。请检查处理多组数据的循环，以及多测是否清空。`,
  fixedAnswer: ({ board, said }) =>
    `第 ${board} 组不论是什么局面，都输出${quotedZh(said)}，其余各组都对。请检查对这个位置的特判。`,
  skipsFirstSpace: () =>
    `第一组数据以空位开头时出错，同一个局面放到后面就对了。可见读组数时把表示空位的空格也跳过了，scanf("%d\\n") 和 cin >> ws 都会这样。`,
  wrongWhenFirst: ({ behaviour, expected }) =>
    `这个局面排在第一组时，程序${doesZh(behaviour)}，正确答案是${quotedZh(expected)}；换个位置就对了。请检查第一组有什么不同，比如变量的初值。`,

  indexOutside: ({ line, index }) => `${atZh(line)}数组越界，下标是 ${index}。`,
  outsideArray: ({ line }) => `${atZh(line)}数组越界。`,
  stackOverflow: ({ line }) => `${atZh(line)}栈溢出。`,
  missingReturn: ({ line }) => `${atZh(line)}这个函数漏写了 return，没有返回值就结束了。`,
  undefinedBehaviour: ({ line, text }) => `${atZh(line)}未定义行为：${harmless(text)}。`,
  compilerWarning: ({ line, text }) =>
    `${atZh(line)}编译器警告漏写了 return：“${harmless(text)}”。开 -O2 时可能因此崩溃。`,
  exception: ({ line, text }) => `${atZh(line)}${harmless(text)}`,
  alsoCrashes: () => "程序在另一个局面上崩溃了，这也许是线索：",
  alsoWhenRight: () => "在答对的局面上程序也会这样，所以这可能是另一个错误。",

  unsteady: ({ behaviour }) =>
    `同样的输入，程序有时${doesZh(behaviour)}，有时又是对的。可见结果不只取决于输入，比如用了没有初始化的变量或随机数。`,
  onlyOptimised: ({ behaviour, plain }) =>
    `开 -O2 时程序${doesZh(behaviour)}，而 -O0 时${plain.verdict === "AC" ? "是对的" : doesZh(plain)}，说明有未定义行为。`,
  closesEarly: () =>
    "输出丢失了，去掉 fclose 就会出现：关闭文件时，内容还在 cout 的缓冲区里。请删掉 fclose，或者先刷新 cout。",
  badExit: ({ crash }) => `输出是对的，但程序没有正常结束（${endingZh(crash)}）。返回值不是 0，评测就会判为 RE。`,
  floods: () => "程序不停地输出或写文件。",
  outOfMemory: () => "程序超出了内存限制，所以没有再次运行。",
  crashesWhenLarge: () => "程序占用了大量内存之后崩溃，所以没有再测别的局面。",

  neverEnds: () =>
    "连不需要搜索的目标局面也超时。请检查与输入无关的工作（比如处理第一组数据之前的预处理），以及读入的循环。",
  rightSoFar: ({ boards }) => `程序给出的答案全都正确（${boards} 个局面）。`,
  alsoWrong: ({ said, expected }) => `程序给出的答案并不全对：答案是${quotedZh(expected)}时，输出${quotedZh(said)}。`,
  noHeuristic: ({ distance, growth }) =>
    `${growth ? `每多一步，用时约为原来的 ${growth.toFixed(1)} 倍。` : ""}在一个需要 ${distance} 步、几乎每步都让一个骑士归位的局面上，它同样很慢，可见没有估价函数，或者估价太弱，剪不了枝。每个错位的骑士至少要走一步，所以已走步数加错位骑士数一旦超过深度，就不必再搜。另外，不要走回头路。`,
  slowWithHeuristic: ({ distance }) =>
    `在一个需要 ${distance} 步、几乎每步都让一个骑士归位的局面上，它很快，可见已经有剪枝。还可以这样提速：不走回头路；已走步数加错位骑士数一超过深度就剪枝；原地修改棋盘，并增量更新错位数。`,
  suddenlySlow: ({ distance }) =>
    `更近的局面都很快，一个需要 ${distance} 步的局面却跑不完。逐层加深的搜索是逐渐变慢的，所以这里要么有死循环，要么还没试完短的走法就往深处搜了。`,

  otherStandard: ({ flag }) => `按这个编译器默认的 C++ 标准无法编译，所以改用了 ${flag}。提交时请选择这个版本。`,
  slow: ({ seconds, allowed }) =>
    `最慢的一个测试点在本机用了 ${seconds.toFixed(1)} 秒，而评测机的时限是 ${allowed} 秒。`,
  large: ({ megabytes, allowed }) => `程序在本机用了 ${Math.round(megabytes)} MB 内存，而评测最多允许 ${allowed} MB。`,
  crlf: ({ behaviour }) =>
    `输入使用 Windows 换行符（CRLF）时会出错：程序${doesZh(behaviour)}。有些评测数据就是这种换行。`,
  trimmedRows: ({ behaviour }) => `行末的空格被删掉时会出错：程序${doesZh(behaviour)}。网上流传的数据里就有这样的行。`,
  pauses: () => `程序调用了 system("pause")，这里已将它忽略。提交前请删掉，否则评测可能判为多余输出或 RE。`,
};
