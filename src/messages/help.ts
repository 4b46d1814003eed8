/** All that is said of the command line. */
export const en = {
  commands: {
    judge: "Answers the input of SCOI2005 骑士精神 or of Knights in FEN, from a file or standard input.",
    solve: "a shortest solution of any position",
    verify: "is a list of moves legal, complete and shortest?",
    compare: "the algorithms and heuristics side by side",
    census: "positions per distance, and the farthest ones",
    puzzles: "the named puzzles",
    generate: "a judge input of random boards",
    stress: "find an input that a program gets wrong, and say why",
    pack: "test data, ready to upload to a judge",
    play: "open the web page",
    help: "show the help of a command",
  },
  options: {
    format: "the judge's form (default: scoi)",
    detectedFormat: "the judge's form (default: as the boards show)",
    judgeLimit: "the move limit (default: 15 for scoi, 10 for uva)",
    limit: "the move limit (default: none)",
    algorithm: "how to search; auto is the fast one",
    heuristic: "the heuristic for ida, astar and bidirectional",
    goal: "a board, a file, a puzzle's name, or swap for two kinds changing places",
    puzzle: "a named puzzle's goal, and its start if no board is given",
    judgeGoal: "the goal of your own problem: a board or a file (default: the classic one)",
    judgePuzzle: "take the goal of a named puzzle",
    censusPuzzle: "a named puzzle (default: classic)",
    rules: (names: readonly string[]) => `other rules, with commas between them: ${names.join(", ")}`,
    ownHeuristic: "check your own heuristic: a JavaScript module, or a Python, Java, C or C++ program",
    nodes: (nodes: number) => `cut a row off after so many nodes (default: ${nodes})`,
    steps: "draw every position on the way",
    count: "count the shortest solutions",
    all: "list every shortest solution",
    timeout: (seconds: number) => `the time budget (default: ${seconds})`,
    memory: (megabytes: number) => `the memory budget (default: ${megabytes})`,
    seed: "the same seed gives the same boards (default: chosen and printed)",
    distance: "each distance equally likely (default: 0 to two past the limit)",
    boards: "how many (default: the most that the judge allows)",
    timeLimit: (seconds: number) => `processor time for each file (default: ${seconds})`,
    memoryLimit: (megabytes: number) => `for the program, and for its stack (default: ${megabytes})`,
    fileIo: "the program uses NAME.in and NAME.out, or the files IN and OUT",
    flags: "for the C or C++ compiler (default: CXXFLAGS or CFLAGS)",
    save: "where to save a failing input (default: a new failing.in)",
    random: "how many random files follow the edge cases",
    judgeTime: (seconds: number) => `the judge's, for each test (default: ${seconds})`,
    judgeMemory: (megabytes: number) => `the judge's (default: ${megabytes})`,
    for: "whose format",
    zip: "where to write it",
    checkerLimit: "the move limit of the problem that the page's checker sets (default: 15)",
    page: "only write the page to this file",
    force: "replace a file that is already there",
    json: "print JSON",
    lang: "the language of all prose (default: the system's)",
    version: "show the version",
    help: "show this help",
  },
  uses: `Proven shortest solutions for knight-interchange puzzles, such as SCOI2005 骑士精神.

For a student:
  knight-spirit knight.in              the judge's answers
  knight-spirit stress my.cpp          where and why your program is wrong
For a teacher:
  knight-spirit pack --for luogu --out data.zip
                                       test data that catches wrong programs
  knight-spirit play                   a page that shows a class how IDA* works
For a puzzler:
  knight-spirit solve guarini --steps  a shortest solution, move by move
  knight-spirit solve "B.B/.../W.W"    the same for any board
  knight-spirit play guarini           play it yourself
`,
  ownRights: "The program runs with your own rights.",
  forStudy: "Options for study:",
  withChoices: (description: string, choices: readonly string[]) => `${description}\nchoices: ${choices.join(", ")}`,
  /** What stands for commander's titles, and for the words in `<placeholders>`. */
  titles: {} as Record<string, string>,
  placeholders: {} as Record<string, string>,

  /** What is wrong with a command line. */
  usage: {
    unknownOption: (option: string, guesses?: string) =>
      `unknown option ${option}${guesses ? `; did you mean ${guesses}?` : ""}`,
    longDash: (word: string) => `"${word}" begins with a long dash; an option begins with two hyphens, --`,
    missingValue: (option: string) => `${option} needs a value`,
    missingOption: (option: string) => `the required option ${option} is missing`,
    badValue: (option: string, value: string, why: string) => `"${value}" is invalid for ${option}. ${why}`,
    tooManyArguments: (command: string) => `too many arguments for ${command}`,
    unknownCommand: (name: string) => `there is no command "${name}", and only one file can be answered at a time`,
    misplacedOption: (option: string, command: string) => `${option} must come after "${command}"`,

    notAChoice: (choices: string) => `Allowed choices are ${choices}.`,
    notWhole: "It must be a whole number.",
    tooSmall: (least: number) => `It must be at least ${least}.`,
    tooLarge: (most: number) => `It must be at most ${most}.`,
    notPositive: "It must be a positive number.",
    notARange: "Write a number, or a range such as 10..15.",
    backwardRange: "The smaller number comes first.",
    badFileIo:
      "Write NAME for NAME.in and NAME.out, or two different names such as input.txt,output.txt, without folders.",
    badJudgeTime: (least: number, most: number) => `Write seconds, from ${least} to ${most}.`,
  },
};

