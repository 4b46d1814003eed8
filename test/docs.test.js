import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, run, scratchFolder, shell } from "./support/command.js";
import { blocks, consoleExamples, PAGES } from "./support/docs.js";

const scratch = scratchFolder();

/** Single quotes, `&&`, `<`, `$`, a variable set for one command, a continued line, and the tools of Unix. */
const UNIX_ONLY = /['<$]|&&|^\w+=|\\$|(^|\| )(head|tail|grep|wc|printf)\b/;

test("every script passes TypeScript's strict check", () => {
  const cwd = join(scratch, "typed");
  mkdirSync(join(cwd, "node_modules"), { recursive: true });
  symlinkSync(ROOT, join(cwd, "node_modules/knight-spirit"), "junction");
  const scripts = PAGES.flatMap((page) => blocks(readFileSync(join(ROOT, page), "utf8"), "js"));
  const files = scripts.map((_, index) => `example-${index}.mts`);
  for (const [index, file] of files.entries()) writeFileSync(join(cwd, file), scripts[index]);
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext"];
  expect(files.length).toBeGreaterThan(5);
  expect(run(process.execPath, [...tsc, ...files], { cwd })).toMatchObject({ status: 0, stdout: "" });
});

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const cwd = join(scratch, page);
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/knight-spirit"), "junction");

  for (const { line, output } of consoleExamples(text)) {
    test(line, () => {
      expect(line, "cmd.exe or PowerShell 5 would not take this").not.toMatch(UNIX_ONLY);
      expect(shell(line, { cwd }).stdout).toMatch(output);
    });
  }

  for (const [index, block] of blocks(text, "js").entries()) {
    test(`script ${index + 1} gives the values in its comments`, () => {
      const checked = block.replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
      expect(checked).not.toBe(block);
      writeFileSync(join(cwd, "example.mjs"), `import assert from "node:assert/strict";\n${checked}`);
      expect(run(process.execPath, ["example.mjs"], { cwd })).toMatchObject({ status: 0, stderr: "" });
    });
  }

  test("names only files that exist", () => {
    const links = [...text.matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, path]) => join(dirname(page), path));
    const paths = text.match(/(?<=`)(src|test|bench)\/[\w/.-]+(?=`)/g) ?? [];
    expect([...links, ...paths].filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  });
});
