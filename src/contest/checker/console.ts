/** A student copies a program's output from a console, which also shows the input and lines of its own. */

import { numberIn } from "../diagnosis/outputs.js";
import { linesOf } from "../examiner.js";

/** What Dev-C++, Code::Blocks, JetBrains' editors and `system("pause")` add, even in the program's last line. */
const KNOWN_ENDING = /(?:^-{20,}\s*)?(?:Process (?:exited|returned|finished)|Press any key|请按任意键|进程已结束).*/ims;

/** Why a text may not be the output for an input. */
export type Doubt = { code: "repeated"; round: number } | { code: "tooMany"; answers: number } | { code: "onlyInput" };

export const isAnswer = (line: string): boolean => numberIn(line) !== undefined;
const boardsIn = (input: string): number => Number.parseInt(input, 10);

/** `lines` are taken for the program's. Those `around` a whole list of answers may as well be the console's. */
export function readConsole(pasted: string, input: string): { lines: readonly string[]; around: readonly string[] } {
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