export const zh: typeof en = {
  commands: {
    judge: "从文件或标准输入读入 SCOI2005 骑士精神或 Knights in FEN 的数据，输出答案。",
    solve: "求任意局面的最短解",
    verify: "检查一串走法是否合法、完整、最短",
    compare: "对比各种算法和估价函数",
    census: "统计各步数的局面数，并列出最远的局面",
    puzzles: "列出内置谜题",
    generate: "随机生成一份评测输入",
    stress: "对拍：找出让程序出错的输入，并说明原因",
    pack: "打包测试数据，可直接上传到评测网站",
    play: "打开网页",
    help: "显示某个命令的帮助",
  },
  options: {
    format: "题目格式（默认：scoi）",
    detectedFormat: "题目格式（默认：由棋盘判断）",
    judgeLimit: "步数上限（默认：scoi 为 15，uva 为 10）",
    limit: "步数上限（默认：none，即不限）",
    algorithm: "搜索算法，auto 最快",
    heuristic: "ida、astar 和 bidirectional 所用的估价函数",
    goal: "目标局面：棋盘、文件、谜题名，或 swap 表示两种骑士互换位置",
    puzzle: "使用内置谜题的目标局面；未给出棋盘时，也用它的初始局面",
    judgeGoal: "自拟题目的目标局面：棋盘或文件（默认：经典目标）",
    judgePuzzle: "使用内置谜题的目标局面",
    censusPuzzle: "内置谜题（默认：classic）",
    rules: (names) => `其他规则，可用逗号连写：\n${names.join("、")}`,
    ownHeuristic: "检验你自己的估价函数：JavaScript 模块，或者 Python、Java、C、C++ 程序",
    nodes: (nodes) => `每一行最多扩展的节点数（默认：${nodes}）`,
    steps: "画出每一步之后的局面",
    count: "统计最短解的个数",
    all: "列出所有最短解",
    timeout: (seconds) => `时间限制，单位为秒（默认：${seconds}）`,
    memory: (megabytes) => `内存限制（默认：${megabytes}）`,
    seed: "随机种子，种子相同则棋盘相同（默认：随机选取并显示）",
    distance: "各步数等概率出现（默认：0 到步数上限加 2）",
    boards: "棋盘个数（默认：题目允许的最大值）",
    timeLimit: (seconds) => `每个测试点的 CPU 时限（默认：${seconds}）`,
    memoryLimit: (megabytes) => `程序的内存限制，也是栈的大小（默认：${megabytes}）`,
    fileIo: "程序读写 NAME.in 和 NAME.out，或者读 IN、写 OUT",
    flags: "C 或 C++ 的编译选项（默认：CXXFLAGS 或 CFLAGS）",
    save: "出错输入的保存位置（默认：新建 failing.in）",
    random: "边界数据之后再测多少个随机测试点",
    judgeTime: (seconds) => `每个测试点的时间限制（默认：${seconds}）`,
    judgeMemory: (megabytes) => `评测的内存限制（默认：${megabytes}）`,
    for: "评测网站的格式",
    zip: "输出文件",
    checkerLimit: "网页中“检查我的程序”所出题目的步数上限（默认：15）",
    page: "不打开浏览器，只把网页写入此文件",
    force: "覆盖已有的文件",
    json: "输出 JSON",
    lang: "提示信息的语言（默认：跟随系统）",
    version: "显示版本号",
    help: "显示本帮助",
  },
  uses: `求骑士交换谜题（如 SCOI2005 骑士精神）的最短解，并保证最短。

学生：
  knight-spirit knight.in              输出标准答案
  knight-spirit stress my.cpp          找出你的程序错在哪里、为什么错
老师：
  knight-spirit pack --for luogu --out data.zip
                                       生成能卡掉错误程序的测试数据
  knight-spirit play                   打开网页，给学生演示 IDA*
解谜爱好者：
  knight-spirit solve guarini --steps  一步一步画出最短解
  knight-spirit solve "B.B/.../W.W"    求任意棋盘的最短解
  knight-spirit play guarini           自己动手玩
`,
  ownRights: "被测程序以你自己的权限运行。",
  forStudy: "研究算法用的选项：",
  withChoices: (description, choices) => `${description}\n可选值：${choices.join("、")}`,
  titles: { "Usage:": "用法：", "Options:": "选项：", "Commands:": "命令：" },
  placeholders: {
    board: "棋盘",
    boards: "个数",
    command: "命令",
    file: "文件",
    files: "个数",
    form: "格式",
    goal: "目标",
    judge: "评测网站",
    language: "语言",
    list: "列表",
    move: "走法",
    moves: "步数",
    name: "名称",
    number: "整数",
    options: "选项",
    seconds: "秒",
    source: "源文件",
  },

  usage: {
    unknownOption: (option, guesses) => `没有选项 ${option}${guesses ? `；是不是想写 ${guesses}？` : ""}`,
    longDash: (word) => `“${word}”的开头是全角符号；请切换到英文输入法，用两个减号 -- 开头`,
    missingValue: (option) => `${option} 后面缺少取值`,
    missingOption: (option) => `缺少必需的选项 ${option}`,
    badValue: (option, value, why) => `${option} 不能取“${value}”。${why}`,
    tooManyArguments: (command) => `${command} 的参数过多`,
    unknownCommand: (name) => `没有“${name}”这个命令；如果它是文件，一次只能处理一个文件`,
    misplacedOption: (option, command) => `${option} 应写在 ${command} 之后`,

    notAChoice: (choices) => `可选值：${choices}。`,
    notWhole: "应为非负整数。",
    tooSmall: (least) => `最小为 ${least}。`,
    tooLarge: (most) => `最大为 ${most}。`,
    notPositive: "应为正数。",
    notARange: "请写一个数，或形如 10..15 的范围。",
    backwardRange: "较小的数应写在前面。",
    badFileIo: "请写 NAME（表示 NAME.in 和 NAME.out），或者两个不同的文件名，如 input.txt,output.txt，不要带文件夹。",
    badJudgeTime: (least, most) => `请写秒数，在 ${least} 到 ${most} 之间。`,
  },
};
