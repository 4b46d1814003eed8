import { linkSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { knightSpirit, run } from "./support/command.js";
import { compile, flagsFor, STUDENT } from "./support/mistakes.js";
import { stress, workplace } from "./support/stress.js";

const RIGHT = readFileSync(compile(STUDENT, join(workplace().cwd, "right"), flagsFor("NONE", "uva")));
const UVA = ["--format", "uva"];

/** The name and the checksum of everything in and beside the current folder. */
const snapshot = ({ cwd }) =>
  run("sh", ["-c", "find .. | sort; find .. -type f -exec cksum {} + | sort"], { cwd }).stdout;

function linkTo(folder) {
  const link = join(workplace().cwd, "link");
  symlinkSync(folder, link);
  return link;
}

describe("the user's files", () => {
  test("are out of reach of every relative name, and each run sees them as they were", () => {
    const names = ["out.log", "OUT.TXT", "knight.in", "data/knight.out", "../beside.txt", "../elsewhere/notes"];
    const script = `
      [ "$(cat out.log link folder-link/notes)" = mineminemine ] && [ ! -e new ] || exit 1
      for name in ${names.join(" ")} link folder-link/notes hard new ../../new "$PWD/out.log"; do echo lost > "$name"; done 2> /dev/null
      rm -r data
      cd "$(dirname "$0")"; cat > knight.in; ./a.out < knight.in`;
    const place = workplace({
      ...Object.fromEntries(names.map((name) => [name, "mine"])),
      "a.out": RIGHT,
      "run.sh": `#!/bin/sh${script}`,
    });
    const at = (name) => join(place.cwd, name);
    symlinkSync(at("../beside.txt"), at("link"));
    symlinkSync(at("../elsewhere"), at("folder-link"));
    symlinkSync(".", at("loop"));
    symlinkSync("nowhere", at("broken"));
    linkSync(at("out.log"), at("hard"));
    const before = snapshot(place);
    expect(stress([...UVA, "--", "./run.sh"], place).verdict).toBe("AC");
    expect(snapshot(place)).toBe(before);
  });

  test("are copied when the command names them, wherever they lie", () => {
    const place = workplace({ "../bin/right": RIGHT, "../copy.in": "mine" });
    const before = snapshot(place);
    expect(stress([...UVA, "--", "sh", "-c", "tee ../copy.in | ../bin/right"], place).verdict).toBe("AC");
    expect(snapshot(place)).toBe(before);
  });

  test("are out of reach of a script that changes to its own folder, which still finds its modules", () => {
    const script =
      "import os, helper\nos.chdir(os.path.dirname(os.path.abspath(__file__)))\nopen('notes', 'w')\nprint(helper.answer)";
    const place = workplace({ "code/my.py": script, "code/helper.py": "answer = 7", "code/notes": "mine" });
    const before = snapshot(place);
    expect(stress(["code/my.py", "--limit", "1", "--save", "/dev/null"], place).actual).toBe("7\n");
    expect(snapshot(place)).toBe(before);
  });

  const scripts = {
    "my.py": "import helper\nprint(helper.answer)",
    "helper.py": `import os
here = os.path.dirname(os.path.abspath(__file__))
open(here + "/notes", "w")
answer = open(here + "/goal.txt").read()`,
    "my.cjs": `const fs = require("fs");
fs.writeFileSync(__dirname + "/notes", "");
console.log(fs.readFileSync(__dirname + "/goal.txt", "utf8"));`,
    "my.sh": '#!/bin/sh\ncd "$(dirname "$0")"; : > notes; cat goal.txt; echo',
    "goal.txt": "7",
    notes: "mine",
  };
  test.each([
    ["a Python source", "", () => ["my.py"]],
    ["a JavaScript source", "", () => ["my.cjs"]],
    ["a script by its full path", "", (cwd) => ["--", join(cwd, "my.sh")]],
    ["an interpreter's argument by its full path", "", (cwd) => ["--", "python3", join(cwd, "my.py")]],
    ["a full path that leads through a link", "", (cwd) => ["--", "python3", join(linkTo(cwd), "my.py")]],
    ["a full path in a line for a shell", "sub/", (cwd) => ["--", "sh", "-c", `'${cwd}/sub/my.sh'`]],
    ["a script in the folder above", "../", () => ["--", "python3", "../my.py"]],
  ])("are read but not written by %s", (_, folder, words) => {
    const place = workplace(Object.fromEntries(Object.entries(scripts).map(([name, text]) => [folder + name, text])));
    const before = snapshot(place);
    expect(stress(["--limit", "1", "--save", "/dev/null", ...words(place.cwd)], place).actual).toBe("7\n");
    expect(snapshot(place)).toBe(before);
  });

  test("include any module beside a source, and its installed packages", () => {
    const place = workplace({
      "my.cjs": 'console.log(require("./2324lib.js") + require("three"))',
      "2324lib.js": "module.exports = 4",
      "../node_modules/three/index.js": "module.exports = 3",
    });
    expect(stress(["my.cjs", "--limit", "1", "--save", "/dev/null"], place).actual).toBe("7\n");
  });

  test("that were left out are named, and the program is not accused", () => {
    const place = workplace({ "my.cjs": 'require("../lib/answer")', "../lib/answer.js": "" });
    expect(knightSpirit(["stress", "my.cjs", "--limit", "1"], place)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("needs ../lib/answer.js, which was left out"),
    });
  });

  test("do not include a test that a source reads only if it is there", () => {
    const place = workplace({ "my.py": "import os\nprint(8 if os.path.exists('in.txt') else 7)", "in.txt": "" });
    expect(stress(["my.py", "--limit", "1", "--save", "/dev/null"], place).actual).toBe("7\n");
  });

  test("are copied only in part if they are many or large", () => {
    const many = Object.fromEntries(Array.from({ length: 1100 }, (_, i) => [`many/${i}`, ""]));
    const place = workplace({ ...many, film: "", "many/deep/right": RIGHT });
    truncateSync(join(place.cwd, "film"), 2 ** 27);
    const line = "[ ! -e fil? ] && [ $(ls many | wc -l) -le 1000 ] && many/deep/right";
    expect(stress([...UVA, "--", "sh", "-c", line], place).verdict).toBe("AC");
  });
});

