import { Sampler } from "../../contest/sampler.js";
import { BYTES_PER_BOARD, FORMATS, type FormatName, writeJudgeBoard } from "../../notation/judge-format.js";
import { UsageError } from "../exit.js";
import { flush, print, writeBytes } from "../output.js";
import { announcedSeed } from "../seed.js";

export interface GenerateOptions {
  distance?: [number, number];
  count?: number;
  seed?: number;
  format?: FormatName;
}

const BOARDS_PER_WRITE = 2048;

export function generateCommand(options: GenerateOptions): void {
  const format = FORMATS[options.format ?? "scoi"];
  const { distance: [least, most] = [0, format.limit + 2], count = format.maxBoards } = options;
  const sampler = new Sampler(announcedSeed(options.seed));
  const greatest = sampler.reach(most);
  if (greatest < most) throw new UsageError(`no position is ${most} moves from the goal; the farthest are ${greatest}`);

  print(String(count));
  flush();
  const bytes = new Uint8Array(BOARDS_PER_WRITE * BYTES_PER_BOARD);
  for (let left = count; left > 0; ) {
    let end = 0;
    for (; left > 0 && end < bytes.length; left--) {
      end = writeJudgeBoard(sampler.draw(sampler.between(least, most)), format, bytes, end);
    }
    writeBytes(bytes.subarray(0, end));
  }
}
