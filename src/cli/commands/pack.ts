import { basename } from "node:path";
import { JUDGE_SECONDS } from "../../contest/judge-problem.js";
import { type Judge, packageFiles } from "../../contest/packages/layouts.js";
import { shippedSolution } from "../../contest/packages/solution.js";
import { Suite } from "../../contest/suite.js";
import * as messages from "../../messages/contest.js";
import { harmless } from "../../messages/wording.js";
import { UsageError } from "../exit.js";
import { judgeProblemOf, type ProblemOptions, withinReach } from "../judge-problem.js";
import { say } from "../language.js";
import { print, warn } from "../output.js";
import { saveWhole } from "../save.js";
import { announcedSeed } from "../seed.js";

export interface PackOptions extends ProblemOptions {
  for: Judge;
  out: string;
  seed?: number;
  force?: boolean;
}

export async function packCommand(options: PackOptions): Promise<void> {
  // Loaded only now, because its library builds tables that no other command should wait for.
  const { zipOf } = await import("../../contest/packages/zip.js");
  const words = say(messages);
  const problem = judgeProblemOf(options);
  const solution = withinReach(problem, () => shippedSolution(problem));
  if ("bestLimit" in solution) throw new UsageError(words.tooHard(problem.limit, JUDGE_SECONDS, solution.bestLimit));
  const suite = new Suite(problem, announcedSeed(options.seed));
  const files = withinReach(problem, () => packageFiles(options.for, suite, solution));
  saveWhole(options.out, zipOf(files), options.force);

  const tests = Object.keys(files).filter((path) => path.endsWith(".in") && !path.includes("sample")).length;
  print(words.wrote(harmless(options.out), tests, options.for));
  if (options.for === "icpc" && !/^[a-z0-9]+\.(zip|kpp)$/.test(basename(options.out))) warn(words.badShortName);
}
