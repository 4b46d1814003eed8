/** What is wrong with a command line. */
export const en = {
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
};

export const zh: typeof en = {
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
};
