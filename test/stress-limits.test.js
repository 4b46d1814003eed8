import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CLI, ROOT, run } from "./support/command.js";
import { compile } from "./support/mistakes.js";
import { stress, workplace } from "./support/stress.js";

const { cwd: folder } = workplace();
const GREEDY = compile(join(ROOT, "test/programs/greedy.c"), join(folder, "greedy"), ["-x", "c"]);

test("a child that passes the memory limit is stopped, and the program is not run again", () => {
  const log = join(folder, "runs");
  const report = stress(
    ["--memory-limit", "32", "--", "sh", "-c", `echo >> ${log}; ${GREEDY} heap 64; true`],
    workplace(),
  );
  expect(report).toMatchObject({ verdict: "MLE", diagnosis: expect.stringMatching(/not run again/) });
  expect(readFileSync(log, "utf8")).toBe("\n");
});

test("the verdict comes first, and Ctrl-C keeps what has been found", async () => {
  // It is wrong once, and then keeps the investigation waiting.
  const script = `[ -e ${folder}/seen ] && sleep 600; touch ${folder}/seen; echo 7`;
  const place = workplace();
  const args = ["stress", "--limit", "1", "--time-limit", "600", "--", "sh", "-c", script];
  const child = spawn(process.execPath, [CLI, ...args], place);
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  await vi.waitFor(() => expect(output).toBe("WA: wrong answer.\n"), 60_000);
  child.kill("SIGINT");
  await once(child, "close");
  expect(output).toMatch(/Actual:\s+7\n.*saved as failing.in/s);
  expect(readFileSync(join(place.cwd, "failing.in"), "utf8")).toMatch(/^1\n11111/);
});

describe("children end with the program", () => {
  const family = (pids) =>
    `sleep 600 & echo $! >> ${pids}; ${process.platform === "linux" ? "setsid" : ""} sleep 600 & echo $! $$ >> ${pids}; wait`;
  const isRunning = (pid) => /^[^Z]/.test(run("ps", ["-o", "stat=", "-p", pid]).stdout.trim());
  const survivors = (pids) => readFileSync(pids, "utf8").match(/\d+/g).filter(isRunning);

  test("at the limit on waiting", async () => {
    const pids = join(folder, "timeout.pids");
    expect(stress(["--limit", "1", "--time-limit", "0.05", "--", "sh", "-c", family(pids)], workplace()).verdict).toBe(
      "TLE",
    );
    await vi.waitFor(() => expect(survivors(pids)).toEqual([]), 10_000);
  });

  test.each([
    ["SIGINT", [null, "SIGINT"]],
    ["SIGQUIT", [131, null]],
  ])("on %s", async (signal, ending) => {
    const pids = join(folder, `${signal}.pids`);
    const place = workplace();
    const child = spawn(
      process.execPath,
      [CLI, "stress", "--limit", "1", "--time-limit", "600", "--", "sh", "-c", family(pids)],
      place,
    );
    await vi.waitFor(() => expect(existsSync(pids) && survivors(pids)).toHaveLength(3), 60_000);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual(ending);
    await vi.waitFor(() => expect(survivors(pids)).toEqual([]), 10_000);
    expect(readdirSync(place.env.TMPDIR)).toEqual([]);
  });
});
