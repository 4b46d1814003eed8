#!/usr/bin/env node
import { existsSync } from "node:fs";

/** `examples/…` is the package's own example, unless the user has a file of that name or wants one written. */
function withExample(word: string, index: number, words: string[]): string {
  if (!/^examples[\\/][\w-]+\.\w+$/.test(word) || /^--(?:out|save)$/.test(words[index - 1])) return word;
  const own = (require("node:path") as typeof import("node:path")).join(__dirname, "..", word);
  return !existsSync(word) && existsSync(own) ? own : word;
}

const args = process.argv.slice(2).map(withExample);

// On ten boards, loading the option parser and the other commands would take longer than the search.
// So they are a bundle of their own, and the main job does without them when it has nothing to parse.
if (args.length === 0 || (args.length === 1 && !/^-|^[a-z]+$/.test(args[0]))) {
  (require("./main-job.cjs") as typeof import("./main-job.js")).runMainJob(args[0]);
  process.exit();
} else {
  (require("./program.cjs") as typeof import("./program.js")).runProgram(args);
}
