import type { Progress, Resource } from "../solver/budget.js";
import { grouped } from "./wording.js";

/** What any command may have to say. The main job loads this file, so it stays small. */
export const en = {
  standardOutput: "standard output",
  aboutFile: (name: string, cause: string) => `${name}: ${cause}`,
  /** By the system's code. */
  fileCauses: {
    ENOENT: "no such file or folder",
    ENOTDIR: "no such file or folder",
    EISDIR: "this is a folder, not a file",
    EACCES: "permission denied",
    EPERM: "permission denied",
    EBUSY: "another program is using the file",
    EROFS: "the disk is read-only",
    ENOSPC: "the disk is full",
    ENAMETOOLONG: "the name is too long",
    ELOOP: "its links lead in a circle",
  },
  otherFileCause: (code: string) => `the system refused with ${code}`,
  stopped: (resource: Resource): string =>
    resource === "time"
      ? "stopped at the time budget (--timeout raises it)"
      : "stopped at the memory budget (--memory raises it)",
  progress: ({ lowerBound, upperBound, nodes, seconds }: Progress) =>
    upperBound === undefined
      ? `Searching at ${lowerBound} moves: ${grouped(nodes)} positions, ${seconds.toFixed(1)} s`
      : `Found ${upperBound} moves; none shorter than ${lowerBound}: ${grouped(nodes)} positions, ${seconds.toFixed(1)} s`,

  // While it reads boards.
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

  saving: {
    notAFile: "something other than a file is there",
    alreadyThere: "the file is already there; --force replaces it",
    isTheProgram: "--save names the program itself",
    isALink: (path: string) => `--save ${path} is a link, and nothing is saved through one; name the file itself`,
    notSaved: (why: string) => `the input could not be saved: ${why}`,
  },
};

export const zh: typeof en = {
  standardOutput: "标准输出",
  aboutFile: (name, cause) => `${name}：${cause}`,
  fileCauses: {
    ENOENT: "没有这个文件或文件夹",
    ENOTDIR: "没有这个文件或文件夹",
    EISDIR: "这是文件夹，不是文件",
    EACCES: "没有权限",
    EPERM: "没有权限",
    EBUSY: "文件正被其他程序占用",
    EROFS: "磁盘是只读的",
    ENOSPC: "磁盘已满",
    ENAMETOOLONG: "文件名太长",
    ELOOP: "符号链接形成了循环",
  },
  otherFileCause: (code) => `系统报错 ${code}`,
  stopped: (resource) =>
    resource === "time" ? "达到时间限制，已停止（可用 --timeout 放宽）" : "达到内存限制，已停止（可用 --memory 放宽）",
  progress: ({ lowerBound, upperBound, nodes, seconds }) =>
    upperBound === undefined
      ? `正在搜索 ${lowerBound} 步的解：已扩展 ${grouped(nodes)} 个局面，用时 ${seconds.toFixed(1)} 秒`
      : `已找到 ${upperBound} 步的解，下界 ${lowerBound} 步：已扩展 ${grouped(nodes)} 个局面，用时 ${seconds.toFixed(1)} 秒`,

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

  saving: {
    notAFile: "这个位置已有别的东西，而且不是普通文件",
    alreadyThere: "文件已存在；加上 --force 可以覆盖",
    isTheProgram: "--save 指向的是被测程序本身",
    isALink: (path) => `--save ${path} 是一个链接，不会通过链接写入；请直接给出文件名`,
    notSaved: (why) => `无法保存这个输入：${why}`,
  },
};
