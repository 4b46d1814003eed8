import { numberIn } from "../diagnosis/outputs.js";
import { type Attempt, Examiner, linesOf, type Run } from "../examiner.js";
import type { Case } from "../sampler.js";
import type { Suite } from "../suite.js";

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

// A student copies a program's output from a console, which also shows the input and lines of its own.

/** What Dev-C++, Code::Blocks, JetBrains' editors and `system("pause")` add, even in the program's last line. */
const KNOWN_ENDING = /(?:^-{20,}\s*)?(?:Process (?:exited|returned|finished)|Press any key|请按任意键|进程已结束).*/ims;

/** Why a text may not be the output for an input. */
export type Doubt = { code: "repeated"; round: number } | { code: "tooMany"; answers: number } | { code: "onlyInput" };

const isAnswer = (line: string): boolean => numberIn(line) !== undefined;
const boardsIn = (input: string): number => Number.parseInt(input, 10);

/** `lines` are taken for the program's. Those `around` a whole list of answers may as well be the console's. */
function readConsole(pasted: string, input: string): { lines: readonly string[]; around: readonly string[] } {
  // A console in a web page writes its spaces as no-break ones.
  const text = pasted.replaceAll("\u00a0", " ").replace(/[\u200b\ufeff]/g, "");
  const lines = withoutEcho(linesOf(text.replace(KNOWN_ENDING, "").replace(/^\s*\n/, "")), linesOf(input));
  const first = lines.findIndex(isAnswer);
  const isWhole = lines.filter(isAnswer).length === boardsIn(input);
  const isUnbroken = lines.slice(first, first + boardsIn(input)).every(isAnswer);
  return { lines, around: isWhole && isUnbroken ? lines.filter((line) => !isAnswer(line)) : [] };
}

export function doubtAbout(pasted: string, input: string, earlier: readonly { output: string }[]): Doubt | undefined {
  const { lines } = readConsole(pasted, input);
  const answers = lines.filter(isAnswer).length;
  const round = earlier.findIndex(({ output }) => `${linesOf(output)}` === `${linesOf(pasted)}`) + 1;
  if (round > 0 && answers > 1) return { code: "repeated", round };
  if (answers > boardsIn(input)) return { code: "tooMany", answers };
  return pasted.trim() === input.trim() ? { code: "onlyInput" } : undefined;
}

/** The input's lines stand in their order among the answers, each with any blank lines that were typed after it. */
function withoutEcho(lines: readonly string[], input: readonly string[]): readonly string[] {
  let echoed = 0;
  let isEcho = false;
  const others = lines.filter((line) => {
    if (line !== "") isEcho = line === input[echoed];
    if (line !== "" && isEcho) echoed++;
    return !isEcho;
  });
  return echoed === input.length ? others : lines;
}
