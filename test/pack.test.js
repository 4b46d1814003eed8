import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { explore } from "./support/brute-force.js";
import { knightSpirit, run, scratchFolder } from "./support/command.js";
import { compile } from "./support/mistakes.js";

const cwd = scratchFolder();

function pack(judge, args = [], options = {}) {
  const result = knightSpirit(["pack", "--for", judge, "--out", "knights.zip", "--force", "--seed", "1", ...args], {
    cwd,
    ...options,
  });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  return readFileSync(join(cwd, "knights.zip"));
}

const unzip = (zip) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]));
const inputsOf = (files) => Object.keys(files).filter((path) => path.endsWith(".in"));

test("Luogu's zip is flat, with one run of digits in each name, and scores 100", () => {
  const { "config.yml": config, ...data } = unzip(pack("luogu"));
  expect(Object.keys(data).filter((name) => !/^\d+\.(in|out)$/.test(name))).toEqual([]);
  expect(config.match(/^\S+(?=:)/gm)).toEqual(inputsOf(data));
  expect(config.match(/(?<=score: )\d+/g).reduce((sum, score) => sum + Number(score), 0)).toBe(100);
  const boards = inputsOf(data)
    .map((name) => data[name].replace(/.*\n/, ""))
    .join("");
  const answers = inputsOf(data).map((name) => data[name.replace(".in", ".out")]);
  expect(knightSpirit([], { input: `${boards.length / 30}\n${boards}` }).stdout).toBe(answers.join(""));
});

test("Hydro's zip is one problem folder, with a sample that is right", () => {
  const files = unzip(pack("hydro"));
  const names = ["problem.yaml", "problem_zh.md", "testdata/config.yaml", "testdata/1.in", "testdata/20.out"];
  expect(Object.keys(files)).toEqual(expect.arrayContaining(names.map((name) => `knight-spirit/${name}`)));
  const [, input, output] = /```input1\n([^`]*)```\s*```output1\n([^`]*)/.exec(files["knight-spirit/problem_en.md"]);
  expect(knightSpirit([], { input }).stdout).toBe(output);
});

/** Runs the validator on all the inputs in one process, and gives its exit status for each. */
function validate(validator, inputs) {
  const script = `
import io, json, sys
validator, inputs = json.load(sys.stdin)
for text in inputs:
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    try: exec(validator, {})
    except SystemExit as end: print(end.code)`;
  return run("python3", ["-c", script], { input: JSON.stringify([validator, inputs]) })
    .stdout.match(/\d+/g)
    .map(Number);
}

describe.each([
  ["--format scoi", "ida.cpp"],
  ["--goal BBBB/W#.B/WWWW --limit 11 --format uva", "ida.cpp"],
  ["--puzzle guarini --limit 16", "bfs.cpp"],
  ["--goal BBBBB/BBBB./...../.WWWW/WWWWW --limit 1", "bfs.cpp"],
])("the ICPC package for %s", (line, solution) => {
  const files = unzip(pack("icpc", line.split(" ")));
  const inputs = inputsOf(files).map((name) => files[name]);
  const answers = inputsOf(files).map((name) => files[name.replace(/in$/, "ans")]);

  test("keeps the format's rules for names and text", () => {
    for (const [path, text] of Object.entries(files)) {
      for (const name of path.split("/")) expect(name).toMatch(/^[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$/);
      expect(text).toMatch(/^[^\r\ufeff]*\n$/);
    }
    expect(files["problem_statement/problem.en.tex"]).toMatch(/^\\problemname/);
  });

  test("has a statement for DOMjudge, with the goal, the limit and the sample", () => {
    const blocks = [...files["problem.html"].matchAll(/<pre>\n([^<]*)/g)].map(([, text]) => text);
    expect(blocks).toEqual([files["data/secret/01.in"].slice(2), inputs[0], answers[0]]);
    expect(files["problem.html"]).toContain(
      `&le; ${/--limit (\d+)/.exec(line)?.[1] ?? (line.includes("uva") ? 10 : 15)},`,
    );
  });

  test("has a validator that accepts its inputs and refuses others", () => {
    const good = files["data/secret/01.in"];
    const rows = good.slice(2);
    const misplacedHole = rows.includes("#") ? `1\n${rows.replace(/(.)#/, "#$1")}` : good.replace(/\n[01]/, "\n#");
    const bad = [
      "",
      good.slice(0, -1),
      `2\n${rows}`,
      good.replace("0", "1"),
      `${good}\n`,
      `14\n${rows.repeat(14)}`,
      misplacedHole,
    ];
    expect(validate(files["input_validators/validate.py"], [...inputs, ...bad])).toEqual([
      ...inputs.map(() => 42),
      ...bad.map(() => 43),
    ]);
  });

  test("has an accepted solution that gives its answers", () => {
    writeFileSync(join(cwd, solution), files[`submissions/accepted/${solution}`]);
    const program = compile(join(cwd, solution), join(cwd, "solution"), ["-O0"]);
    expect(inputs.map((input) => run(program, [], { input }).stdout)).toEqual(answers);
  });
});

