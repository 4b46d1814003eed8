/** How a source in each language, or a command, is made ready to run. */

import { isUtf8 } from "node:buffer";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, resolve } from "node:path";
import type { Program } from "../../contest/examiner.js";
import * as messages from "../../messages/stress.js";
import { checkReadable } from "../input.js";
import { say, UsageError } from "../terminal.js";
import { type Job, runnerOf } from "./runner.js";
import type { Scratch } from "./scratch.js";
import { DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, type Settings } from "./settings.js";
import {
  askPython,
  findCompiler,
  findJava,
  findProgram,
  findPython,
  pathWith,
  runTool,
  TOOL_LIMITS,
  wordsOf,
} from "./tools.js";
import { isWithin, namesIn, realPathOf, select, statOf } from "./working-copy.js";

/** The compiler refused the source. The message is what it said. */
export class CompileError extends Error {}

interface Language {
  readonly endings: readonly string[];
  /** The environment variables that choose its compiler and flags. */
  readonly variables?: { compiler: string; flags: string };
  prepare(job: Job, source: string, flags?: string): Promise<Program>;
}

/** More may not fit in the addresses of a 32-bit program. */
const MAX_RESERVED_STACK_MEGABYTES = 512;
/** The sanitizers take memory of their own, and should see a stack overflow before the memory limit does. */
const SANITISED_STACK_MEGABYTES = 256;
/** Node must stop a recursion before the system does, and these systems give it no more. */
const MAX_NODE_STACK_MEGABYTES: Partial<Record<string, number>> = { win32: 7, darwin: 56 };

const WAYS = {
  unoptimised: ["-O0"],
  sanitised: ["-O1", "-g", "-fsanitize=address,undefined", "-fsanitize-recover=address", "-fno-omit-frame-pointer"],
  withoutFclose: ["-include", "without-fclose.h"],
};
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: "detect_leaks=0:halt_on_error=0:color=never",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
/** Older code uses names that the library has since taken or dropped, and newer code needs asking for on an old compiler. */
const CPP_STANDARDS = ["-std=c++14", "-std=c++11", "-std=c++98", "-std=c++20"];
const CPP_HEADERS =
  `algorithm,array,bitset,cassert,cctype,cfloat,chrono,cinttypes,climits,cmath,complex,cstdint,cstdio,cstdlib
  cstring,ctime,deque,fstream,functional,iomanip,iostream,iterator,limits,list,map,memory,numeric,optional,queue,random,set
  sstream,stack,string,string_view,tuple,unordered_map,unordered_set,utility,vector`.split(/[,\s]+/);
