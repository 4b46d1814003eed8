import { checkOutputs } from "../../src/contest/checker/check.ts";
import { describeDiagnosis, en } from "../../src/messages/diagnosis.ts";
import { MISTAKES } from "./mistakes.js";

/** The mistakes that show in the output, with the checker's diagnosis. */
export function visibleMistakes(format) {
  return [
    ...MISTAKES.filter(([mistake]) => mistake !== "EXIT_STATUS").map(([mistake, , diagnosis]) => [mistake, diagnosis]),
    ["NO_RETURN", /no output/],
    ["USES_FILES", /no output/],
    ...(format === "uva" ? [["SKIPS_FIRST_SPACE", /reading the count also skips that space/]] : []),
  ];
}

/** Does the student's part until the checker has finished. `paste` makes what they paste of an output and its input. */
export async function checkByHand(problem, program, { seed, paste = (output) => output } = {}) {
  const [inputs, rounds] = [[], []];
  for (;;) {
    const check = await checkOutputs(problem, rounds, seed);
    if (!check.input)
      return { ...check, inputs, pasted: rounds, text: describeDiagnosis(check.diagnosis ?? [], en).join("\n") };
    inputs.push(check.input);
    rounds.push({ input: check.input, output: paste((await program.run(check.input)).output, check.input) });
  }
}
