/** The commands that make test data: `generate` and `pack`. */

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Judge, packageOf } from "../../contest/packages/layouts.js";
import { plainSearchOf, shippedSolution } from "../../contest/packages/solution.js";
import { Sampler, times } from "../../contest/sampler.js";
import { CORE_FILES, JUDGE_LIMITS, Suite } from "../../contest/suite.js";
import * as messages from "../../messages/contest.js";
import { harmless } from "../../messages/wording.js";
import { writeJudgeBoards } from "../../notation/judge-format.js";
import { chooseSeed, type JudgeProblemOptions, judgeProblemOf, withinReach } from "../options.js";
import { saveWhole } from "../save.js";
import { flush, print, say, UsageError, warn, writeNow } from "../terminal.js";

interface GenerateOptions extends JudgeProblemOptions {
  distance?: [number, number];
  count?: number;
}

const BOARDS_PER_WRITE = 2048;

export function generateCommand(options: GenerateOptions): void {
  const { puzzle, format, limit } = judgeProblemOf(options);
  const { distance, count = format.maxBoards } = options;
  const sampler = new Sampler(puzzle, announcedSeed(options.seed));
  const [least, wanted] = distance ?? [0, limit + 2];
  const farthest = sampler.reach(wanted);
  if (distance && farthest < wanted) throw new UsageError(say(messages).tooFar(wanted, farthest));

  // Where no board is as far as the limit, one more draw stands for those that cannot reach the goal.
  const most = Math.min(wanted, farthest + 1);
  const boards = times(Math.min(count, BOARDS_PER_WRITE), () => puzzle.goal.slice());
  for (let written = 0; written === 0 || written < count; written += BOARDS_PER_WRITE) {
    const batch = boards.slice(0, count - written);
    for (const board of batch) {
      const drawn = sampler.between(least, most);
      board.set(drawn > farthest ? sampler.beyond(farthest).position : sampler.draw(drawn));
    }
    // Only now, so that nothing is printed if a distance proves out of reach.
    if (written === 0) print(String(count));
    flush();
    writeNow(writeJudgeBoards(batch, format, puzzle));
  }
}

interface PackOptions extends JudgeProblemOptions {
  for: Judge;
  out: string;
  timeLimit?: number;
  memoryLimit?: number;
  force?: boolean;
}

export async function packCommand(options: PackOptions): Promise<void> {
  // Loaded only now, because its library builds tables that no other command should wait for.
  const { zipOf } = await import("../../contest/packages/zip.js");
  const words = say(messages);
  const problem = judgeProblemOf(options);
  const { out, force, timeLimit: seconds = JUDGE_LIMITS.seconds } = options;
  const limits = { seconds, megabytes: options.memoryLimit ?? JUDGE_LIMITS.megabytes };
  const solution = withinReach(problem, () => shippedSolution(problem, limits));
  if ("bestLimit" in solution) throw new UsageError(words.tooHard(problem.limit, solution));
  const suite = new Suite(problem, announcedSeed(options.seed));
  const { files, statement } = withinReach(problem, () => packageOf(options.for, suite, limits, solution));

  const beside = `${out.replace(/\.zip$/i, "")}.md`;
  const outputs = [{ path: out, bytes: zipOf(files) }];
  // A file that is in the way comes first, so that its refusal leaves nothing half done.
  if (statement) outputs.splice(existsSync(beside) ? 0 : 1, 0, { path: beside, bytes: Buffer.from(statement) });
  for (const { path, bytes } of outputs) saveWhole(path, bytes, force);

  print(words.wrote(harmless(out), CORE_FILES, options.for));
  if (statement) print(words.wroteStatement(harmless(beside)));
  const isAsPublished = problem.origin && seconds <= JUDGE_LIMITS.seconds;
  const plain = !isAsPublished && plainSearchOf(problem, limits);
  if (plain) print(words.tooEasy(plain));
  if (options.for === "icpc" && !/^[a-z0-9]+\.(zip|kpp)$/.test(basename(out))) warn(words.badShortName);
}

/** A seed that we chose is printed, so that the run can be repeated. */
function announcedSeed(given: number | undefined): number {
  const seed = given ?? chooseSeed();
  if (given === undefined) warn(say(messages).seed(seed));
  return seed;
}
