#!/usr/bin/env node
import { answerJudgeInput } from "./commands/judge.js";
import { reportFailure } from "./failure.js";
import { flush } from "./output.js";

async function run(args: string[]): Promise<void> {
  // The main job has no options to parse, and on ten boards loading the parser would take longer than the search.
  const isPlainRun = args.length === 0 || (args.length === 1 && !/^-|^[a-z]+$/.test(args[0]));
  if (isPlainRun) answerJudgeInput(args[0], {});
  else await (await import("./program.js")).runProgram(args);
  flush();
}

run(process.argv.slice(2)).catch(reportFailure);
