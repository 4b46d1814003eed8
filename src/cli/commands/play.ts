import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { checkInputs } from "../../contest/checker/check.js";
import { Suite } from "../../contest/suite.js";
import { understood } from "../../library/describe.js";
import { problemUnder } from "../../library/problem.js";
import * as results from "../../messages/results.js";
import { harmless } from "../../messages/wording.js";
import { FORMATS } from "../../notation/judge-format.js";
import { type Homework, pageOpeningWith, writePageLink } from "../../notation/page-link.js";
import { readProblem } from "../../notation/problem.js";
import { CLASSIC } from "../../puzzle/named.js";
import { readOneProblem } from "../input.js";
import { judgeProblemOf, withinReach } from "../judge-problem.js";
import type { ProblemOptions } from "../options.js";
import { saveWhole } from "../save.js";
import { print, say, UsageError } from "../terminal.js";

interface PlayOptions extends ProblemOptions {
  limit?: number;
  out?: string;
  force?: boolean;
}

const PAGE = "knight-spirit.html";

export async function playCommand(board: string | undefined, options: PlayOptions): Promise<void> {
  const words = say(results).play;
  const installed = join(__dirname, PAGE);
  const link = await linkFor(board, options);
  const page = pageOpeningWith(readFileSync(installed, "utf8"), link);
  if (options.out !== undefined) {
    saveWhole(options.out, Buffer.from(page), options.force);
    return print(words.wrote(harmless(options.out)));
  }
  // A copy stays for the system to remove, since the browser may load it again at any time.
  const file = link ? join(mkdtempSync(join(tmpdir(), "knight-spirit-page-")), PAGE) : installed;
  if (link) writeFileSync(file, page);
  print(((await openInBrowser(file)) ? words.opened : words.noBrowser)(harmless(file)));
}

/** What the page should open with. It is empty if the user has said nothing. */
async function linkFor(board: string | undefined, options: PlayOptions): Promise<string> {
  const { goal, puzzle, rules, limit } = options;
  if ([board, goal, puzzle, rules, limit].every((given) => given === undefined)) return "";
  const isGoalAlone = board === undefined && puzzle === undefined && goal !== undefined;
  if (rules && limit !== undefined) throw new UsageError(say(results).play.limitWithRules);
  if (rules && isGoalAlone) throw new UsageError(say(results).play.needsBoard);
  if (isGoalAlone) {
    const { start, homework } = setHomework(goal, limit);
    return writePageLink({ start, goal: homework.problem }, { ...homework, screen: "checker" });
  }

  const named = { goal, puzzle: puzzle ?? "classic" };
  const problem = board === undefined ? readProblem(undefined, named) : await readOneProblem(board, options);
  const game = understood(problemUnder(problem, rules));
  if (limit !== undefined) {
    const { homework } = setHomework(game.goal, limit);
    return writePageLink(game, { ...homework, ...(board === undefined && { screen: "checker" }) });
  }
  // With no limit, the user may want only the game. So a goal that suits no judge is not refused.
  const isOwnGoal = (goal ?? puzzle) !== undefined && problem.puzzle.id !== CLASSIC.id;
  const suitsJudge = !rules && problem.puzzle.kinds.length === 2 && game.goal.includes(".");
  return writePageLink(game, isOwnGoal && suitsJudge ? { problem: game.goal, limit: FORMATS.scoi.limit } : {});
}

/** The checker's problem, with one of its boards at the limit. Drawing them here tells the teacher if the page could not. */
function setHomework(goal: string, limit: number | undefined): { start: string; homework: Homework } {
  const problem = judgeProblemOf({ goal, limit });
  const { position } = withinReach(problem, () => {
    const suite = new Suite(problem, 1);
    checkInputs(suite);
    return suite.at(suite.edge);
  });
  const written = understood({ puzzle: problem.puzzle, start: position });
  return { start: written.start, homework: { problem: written.goal, limit: problem.limit } };
}

/** An opener that finds no browser says so sooner than this. One that is still running has become the browser. */
const OPENER_MILLISECONDS = 1500;

/** Whether `$BROWSER`, or else the system's browser, took the file. */
async function openInBrowser(file: string): Promise<boolean> {
  const opener = startOpener(file);
  if (!opener) return false;
  const outcome = once(opener, "exit").then(([status]) => status === 0);
  return Promise.race([outcome, sleep(OPENER_MILLISECONDS, true)]).catch(() => false);
}

function startOpener(file: string): ChildProcess | undefined {
  const { platform, env } = process;
  const apart = { stdio: "ignore", detached: true } as const;
  if (env.BROWSER) return spawn(env.BROWSER, [file], apart);
  // The path travels in a variable, so that cmd.exe takes none of its characters for syntax.
  if (platform === "win32") return spawn('start "" "%PAGE%"', { ...apart, shell: true, env: { ...env, PAGE: file } });
  if (platform === "darwin") return spawn("open", [file], apart);
  return env.DISPLAY || env.WAYLAND_DISPLAY ? spawn("xdg-open", [file], apart) : undefined;
}
