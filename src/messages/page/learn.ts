import { counted, grouped } from "../wording.js";
import { zh as common, sideOf } from "./common.js";

export const en = {
  algorithm: "Algorithm",
  algorithms: { ida: "IDA*", astar: "A*" },
  heuristic: "Heuristic",
  heuristics: { none: "None", misplaced: "Misplaced", flow: "Flow", charge: "Charge", patterns: "Patterns" },
  positionAfter: (g: number, move: string | undefined): string =>
    move ? `g = ${g}: after ${move} (yellow)` : "g = 0: the start",
  estimates: {
    none: (h: number): string =>
      `h = ${h}: there is no estimate. The search knows only that any position but the goal needs at least one more move.`,
    misplaced: (h: number): string =>
      `h = ${h}: count the red corners. They mark the knights that stand where the goal has something else. Each must move at least once.`,
    flow: (h: number): string =>
      `h = ${h}: the arrows, in their knights' colours, are the fewest jumps to the goal if no knight were ever in the way.`,
    patterns: (h: number): string =>
      `h = ${h}: the knights are split into groups, and the exact distances of the groups, each alone on the board, are added up.`,
    charge: (h: number): string =>
      `h = ${h}: each arrow is a jump, of one colour along it or the other against it. Unlike Flow, no two knights may simply trade places.`,
  },
  /** With `against`, the jumps are of the first kind, or of that one the other way. */
  jumpsOf: (jumps: number, letter: string, against?: string): string =>
    `${jumps} for ${sideOf(letter)}${against ? `, or ${sideOf(against)} backward` : ""}:`,

  player: {
    first: "First step",
    back: "Step back",
    run: "Run",
    pause: "Pause",
    on: "Step forward",
    slider: "Step of the search",
  },
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", fastest: "Fastest" },
  nextIteration: "Next iteration",
  toSolution: "To the solution",
  toEnd: "To the end",

  iteration: (number: number, threshold: number): string => `Iteration ${number}: threshold ${threshold}`,
  progress: (step: number, steps: number, expanded: number, hasSkipped: boolean): string =>
    `${counted(expanded, "node")} expanded${hasSkipped ? ", and more skipped" : ""} · step ${grouped(step)} of ${grouped(steps)}`,
  preparing: "Searching…",
  newMove: (square: string): string =>
    `This search begins a new move, though the knight on ${square} could still jump on.`,
  noSearch: "There is no search to watch.",
  unsolvable: (reason: string): string => `Unsolvable: ${reason}.`,

  startEstimate: (h: number): string => `The start has h = ${h}, so no solution has fewer moves.`,
  parity: (isEven: boolean): string =>
    `Every jump lands on a square of the other colour, so all solutions here are of ${isEven ? "even" : "odd"} length.`,
  firstThreshold: (threshold: number): string => `The first threshold is ${threshold}.`,
  nothingWithin: (threshold: number, leastCut: number | undefined): string =>
    `Threshold ${threshold} gave no solution${leastCut === undefined ? "" : `, and the smallest f that was cut is ${leastCut}`}.`,
  nextThreshold: (threshold: number): string => `The search starts again with threshold ${threshold}.`,
  sum: (move: string | undefined, g: number, h: number): string =>
    `${move ? `After ${move}` : "At the start"}, f = ${g} made + ${h} estimated = ${g + h}.`,
  cut: (threshold: number): string => `That is over the threshold of ${threshold}: cut this branch.`,
  within: (threshold: number): string => `That is within the threshold of ${threshold}: try each move from here.`,
  skip: "IDA* searches all that lies below and finds no solution. This iteration is long, so that part is left out.",
  open: (node: number): string => `The position goes on the open list as #${node}.`,
  replaces: (node: number, g: number, old: number): string =>
    `#${old} took ${g} moves to this position, so the shorter way replaces it on the open list, as #${node}.`,
  reopens: (node: number, g: number): string =>
    `This position was expanded after ${g} moves. The way is now shorter, so it is opened again, as #${node}.`,
  lowest: (node: number): string => `#${node} is first on the open list, so A* takes it and tries each move from it.`,
  goal: {
    ida: (moves: number): string =>
      `This is the goal! No lower threshold has a solution, so ${counted(moves, "move")} is the shortest.`,
    astar: (moves: number): string =>
      `This is the goal! No open node has a lower f, so ${counted(moves, "move")} is the shortest.`,
  },
  exhausted: {
    ida: "This iteration cut nothing: every line of play has come to a dead end. So there is no solution.",
    astar: "The open list is empty, so there is no solution.",
  },
  unfinished: "The search goes on for longer than can be shown.",
  tryStronger: "A stronger heuristic needs fewer nodes.",
  mayBeEndless: "There is no solution. If play can go round in a circle, IDA* will raise its threshold for ever.",

  listings: {
    ida: (hasParity: boolean): string[] => [
      hasParity ? "threshold = up(h(start))" : "threshold = h(start)",
      "repeat",
      "  search(start, 0)",
      hasParity ? "  threshold = up(least f cut)" : "  threshold = least f cut",
      "search(node, g):",
      "  f = g + h(node)",
      "  if f > threshold: cut",
      "  if node is the goal: done",
      "  for each move (not back):",
      "    search(child, g + 1)",
      ...(hasParity ? ["up(x): x or x + 1, by parity"] : []),
    ],
    astar: (): string[] => [
      "open = [start]",
      "while open is not empty:",
      "  take the node of lowest f",
      "  if it is the goal: done",
      "  for each move:",
      "    if new, or g is lower:",
      "      add child to open",
    ],
  },
  openList: (nodes: number): string => `Open list: ${counted(nodes, "node")}`,
  openOrder: "The lit one is next: the lowest f, and among equals the newest.",
  root: "start",
  tree: (nodes: number): string => `The search tree, with ${counted(nodes, "node")} so far`,
  treeKey: {
    ida: "Each node shows g + h = f. ✕ was cut, … was skipped. +9 hides 9 nodes.",
    astar: "Each node shows g + h = f. Dashed is open, struck out was replaced. +9 hides 9 nodes.",
  },

  nodesChart: "What each heuristic saves IDA*",
  nodesNote: "Nodes expanded at each threshold, on a logarithmic scale.",
  cutOffNote: "A hollow bar with ▲ was cut off: its true count is higher.",
  zeroNote: "0 means no work at all: that heuristic's first threshold is already higher.",
  threshold: "Threshold",
  totalUpTo: (threshold: number): string => `Up to ${threshold}`,
  total: "In all",
  cutOff: "cut off",
  counting: "Counting…",
  census: "Positions at each distance",
  noCensus: "The page counts only puzzles that take a few seconds, and could not count this one.",
  positionsAt: (distance: number, count: number): string =>
    `${counted(count, "position")} at ${counted(distance, "move")}`,
  youAreHere: (distance: number, count: number): string =>
    `This position is one of ${grouped(count)} at ${counted(distance, "move")}.`,
};

