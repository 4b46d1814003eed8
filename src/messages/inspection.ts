import { type Behaviour, type Crash, zh as chinese, en as english } from "./behaviour.js";
import type { TypedSentence } from "./typed-sentence.js";
import { counted, harmless } from "./wording.js";

/** What only running a program can show: how it ends, what it takes, and what its tools say of it. */
export type Observation = TypedSentence<typeof en>;

type Seen = { behaviour: Behaviour };
/** The line of the user's source, where it is known. */
type Located = { line?: number };
/** `text` is the compiler's or the runtime's own. */
type Quoted = Located & { text: string };

const { does, quoted } = english;
const at = (line: number | undefined): string => (line ? `line ${line}: ` : "");

export const en = {
  indexOutside: ({ line, index }: Located & { index: string }) => `${at(line)}index ${index} is outside the array.`,
  outsideArray: ({ line }: Located) => `${at(line)}it reads or writes outside an array.`,
  stackOverflow: ({ line }: Located) => `${at(line)}the stack overflows.`,
  missingReturn: ({ line }: Located) => `${at(line)}a missing return: this function ends without giving its value.`,
  undefinedBehaviour: ({ line, text }: Quoted) => `${at(line)}undefined behaviour: ${harmless(text)}.`,
  compilerWarning: ({ line, text }: Quoted) =>
    `${at(line)}the compiler warns of a missing return: "${harmless(text)}". That may crash at -O2.`,
  exception: ({ line, text }: Quoted) => `${at(line)}${harmless(text)}`,
  alsoWhenRight: () => "It does that on a board that it answers rightly too, so that may be a separate fault.",

  unsteady: ({ behaviour }: Seen) =>
    `On the same input it ${does(behaviour)} one time, and is right another. So it depends on more than its input, as on memory that is read before it is set, or on chance.`,
  onlyOptimised: ({ behaviour, plain }: Seen & { plain: Behaviour }) =>
    `It ${does(behaviour)} at -O2 and not at -O0, where it ${plain.verdict === "AC" ? "is right" : does(plain)}. That is the mark of undefined behaviour.`,
  closesEarly: () =>
    "Its output is lost, and appears if fclose is left out: cout still holds it when the file is closed. Take out fclose, or flush cout first.",
  badExit: ({ crash }: { crash: Crash }) =>
    `The output is right, but then it ends with ${english.crash(crash)}. Judges count any ending but status 0 as a crash.`,
  floods: () => "It floods its output or a file.",
  outOfMemory: () => "It outgrows the memory limit, so it was not run again.",
  crashesWhenLarge: () => "It crashes after taking much memory, so it was not run on other boards.",

  neverEnds: () => "It runs out of time even on the solved board, which needs no search.",
  rightSoFar: ({ boards }: { boards: number }) => `Every answer that it gave was right (${counted(boards, "board")}).`,
  alsoWrong: ({ said, expected }: { said: string; expected: string }) =>
    `Not every answer that it gave was right: for ${quoted(expected)} it prints ${quoted(said)}.`,
  noHeuristic: ({ distance, growth }: { distance: number; growth?: number }) =>
    `${growth ? `Each further move takes about ${growth.toFixed(1)} times as long. ` : ""}A board ${distance} moves away on which nearly every move puts a knight right is as slow as any, so no estimate seems to cut its search. Add one: every misplaced knight needs a move, so give up a way once the moves made and the misplaced knights exceed the depth.`,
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

const { does: doesZh, quoted: quotedZh } = chinese;
const atZh = (line: number | undefined): string => (line ? `第 ${line} 行：` : "");

export const zh: typeof en = {
  indexOutside: ({ line, index }) => `${atZh(line)}数组越界，下标是 ${index}。`,
  outsideArray: ({ line }) => `${atZh(line)}数组越界。`,
  stackOverflow: ({ line }) => `${atZh(line)}栈溢出。`,
  missingReturn: ({ line }) => `${atZh(line)}这个函数漏写了 return，没有返回值就结束了。`,
  undefinedBehaviour: ({ line, text }) => `${atZh(line)}未定义行为：${harmless(text)}。`,
  compilerWarning: ({ line, text }) =>
    `${atZh(line)}编译器警告漏写了 return：“${harmless(text)}”。开 -O2 时可能因此崩溃。`,
  exception: ({ line, text }) => `${atZh(line)}${harmless(text)}`,
  alsoWhenRight: () => "在答对的局面上程序也会这样，所以这可能是另一个错误。",

  unsteady: ({ behaviour }) =>
    `同样的输入，程序有时${doesZh(behaviour)}，有时又是对的。可见结果不只取决于输入，比如用了没有初始化的变量或随机数。`,
  onlyOptimised: ({ behaviour, plain }) =>
    `开 -O2 时程序${doesZh(behaviour)}，而 -O0 时${plain.verdict === "AC" ? "是对的" : doesZh(plain)}，说明有未定义行为。`,
  closesEarly: () =>
    "输出丢失了，去掉 fclose 就会出现：关闭文件时，内容还在 cout 的缓冲区里。请删掉 fclose，或者先刷新 cout。",
  badExit: ({ crash }) => `输出是对的，但程序没有正常结束（${chinese.crash(crash)}）。返回值不是 0，评测就会判为 RE。`,
  floods: () => "程序不停地输出或写文件。",
  outOfMemory: () => "程序超出了内存限制，所以没有再次运行。",
  crashesWhenLarge: () => "程序占用了大量内存之后崩溃，所以没有再测别的局面。",

  neverEnds: () => "连不需要搜索的目标局面也超时。",
  rightSoFar: ({ boards }) => `程序给出的答案全都正确（${boards} 个局面）。`,
  alsoWrong: ({ said, expected }) => `程序给出的答案并不全对：答案是${quotedZh(expected)}时，输出${quotedZh(said)}。`,
  noHeuristic: ({ distance, growth }) =>
    `${growth ? `每多一步，用时约为原来的 ${growth.toFixed(1)} 倍。` : ""}在一个需要 ${distance} 步、几乎每步都让一个骑士归位的局面上，它同样很慢，看来没有估价函数在剪枝。请加上一个：每个错位的骑士至少要走一步，所以已走步数加错位骑士数一旦超过深度，就不必再搜。`,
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
