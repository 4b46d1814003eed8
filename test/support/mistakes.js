import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FORMATS } from "../../src/notation/judge-format.ts";
import { CLASSIC } from "../../src/puzzle/named.ts";
import { ROOT, run, scratchFolder } from "./command.js";

export const STUDENT = join(ROOT, "test/programs/student.cpp");

/** The mistakes of student.cpp that its runs alone explain, each with the number of boards that it takes to show it, and the diagnosis. */
export const MISTAKES = [
  ["STARTS_AT_ONE", 1, /right on every board but the solved one.*no move is needed/],
  ["SOLVED_IS_UNSOLVABLE", 1, /right on every board but the solved one.*no move is needed/],
  ["ONE_TOO_HIGH", 1, /1 too high on all.*cuts its search\.$/],
  ["COUNTS_EMPTY", 1, /needs exactly 1[05] moves.*counts the empty square/],
  ["SOMETIMES_OVERESTIMATES", 1, /misses some boards at exactly 1[05].*its estimate/],
  ["NO_NEWLINE", 2, /no newline after "(-1|Unsolvable)/],
  ["FIXED_FIRST", 1, /right on the same board at another place/],
  ["FIXED_THIRD", 3, /Board 3 of a file gets.*whichever board it is/],
  ["WRONG_GOAL", 1, /answers 0 for 00000\/10000.*wrong goal/],
  ["TYPO_IN_GOAL", 1, /never recognises the goal/],
  ["NOT_THE_SHORTEST", 1, /No answer is too low. These runs do not show the cause/],
  ["DEBUG_OUTPUT", 1, /"gap at \d+" stands before it/],
  ["PROMPTS", 1, /"How many\?.*" stands before it/],
  ["STALE_BEST", 2, /left over from the one before/],
  ["LIMIT_TOO_LOW", 1, /depth limit that is 1 too low/],
  ["LIMIT_TOO_HIGH", 1, /limit is too high/],
  ["NO_SOLUTION_IS_ZERO", 1, /when it finds no solution/],
  ["MISSES_A_JUMP", 1, /jump 1 up and 2 left; .*table of the eight jumps/],
  ["MISSES_LAST_ROW", 1, /needs a move from the last row, .*on the board\.$/],
  ["AVOIDS_LINE", 1, /back to the same row or column/],
  ["VISITS_ONCE", 1, /a square for a second time/],
  ["WRAPS_ROUND", 1, /leaves one side of the board/],
  ["EXIT_STATUS", 1, /output is right, but then it ends with exit status 1/],
];

export const flagsFor = (mistake, format) => ["-w", `-DMISTAKE=${mistake}`, ...(format === "uva" ? ["-DUVA"] : [])];

export function compile(source, executable, flags = []) {
  const { status, stderr } = run("g++", ["-O2", ...flags, "-o", executable, source]);
  if (status !== 0) throw new Error(stderr);
  return executable;
}

const folder = scratchFolder();
const NAMES = /enum Mistake \{([^}]*)/.exec(readFileSync(STUDENT, "utf8"))[1].match(/\w+/g);
const builds = {};

export const classicProblem = (name) => ({ puzzle: CLASSIC, format: FORMATS[name], limit: FORMATS[name].limit });

/** student.cpp with one mistake, as a program for an `Examiner`. */
export function student(mistake, format) {
  // A missing return is the compiler's affair, so it cannot be switched on at run time.
  const flags = flagsFor(mistake, format).filter((flag) => mistake === "NO_RETURN" || !flag.includes("MISTAKE"));
  builds[flags] ??= compile(STUDENT, join(folder, flags.join("")), flags);
  const options = { cwd: folder, env: { MISTAKE: NAMES.indexOf(mistake) }, encoding: "utf8", timeout: 60_000 };
  return {
    async run(input) {
      const { stdout, stderr, status, signal } = spawnSync(builds[flags], { ...options, input });
      const crash = signal ?? (status || undefined);
      return { output: stdout, errors: stderr, crash, seconds: 0, elapsed: 0, megabytes: 0, files: [], pauses: false };
    },
  };
}
