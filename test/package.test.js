import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { beforeAll, expect, test } from "vitest";
import { ROOT, run, scratchFolder } from "./support/command.js";

const scratch = scratchFolder();
const clone = join(scratch, "clone");

function succeed(cwd, command, ...args) {
  const { status, stdout, stderr } = run(command, args, { cwd });
  expect(status, stderr + stdout).toBe(0);
  return stdout;
}

// A repository of the files as they are now, so that uncommitted work is tested and nothing ignored comes along.
beforeAll(() => {
  const files = succeed(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) cpSync(join(ROOT, file), join(clone, file));
  succeed(clone, "git", "init");
  succeed(clone, "git", "add", ".");
  succeed(
    clone,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Test",
  );
});

function packedTarball() {
  succeed(clone, "npm", "ci", "--prefer-offline", "--no-audit");
  succeed(clone, "npm", "pack");
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith(".tgz")),
  );
}

test.each([
  ["a git URL", () => `git+${pathToFileURL(clone)}`],
  ["a tarball", packedTarball],
])("installed from %s, it works as a command and as a typed library", (name, source) => {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  succeed(cwd, "npm", "install", "--prefer-offline", "--no-audit", source());

  const command = join(cwd, "node_modules/.bin/knight-spirit");
  expect(succeed(cwd, command, "node_modules/knight-spirit/examples/boards.in")).toBe("1\n15\n-1\n");
  expect(succeed(cwd, command, "play", "--out", "page.html")).toMatch(/Wrote/);

  const use =
    'import { solve } from "knight-spirit"; const result = solve("B.B/.../W.W"); if (result.status === "solved") console.log(result.distance.toFixed());';
  writeFileSync(join(cwd, "use.ts"), use);
  succeed(cwd, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts");
  expect(succeed(cwd, process.execPath, "use.js")).toBe("16\n");
});

test("the library runs with nothing of Node's", () => {
  const [bundle] = buildSync({
    entryPoints: [join(ROOT, "dist/index.js")],
    bundle: true,
    globalName: "library",
    write: false,
  }).outputFiles;
  expect(runInNewContext(`${bundle.text}; library.distance("B.B/.../W.W")`)).toBe(16);
});

test("publint has no complaint", async () => {
  expect((await publint({ pkgDir: ROOT, level: "warning", pack: false })).messages).toEqual([]);
});
