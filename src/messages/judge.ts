/** What the command says while it reads boards. */
export const en = {
  standardInput: "standard input",
  theBoard: "the board",
  notAFile: (argument: string) => `"${argument}" is not a file, and as a board`,
  noSuchFile: (name: string) => `${name}: no such file or command. To solve one board, use: knight-spirit solve BOARD`,
  tooLong: (most: number) => `more than ${most} characters is too long`,
  typeBoards: (rows: number) =>
    `Type the number of boards, then each board as ${rows} rows of 0 (white), 1 (black) and * (empty).\n` +
    "For files and the other commands, see knight-spirit --help.",
  typeBoard: "Type a board, one row a line.",
  endInput: (isWindows: boolean) => `${isWindows ? "Ctrl-Z and then Enter" : "Ctrl-D"} ends the input.`,
  waitingForBoard: (puzzle: string) =>
    `Waiting for a board on standard input. For the puzzle's own start, write ${puzzle} in place of --puzzle ${puzzle}.`,
  waitingForMoves: "Waiting for the moves on standard input. They can also be given as arguments.",
  stoppedOn: (board: number, stop: string, lowerBound: number) =>
    `board ${board}: ${stop}; it needs at least ${lowerBound} moves`,
};

export const zh: typeof en = {
  standardInput: "标准输入",
  theBoard: "棋盘",
  notAFile: (argument) => `“${argument}”不是文件，而作为棋盘`,
  noSuchFile: (name) => `${name}：没有这个文件或命令。要求解一个棋盘，请用：knight-spirit solve 棋盘`,
  tooLong: (most) => `太长了，超过 ${most} 个字符`,
  typeBoards: (rows) =>
    `请先输入棋盘的个数，再输入每个棋盘：各 ${rows} 行，0 是白骑士，1 是黑骑士，* 是空位。\n` +
    "读取文件的方法和其他命令见 knight-spirit --help。",
  typeBoard: "请输入棋盘，每行一排。",
  endInput: (isWindows) => `${isWindows ? "按 Ctrl-Z 再按回车" : "按 Ctrl-D "}结束输入。`,
  waitingForBoard: (puzzle) =>
    `正在等待标准输入中的棋盘。要用这个谜题自己的起始局面，请把 --puzzle ${puzzle} 改写成 ${puzzle}。`,
  waitingForMoves: "正在等待标准输入中的走法。走法也可以直接写在命令行上。",
  stoppedOn: (board, stop, lowerBound) => `第 ${board} 个棋盘：${stop}；至少需要 ${lowerBound} 步`,
};
