export const sideOf = (letter: string): string => ({ W: "white", B: "black" })[letter] ?? letter;

export const en = {
  title: "Knight's Spirit",
  languageName: "English",
  darkTheme: "Dark theme",
  screens: "Screens",
  tabs: { play: "Play", puzzles: "Boards", learn: "Learn" },
  copyLink: "Copy link",
  copied: "Copied",
  damagedLink: "This link is damaged, so the classic puzzle is shown instead.",
  tooOld: "This page needs JavaScript, and at least Chrome 109, Edge 109, Firefox 115 or Safari 16.",

  start: "Start",
  goal: "Goal",
  boardHelp: "The arrow keys go from square to square, Enter chooses one, and Escape lets go.",
  cell: (letter: string): string =>
    ({ W: "white knight", B: "black knight", ".": "empty", "#": "no square" })[letter] ?? `knight ${letter}`,

  rules: "Rules",
  turns: "Turns",
  ruleNames: {
    plays: "A run of jumps by one knight is one move",
    unattacked: "No knight lands a jump away from another kind",
    any: "Any knight may move next",
    alternate: "White and black take turns",
    "white-first": "Take turns, white first",
    "black-first": "Take turns, black first",
  },

  /** Faults and reasons are written to follow a colon. This makes one stand alone. */
  sentence: (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`,
  paragraph: (sentences: readonly (string | false)[]): string => sentences.filter(Boolean).join(" "),
};

export const zh: typeof en = {
  title: "骑士精神",
  languageName: "中文",
  darkTheme: "深色主题",
  screens: "页面",
  tabs: { play: "对局", puzzles: "棋盘", learn: "学习" },
  copyLink: "复制链接",
  copied: "已复制",
  damagedLink: "链接已损坏，现在显示的是经典谜题。",
  tooOld: "本页面需要 JavaScript，以及 Chrome 109、Edge 109、Firefox 115、Safari 16 或更新的浏览器。",

  start: "起始局面",
  goal: "目标局面",
  boardHelp: "用方向键在格子间移动，按回车键选择，按 Esc 键放下。",
  cell: (letter) => ({ W: "白骑士", B: "黑骑士", ".": "空位", "#": "无格子" })[letter] ?? `骑士 ${letter}`,

  rules: "规则",
  turns: "行棋顺序",
  ruleNames: {
    plays: "同一个骑士连跳只算一步",
    unattacked: "不能落在异色骑士的攻击范围内",
    any: "任何骑士都可以走",
    alternate: "黑白轮流走",
    "white-first": "轮流走，白方先行",
    "black-first": "轮流走，黑方先行",
  },

  sentence: (clause) => `${clause}。`,
  paragraph: (sentences) => sentences.filter(Boolean).join(""),
};
