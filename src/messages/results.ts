import type { NamedPuzzle } from "../puzzle/named.js";
import type * as titles from "./puzzles.js";
import { counted, grouped } from "./wording.js";

/** The titles of drawn boards, and what `census`, `puzzles` and `play` print. */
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
};
