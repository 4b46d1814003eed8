import { counted } from "./wording.js";

/** What to type to get a tool. Systems that are not named get Debian's line. */
const INSTALL: Record<"compiler" | "python" | "java", Record<string, string>> = {
  compiler: { darwin: "xcode-select --install", other: "sudo apt install g++" },
  python: {
    win32: "winget install Python.Python.3.12",
    darwin: "xcode-select --install",
    other: "sudo apt install python3",
  },
  java: {
    win32: "winget install Microsoft.OpenJDK.21",
    darwin: "brew install --cask temurin",
    other: "sudo apt install default-jdk",
  },
};

const install = (tool: keyof typeof INSTALL, system: string): string => INSTALL[tool][system] ?? INSTALL[tool].other;

/** What `stress` says, apart from a diagnosis. */
export const en = {
  needsProgram: "stress needs one source file, or a command after --",
  unknownLanguage: (source: string) =>
    `${source}: only C++, C, Java, Python and JavaScript sources are known; give any other command after --`,
  flagsNeedSource: "--flags is for a C or C++ source file",
  noSuchProgram: (name: string) => `${name}: no such program`,
  needsDot: (name: string) => `${name}: no such program on the path; for the file in this folder, write ./${name}`,
  notRunnable: (name: string) => `${name}: this file is not a program that can be run`,
  couldNotStart: (name: string, said: string) =>
    `${name} could not start, because a tool or a file that it needs is missing: ${said}`,
  noCompiler: (name: string, variable: string, system: string) =>
    `${name} was not found. ${
      system === "win32"
        ? "Install Red Panda C++ or Dev-C++ in its usual folder"
        : `Install it, such as with "${install("compiler", system)}"`
    }, or set the environment variable ${variable} to the path of your compiler.`,
  noPython: (system: string) =>
    `Python 3 was not found as python3, python or py. Install it, such as with "${install("python", system)}".`,
  noJava: (system: string) => `javac was not found. Install a JDK, such as with "${install("java", system)}".`,
  compilerStopped: (seconds: number, megabytes: number) =>
    `The compiler did not finish within ${seconds} s and ${megabytes} MB.`,

  preparing: "Preparing the program",
  running: (file: number) => `Testing on file ${file}`,
  investigating: (file: number) => `File ${file} fails. Looking for the cause`,

  accepted: (boards: number, files: number, seed: number) =>
    `AC: accepted. Right on ${counted(boards, "board")} in ${counted(files, "file")}, with seed ${seed}.`,
  lookLonger: "A rare mistake can slip through. --random 1000 looks for longer.",
  verdicts: {
    WA: "WA: wrong answer.",
    TLE: "TLE: time limit exceeded.",
    MLE: "MLE: memory limit exceeded.",
    RE: "RE: runtime error.",
    OLE: "OLE: output limit exceeded.",
    CE: "CE: compile error.",
  },
  titles: {
    input: "Input:",
    expected: "Expected:",
    actual: "Actual:",
    errors: "Standard error:",
    compiler: "The compiler said:",
    solution: "Shortest solution:",
    timings: "Its time on single boards:",
  },
  timingColumns: ["moves", "seconds"],
  methodPage: "method.md",
  seeMethod: (page: string) => `The method, from breadth-first search to IDA*: ${page}`,
  nothing: "(nothing)",
  moves: (moves: readonly string[]) => `${counted(moves.length, "move")}: ${moves.join(" ")}`,
  ofBoard: (board: number) => `of board ${board}`,
  doesNotCompile: "It does not compile.",
  remark: (remark: string) => `Remark: ${remark}`,
  leftOut: (file: string, files: number, megabytes: number) =>
    `the program needs ${file}, which was left out. It runs in a copy of its folder, of up to ${files} files and ${megabytes} MB, and a source gets no test files. Put what it needs in a small folder, or run it as a command after -- from a folder that holds all of it.`,
  saved: (path: string) => `The input is saved as ${path}.`,
  repeat: (line: string) => `To repeat this run: ${line}`,
  advice: {
    files: "It uses files of its own, and it answers when they are named. Run:",
    streams: "It uses the standard streams, and it answers without --file-io. Run:",
    format: "It is written for the other judge, and it answers that judge's input. Run:",
  },
};

