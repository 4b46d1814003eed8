import { Examiner, linesOf } from "../examiner.js";
import { explainDistances } from "./distances.js";
import { behaviourOf, type Evidence, isRight } from "./evidence.js";
import { explainCompany } from "./order.js";
import { explainForm, explainOtherJudge, explainSilence } from "./output-form.js";

/** Says what the program was seen to do, one finding a line, and guesses why. */
export async function diagnose(evidence: Evidence): Promise<string> {
  const { failure } = evidence;
  const silence = explainSilence(evidence);
  // A program that has opened a file of its own has shown why it is silent. Other silent ones may have crashed first.
  if (silence && (failure.files.length > 0 || failure.verdict === "WA")) return silence;

  const cause =
    explainOtherJudge(evidence) ??
    (await explainChance(evidence)) ??
    explainForm(evidence) ??
    (await explainEnding(evidence));
  if (cause) return cause;
  if (silence) return `It ${behaviourOf(failure)} on every board tried. ${silence}`;
  return (failure.cases.length > 1 ? [await explainCompany(evidence)] : await explainDistances(evidence)).join("\n");
}

async function explainChance({ examiner, failure }: Evidence): Promise<string | undefined> {
  if (failure.verdict === "TLE" || !isRight(await examiner.attempt(failure.cases))) return undefined;
  return `On the same input it ${behaviourOf(failure)} one time, and is right another. My guess is memory that is read before it is set, or randomness.`;
}

/** Crashes, floods and broad failures, which undefined behaviour or a wrong exit may explain. */
async function explainEnding({ examiner, failure, singles }: Evidence): Promise<string | undefined> {
  const { verdict, crash, output, expected } = failure;
  const isIsolated = verdict === "WA" && singles.filter(isRight).length > singles.length / 2;
  const unoptimised = isIsolated ? undefined : await examiner.program.unoptimised();
  if (unoptimised) {
    const plain = await new Examiner(unoptimised, examiner.suite).attempt(failure.cases);
    if (isRight(plain) || (verdict !== "WA" && plain.verdict === "WA")) {
      return (
        `It ${behaviourOf(failure)} at -O2 and not at -O0, where it ${isRight(plain) ? "is right" : behaviourOf(plain)}. That points to ` +
        "undefined behaviour. My guess is a missing return in a function that is not void; -Wall reports those."
      );
    }
  }
  if (verdict === "RE" && linesOf(output).join("\n") === expected.trimEnd()) {
    return `The output is right, but then it ends with ${crash}, which judges count as a crash. My guess is that main does not return 0.`;
  }
  if (verdict === "OLE")
    return "It floods its output. My guess is debug output inside the search, or a loop that never sees the end of the input.";
  return undefined;
}
