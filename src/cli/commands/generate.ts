import { Sampler, times } from "../../contest/sampler.js";
import * as messages from "../../messages/contest.js";
import { writeJudgeBoards } from "../../notation/judge-format.js";
import { announcedSeed, type JudgeProblemOptions, judgeProblemOf } from "../judge-problem.js";
import { flush, print, say, UsageError, writeNow } from "../terminal.js";

interface GenerateOptions extends JudgeProblemOptions {
  distance?: [number, number];
  count?: number;
}

const BOARDS_PER_WRITE = 2048;

export function generateCommand(options: GenerateOptions): void {
  const { puzzle, format, limit } = judgeProblemOf(options);
  const { distance, count = format.maxBoards } = options;
  const sampler = new Sampler(puzzle, announcedSeed(options.seed));
  const [least, wanted] = distance ?? [0, limit + 2];
  const farthest = sampler.reach(wanted);
  if (distance && farthest < wanted) throw new UsageError(say(messages).tooFar(wanted, farthest));

  // Where no board is as far as the limit, one more draw stands for those that cannot reach the goal.
  const most = Math.min(wanted, farthest + 1);
  const boards = times(Math.min(count, BOARDS_PER_WRITE), () => puzzle.goal.slice());
  for (let written = 0; written === 0 || written < count; written += BOARDS_PER_WRITE) {
    const batch = boards.slice(0, count - written);
    for (const board of batch) {
      const drawn = sampler.between(least, most);
      board.set(drawn > farthest ? sampler.beyond(farthest).position : sampler.draw(drawn));
    }
    // Only now, so that nothing is printed if a distance proves out of reach.
    if (written === 0) print(String(count));
    flush();
    writeNow(writeJudgeBoards(batch, format, puzzle));
  }
}
