import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { tabulate } from "../src/cli/drawing.ts";
import { clip } from "../src/cli/terminal.ts";
import { solve } from "../src/index.ts";
import { knightSpirit, ROOT, scratchFolder } from "./support/command.js";

const cwd = scratchFolder();
const SAMPLE = "10110/01*11/10111/01001/00000";
const CHINESE = /\p{Script=Han}/u;
const BOARDS = join(ROOT, "examples/boards.in");

const inChinese = (args) => knightSpirit(["--lang", "zh", ...args], { cwd, input: "" });

describe("the language", () => {
  const speaks = (args, variables) => {
    const env = { ...process.env, LC_ALL: "", LC_MESSAGES: "", LANG: "", ...variables };
    return CHINESE.test(knightSpirit(args, { env }).stderr) ? "zh" : "en";
  };

  test.each([
    ["solve x.txt", { LANG: "zh_CN.UTF-8" }, "zh"],
    ["x.txt", { LANG: "zh_TW.UTF-8" }, "zh"],
    ["x.txt", { LANG: "en_US.UTF-8", LC_MESSAGES: "zh_CN" }, "zh"],
    ["x.txt", { LANG: "zh_CN.UTF-8", LC_ALL: "C" }, "en"],
    ["x.txt", { LANG: "fr_FR.UTF-8" }, "en"],
    ["solve x.txt --lang en", { LANG: "zh_CN.UTF-8" }, "en"],
    ["--lang=zh solve x.txt", { LANG: "C" }, "zh"],
    ["solve x.txt --goal -a-b --lang zh", { LANG: "C" }, "zh"],
    ["solve -- x.txt --lang zh", { LANG: "C" }, "en"],
  ])("of %s under %j is %s", (line, variables, language) => {
    expect(speaks(line.split(" "), variables)).toBe(language);
  });

  test.each([[[BOARDS]], [[BOARDS, "--format", "uva"]], [["verify", "guarini", "a1-a2", "--json"]]])(
    "changes nothing in what a program reads: %j",
    (args) => expect(inChinese(args)).toEqual(knightSpirit(args, { cwd })),
  );
});

test("the command has no sentence of its own, outside messages/", () => {
  const files = readdirSync(join(ROOT, "src/cli"), { recursive: true }).filter((name) => name.endsWith(".ts"));
  const sentences = files.flatMap((name) => {
    const { code } = transformSync(readFileSync(join(ROOT, "src/cli", name), "utf8"), { loader: "ts", minify: true });
    return code.match(/(?<=["`])[A-Za-z][a-z]+( [a-z]+){2,}/g)?.map((sentence) => `${name}: ${sentence}`) ?? [];
  });
  expect(sentences).toEqual([]);
});

test("every Chinese sentence differs from its English one", async () => {
  const untranslated = (en, zh, path) => {
    if (typeof en === "object")
      return Object.keys(en).flatMap((key) => untranslated(en[key], zh[key], `${path}.${key}`));
    return /[a-z]{2} [a-z]{2}/.test(en) && String(en) === String(zh) ? [path] : [];
  };
  const files = readdirSync(join(ROOT, "src/messages")).filter((name) => name.endsWith(".ts"));
  for (const name of files) {
    const { en = {}, zh } = await import(join(ROOT, "src/messages", name));
    expect(untranslated(en, zh, name)).toEqual([]);
  }
});

test("Chinese drawings read back, each one move nearer", () => {
  const parts = inChinese(["solve", SAMPLE, "--steps"]).stdout.split("\n\n");
  const drawings = parts.filter((part) => part.includes("a  b  c"));
  expect(drawings.map((drawing) => solve(drawing).distance)).toEqual([7, 0, 6, 5, 4, 3, 2, 1, 0]);
});

test("a Chinese character takes two columns", () => {
  const rows = [
    ["算法", "结点数"],
    ["IDA*", "7"],
    ["双向搜索", "1,024"],
  ];
  expect(tabulate(rows, "lr")).toEqual(["算法      结点数", "IDA*           7", "双向搜索   1,024"]);
  expect(clip("1 步：完成", 7)).toBe("1 步：");
});
