import type { JudgeLimits } from "../contest/suite.js";
import { grouped } from "./wording.js";

/** What a breadth-first search from the goal keeps, where `most` would be too many. */
export interface PlainSearch {
  positions: number;
  most: number;
  /** The positions that can reach the goal, if even those are not too many. */
  all?: number;
  betterLimit?: number;
}

/** The judge's limits, whether it is the memory that binds, and the greatest move limit that they allow. */
export type TooHard = JudgeLimits & { lacksMemory: boolean; bestLimit: number };

/** What `generate` and `pack` say, and the refusals of a teacher's own problem. */
export const en = {
  seed: (seed: number) => `seed ${seed}`,
  badLimit: (most: number) => `a judge's problem needs a --limit from 1 to ${most}`,
  noMoves: "no knight can move in this goal, so there is no problem to set",
  tooFar: (wanted: number, farthest: number) =>
    `no position is ${wanted} moves from the goal; the farthest are ${farthest}`,
  outOfReach: (limit: number) =>
    `on a board this large, positions about ${limit} moves from the goal take too long to find; choose a smaller --limit`,
  tooHard: (limit: number, { seconds, megabytes, lacksMemory, bestLimit }: TooHard) =>
    `with a limit of ${limit}, the model solution cannot be trusted to answer a file within ${lacksMemory ? `${megabytes} MB of memory` : `${seconds} s`}; --limit ${bestLimit} would do`,
  wrote: (path: string, tests: number, judge: string) => `Wrote ${path}: ${tests} tests for ${judge}.`,
  wroteStatement: (path: string) => `Wrote ${path}: the statement, which Luogu does not take from the zip.`,
  tooEasy: ({ positions, most, all, betterLimit }: PlainSearch) =>
    `This problem needs no heuristic: a plain breadth-first search from the goal keeps only ${grouped(positions)} positions.\n${
      all
        ? `No limit changes that, since only ${grouped(all)} can reach the goal. Choose a larger board.`
        : betterLimit
          ? `With --limit ${betterLimit} it would keep over ${grouped(most)}, too many to search afresh for each board.`
          : "A limit that would stop it is too hard for the model solution as well. Choose another goal."
    }`,
  badShortName: "The format takes the problem's short name from the zip's, and allows only a to z and digits in it.",
};

export const zh: typeof en = {
  seed: (seed) => `随机种子 ${seed}`,
  badLimit: (most) => `出题时 --limit 必须在 1 到 ${most} 之间`,
  noMoves: "这个目标局面里没有骑士能走，无法出题",
  tooFar: (wanted, farthest) => `没有需要 ${wanted} 步的局面；最远的局面需要 ${farthest} 步`,
  outOfReach: (limit) => `棋盘太大，难以找到需要 ${limit} 步左右的局面；请把 --limit 改小一些`,
  tooHard: (limit, { seconds, megabytes, lacksMemory, bestLimit }) =>
    `步数上限为 ${limit} 时，无法保证标程在 ${lacksMemory ? `${megabytes} MB 内存以` : `${seconds} 秒`}内跑完一个测试点；改用 --limit ${bestLimit} 就可以`,
  wrote: (path, tests, judge) => `已写入 ${path}：${tests} 个测试点，${judge} 格式。`,
  wroteStatement: (path) => `已写入 ${path}：题面。洛谷不从压缩包里读取题面。`,
  tooEasy: ({ positions, most, all, betterLimit }) =>
    `这道题用不着估价函数：从目标局面直接广搜，只需保存 ${grouped(positions)} 个局面。\n${
      all
        ? `能到达目标的局面总共只有 ${grouped(all)} 个，改步数上限也没有用。请换一个更大的棋盘。`
        : betterLimit
          ? `改用 --limit ${betterLimit}，就要保存 ${grouped(most)} 个以上，对每组数据各广搜一次便来不及了。`
          : "能卡掉广搜的步数上限，标程也跑不过。请换一个目标局面。"
    }`,
  badShortName: "这种格式用压缩包的文件名作为题目的短名称，其中只能有 a 到 z 和数字。",
};