// 步 is always a move. A step of the lesson is a 帧.
export const zh: typeof en = {
  algorithm: "算法",
  algorithms: { ida: "IDA*", astar: "A*" },
  heuristic: "估价函数",
  heuristics: { none: "无", misplaced: "错位数", flow: "费用流", charge: "电荷流", patterns: "模式数据库" },
  positionAfter: (g, move) => (move ? `g = ${g}：刚走了 ${move}（黄色格）` : "g = 0：起始局面"),
  estimates: {
    none: (h) => `h = ${h}：不做估价。搜索只知道：不是目标局面，就至少还要走一步。`,
    misplaced: (h) => `h = ${h}：数一数红角。它们标出与目标局面不符的骑士，每个至少要走一步。`,
    flow: (h) => `h = ${h}：假设骑士互不阻挡，到达目标至少要跳这么多次。箭头与跳跃的骑士同色。`,
    patterns: (h) => `h = ${h}：把骑士分成几队，求出每一队单独在棋盘上时的最少步数，再相加。`,
    charge: (h) => `h = ${h}：每个箭头是一次跳跃：一种颜色顺着跳，或另一种逆着跳。与费用流不同，两个骑士不许直接对调。`,
  },
  jumpsOf: (jumps, letter, against) =>
    `${common.cell(letter)}${against ? `顺跳或${common.cell(against)}逆跳` : ""} ${jumps} 次：`,

  player: { first: "回到开头", back: "上一帧", run: "自动播放", pause: "暂停", on: "下一帧", slider: "演示进度" },
  speed: "速度",
  speeds: { slow: "慢速", normal: "常速", fast: "快速", fastest: "极速" },
  nextIteration: "下一轮",
  toSolution: "跳到解",
  toEnd: "跳到结尾",

  iteration: (number, threshold) => `第 ${number} 轮：阈值 ${threshold}`,
  progress: (step, steps, expanded, hasSkipped) =>
    `已扩展 ${grouped(expanded)} 个节点${hasSkipped ? "（不含略去的）" : ""} · 第 ${grouped(step)} / ${grouped(steps)} 帧`,
  preparing: "正在搜索…",
  newMove: (square) => `演示从新的一步开始，不考虑 ${square} 的骑士还能接着跳。`,
  noSearch: "没有可以演示的搜索。",
  unsolvable: (reason) => `无解：${reason}。`,

  startEstimate: (h) => `起始局面的 h = ${h}，任何解都不会少于 ${h} 步。`,
  parity: (isEven) => `每跳一次都落到另一种颜色的格子上，所以这里所有解的步数都是${isEven ? "偶数" : "奇数"}。`,
  firstThreshold: (threshold) => `第一轮的阈值是 ${threshold}。`,
  nothingWithin: (threshold, leastCut) =>
    `阈值 ${threshold} 以内无解${leastCut === undefined ? "" : `，被剪掉的节点中最小的 f 是 ${leastCut}`}。`,
  nextThreshold: (threshold) => `把阈值提高到 ${threshold}，从头再搜。`,
  sum: (move, g, h) => `${move ? `走 ${move} 之后` : "在起始局面"}，f = 已走 ${g} + 估价 ${h} = ${g + h}。`,
  cut: (threshold) => `超过阈值 ${threshold}：剪枝。`,
  within: (threshold) => `不超过阈值 ${threshold}：逐个尝试这里的走法。`,
  skip: "IDA* 会搜完下面的整棵子树，但找不到解。这一轮太长，这部分略去不演示。",
  open: (node) => `把这个局面放入开放列表，编号 #${node}。`,
  replaces: (node, g, old) => `#${old} 用了 ${g} 步才到这个局面，所以在开放列表中用更短的 #${node} 替换它。`,
  reopens: (node, g) => `这个局面曾在 ${g} 步时扩展过。现在的走法更短，所以重新放入开放列表，编号 #${node}。`,
  lowest: (node) => `#${node} 排在开放列表最前，所以 A* 取出它，逐个尝试这里的走法。`,
  goal: {
    ida: (moves) => `到达目标！更小的阈值内都无解，所以 ${moves} 步就是最短解。`,
    astar: (moves) => `到达目标！开放列表中没有更小的 f，所以 ${moves} 步就是最短解。`,
  },
  exhausted: { ida: "这一轮没有剪枝：每条路都走到了尽头，所以无解。", astar: "开放列表已空，所以无解。" },
  unfinished: "搜索太长，后面的部分无法演示。",
  tryStronger: "估价函数越强，需要的节点越少。",
  mayBeEndless: "这个局面无解。只要走法能绕圈，IDA* 就会不停地提高阈值。",

  listings: {
    ida: (hasParity) => [
      hasParity ? "阈值 = up(h(起点))" : "阈值 = h(起点)",
      "重复：",
      "  search(起点, 0)",
      hasParity ? "  阈值 = up(被剪掉的最小 f)" : "  阈值 = 被剪掉的最小 f",
      "search(节点, g)：",
      "  f = g + h(节点)",
      "  若 f > 阈值：剪枝",
      "  若节点是目标：结束",
      "  对每种走法（不走回头）：",
      "    search(子节点, g + 1)",
      ...(hasParity ? ["up(x)：按奇偶性取 x 或 x + 1"] : []),
    ],
    astar: () => [
      "开放列表 = [起点]",
      "当开放列表非空：",
      "  取出 f 最小的节点",
      "  若它是目标：结束",
      "  对每种走法：",
      "    若是新局面或 g 更小：",
      "      放入开放列表",
    ],
  },
  openList: (nodes) => `开放列表：${grouped(nodes)} 个节点`,
  openOrder: "高亮的是下一个：f 最小，相同时取最新的。",
  root: "起点",
  tree: (nodes) => `搜索树，目前有 ${grouped(nodes)} 个节点`,
  treeKey: {
    ida: "节点上写着 g + h = f。✕ 表示被剪枝，… 表示略去，+9 表示折叠了 9 个节点。",
    astar: "节点上写着 g + h = f。虚线框在开放列表中，划掉的已被替换，+9 表示折叠了 9 个节点。",
  },

  nodesChart: "各估价函数为 IDA* 省下多少节点",
  nodesNote: "每个阈值下扩展的节点数，纵轴为对数刻度。",
  cutOffNote: "带 ▲ 的空心柱没有搜完，实际数量更大。",
  zeroNote: "0 表示完全不用搜：这个估价函数的第一个阈值就更高。",
  threshold: "阈值",
  totalUpTo: (threshold) => `${threshold} 以内`,
  total: "合计",
  cutOff: "未搜完",
  counting: "正在统计…",
  census: "各距离的局面数",
  noCensus: "本页面只统计几秒内能算完的谜题，这个谜题没能统计。",
  positionsAt: (distance, count) => `距离 ${distance}：${grouped(count)} 个局面`,
  youAreHere: (distance, count) => `距离为 ${distance} 的局面共 ${grouped(count)} 个，当前局面是其中之一。`,
};
