import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import type { Program } from "../../contest/examiner.js";
import * as messages from "../../messages/stress.js";
import { fileError, say, UsageError } from "../terminal.js";
import { languageOf } from "./languages.js";
import { type Job, runnerOf } from "./runner.js";
import type { Scratch } from "./scratch.js";
import { DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, type Settings } from "./settings.js";
import { askPython, findProgram } from "./tools.js";
import { isWithin, namesIn, realPathOf, select, statOf } from "./working-copy.js";

const SCRIPT = /\.(?:py|[cm]?js|sh|bat|cmd)$/i;

/** The user's source or command, ready to run. Throws `CompileError`. */
export function prepareProgram(scratch: Scratch, settings: Omit<Settings, "seed">): Promise<Program> {
  const {
    words,
    isCommand,
    fileIo,
    flags,
    timeLimit = DEFAULT_TIME_LIMIT,
    memoryLimit = DEFAULT_MEMORY_LIMIT,
  } = settings;
  const job = { scratch, fileIo, limits: { seconds: timeLimit, megabytes: memoryLimit, stackMegabytes: memoryLimit } };
  const language = isCommand ? undefined : languageOf(words[0]);
  if (!language) return prepareCommand(job, words);
  try {
    readFileSync(words[0]);
  } catch (error) {
    throw fileError(words[0], error);
  }
  return language.prepare(job, words[0], flags);
}

/** A command's folder is the current one. */
async function prepareCommand(job: Job, [name, ...args]: readonly string[]): Promise<Program> {
  const folder = realpathSync(".");
  const found = locate(name);
  const venv = process.platform === "win32" && /^python[\d.]*\.exe$/i.test(basename(found));
  const { python: executable = found, env } = (venv && (await askPython(job.scratch, found))) || {};

  // A full path is used as it is, unless it leads to a file of this folder, or names a script below it.
  const given = namesIn([name, ...args]);
  const isCopied = (path: string): boolean => {
    if (!isAbsolute(path)) return statOf(path) !== undefined;
    if (!statOf(path)?.isFile() || !isWithin(dirname(path), folder)) return false;
    return isWithin(folder, dirname(path)) || (SCRIPT.test(path) && given.includes(path));
  };
  const named = [...new Set([executable, ...namesIn(args)])].filter(isCopied);
  const absolute = (path: string): string => (isAbsolute(path) ? realPathOf(path) : resolve(folder, path));
  const run = runnerOf(job, {
    command(copy) {
      const copyOf = (path: string): string => copy.copyOf(absolute(path));
      // One pass, since a copy's path ends in the real one.
      const fullPaths = named.filter(isAbsolute).sort((a, b) => b.length - a.length);
      const pattern = RegExp(fullPaths.map((path) => path.replace(/\W/g, "\\$&")).join("|") || "(?!)", "g");
      return [
        named.includes(executable) ? copyOf(executable) : executable,
        ...args.map((arg) => arg.replace(pattern, copyOf)),
      ];
    },
    env,
    files: select(folder, named.map(absolute)),
  });
  const source = args.find(languageOf) ?? name;
  return { run, source: basename(source) };
}

function locate(name: string): string {
  const found = findProgram(name);
  if (found) return found;
  const words = say(messages);
  if (!existsSync(name)) throw new UsageError(words.noSuchProgram(name));
  throw new UsageError(findProgram(`./${name}`) ? words.needsDot(name) : words.notRunnable(name));
}
