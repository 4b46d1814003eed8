import type { Doubt } from "../../contest/checker/console.js";
import { counted } from "../wording.js";
import { zh as common, sideOf } from "./common.js";

export const en = {
  judge: "Judge",
  teachersGoal: "The goal to reach",
  statement: (limit: number, zero: string, one: string): string =>
    `For each board, print the fewest moves to this goal, or -1 if that takes more than ${limit}. The input gives the number of boards, then their rows: 0 is a ${sideOf(zero)} knight, 1 a ${sideOf(one)} knight, * an empty square and # no square.`,
  input: (round: number): string => `Input ${round}`,
  output: "Your program's output",
  copyInput: "Copy the input",
  check: "Check",
  printedNothing: "It printed nothing",
  checkAnyway: "Check it anyway",
  doubt: (doubt: Doubt, round: number): string =>
    doubt.code === "onlyInput"
      ? "This is the input itself. Paste what your program prints."
      : `${doubt.code === "repeated" ? `This is what you pasted for input ${doubt.round}.` : `This has ${doubt.answers} answers, more than the input has boards.`} Run your program on input ${round}, and paste only that output.`,
  passedOver: (lines: string): string =>
    `These lines were taken for the console's. If your program prints them, a judge will refuse it: ${lines}`,
  crashes: "If the program crashes or hangs, paste what it printed until then.",
  unused: "Pasted for inputs that only an earlier version of this page asked for, and so not checked",
  takeBack: "Take the output back",
  startAgain: "Start again",
  working: "Working…",
  failed: "The check failed. Please start again.",

  title: "Is your solution right?",
  steps: (rounds: number): string[] => [
    "1. Copy the input.",
    "2. Run your program on it, wherever you like.",
    "3. Paste what it prints, and press Check.",
    `There are ${rounds} inputs, made to show the mistakes that people really make. The page runs none of your code.`,
  ],
  rightSoFar: (done: number, rounds: number): string => `Input ${done} of ${rounds} is right`,
  next: "Now run your program on the next input.",
  passed: (boards: number): string => `All ${counted(boards, "answer")} are right`,
  notSeen: "An output does not show how long the program took or how it ended. The command's stress tests those too.",
  wrong: (board: number, round: number): string => `Wrong answer on board ${board} of input ${round}`,
  probing: (round: number): string => `To find the cause, run the same program, unchanged, on input ${round}.`,

  board: (number: number): string => `Board ${number}`,
  expected: "The judge expects",
  actual: "Your program printed",
  nothing: "(nothing)",
  solution: (moves: number): string => `A shortest solution, ${counted(moves, "move")}`,
  failingInput: (round: number): string => `The input that it got wrong (input ${round})`,
  copyFailingInput: "Copy that input",
  open: "Open with its solution",
};

export const zh: typeof en = {
  judge: "题目",
  teachersGoal: "要到达的目标",
  statement: (limit, zero, one) =>
    `对每个棋盘，输出到达这个目标的最少步数；超过 ${limit} 步则输出 -1。输入先给出棋盘个数，再给出各个棋盘：0 是${common.cell(zero)}，1 是${common.cell(one)}，* 是空位，# 表示没有格子。`,
  input: (round) => `输入 ${round}`,
  output: "你的程序的输出",
  copyInput: "复制输入",
  check: "检查",
  printedNothing: "程序没有输出",
  checkAnyway: "仍然检查",
  doubt: (doubt, round) =>
    doubt.code === "onlyInput"
      ? "这是输入本身。请粘贴程序的输出。"
      : `${doubt.code === "repeated" ? `这是输入 ${doubt.round} 的输出。` : `这里有 ${doubt.answers} 个答案，比输入的棋盘还多。`}请用输入 ${round} 运行程序，只粘贴这一次的输出。`,
  passedOver: (lines) => `以下几行当作控制台的内容，没有检查。如果是你的程序输出的，评测会判错：${lines}`,
  crashes: "如果程序崩溃或卡住，请粘贴它已经输出的内容。",
  unused: "以下输出对应旧版页面给出的输入，现在不再使用，没有检查",
  takeBack: "撤回上一次输出",
  startAgain: "重新开始",
  working: "正在处理…",
  failed: "检查失败，请重新开始。",

  title: "你的程序写对了吗？",
  steps: (rounds) => [
    "1. 复制输入。",
    "2. 在任何地方用它运行你的程序。",
    "3. 把输出粘贴回来，点“检查”。",
    `一共 ${rounds} 份输入，专门针对题解中真实出现过的错误。本页面不会运行你的代码。`,
  ],
  rightSoFar: (done, rounds) => `输入 ${done} 正确，共 ${rounds} 份`,
  next: "请用下一份输入运行你的程序。",
  passed: (boards) => `${boards} 个答案全部正确`,
  notSeen: "只看输出，无法知道程序的用时和退出状态。命令行的 stress 对拍会一并检查。",
  wrong: (board, round) => `输入 ${round} 的第 ${board} 个棋盘答案错误`,
  probing: (round) => `为了找出原因，请先不要改程序，再用输入 ${round} 运行一次。`,

  board: (number) => `第 ${number} 个棋盘`,
  expected: "正确答案",
  actual: "你的程序输出",
  nothing: "（没有输出）",
  solution: (moves) => `一个最短解，共 ${moves} 步`,
  failingInput: (round) => `答错的输入（输入 ${round}）`,
  copyFailingInput: "复制这份输入",
  open: "打开棋盘，查看解法",
};
