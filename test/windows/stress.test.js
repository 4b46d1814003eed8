import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/root.js";
import { windowsPath } from "./cmd.js";
import { buildExe, windowsFolder } from "./user.js";

const STUDENT = readFileSync(join(ROOT, "test/programs/student.cpp"), "utf8");
const STRESS = "knight-spirit stress --lang en --format uva --seed 1 --random 0";
const { folder: builds } = windowsFolder();

function built(name, source, ...flags) {
  writeFileSync(join(builds, `${name}.cpp`), source);
  buildExe(join(builds, `${name}.cpp`), join(builds, `${name}.exe`), "-w", "-DUVA", ...flags);
  return join(builds, `${name}.exe`);
}

const RIGHT = built("right", STUDENT);
const WRONG = built("wrong", STUDENT, "-DMISTAKE=STARTS_AT_ONE");
const fakeTool = (kind) => built(kind, readFileSync(join(ROOT, "test/programs/fake-tool.cpp")), `-D${kind}`);

/** A user's folder with copies of these programs, and with a temporary folder that must be left empty. */
function workplace(programs = {}) {
  const { folder, cmd } = windowsFolder();
  const { folder: outside } = windowsFolder();
  const temporary = join(outside, "临时 文件");
  mkdirSync(temporary);
  for (const [path, program] of Object.entries(programs)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    copyFileSync(program, join(folder, path));
  }
  const log = join(outside, "log");
  async function type(line, { env, ...options } = {}) {
    const variables = { TEMP: windowsPath(temporary), LOG: windowsPath(log), BUILT: windowsPath(RIGHT), ...env };
    const result = await cmd(line, { ...options, env: variables });
    expect(readdirSync(temporary)).toEqual([]);
    return { ...result, stdout: result.stdout.replaceAll("\r", "") };
  }
  return { folder, type, logged: () => readFileSync(log, "latin1") };
}

test("ida finds ida.exe, and a program that is not there is one clear line", async () => {
  const { type } = workplace({ "ida.exe": RIGHT });
  expect(await type(`${STRESS} -- ida`)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^AC/), stderr: "" });
  expect(await type(`${STRESS} -- idb`)).toMatchObject({ status: 2, stderr: "knight-spirit: idb: no such program\n" });
});

test("the line that repeats a run works as printed", async () => {
  const { type } = workplace({ "我的 程序.exe": WRONG });
  const first = await type(`${STRESS} --goal "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW" -- "我的 程序"`);
  expect(first.stdout).toMatch(/right on every board but the solved one/);
  const [, line] = /To repeat this run: (.*)/.exec(first.stdout);
  const again = await type(line.replace("stress", "stress --lang en"));
  expect(again.stdout).toBe(first.stdout.replace("failing.in", "failing-2.in"));
});

test("a batch file works on copies, and advice about files works as printed", async () => {
  const { folder, type } = workplace({ "ida.exe": RIGHT });
  writeFileSync(join(folder, "run.bat"), "@ida < input.txt > output.txt\r\n");
  writeFileSync(join(folder, "output.txt"), "mine");
  const { advice } = JSON.parse((await type(`${STRESS} --json -- run`)).stdout);
  expect(advice).toContain('--file-io "input.txt,output.txt"');
  expect((await type(advice)).status).toBe(0);
  expect(readFileSync(join(folder, "output.txt"), "utf8")).toBe("mine");
});

test('system("pause") neither hangs nor counts as output', async () => {
  const pausing = built("pausing", STUDENT.replace("return MISTAKE == EXIT_STATUS;", 'system("pause");'));
  const { status, stdout } = await workplace({ "a.exe": pausing }).type(`${STRESS} -- a`);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Remark: It calls system("pause")')]);
});

test("a program that never ends is stopped", async () => {
  const endless = built("endless", "int main() { for (volatile int i;;) i = 0; }");
  const { stdout } = await workplace({ "a.exe": endless }).type(`${STRESS} --time-limit 0.3 -- a`);
  expect(stdout).toMatch(/^TLE.*even on the solved board/s);
});

test("JavaScript that reads /dev/stdin and recurses deeply runs as it does at a judge", async () => {
  const { folder, type } = workplace();
  const source = `const depth = (n) => (n ? depth(n - 1) + 1 : 0);
console.log(depth(20000) + Number(require("fs").readFileSync("/dev/stdin", "utf8")[0]));`;
  writeFileSync(join(folder, "my.js"), source);
  expect(JSON.parse((await type(`${STRESS} --json --limit 1 my.js`)).stdout).actual).toBe("20001\n");
});

test("the Store's stub is no Python, and py is", async () => {
  const { folder, type } = workplace({ "store/python.exe": fakeTool("STORE_STUB"), "real/py.exe": fakeTool("PYTHON") });
  const [store, real] = ["store", "real"].map((name) => join(folder, name));
  for (const [program, message] of [
    ["examples\\mistaken.py", /Python 3 was not found.*winget/],
    ["-- python examples\\mistaken.py", /python could not start.*Microsoft Store/],
  ]) {
    expect(await type(`${STRESS} ${program}`, { path: [store] })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  }
  expect((await type(`${STRESS} examples\\mistaken.py`, { path: [store, real] })).stdout).toMatch(/^AC/);
});

test("Python in a venv has its packages and no launcher above it, and its Chinese stays whole", async () => {
  const { folder, type } = workplace();
  expect((await type("C:\\python\\python -m venv --without-pip env")).status).toBe(0);
  writeFileSync(join(folder, "env/Lib/site-packages/mine.py"), 'word = "你好"');
  const source = `import ctypes, mine, os
parent = ctypes.create_unicode_buffer(500)
ctypes.windll.psapi.GetProcessImageFileNameW(ctypes.windll.kernel32.OpenProcess(0x1000, 0, os.getppid()), parent, 500)
print(mine.word, os.path.basename(parent.value))`;
  writeFileSync(join(folder, "my.py"), source);
  const options = { path: [join(folder, "env/Scripts")] };
  expect((await type("python my.py", options)).stdout).toMatch(/ python\.exe$/m);
  for (const program of ["my.py", "-- python my.py"]) {
    const { stdout } = await type(`${STRESS} --json --limit 1 ${program}`, options);
    expect(JSON.parse(stdout).actual).toBe("你好 node.exe\r\n");
  }
});

test.each(["Dev-Cpp/MinGW64", "RedPanda-Cpp/mingw64"])(
  "the compiler in %s is found, and sets the stack",
  async (place) => {
    const { folder, type, logged } = workplace({
      [`apps/${place}/bin/g++.exe`]: fakeTool("COMPILER"),
      "MY.CPP": join(builds, "right.cpp"),
    });
    const line = `set "ProgramFiles(x86)=${windowsPath(join(folder, "apps"))}" && ${STRESS} MY.CPP --flags -std=c++98`;
    expect((await type(line)).stdout).toMatch(/^AC/);
    expect(logged()).toMatch(/-Wl,--stack,536870912\s.*-std=c\+\+98/s);
  },
);

test("with no compiler, it says how to get one", async () => {
  const { stderr } = await workplace({ "my.cpp": join(builds, "right.cpp") }).type(`${STRESS} my.cpp`);
  expect(stderr).toMatch(/g\+\+ was not found.*Red Panda.*CXX/);
});
