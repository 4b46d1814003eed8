import { listed } from "./wording.js";

/** Why a position is unsolvable or a move is illegal, and the facts that describe it. */
export interface CauseDetails {
  cutOff: { squares: string[] };
  frozen: { squares: string[] };
  deadEnd: { square: string };
  oddPermutation: object;
  exhausted: object;
  noSquare: { square: string };
  noKnight: { square: string };
  notAJump: { from: string; to: string };
  occupied: { square: string };
  outOfTurn: { rule: string; side: "white" | "black" };
  pass: { rule: string; square: string };
  attacked: { rule: string; square: string; attacker: string };
}

export type Cause = { [Code in keyof CauseDetails]: { code: Code } & CauseDetails[Code] }[keyof CauseDetails];

type Wording = { [Code in keyof CauseDetails]: (details: CauseDetails[Code]) => string };

export const en: Wording = {
  cutOff: ({ squares }) => `no jump leads into or out of ${listed(squares)}, and the goal has other knights there`,
  frozen: ({ squares }) =>
    `the knights on ${listed(squares)} have no empty square to jump to, and the goal has them elsewhere`,
  deadEnd: ({ square }) =>
    `${square} is a dead end: with one empty square its knight can only come straight back, and the goal has another there`,
  oddPermutation: () =>
    "no two knights are alike, and their order has the wrong parity, as in the impossible fifteen puzzle",
  exhausted: () =>
    "every position that the knights, or some of them alone, can reach was searched, and none fits the goal",
  noSquare: ({ square }) => `the board has no square ${square}`,
  noKnight: ({ square }) => `there is no knight on ${square}`,
  notAJump: ({ from, to }) => `${from} to ${to} is not a knight's jump`,
  occupied: ({ square }) => `${square} is not empty`,
  outOfTurn: ({ rule, side }) => `it is ${side}'s turn, by the rule ${rule}`,
  pass: ({ rule, square }) =>
    `the knight ends on ${square}, where it began, and nobody may pass under the rule ${rule}`,
  attacked: ({ rule, square, attacker }) => `the knight on ${attacker} attacks ${square}, against the rule ${rule}`,
};

export const zh: Wording = {
  cutOff: ({ squares }) => `骑士跳不进也跳不出 ${squares.join("、")}，而目标局面在那里放的是别的骑士`,
  frozen: ({ squares }) => `${squares.join("、")} 上的骑士没有空位可跳，而目标局面要求它们换位置`,
  deadEnd: ({ square }) =>
    `${square} 是死角：只有一个空位时，那里的骑士跳出后只能原路跳回，而目标局面要求换成另一种骑士`,
  oddPermutation: () => "骑士各不相同，而排列的奇偶性不对，和无解的十五数码是一个道理",
  exhausted: () => "全部（或其中一部分）骑士能到达的局面都已搜完，没有一个符合目标",
  noSquare: ({ square }) => `棋盘上没有 ${square} 这一格`,
  noKnight: ({ square }) => `${square} 上没有骑士`,
  notAJump: ({ from, to }) => `从 ${from} 到 ${to} 不是马步`,
  occupied: ({ square }) => `${square} 不是空位`,
  outOfTurn: ({ rule, side }) => `按规则 ${rule}，现在轮到${side === "white" ? "白" : "黑"}方`,
  pass: ({ rule, square }) => `骑士又回到了起点 ${square}，而规则 ${rule} 不允许停一手`,
  attacked: ({ rule, square, attacker }) => `${square} 受到 ${attacker} 上骑士的攻击，违反规则 ${rule}`,
};

export function describeCause<Code extends keyof CauseDetails>(
  cause: { code: Code } & CauseDetails[Code],
  words: Wording,
): string {
  return words[cause.code](cause);
}
