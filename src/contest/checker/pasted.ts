import { type Attempt, Examiner, linesOf, type Run } from "../examiner.js";
import type { Case } from "../sampler.js";
import type { Suite } from "../suite.js";
import { isAnswer, readConsole } from "./console.js";

/** One round of a check by hand. */
export interface Round {
  /** Release 2.0.0 stored none. */
  readonly input?: string;
  readonly output: string;
}

/** Ends a replay where it needs an output that has not been pasted yet. */
export class NeedsOutput extends Error {
  constructor(readonly input: string) {
    super("the program must be run on another input");
  }
}

/** Examines a program that a student runs by hand, by replaying the outputs that they have pasted so far. */
export class PastedExaminer extends Examiner {
  /** The run of each round that has been replayed, by its input. */
  readonly runs = new Map<string, Run>();
  /** Lines that were taken for the console's, though the program may have printed them. */
  readonly passedOver: string[] = [];
  /** Whether the inputs are still those of every release, so that a round need not name its own. */
  isOnKnownInputs = true;

  constructor(
    private readonly rounds: readonly Round[],
    suite: Suite,
  ) {
    super({ run: async (input) => this.runs.get(input) ?? this.replay(input) }, suite);
  }

  /** The boards share one input, to spare the student a round for each. */
  override async attemptEach(cases: readonly Case[]): Promise<Attempt[]> {
    return cases.length === 0 ? [] : this.split(await this.attempt(cases));
  }

  /** Takes each line of an output for the answer to one board. */
  split(attempt: Attempt): Attempt[] {
    const lines = linesOf(attempt.output);
    return attempt.cases.map((each, i) => this.mark({ ...attempt, output: lines[i] ?? "" }, [each], attempt.input));
  }

  private replay(input: string): Run {
    const round = this.rounds.at(this.runs.size);
    if (!round || !(round.input ? round.input === input : this.isOnKnownInputs)) throw new NeedsOutput(input);
    const { lines, around } = readConsole(round.output, input);
    // Beside a single answer, debug output looks like a console's lines. Only the earlier rounds can tell.
    const printsOnlyAnswers = [...this.runs.values()].every(({ output }) => linesOf(output).every(isAnswer));
    const strays = printsOnlyAnswers || this.passedOver.length > 0 ? around : [];
    this.passedOver.push(...strays.filter(Boolean));
    const output = lines.filter((line) => !strays.includes(line)).join("\n");
    const run = { output, errors: "", seconds: 0, elapsed: 0, megabytes: 0, files: [], pauses: false };
    this.runs.set(input, run);
    return run;
  }
}
