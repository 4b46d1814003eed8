import { type Behaviour, does, doesZh } from "./diagnosis.js";
import { counted, grouped } from "./wording.js";

/** What `compare` prints. */
export const en = {
  columns: ["algorithm", "heuristic", "estimate", "moves", "nodes", "ms"],
  threshold: "threshold",
  algorithms: { bfs: "breadth-first", astar: "A*", ida: "IDA*", bidirectional: "bidirectional" },
  yours: "yours",
  unsolvable: "unsolvable",
  needsNoSearch: (reason: string) => `Unsolvable, with no search needed: ${reason}.`,
  iterations: "IDA* nodes in each iteration:",
  aboutEstimate:
    "The estimate is the heuristic's value at the start. The nearer it is to the moves, the fewer nodes are needed.",
  cutOff: (nodes: number) => `+ cut off unfinished, at ${counted(nodes, "node")} (--nodes raises it).`,
  cutOffEarly: "A row with fewer nodes than that ran out of time (--timeout) or memory (--memory).",
  overshoots: "! longer than the shortest solution, because the heuristic overestimates.",

  admissible: (positions: number) =>
    `Your heuristic is admissible: it overestimates on none of the ${counted(positions, "position")} that can reach the goal.`,
  noCounterexample: (positions: number) =>
    `Your heuristic overestimates on none of the ${counted(positions, "position")} checked: the nearest, and a sample of the rest. That is no proof.`,
  overestimates: (estimate: number, distance: number) =>
    `Your heuristic is not admissible. It gives ${estimate} for this position, which needs ${counted(distance, "move")}:`,
  consistent: "It is consistent: no move lowers it by more than 1.",
  noInconsistency: "It is consistent on the moves checked: none lowers it by more than 1.",
  inconsistent: (move: string, estimate: number, next: number) =>
    `It is not consistent. In this position the move ${move} lowers it from ${estimate} to ${next}, by more than 1:`,
  toMove: { white: "White is to move.", black: "Black is to move." },
  accuracy: "The mean estimate, as a share of the mean distance:",

  builtIn: (name: string) => `compare always shows ${name} where it applies; --heuristic is for a file of your own`,
  onlyOne: "compare takes one --heuristic. Run it once for each.",
  needsTwoKinds:
    "a program reads a judge's input, which has two kinds of knight; for this puzzle write a JavaScript module",
  doesNotCompile: (file: string) => `${file} does not compile:`,
  noEstimate: (behaviour: Behaviour, board: number, boards: number) =>
    `your program must print one line for each board, with a number that is not negative, but it ${does(behaviour)} on this board${boards > 1 ? `, number ${board} of ${grouped(boards)} in its input` : ""}:`,
  notLoaded: (file: string, error: string) => `${file} could not be loaded as JavaScript: ${error}`,
  noFunction: (file: string) => `${file} must export a function, as in: export default (board, goal) => 0`,
};

export const zh: typeof en = {
  columns: ["算法", "估价函数", "估价", "步数", "节点数", "毫秒"],
  threshold: "阈值",
  algorithms: { bfs: "广搜", astar: "A*", ida: "IDA*", bidirectional: "双向搜索" },
  yours: "自定义",
  unsolvable: "无解",
  needsNoSearch: (reason) => `不用搜索就知道无解：${reason}。`,
  iterations: "IDA* 每轮迭代加深扩展的节点数：",
  aboutEstimate: "“估价”是估价函数在初始局面的值。它越接近实际步数，剪枝越强，扩展的节点越少。",
  cutOff: (nodes) => `+ 表示扩展 ${grouped(nodes)} 个节点后仍未搜完（可用 --nodes 放宽）。`,
  cutOffEarly: "节点数不到这个值的行，是因为达到了时间限制（--timeout）或内存限制（--memory）。",
  overshoots: "! 表示找到的解比最短解长，原因是估价函数高估了。",

  admissible: (positions) => `你的估价函数是可采纳的：在全部 ${grouped(positions)} 个有解局面上都没有高估。`,
  noCounterexample: (positions) =>
    `你的估价函数在检查过的 ${grouped(positions)} 个局面（离目标最近的全部局面，加上其余局面的抽样）上都没有高估，但这不是证明。`,
  overestimates: (estimate, distance) => `你的估价函数会高估。下面的局面只需 ${distance} 步，它却给出 ${estimate}：`,
  consistent: "它也是一致的：任何一步都不会使估价减少超过 1。",
  noInconsistency: "在检查过的走法上它也是一致的：没有一步使估价减少超过 1。",
  inconsistent: (move, estimate, next) =>
    `它不是一致的。在下面的局面走 ${move}，估价从 ${estimate} 降到 ${next}，减少超过了 1：`,
  toMove: { white: "轮到白方走。", black: "轮到黑方走。" },
  accuracy: "平均估价与平均实际步数之比：",

  builtIn: (name) => `只要适用，compare 总会列出 ${name}；--heuristic 用来指定你自己的文件`,
  onlyOne: "compare 只接受一个 --heuristic。请对每个估价函数各运行一次。",
  needsTwoKinds: "程序读入的是评测数据，其中只有两种骑士；这个谜题请改用 JavaScript 模块",
  doesNotCompile: (file) => `${file} 无法通过编译：`,
  noEstimate: (behaviour, board, boards) =>
    `程序应当对每个棋盘输出一行，内容是一个非负数，但它在下面的局面${boards > 1 ? `（输入的 ${grouped(boards)} 组中的第 ${board} 组）` : ""}上${doesZh(behaviour)}：`,
  notLoaded: (file, error) => `无法把 ${file} 作为 JavaScript 加载：${error}`,
  noFunction: (file) => `${file} 必须导出一个函数，例如：export default (board, goal) => 0`,
};
