import { cpus } from "node:os";
import { Argument, Command } from "commander";
import { benchAuto } from "./auto.js";
import { benchJudge, benchStress, benchSweep } from "./judge.js";
import { benchLibrary, benchRules } from "./library.js";
import { benchPage } from "./page.js";
import { benchCensus, benchChessboard, benchSolve } from "./solve.js";
import { benchSwaps } from "./swaps.js";
import { benchTeacher } from "./teacher.js";
import { Workshop } from "./workshop.js";

const PARTS: Record<string, (shop: Workshop) => void | Promise<void>> = {
  judge: (shop) => benchJudge(shop, peer?.split(" ") ?? [], Number(peerBoards)),
  solve: benchSolve,
  census: benchCensus,
  library: benchLibrary,
  rules: benchRules,
  teacher: benchTeacher,
  auto: benchAuto,
  stress: benchStress,
  page: benchPage,
  sweep: benchSweep,
  chessboard: benchChessboard,
  swaps: (shop) => benchSwaps(shop, peer?.split(" ") ?? []),
};

const command = new Command("npm run bench --")
  .addArgument(
    new Argument("[parts...]", "what to measure (default: all but chessboard and swaps, which take minutes)").choices(
      Object.keys(PARTS),
    ),
  )
  .option("--seed <number>", "chooses the inputs", "1")
  .option(
    "--peer <command>",
    "another program that answers SCOI2005 input, or for swaps a start and a goal on each line",
  )
  .option("--peer-boards <number>", "the most boards to give the peer", "2000")
  .parse();
const { seed, peer, peerBoards } = command.opts();
const parts =
  command.args.length > 0 ? command.args : Object.keys(PARTS).filter((name) => !["chessboard", "swaps"].includes(name));

const shop = new Workshop(Number(seed));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, seed ${seed}`);
for (const part of parts) {
  console.log(`\n### ${part}\n\n| Work | Measured | Target |\n| --- | --- | --- |`);
  await PARTS[part](shop);
}