describe("--save", () => {
  test.each([
    ["the source", () => {}, "my.py", /the program itself/],
    ["a link to the source", symlinkSync, "saved.in", /the program itself/],
    ["a second name of the source", linkSync, "saved.in", /the program itself/],
  ])("refuses %s", (_, link, name, message) => {
    const place = workplace({ "my.py": "print(1)" });
    link(join(place.cwd, "my.py"), join(place.cwd, "saved.in"));
    const result = knightSpirit(["stress", "my.py", "--save", name], place);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(readFileSync(join(place.cwd, "my.py"), "utf8")).toBe("print(1)");
  });

  test("refuses a program that is named within a line for a shell", () => {
    const result = knightSpirit(
      ["stress", "--save", "a.py", "--", "sh", "-c", "python3 a.py"],
      workplace({ "a.py": "" }),
    );
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/the program itself/) });
  });

  test("never writes through a link to a file that only a script names", () => {
    const place = workplace({ "run.sh": ". ./real.sh", "real.sh": "echo 1" });
    symlinkSync("real.sh", join(place.cwd, "soft.in"));
    linkSync(join(place.cwd, "real.sh"), join(place.cwd, "hard.in"));
    expect(knightSpirit(["stress", "--save", "soft.in", "--", "sh", "run.sh"], place).stderr).toMatch(/is a link/);
    const { input } = stress(["--save", "hard.in", "--", "sh", "run.sh"], place);
    expect(["real.sh", "hard.in"].map((name) => readFileSync(join(place.cwd, name), "utf8"))).toEqual([
      "echo 1",
      input,
    ]);
  });
});
