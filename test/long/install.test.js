import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { installCondaPackage } from "../../scripts/programs.js";
import { ROOT, scratchFolder } from "../support/command.js";
import { succeed } from "../support/package.js";

const scratch = scratchFolder();
const clone = join(scratch, "clone");
const GIT_URL = `git+${pathToFileURL(clone)}`;

const npm = (cwd, ...args) => succeed(cwd, "npm", ...args, "--prefer-offline", "--no-audit");

// A repository of the files as they are now, so that uncommitted work is tested and nothing ignored comes along.
beforeAll(() => {
  const files = succeed(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) cpSync(join(ROOT, file), join(clone, file));
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  succeed(clone, "git", "init");
  succeed(clone, "git", "add", ".");
  succeed(clone, "git", ...author, "commit", "--no-gpg-sign", "-m", "Test");
});

test("a fresh clone is set up by npm ci", () => {
  npm(clone, "ci");
  expect(succeed(clone, process.execPath, "dist/cli.cjs", "examples/boards.in")).toBe("1\n15\n-1\n");
});

test("a project can depend on the git URL", () => {
  const cwd = join(scratch, "project");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  npm(cwd, "install", GIT_URL);
  writeFileSync(
    join(cwd, "use.mjs"),
    'import { distance } from "knight-spirit"; console.log(String(distance("guarini")))',
  );
  expect(succeed(cwd, process.execPath, "use.mjs")).toBe("16\n");
});

/** `npm install --global` of the URL itself builds without the development dependencies (npm/cli#8440). */
function installWithoutClone(name) {
  const prefix = join(scratch, name);
  const tarball = npm(scratch, "pack", "--silent", "--allow-git=all", GIT_URL).trim();
  npm(scratch, "install", "--global", "--prefix", prefix, `./${tarball}`);
  const command = join(prefix, process.platform === "win32" ? "" : "bin", "knight-spirit");
  expect(succeed(scratch, command, "examples/boards.in")).toBe("1\n15\n-1\n");
  expect(succeed(scratch, command, "compare", "guarini", "--heuristic", "examples/heuristic.js")).toMatch(/admissible/);
}

test("the command is installed from the git URL by way of npm pack", () => installWithoutClone("global"));

test("so it is with the newest Node and npm", () => {
  const tools = join(scratch, "newest");
  installCondaPackage("nodejs", tools);
  vi.stubEnv("PATH", join(tools, "bin") + delimiter + process.env.PATH);
  onTestFinished(() => vi.unstubAllEnvs());
  succeed(scratch, "npm", "install", "--global", "--no-audit", "--prefix", tools, "npm@latest");
  expect(Number.parseInt(succeed(scratch, "node", "--print", "process.versions.node"), 10)).toBeGreaterThan(24);
  expect(Number.parseInt(succeed(scratch, "npm", "--version"), 10)).toBeGreaterThan(11);
  installWithoutClone("newest-global");
});
