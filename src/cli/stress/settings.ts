import type { JudgeProblemOptions } from "../judge-problem.js";
import { languageOf } from "./languages.js";

/** The files that a program uses in place of the standard streams. */
export interface FileIo {
  readonly input?: string;
  readonly output?: string;
}

/** All that decides how a run of `stress` goes. What the user left out is missing, so that the run can be spelled out. */
export interface Settings extends JudgeProblemOptions {
  /** A source file, or with `isCommand` a command and its arguments. */
  readonly words: readonly string[];
  readonly isCommand: boolean;
  readonly seed: number;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly fileIo?: FileIo;
  /** For the C or C++ compiler. */
  readonly flags?: string;
  readonly random?: number;
}

/** Generous, so that a slow machine does not fail a program that the judges accept. */
export const DEFAULT_TIME_LIMIT = 5;
export const DEFAULT_MEMORY_LIMIT = 1024;

/** Stands for a standard stream in `--file-io`. */
const STREAM = "-";

/** Reads `NAME` or `IN,OUT`. PowerShell turns that comma into a space. */
export function readFileIo(text: string): FileIo | undefined {
  const given = text.replace(/^(-|[^\s,]+\.\w+) (-|[^\s,]+\.\w+)$/, "$1,$2").split(",");
  const names = given.length === 1 ? [`${text}.in`, `${text}.out`] : given.map((name) => name.trim());
  const isPlainName = (name: string): boolean => !/^\.*$|[/\\:]/.test(name);
  if (text === "" || names.length !== 2 || names[0] === names[1] || !names.every(isPlainName)) return undefined;
  const [input, output] = names.map((name) => (name === STREAM ? undefined : name));
  return { input, output };
}

function writeFileIo({ input = STREAM, output = STREAM }: FileIo): string {
  const name = input.replace(/\.in$/, "");
  return name !== input && output === `${name}.out` ? name : `${input},${output}`;
}

const IS_WINDOWS = process.platform === "win32";

/** For a POSIX shell, or else in the way that cmd.exe and PowerShell both understand. */
function quote(word: string): string {
  if (!IS_WINDOWS) return /^[\w./+=:,@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return /^(?:[\w./\\][\w./\\+=:-]*|-[\w+=-]*)$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
}

/** The line that runs `stress` with these settings. */
export function commandLineOf(settings: Settings): string {
  const { words, isCommand, fileIo, flags, seed, format, goal, puzzle, limit, timeLimit, memoryLimit } = settings;
  // On Windows no `NAME=value` may stand before a command.
  const names = IS_WINDOWS || isCommand ? undefined : languageOf(words[0])?.variables;
  const variables = names ? { [names.compiler]: process.env[names.compiler], [names.flags]: flags } : {};
  const options = Object.entries({
    seed,
    format,
    goal,
    puzzle,
    limit,
    "time-limit": timeLimit,
    "memory-limit": memoryLimit,
    "file-io": fileIo && writeFileIo(fileIo),
    flags: names ? undefined : flags,
    random: settings.random,
  }).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, `${value}`]));
  return [
    ...Object.entries(variables).flatMap(([name, value]) => (value ? [`${name}=${quote(value)}`] : [])),
    // PowerShell would choose npm's .ps1 file, which swallows `--`.
    IS_WINDOWS && isCommand ? "knight-spirit.cmd" : "knight-spirit",
    ...["stress", ...(isCommand ? [...options, "--", ...words] : [...words, ...options])].map(quote),
  ].join(" ");
}
