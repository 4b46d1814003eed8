export const en = {
  notAFile: "something other than a file is there",
  alreadyThere: "the file is already there; --force replaces it",
  isTheProgram: "--save names the program itself",
  isALink: (path: string) => `--save ${path} is a link, and nothing is saved through one; name the file itself`,
  notSaved: (why: string) => `the input could not be saved: ${why}`,
};

export const zh: typeof en = {
  notAFile: "这个位置已有别的东西，而且不是普通文件",
  alreadyThere: "文件已存在；加上 --force 可以覆盖",
  isTheProgram: "--save 指向的是被测程序本身",
  isALink: (path) => `--save ${path} 是一个链接，不会通过链接写入；请直接给出文件名`,
  notSaved: (why) => `无法保存这个输入：${why}`,
};
