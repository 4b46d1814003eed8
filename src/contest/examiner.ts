import type { Behaviour, Crash, Verdict } from "../messages/diagnosis.js";
import type { Case } from "./sampler.js";
import type { Suite } from "./suite.js";

/** What a program did with one input. */
export interface Run {
  readonly output: string;
  readonly errors: string;
  /** The limit at which it was stopped. */
  readonly exceeded?: "TLE" | "MLE" | "OLE";
  readonly crash?: Crash;
  /** Its processor time where that is known, and otherwise `elapsed`. */
  readonly seconds: number;
  readonly elapsed: number;
  /** The most memory that it was seen to hold. */
  readonly megabytes: number;
  /** The names of the files that it wrote. */
  readonly files: readonly string[];
  /** Whether it asked for a key to be pressed. */
  readonly pauses: boolean;
  /** A file of the user's that it asked for, and that its working copy lacks. */
  readonly leftOut?: string;
}

/** The program under test. */
export interface Program {
  /** `seconds` lowers the time limit for this run. */
  run(input: string, seconds?: number): Promise<Run>;
  /** The name of its source file. */
  readonly source?: string;
  /** What its compiler said. */
  readonly warnings?: string;
  /** The option without which it does not compile. */
  readonly standard?: string;
  /** The same source built in another way, if the compiler can. Each way is built once. */
  rebuilt?(way: "unoptimised" | "sanitised" | "withoutFclose"): Promise<Program | undefined>;
}

export interface Attempt extends Run {
  readonly cases: readonly Case[];
  readonly input: string;
  readonly expected: string;
  readonly verdict: Verdict;
}

/** A board that takes longer than this is passed over when looking for a cause. */
const PROBE_SECONDS = 2;
/** A busy machine should cost no evidence, so time off the processor is given back. Not all, since a program may sleep. */
const REFUNDED_SHARE = 0.75;
const QUOTED_CHARACTERS = 40;

/** Puts inputs to a program and marks its outputs. */
export class Examiner {
  /** The time that the program has run in all. */
  elapsed = 0;
  /** What is left of the time for the current step of an investigation. */
  secondsLeft = Infinity;

  constructor(
    readonly program: Program,
    readonly suite: Suite,
  ) {}

  async attempt(cases: readonly Case[], input = this.suite.input(cases), seconds?: number): Promise<Attempt> {
    const run = await this.program.run(input, seconds);
    this.elapsed += run.elapsed;
    this.secondsLeft -= run.exceeded === "MLE" ? Infinity : run.elapsed;
    return this.mark(run, cases, input);
  }

  /** An attempt for each board, for as long as there is time and the program keeps within its limits. */
  async attemptEach(cases: readonly Case[]): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    for (const each of cases) {
      const attempt = this.secondsLeft > 0 && (await this.attempt([each], undefined, PROBE_SECONDS));
      if (!attempt || attempt.exceeded) break;
      attempts.push(attempt);
      this.secondsLeft += Math.min(attempt.elapsed - attempt.seconds, REFUNDED_SHARE * attempt.elapsed);
    }
    return attempts;
  }

  protected mark(run: Run, cases: readonly Case[], input: string): Attempt {
    const expected = this.suite.answers(cases);
    const verdict = run.exceeded ?? (run.crash ? "RE" : isExpected(run.output, expected) ? "AC" : "WA");
    return { ...run, cases, input, expected, verdict };
  }
}

export const isRight = ({ verdict }: Attempt): boolean => verdict === "AC";
export const isWrong = (attempt: Attempt): boolean => !isRight(attempt);
/** Of an attempt at a single board. */
export const distanceOf = ({ cases }: Attempt): number => cases[0].distance;

/** The lines of an output, without what judges overlook: carriage returns, spaces at their ends, and empty last lines. */
export function linesOf(output: string): string[] {
  const text = output.trimEnd();
  return text === "" ? [] : text.split("\n").map((line) => line.trimEnd());
}

export function isExpected(output: string, expected: string): boolean {
  return linesOf(output).join("\n") === expected.trimEnd();
}

/** The index of the first board whose line of output is wrong, or of the last board if none is. */
export function firstWrongBoard({ cases, output, expected }: Attempt): number {
  const actual = linesOf(output);
  const index = linesOf(expected).findIndex((line, i) => line !== actual[i]);
  return index < 0 ? cases.length - 1 : index;
}

/** The beginning of an output, on one line. */
export function excerptOf(output: string): string {
  const text = linesOf(output).join(" / ");
  return text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
}

/** Of the output for several boards, only the first wrong line is quoted. */
export function behaviourOf(attempt: Attempt): Behaviour {
  const { verdict, output, crash, cases } = attempt;
  const said = cases.length > 1 ? (linesOf(output)[firstWrongBoard(attempt)] ?? "") : output;
  return { verdict, said: excerptOf(said), crash };
}

export function exampleOf(attempt: Attempt): { behaviour: Behaviour; expected: string } {
  return { behaviour: behaviourOf(attempt), expected: excerptOf(attempt.expected) };
}
