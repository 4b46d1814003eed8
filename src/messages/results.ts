import type { NamedPuzzle } from "../puzzle/named.js";
import type { Resource } from "../solver/budget.js";
import * as common from "./common.js";
import type * as titles from "./puzzles.js";
import { counted, grouped } from "./wording.js";

/** The titles of drawn boards, and what `solve`, `verify`, `census`, `puzzles` and `play` print. */
export const en = {
  start: "Start:",
  goal: "Goal:",
  rules: (names: readonly string[]) => `Rules: ${names.join(", ")}`,

  census: {
    moves: "moves",
    positions: "positions",
    reachable: (reachable: number, positions: bigint | number) =>
      `${grouped(reachable)} of ${counted(positions, "position")} can reach the goal.`,
    farthest: (distance: number, shown: number, all: number) =>
      `Farthest, at ${counted(distance, "move")} (${shown} of ${grouped(all)}):`,
  },

  puzzles: {
    titled: (title: string, { source }: NamedPuzzle) => `${title} (${source})`,
    boards: (start: string, goal: string) => `${start} to ${goal}`,
    howToSolve: "Solve one with: knight-spirit solve NAME",
  },

  play: {
    needsBoard: "play needs a board to go with --goal and --rules",
    limitWithRules: "--limit sets a judge's problem, which cannot have --rules",
    wrote: (file: string) => `Wrote ${file}`,
    opened: (file: string) => `Opened ${file}`,
    noBrowser: (file: string) => `No browser could be opened. The page is ${file}`,
  },

  // For solve and verify.
  board: (number: number) => `Board ${number}`,
  move: (number: number, move: string) => `Move ${number}, ${move}:`,

  solved: (distance: number) => `Solved in ${counted(distance, "move")}, proven shortest.`,
  solutions: (count: bigint) => `${counted(count, "shortest solution")}.`,
  unsolvable: (reason: string) => `Unsolvable: ${reason}.`,
  beyondLimit: (lowerBound: number) => `No solution within the limit: any has at least ${counted(lowerBound, "move")}.`,
  stoppedBy: (resource: Resource) => `${common.en.stopped(resource).replace("stopped", "Stopped")}.`,
  interrupted: "stopped by Ctrl-C",
  noneFound: (lowerBound: number) => `No solution was found yet; any has at least ${counted(lowerBound, "move")}.`,
  bestFound: (upperBound: number, lowerBound: number) =>
    `Found a solution in ${counted(upperBound, "move")}; none is shorter than ${lowerBound}.`,
  notAllFound: (distance: number) =>
    `Not all shortest solutions were found. They have ${counted(distance, "move")}, like this one:`,

  needsBoard: "verify needs a board, and then the moves",
  right: (length: number) =>
    `Right: the goal is reached in ${counted(length, "legal move")}, and no solution is shorter.`,
  illegal: (number: number, move: string, reason: string) => `Move ${number}, ${move}, is illegal: ${reason}.`,
  incomplete: (length: number, remaining: number) =>
    `Incomplete: after ${counted(length, "legal move")} the goal is still ${counted(remaining, "move")} away.`,
  hopeless: (length: number, reason: string) =>
    `Incomplete: after ${counted(length, "legal move")} the goal is not reached, and it never can be: ${reason}.`,
  tooLong: (length: number, distance: number) =>
    `${counted(length - distance, "move")} too long: the goal is reached in ${counted(length, "legal move")}, and ${distance} would do.`,
  lostGround: (number: number, move: string) => `Move ${number}, ${move}, is the first that lost ground.`,
  notCompared: (length: number) =>
    `The goal is reached in ${counted(length, "legal move")}. The budget ran out before they could be compared with the shortest.`,
  remainderUnknown: (length: number) =>
    `Incomplete: after ${counted(length, "legal move")} the goal is not reached. The budget ran out before its distance was known.`,
};

const ZH_SOURCES: typeof titles.en = {
  classic: "SCOI2005；初始局面是题目的第一个样例",
  guarini: "杜德尼《Amusements in Mathematics》第 341 题",
  "six-knights": "puzzling.stackexchange.com 第 25287 问",
  "eleventh-hour": "Don Berg 关于游戏《The 11th Hour》的笔记",
  "seventh-guest": "T. Morrow 关于游戏《The 7th Guest》的网页",
  guy: "Richard Guy，SeqFan 邮件列表，2010 年 10 月",
  pinwheel: "perplexus.info 第 2614 题",
};

export const zh: typeof en = {
  start: "初始局面：",
  goal: "目标局面：",
  rules: (names) => `规则：${names.join("、")}`,

  census: {
    moves: "步数",
    positions: "局面数",
    reachable: (reachable, positions) => `共 ${grouped(positions)} 个局面，其中 ${grouped(reachable)} 个能到达目标。`,
    farthest: (distance, shown, all) => `最远的局面需要 ${distance} 步（共 ${grouped(all)} 个，列出 ${shown} 个）：`,
  },

  puzzles: {
    titled: (title, { name }) => `${title}（${ZH_SOURCES[name as keyof typeof ZH_SOURCES]}）`,
    boards: (start, goal) => `从 ${start} 到 ${goal}`,
    howToSolve: "求解其中一个：knight-spirit solve 名称",
  },

  play: {
    needsBoard: "play 同时使用 --goal 和 --rules 时还需要给出初始棋盘",
    limitWithRules: "--limit 用于设定评测题目，不能与 --rules 同时使用",
    wrote: (file) => `已写入 ${file}`,
    opened: (file) => `已打开 ${file}`,
    noBrowser: (file) => `无法启动浏览器，请手动打开 ${file}`,
  },

  board: (number) => `第 ${number} 个棋盘`,
  move: (number, move) => `第 ${number} 步，${move}：`,

  solved: (distance) => `最少 ${distance} 步，已证明最短。`,
  solutions: (count) => `共有 ${grouped(count)} 个最短解。`,
  unsolvable: (reason) => `无解：${reason}。`,
  beyondLimit: (lowerBound) => `步数上限内无解：至少需要 ${lowerBound} 步。`,
  stoppedBy: (resource) => `${common.zh.stopped(resource)}。`,
  interrupted: "已被 Ctrl-C 中断",
  noneFound: (lowerBound) => `还没有找到解；至少需要 ${lowerBound} 步。`,
  bestFound: (upperBound, lowerBound) => `已找到一个 ${upperBound} 步的解；最短解不少于 ${lowerBound} 步。`,
  notAllFound: (distance) => `还没有找出全部最短解。它们都是 ${distance} 步，例如：`,

  needsBoard: "verify 需要先给出棋盘，再给出走法",
  right: (length) => `正确：${length} 步到达目标，每步都合法，且没有更短的解。`,
  illegal: (number, move, reason) => `第 ${number} 步 ${move} 不合法：${reason}。`,
  incomplete: (length, remaining) => `未完成：这 ${length} 步都合法，但离目标还差 ${remaining} 步。`,
  hopeless: (length, reason) => `未完成：这 ${length} 步都合法，但此后不可能到达目标：${reason}。`,
  tooLong: (length, distance) => `多走了 ${length - distance} 步：用 ${length} 步到达目标，而 ${distance} 步就够了。`,
  lostGround: (number, move) => `从第 ${number} 步 ${move} 开始偏离最短解。`,
  notCompared: (length) => `${length} 步到达目标，每步都合法。时间或内存用完，未能判断它是否最短。`,
  remainderUnknown: (length) => `未完成：这 ${length} 步都合法，但没有到达目标。时间或内存用完，未能算出还差几步。`,
};
