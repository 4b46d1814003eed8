import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Judge, packageOf } from "../../contest/packages/layouts.js";
import { plainSearchOf, shippedSolution } from "../../contest/packages/solution.js";
import { CORE_FILES, JUDGE_LIMITS, Suite } from "../../contest/suite.js";
import * as messages from "../../messages/contest.js";
import { harmless } from "../../messages/wording.js";
import { announcedSeed, type JudgeProblemOptions, judgeProblemOf, withinReach } from "../judge-problem.js";
import { saveWhole } from "../save.js";
import { print, say, UsageError, warn } from "../terminal.js";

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
