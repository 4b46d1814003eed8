import { delimiter, dirname, join, resolve } from "node:path";
import which from "which";
import * as messages from "../../messages/stress.js";
import { say, UsageError } from "../terminal.js";
import type { Resources } from "./limits.js";
import type { Outcome, Scratch } from "./scratch.js";

export const TOOL_LIMITS: Resources = { seconds: 60, megabytes: 4096, stackMegabytes: 64 };

/** Where Dev-C++ and Red Panda C++ keep their compilers, which they do not put on the path. The newer come first. */
const IDE_COMPILERS = [
  "RedPanda-Cpp/mingw64",
  "RedPanda-Cpp/mingw32",
  "Embarcadero/Dev-Cpp/TDM-GCC-64",
  "Dev-Cpp/TDM-GCC-64",
  "Dev-Cpp/MinGW64",
  "Dev-Cpp/MinGW32",
];

/** Looks on the path as the system's shell would, or in the given folders. */
export function findProgram(name: string, folders?: readonly string[]): string | undefined {
  if (folders?.length === 0) return undefined;
  return which.sync(name, { nothrow: true, path: folders?.join(delimiter) }) ?? undefined;
}

/** Runs a compiler or the like in the current folder. Its messages are wanted in English, in which they are read. */
export function runTool(scratch: Scratch, command: readonly string[], env?: NodeJS.ProcessEnv): Promise<Outcome> {
  const variables = { LANGUAGE: "en", ...pathWith(command[0]), ...env };
  return scratch.execute({ command, cwd: ".", limits: TOOL_LIMITS, env: variables });
}

/** A MinGW compiler, and what it builds, find their libraries only if its folder is on the path. */
export function pathWith(tool: string): NodeJS.ProcessEnv {
  const name = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  return { [name]: [dirname(tool), process.env[name]].join(delimiter) };
}

/** The command that the variable holds, or else the first of the usual compilers that is there. */
export function findCompiler(variable: string, usual: readonly string[]): string[] {
  const chosen = process.env[variable]?.trim();
  if (chosen) {
    // It may be a path with spaces, or a program with arguments.
    const [name, ...args] = findProgram(chosen) ? [chosen] : wordsOf(chosen);
    return [resolve(findProgram(name) ?? refuse(say(messages).noSuchProgram(name))), ...args];
  }
  const found = [undefined, ideFolders()].flatMap((folders) =>
    usual.flatMap((name) => findProgram(name, folders) ?? []),
  );
  return [resolve(found[0] ?? refuse(say(messages).noCompiler(usual[0], variable, process.platform)))];
}

function ideFolders(): string[] {
  const { ProgramFiles, "ProgramFiles(x86)": programFiles32, LOCALAPPDATA, SystemDrive } = process.env;
  if (!ProgramFiles) return [];
  const homes = [ProgramFiles, programFiles32, LOCALAPPDATA && join(LOCALAPPDATA, "Programs"), `${SystemDrive}\\`];
  // Many computers keep their programs on a second drive.
  const roots = homes.flatMap((home) => (home ? [home, home.replace(/^\w:/, "D:")] : []));
  return IDE_COMPILERS.flatMap((compiler) => roots.map((root) => join(root, compiler, "bin")));
}

type Python = { python: string; env?: NodeJS.ProcessEnv };

export async function findPython(scratch: Scratch): Promise<Python> {
  for (const name of ["python3", "python", "py"]) {
    for (const candidate of which.sync(name, { all: true, nothrow: true }) ?? []) {
      const found = await askPython(scratch, candidate);
      if (found) return found;
    }
  }
  return refuse(say(messages).noPython(process.platform));
}

/**
 * Asks a command for the interpreter behind it. That passes over the stub which only opens Windows' Store, and over
 * version managers' scripts, which are slow to start and choose by the current folder. In a Windows venv it also passes
 * over the launcher, whose child would escape the limits; the variable is how the launcher names the venv.
 */
export async function askPython(scratch: Scratch, command: string): Promise<Python | undefined> {
  const paths = "[sys.executable, getattr(sys, '_base_executable', '')]";
  const question = `import sys; sys.stdout.buffer.write(chr(10).join(${paths}).encode())`;
  const answer = await runTool(scratch, [command, "-c", question]).catch(() => undefined);
  if (!answer?.output || answer.crash) return undefined;
  const [python, base] = answer.output.split("\n");
  const isLauncher = process.platform === "win32" && base && base !== python;
  return isLauncher ? { python: base, env: { __PYVENV_LAUNCHER__: python } } : { python };
}

/** The compiler, and the runtime beside it: the first `java` on the path may be an older one. */
export function findJava(): { javac: string; java: string } {
  const { JAVA_HOME } = process.env;
  const javac = findProgram("javac") ?? (JAVA_HOME && findProgram("javac", [join(JAVA_HOME, "bin")]));
  const java = javac && (findProgram("java", [dirname(javac)]) ?? findProgram("java"));
  return javac && java ? { javac, java } : refuse(say(messages).noJava(process.platform));
}

/** Splits at spaces, except between double quotes. */
export function wordsOf(text: string): string[] {
  return text.match(/(?:"[^"]*"|\S)+/g)?.map((word) => word.replace(/^"(.*)"$/, "$1")) ?? [];
}

function refuse(message: string): never {
  throw new UsageError(message);
}
