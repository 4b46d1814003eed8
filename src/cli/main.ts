#!/usr/bin/env node
import { answerJudgeInput } from "./commands/judge.js";
import { reportFailure } from "./failure.js";

const args = process.argv.slice(2);

// On ten boards, loading the option parser and the other commands would take longer than the search.
// So they are a bundle of their own, and the main job does without them when it has nothing to parse.
if (args.length === 0 || (args.length === 1 && !/^-|^[a-z]+$/.test(args[0]))) {
  try {
    answerJudgeInput(args[0], {});
  } catch (error) {
    reportFailure(error);
  }
  process.exit();
} else {
  (require("./program.cjs") as typeof import("./program.js")).runProgram(args);
}