export const zh: typeof en = {
  needsProgram: "stress 需要一个源文件，或者写在 -- 之后的一条命令",
  unknownLanguage: (source) =>
    `${source}：只认识 C++、C、Java、Python 和 JavaScript 源文件；其他程序请把命令写在 -- 之后`,
  flagsNeedSource: "--flags 只能用于 C 或 C++ 源文件",
  noSuchProgram: (name) => `${name}：找不到这个程序`,
  needsDot: (name) => `${name}：PATH 中找不到这个程序；如果指的是当前文件夹里的文件，请写 ./${name}`,
  notRunnable: (name) => `${name}：这个文件不是可以运行的程序`,
  couldNotStart: (name, said) => `${name} 无法启动，缺少它需要的工具或文件：${said}`,
  noCompiler: (name, variable, system) =>
    `找不到 ${name}。${
      system === "win32"
        ? "请把小熊猫 C++ 或 Dev-C++ 安装到默认位置"
        : `请先安装（比如运行“${install("compiler", system)}”）`
    }，或者把环境变量 ${variable} 设为编译器的路径。`,
  noPython: (system) =>
    `找不到 Python 3（试过 python3、python 和 py）。请先安装，比如运行“${install("python", system)}”。`,
  noJava: (system) => `找不到 javac。请先安装 JDK，比如运行“${install("java", system)}”。`,
  compilerStopped: (seconds, megabytes) => `编译器没能在 ${seconds} 秒、${megabytes} MB 内存以内完成编译。`,

  preparing: "正在准备程序",
  running: (file) => `正在测第 ${file} 个测试点`,
  investigating: (file) => `第 ${file} 个测试点出错，正在查找原因`,

  accepted: (boards, files, seed) => `AC：通过。${files} 个测试点共 ${boards} 个局面全部正确，随机种子 ${seed}。`,
  lookLonger: "罕见的错误仍可能漏过；加上 --random 1000 可以多拍一会儿。",
  verdicts: {
    WA: "WA：答案错误。",
    TLE: "TLE：超出时间限制。",
    MLE: "MLE：超出内存限制。",
    RE: "RE：运行时错误。",
    OLE: "OLE：超出输出限制。",
    CE: "CE：编译错误。",
  },
  titles: {
    input: "输入：",
    expected: "正确答案：",
    actual: "你的输出：",
    errors: "标准错误：",
    compiler: "编译器的输出：",
    solution: "最短走法：",
    timings: "单个局面的用时：",
  },
  timingColumns: ["步数", "秒"],
  methodPage: "method.zh-CN.md",
  seeMethod: (page) => `从广搜到 IDA* 的讲解：${page}`,
  nothing: "（空）",
  moves: (moves) => `${moves.length} 步：${moves.join(" ")}`,
  ofBoard: (board) => `第 ${board} 组`,
  doesNotCompile: "程序无法通过编译。",
  remark: (remark) => `提示：${remark}`,
  leftOut: (file, files, megabytes) =>
    `程序需要 ${file}，但它没有被复制。程序是在所在文件夹的副本里运行的，副本最多有 ${files} 个文件、${megabytes} MB；对源文件，测试数据也不复制。请把需要的文件放进一个小文件夹，或者在包含它们的文件夹里，把程序作为 -- 之后的命令运行。`,
  saved: (path) => `这个输入已保存为 ${path}。`,
  repeat: (line) => `重现这次对拍：${line}`,
  advice: {
    files: "程序用的是文件读写，指定文件名之后它就有答案了。请运行：",
    streams: "程序用的是标准输入输出，去掉 --file-io 之后它就有答案了。请运行：",
    format: "程序是按另一道题的格式写的，换成那种输入它就有答案了。请运行：",
  },
};