/** These are looked for last, so a compiler that has GCC's <bits/stdc++.h> keeps it. */
const HEADERS = {
  "bits/stdc++.h": CPP_HEADERS.map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`).join(""),
  "without-fclose.h": "#ifdef __cplusplus\n#include <cstdio>\n#define fclose fflush\n#endif\n",
};

const SCRIPT = /\.(?:py|[cm]?js|sh|bat|cmd)$/i;
/** A judge has none of these, and many programs read one only if it is there. */
const OWN_TEST = /\.(?:in|out|ans)$|^(?:in|input|out|output|data|test|sample)\d*\.txt$/i;
/** Windows has no such files, though a judge does. */
const DEVICES_FOR_NODE = `const fs = require("fs"), streams = { "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2 };
for (const name of ["readFileSync", "readFile", "writeFileSync", "appendFileSync", "openSync"]) {
  const original = fs[name];
  fs[name] = (path, ...rest) => name === "openSync" && path in streams ? streams[path] : original(streams[path] ?? path, ...rest);
}`;

function native(name: "c" | "c++", compilers: string[], variables: NonNullable<Language["variables"]>) {
  async function build(job: Job, source: string, flags: string, way?: keyof typeof WAYS): Promise<Program> {
    const { scratch, fileIo, limits } = job;
    const compiler = findCompiler(variables.compiler, compilers);
    const folder = scratch.newFolder();
    const executable = join(folder, "program.exe");
    mkdirSync(join(folder, "bits"));
    for (const [path, text] of Object.entries(HEADERS)) writeFileSync(join(folder, path), text);
    const stackBytes = Math.ceil(Math.min(limits.stackMegabytes, MAX_RESERVED_STACK_MEGABYTES)) * 2 ** 20;
    const warnings = await compile(scratch, [
      ...[...compiler, "-O2", "-Wreturn-type", "-idirafter", folder],
      // Judges define this, and programs test it to switch off their freopen.
      ...(fileIo ? [] : ["-DONLINE_JUDGE"]),
      ...(process.platform === "win32" ? [`-Wl,--stack,${stackBytes}`] : []),
      ...["-x", name, source.startsWith("-") ? `./${source}` : source, "-x", "none"],
      ...[...wordsOf(flags), ...(way ? WAYS[way] : []), "-o", executable, "-lm"],
    ]);
    const stackMegabytes = Math.min(limits.stackMegabytes, SANITISED_STACK_MEGABYTES);
    const roomier = { ...limits, stackMegabytes, megabytes: limits.megabytes + SANITISED_STACK_MEGABYTES };
    const env = { ...pathWith(compiler[0]), ...SANITIZER_OPTIONS };
    const builds: Partial<Record<keyof typeof WAYS, Promise<Program | undefined>>> = {};
    return {
      run: runnerOf(way === "sanitised" ? { ...job, limits: roomier } : job, { command: () => [executable], env }),
      source: basename(source),
      warnings,
      rebuilt(other) {
        // The source compiles, so whatever goes wrong now only means that there is no such build.
        builds[other] ??= build(job, source, flags, other).catch(() => undefined);
        return builds[other];
      },
    };
  }

  async function prepare(job: Job, source: string, flags = ""): Promise<Program> {
    try {
      return await build(job, source, flags);
    } catch (error) {
      const mayDiffer = error instanceof CompileError && name === "c++" && !flags.includes("-std=");
      for (const standard of mayDiffer ? CPP_STANDARDS : []) {
        const program = await build(job, source, `${flags} ${standard}`).catch(() => undefined);
        if (program) return { ...program, standard };
      }
      throw error;
    }
  }
  return { variables, prepare };
}

const CPP = native("c++", ["g++", "clang++"], { compiler: "CXX", flags: "CXXFLAGS" });
const C = native("c", ["gcc", "clang"], { compiler: "CC", flags: "CFLAGS" });
const LANGUAGES: readonly Language[] = [
  { ...CPP, endings: [".cpp", ".cc", ".cxx", ".c++", ".C"] },
  { ...C, endings: [".c"] },
  { endings: [".py"], prepare: preparePython },
  { endings: [".java"], prepare: prepareJava },
  { endings: [".js", ".mjs", ".cjs"], prepare: prepareJavaScript },
];

export function languageOf(source: string): Language | undefined {
  const withEnding = (ending: string) => LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding(extname(source)) ?? withEnding(extname(source).toLowerCase());
}

function script(job: Job, source: string, interpreter: readonly string[], env?: NodeJS.ProcessEnv): Program {
  const path = realPathOf(source);
  const files = select(dirname(path), [path], (name) => !OWN_TEST.test(name));
  const run = runnerOf(job, { command: (copy) => [...interpreter, copy.copyOf(path)], env, files });
  return { run, source: basename(source) };
}

async function preparePython(job: Job, source: string): Promise<Program> {
  const { python, env } = await findPython(job.scratch);
  return script(job, source, [python], env);
}

/** What makes Node run a program as a judge does. */
function nodeOptions(job: Job): string[] {
  const stack = Math.min(job.limits.stackMegabytes / 4, MAX_NODE_STACK_MEGABYTES[process.platform] ?? Infinity);
  const options = [`--stack-size=${Math.ceil(1024 * stack)}`];
  if (process.platform === "win32") {
    const preload = join(job.scratch.newFolder(), "devices.cjs");
    writeFileSync(preload, DEVICES_FOR_NODE);
    options.push("--require", preload);
  }
  return options;
}

async function prepareJavaScript(job: Job, source: string): Promise<Program> {
  const node = [process.execPath, ...nodeOptions(job)];
  if (!/\.mjs$/i.test(source) || source.endsWith(".mjs")) return script(job, source, node);
  // Node goes by the ending, and knows it only in small letters.
  const renamed = join(job.scratch.newFolder(), basename(source).toLowerCase());
  writeFileSync(renamed, readFileSync(source));
  return script(job, renamed, node);
}

async function prepareJava(job: Job, source: string): Promise<Program> {
  const { scratch, limits, fileIo } = job;
  const { javac, java } = findJava();
  // Java takes the encoding of file names from the locale, and that of its messages from these properties.
  const env = { LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" };
  const streams = ["file", "stdout", "stderr", "sun.stdout", "sun.stderr"].map((name) => `-D${name}.encoding=UTF-8`);
  const forJavac = ["-XX:TieredStopAtLevel=1", "-Duser.language=en", ...streams].map((option) => `-J${option}`);
  const bytes = readFileSync(source);
  const text = new TextDecoder(isUtf8(bytes) ? "utf-8" : "gb18030").decode(bytes);
  const folder = scratch.newFolder();

  /** javac wants the file named after its public class. If it is not, javac says which class that is. */
  async function compileAs(name: string, isRetry = false): Promise<string> {
    const file = join(folder, `${name}.java`);
    writeFileSync(file, text);
    try {
      await compile(scratch, [javac, ...forJavac, "-encoding", "UTF-8", "-d", folder, file], env);
      return name;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const [, wanted] = /is public, should be declared in a file named (\S+)\.java/.exec(error.message) ?? [];
      if (wanted && !isRetry) return compileAs(wanted, true);
      throw new CompileError(error.message.replaceAll(file, () => source));
    }
  }
  const name = await compileAs(basename(source, extname(source)));

  // Left alone, Java would collect its garbage only far above the limit. Heap and stack share it.
  const heap = Math.ceil(0.75 * limits.megabytes);
  const stack = Math.ceil(Math.min(limits.stackMegabytes / 4, MAX_RESERVED_STACK_MEGABYTES));
  const command = [
    ...[java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms8m", `-Xmx${heap}m`, `-Xss${stack}m`, ...streams],
    ...[...(fileIo ? [] : ["-DONLINE_JUDGE=true"]), "-cp", folder, mainClassIn(folder, name)],
  ];
  return { run: runnerOf(job, { command: () => command, env }), source: `${name}.java` };
}

/** Of the classes with a `main`: the one that the file is named after, or else `Main`, or else any. */
function mainClassIn(folder: string, name: string): string {
  const hasMain = (path: string): boolean =>
    ["\x04main", "([Ljava/lang/String;)V"].every((constant) => readFileSync(join(folder, path)).includes(constant));
  const classes = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".class") && hasMain(path))
    .map((path) => path.replace(/\.class$/, "").replace(/[/\\]/g, "."))
    .sort();
  const called = (simple: string): string | undefined => classes.find((each) => each.split(".").at(-1) === simple);
  return called(name) ?? called("Main") ?? classes[0] ?? name;
}

/** Returns the compiler's warnings. */
async function compile(scratch: Scratch, command: readonly string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const { crash, exceeded, output, errors } = await runTool(scratch, command, env);
  if (exceeded) throw new CompileError(say(messages).compilerStopped(TOOL_LIMITS.seconds, TOOL_LIMITS.megabytes));
  if (crash) throw new CompileError(output + errors);
  return errors;
}

/** The user's source or command, ready to run, or else why it does not compile. */
export async function prepareProgram(
  scratch: Scratch,
  settings: Omit<Settings, "seed">,
): Promise<Program | CompileError> {
  const { timeLimit: seconds = DEFAULT_TIME_LIMIT, memoryLimit: megabytes = DEFAULT_MEMORY_LIMIT } = settings;
  const { words, isCommand, fileIo, flags } = settings;
  const job = { scratch, fileIo, limits: { seconds, megabytes, stackMegabytes: megabytes } };
  const language = isCommand ? undefined : languageOf(words[0]);
  if (!language) return prepareCommand(job, words);
  checkReadable(words[0]);
  return language.prepare(job, words[0], flags).catch((error) => {
    if (error instanceof CompileError) return error;
    throw error;
  });
}

/** A command's folder is the current one. */
async function prepareCommand(job: Job, [name, ...args]: readonly string[]): Promise<Program> {
  const folder = realpathSync(".");
  const found = locate(name);
  const venv = process.platform === "win32" && /^python[\d.]*\.exe$/i.test(basename(found));
  const { python: executable = found, env } = (venv && (await askPython(job.scratch, found))) || {};
  const options = /^node(?:js|\.exe)?$/i.test(basename(found)) ? nodeOptions(job) : [];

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
        ...options,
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
