import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { knightSpirit, ROOT, scratchFolder } from "../support/command.js";

const cwd = scratchFolder();
const SAMPLE = "10110/01*11/10111/01001/00000";
const BOARDS = "boards.in";
cpSync(join(ROOT, "examples", BOARDS), join(cwd, BOARDS));

describe("no English is left under --lang zh", () => {
  /** Names that a user types, and so must see as they are. */
  const NAMES = `knight spirit solve verify compare census puzzles generate stress pack play help
    auto ida astar bfs bidirectional table none misplaced flow charge patterns Python Java swap scoi uva luogu hydro icpc en zh
    plays alternate white black first unattacked classic guarini six knights eleventh hour seventh guest guy pinwheel
    html zip cpp`.split(/\s+/);

  /** The words in small letters, apart from options, files, titles, code and what the user typed. */
  const englishIn = (text, typed) =>
    text
      .replace(/--[\w-]+|[\w/.-]*\w\.\w+|《.*?》|Knights in FEN|export default.*/g, "")
      .match(/\b[A-Z]?[a-z]{3,}\b/g)
      ?.filter((word) => ![...NAMES, ...typed].includes(word) && !/^(Don|Berg|Morrow|Richard|Guy)$/.test(word)) ?? [];

  writeFileSync(join(cwd, "high.js"), "export default () => 99");
  writeFileSync(join(cwd, "negative.js"), "export default () => -1");
  writeFileSync(join(cwd, "nothing.js"), "");
  writeFileSync(join(cwd, "zero.js"), "console.log(0)");

  const COMMANDS = ["solve", "verify", "compare", "census", "puzzles", "generate", "stress", "pack", "play"];
  test.each([
    "--help",
    ...COMMANDS.map((command) => `${command} --help`),
    "-",
    "slove",
    "slove guarini",
    "missing.in",
    "--limit 3 solve",
    "--format x",
    `${BOARDS} --algorithm bfs --timeout 0.001`,
    "solve --stpes",
    "solve --limit",
    "solve --limit x",
    "puzzles x",
    "pack",
    "puzzles",
    `solve ${SAMPLE} --steps --count`,
    `solve ${BOARDS} --limit 4`,
    "solve B.B/.../W.W --goal B.W/.../W.B",
    "solve B.B/.../W.W --goal W.W/B.B",
    "solve seventh-guest --algorithm bfs --timeout 0.01",
    "solve guarini --rules white-first,black-first",
    "verify guarini a1-a2",
    "verify guarini a1-b3",
    "verify guarini a1-b3 c1-a2 --rules alternate",
    "verify 11111/01111/00011/*0001/00000 c3-a2 a2-c3 c3-a2",
    "compare guarini --heuristic high.js --nodes 100",
    "compare guarini --heuristic negative.js",
    "compare guarini --heuristic nothing.js",
    "census guarini",
    "census BBBBBB/WBBBBB/WWBBBB/WWW.BB/WWWWWB/WWWWWW",
    "generate --distance 3..1",
    "generate --puzzle guarini --distance 99",
    "stress",
    "stress zero.js --seed 1",
    "stress missing.cpp",
    "stress --seed 1 -- missing",
    "stress zero.js --file-io a/b",
    "stress zero.js --file-io a --seed 1",
    "pack --for icpc --out My.zip --limit 3",
    "play --out high.js",
    "play --out page.html",
  ])("%s", (line) => {
    const { stdout, stderr } = knightSpirit(["--lang", "zh", ...line.split(" ")], { cwd, input: "" });
    expect(stdout + stderr).toMatch(/\p{Script=Han}/u);
    expect(englishIn(stdout + stderr, line.split(" "))).toEqual([]);
  });
});