test.each([
  ["32", /within 32 MB of memory; --limit/],
  ["1", /at least 16/],
])("a refusal names the memory where %s MB are too little", (megabytes, message) => {
  const problem = ["--goal", "11111/0111*/00*11/00001/00000", "--time-limit", "60", "--memory-limit", megabytes];
  expect(knightSpirit(["pack", "--for", "icpc", "--out", "x.zip", ...problem], { cwd }).stderr).toMatch(message);
});

test("a problem that is too hard is refused, with a limit that would do", () => {
  const goal = ["--goal", "BBBBB/BBBB./...../.WWWW/WWWWW"];
  const { status, stderr } = knightSpirit(["pack", "--for", "hydro", "--out", "hard.zip", ...goal], { cwd });
  expect([status, readdirSync(cwd).includes("hard.zip")]).toEqual([2, false]);
  const [, limit] = /--limit (\d+) would do/.exec(stderr);
  const statement = unzip(pack("hydro", [...goal, "--limit", limit]))["knight-spirit/problem_zh.md"];
  expect(statement).toMatch(new RegExp(`9 个白骑士、9 个黑骑士和七个空格.*\\\\le ${limit}\\$`, "s"));
});

test("the judge's limits reach its files and the statements", () => {
  const limited = (judge) => unzip(pack(judge, "--puzzle guarini --time-limit 2.5 --memory-limit 512".split(" ")));
  const [luogu, hydro, icpc] = ["luogu", "hydro", "icpc"].map(limited);
  expect(luogu["config.yml"]).toContain("timeLimit: 2500\n  memoryLimit: 524288");
  expect(hydro["knight-spirit/testdata/config.yaml"]).toContain("time: 2.5s\nmemory: 512m");
  expect(icpc["domjudge-problem.ini"] + icpc["problem.yaml"]).toMatch(/timelimit = 2.5\n.*memory: 512/s);
  const statements = [
    icpc["problem.html"],
    icpc["problem_statement/problem.en.tex"],
    hydro["knight-spirit/problem_en.md"],
  ];
  for (const text of [
    ...statements,
    hydro["knight-spirit/problem_zh.md"],
    readFileSync(join(cwd, "knights.md"), "utf8"),
  ])
    expect(text).toMatch(/2\.5 (s|秒).*512 MB/);
});

test("a problem that a plain search would pass is called too easy", () => {
  const said = (line) =>
    knightSpirit(`pack --for hydro --out easy.zip --force --seed 1 ${line}`.split(" "), { cwd }).stdout;
  const distances = [...explore("W.W/.../B.B").values()].map(({ distance }) => distance);
  const near = distances.filter((distance) => distance <= 9).length;
  expect(said("--puzzle guarini --limit 9")).toMatch(
    RegExp(`only ${near} positions.\nNo limit.* ${distances.length} can`),
  );
  // By the census, 100,000 positions are passed at 11 moves.
  expect(said("--limit 5 --time-limit 0.1")).toContain("With --limit 11 it would keep over 100,000");
  expect(said("--limit 11 --time-limit 0.1")).not.toContain("heuristic");
});

test("a statement that is in the way stays, and then no zip is written", () => {
  writeFileSync(join(cwd, "notes.md"), "mine");
  const { status } = knightSpirit("pack --for luogu --out notes.zip --puzzle guarini".split(" "), { cwd });
  expect([status, readFileSync(join(cwd, "notes.md"), "utf8"), readdirSync(cwd).includes("notes.zip")]).toEqual([
    2,
    "mine",
    false,
  ]);
});

test("a seed gives the same data in every release", () => {
  const digest = createHash("sha256")
    .update(JSON.stringify(unzip(pack("hydro"))))
    .digest("hex");
  expect(digest.slice(0, 16)).toBe("1a26afb743e16513");
});

test("the same seed gives the same bytes, in any time zone", () => {
  const inZone = (TZ) => pack("icpc", ["--puzzle", "guarini"], { env: { ...process.env, TZ } });
  expect(inZone("Asia/Shanghai").equals(inZone("America/Los_Angeles"))).toBe(true);
  expect(inZone("UTC").equals(pack("icpc", ["--puzzle", "guarini", "--seed", "2"]))).toBe(false);
});

test("a file that is there stays, and no draft is left", () => {
  writeFileSync(join(cwd, "mine.zip"), "mine");
  const result = knightSpirit(["pack", "--for", "luogu", "--out", "mine.zip"], { cwd });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/already there; --force/) });
  expect(readFileSync(join(cwd, "mine.zip"), "utf8")).toBe("mine");
  expect(readdirSync(cwd).filter((name) => name.endsWith(".part"))).toEqual([]);
});
