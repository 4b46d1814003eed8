import type { Case } from "./sampler.js";
import type { Suite } from "./suite.js";

export type Verdict = "AC" | "WA" | "TLE" | "RE" | "OLE";

/** What a program did with one input. */
export interface Run {
  readonly output: string;
  readonly errors: string;
  readonly ending: "exit" | "timeout" | "flood";
  /** The signal or the exit status, unless it exited with 0. */
  readonly crash?: string;
  readonly seconds: number;
  /** The names of the files that it made. */
  readonly files: readonly string[];
}

/** The program under test. All that is known of it is what it does. */
export interface Program {
  run(input: string): Promise<Run>;
  /** The same source without optimisation, if it is compiled here. */
  unoptimised(): Promise<Program | undefined>;
}

export interface Attempt extends Run {
  readonly cases: readonly Case[];
  readonly input: string;
  readonly expected: string;
  readonly verdict: Verdict;
}

/** The lines of an output, without what judges overlook: carriage returns, spaces at their ends, and empty last lines. */
export function linesOf(output: string): string[] {
  const text = output.trimEnd();
  return text === "" ? [] : text.split("\n").map((line) => line.trimEnd());
}

/** Puts inputs to a program and marks its outputs. */
export class Examiner {
  /** The time that the program has run in all. */
  seconds = 0;

  constructor(
    readonly program: Program,
    readonly suite: Suite,
  ) {}

  async attempt(cases: readonly Case[], input = this.suite.input(cases)): Promise<Attempt> {
    const run = await this.program.run(input);
    const expected = this.suite.answers(cases);
    this.seconds += run.seconds;
    return { ...run, cases, input, expected, verdict: verdictOf(run, expected) };
  }

  /** A time-out may be the machine's fault, so it counts only the second time. */
  async examine(cases: readonly Case[]): Promise<Attempt> {
    const attempt = await this.attempt(cases);
    return attempt.verdict === "TLE" ? this.attempt(cases) : attempt;
  }
}

function verdictOf({ ending, crash, output }: Run, expected: string): Verdict {
  if (ending !== "exit") return ending === "timeout" ? "TLE" : "OLE";
  if (crash) return "RE";
  return linesOf(output).join("\n") === expected.trimEnd() ? "AC" : "WA";
}

/** The index of the first board whose line of output is wrong, or of the last board if none is. */
export function firstWrongBoard({ cases, output, expected }: Attempt): number {
  const actual = linesOf(output);
  const index = linesOf(expected).findIndex((line, i) => line !== actual[i]);
  return index < 0 ? cases.length - 1 : index;
}
