import { readFileSync } from "node:fs";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { type Command, checkAgreement, peakMegabytes, runOnce, sideBySide } from "./measure.js";
import { megabytes, milliseconds, percent, row, versus, within } from "./report.js";
import type { Workshop } from "./workshop.js";

type Rival = [name: string, words: string[], ...targets: number[]];

/** The default command against the C++ baselines, and against a peer on the inputs of up to `peerBoards` boards. */
export function benchJudge(shop: Workshop, peer: string[], peerBoards: number): void {
  function contest(
    work: string,
    boards: number,
    input: string,
    flags: string[],
    rounds: number,
    baselines: Rival[],
  ): Command {
    const hasPeer = peer.length > 0 && boards <= peerBoards && flags.length === 0;
    const rivals: Rival[] = hasPeer ? [...baselines, ["peer", peer]] : baselines;
    const commands = [shop.ours(...flags), ...rivals.map(([, words]) => words)].map((words) => ({ words, input }));
    checkAgreement(commands);
    const [node, ours, ...theirs] = sideBySide([shop.emptyNode, ...commands], rounds);
    for (const [i, [name, , ...targets]] of rivals.entries()) {
      versus(work, ours, name, theirs[i], ...targets);
    }
    if (boards <= 10) versus(work, ours, "empty Node", node, 1 / 2.1);
    return commands[0];
  }

  const ten = contest("10 boards", 10, shop.near(10, "13..17"), [], 31, [
    ["textbook IDA*", [shop.textbook], 4],
    ["tuned IDA*", [shop.tuned]],
  ]);
  within("10 boards, memory", peakMegabytes(ten), 64, megabytes);
  contest("2,000 boards", 2000, shop.near(2000), [], 21, [["tuned IDA*", [shop.tuned], 1 / 1.3]]);
  contest("20,000 boards", 20_000, shop.near(20_000), [], 9, [
    ["tuned IDA*", [shop.tuned], 5],
    ["queue search", [shop.queue, "15"], 1.15],
  ]);
  const million = contest("1,000,000 boards", 1e6, shop.near(1e6), [], 7, [
    ["queue search", [shop.queue, "15"], 1.3, 2],
  ]);
  within("1,000,000 boards, memory", peakMegabytes(million), 100, megabytes);

  // The baseline reads only the clean form, so that is its work in each case.
  function untidily(work: string, clean: string, save: (text: string) => string, ...targets: number[]): Command {
    const untidy = { words: shop.ours(), input: shop.write("untidy.in", save(readFileSync(clean, "utf8"))) };
    const baseline = { words: [shop.queue, "15"], input: clean };
    if (!work.includes("UVa")) checkAgreement([untidy, baseline]);
    const [ours, theirs] = sideBySide([untidy, baseline], 7);
    versus(work, ours, "queue search", theirs, ...targets);
    return untidy;
  }
  const tidy = million.input as string;
  const withCrlf = untidily("1,000,000 boards with CRLF", tidy, (text) => text.replaceAll("\n", "\r\n"), 1.3, 2);
  within("1,000,000 boards with CRLF, memory", peakMegabytes(withCrlf), 100, megabytes);
  untidily("1,000,000 boards in the UVa form", tidy, (text) => text.replaceAll("*", " "), 1.3);
  const random = mersenne(shop.seed);
  const spaces = (): string => " ".repeat(uniformInt(random, 0, 2));
  const spaced = (text: string): string => text.replace(/^[01*]{5}$/gm, (row) => row.replace(/(?:)/g, spaces));
  untidily("200,000 boards, each spaced differently", shop.near(200_000), spaced, 1 / 1.3);

  contest("1,000,000 uniform, no limit", 1e6, shop.uniform(1e6), ["--limit", "none"], 3, [
    ["queue search", [shop.queue, "99"], 9],
  ]);

  const [generating, answering] = sideBySide([shop.generating(1e6, "10..20"), million], 5);
  versus("`generate`, 1,000,000 boards", generating, "answering them", answering, 1 / 2);
}

/** Time and memory as the input grows, and for input in other forms. */
export function benchSweep(shop: Workshop): void {
  function report(work: string, command: Command, rounds = 3): void {
    row(work, `${milliseconds(sideBySide([command], rounds)[0])}, ${megabytes(peakMegabytes(command))}`);
  }
  for (let count = 1; count <= 1e7; count *= 10) {
    report(
      `${count.toLocaleString("en")} near the limit`,
      { words: shop.ours(), input: shop.near(count) },
      count > 1e5 ? 1 : 5,
    );
  }

  const input = shop.near(1e5);
  const text = readFileSync(input, "utf8");
  report("100,000 in the UVa form", { words: shop.ours(), input: shop.near(1e5, "5..15", "--format", "uva") });
  report("100,000 with CRLF and spaces between squares", {
    words: shop.ours(),
    input: shop.write(
      "untidy.in",
      text.replace(/^[01*]{5}$/gm, (line) => `${[...line].join(" ")}\r`),
    ),
  });
  report("100,000 with `--limit 20`", { words: shop.ours("--limit", "20"), input });
  const own = ["--goal", "BBBB/B..B/W..W/WWWW", "--limit", "12"];
  report("100,000 of a teacher's own problem", {
    words: shop.ours(...own),
    input: shop.write("own.in", runOnce(shop.generating(1e5, "5..15", ...own)).output),
  });
  report("100,000 through `solve --json`", { words: shop.ours("solve", "--json"), input }, 1);
  row(
    "100,000 through a pipe",
    milliseconds(runOnce({ words: ["sh", "-c", 'cat | "$@"', "sh", ...shop.ours()], input }).milliseconds),
  );
}

export function benchStress(shop: Workshop): void {
  const stress = (...args: string[]): Command => ({
    words: shop.ours("stress", "--seed", `${shop.seed}`, "--json", ...args),
    allows: [1],
  });
  const right = runOnce(stress("examples/ida-star.cpp"));
  const { programSeconds } = JSON.parse(right.output);
  within("`stress`, the textbook IDA* passes", right.milliseconds, 10_000);
  within(
    "`stress`, the share that is not the program's",
    1 - (1000 * programSeconds) / right.milliseconds,
    1 / 5,
    percent,
  );

  const source = readFileSync("examples/ida-star.cpp", "utf8").replace("moves = 0;", "moves = 1;");
  const wrong = stress(shop.write("wrong.cpp", source), "--save", shop.write("failing.in", ""));
  within("`stress`, a wrong answer for the solved board", runOnce(wrong).milliseconds, 3000);
}
