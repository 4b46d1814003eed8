import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { DRIVE_C, WINE, WINE_ENV } from "../../scripts/wine.ts";

const LAUNCHER = fileURLToPath(new URL("launcher.cjs", import.meta.url));
/** Wide, so that no line wraps, and leaving Enter and Ctrl-Z for Windows to interpret. */
const TERMINAL_SETTINGS = "stty cols 200 rows 200 -icanon -icrnl -echo susp undef";
/** It ends a hang. */
const TIMEOUT_MILLISECONDS = 240_000;

/** The name that Windows has for one of this machine's files. */
export function windowsPath(path) {
  return (path.startsWith(DRIVE_C) ? `C:/${relative(DRIVE_C, path)}` : `Z:${path}`).replaceAll("/", "\\");
}

/**
 * Types a line into cmd.exe, as the user whose folder is `home`, and gives `status`, `stdout` and `stderr`.
 *
 * - `cwd` and the folders of `path`, which come first on the PATH, are named as this machine names them.
 * - `env` adds variables, and `input` is piped in.
 * - With `console`, the line runs in a console instead of pipes, and `screen` is what that showed. Each of `keys`, a list
 *   of `[pattern, text]`, is typed once the screen matches its pattern.
 */
export async function runInCmd(home, line, options) {
  const { cwd, path = [], env, input, console = false, keys = [] } = options;
  const job = mkdtempSync(join(home, "job-"));
  const PATH = [...path, join(home, "npm"), join(DRIVE_C, "nodejs"), join(DRIVE_C, "windows/system32")]
    .map(windowsPath)
    .join(";");
  writeFileSync(
    join(job, "job.json"),
    JSON.stringify({ line, cwd: windowsPath(cwd), env: { PATH, ...env }, input, console }),
  );

  // Wine makes a console out of a terminal, which `script` provides. Its Windows programs cannot use this system's pipes.
  const terminal = spawn("script", ["-qec", `${TERMINAL_SETTINGS}; ${WINE} "$NODE_EXE" "$LAUNCHER"`, "/dev/null"], {
    cwd: job,
    env: { ...process.env, ...WINE_ENV, NODE_EXE: join(DRIVE_C, "nodejs/node.exe"), LAUNCHER: windowsPath(LAUNCHER) },
    timeout: TIMEOUT_MILLISECONDS,
  });
  let shown = "";
  const screen = () => stripVTControlCharacters(shown).replaceAll("\r", "");
  const untyped = [...keys];
  terminal.stdout.setEncoding("utf8").on("data", (text) => {
    shown += text;
    if (untyped[0]?.[0].test(screen())) terminal.stdin.write(untyped.shift()[1]);
  });
  await once(terminal, "close");

  const result = join(job, "result.json");
  if (!existsSync(result)) throw new Error(`${line} did not finish. The console showed:\n${screen()}`);
  return { ...JSON.parse(readFileSync(result, "utf8")), ...(console && { screen: screen() }) };
}
