import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, run, scratchFolder, shell } from "./support/command.js";

const scratch = scratchFolder();
const pages = ["README.md", "README.zh-CN.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith(".md"),
);

/** In a shown output, … stands for anything. */
const patternOf = (shown) =>
  new RegExp(`^${shown.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s?…\s?/g, "[^]*")}$`);

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = (language) =>
    [...text.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, block]) => block);
  const cwd = join(scratch, page);
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/knight-spirit"));

  for (const example of blocks("console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [, line, shown] = /(.*?)\n(.*)/s.exec(example);
    test(line, () => expect(shell(line, { cwd }).stdout).toMatch(patternOf(shown)));
  }

  for (const [index, block] of blocks("js").entries()) {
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
