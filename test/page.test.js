import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { solve } from "../src/index.ts";
import { trace } from "../src/library/trace.ts";
import { pageOpeningWith } from "../src/notation/page-link.ts";
import { CLASSIC_GOAL, explore, neighbours, toJudgeInput } from "./support/brute-force.js";
import { knightSpirit, ROOT, scratchFolder } from "./support/command.js";
import { student } from "./support/mistakes.js";
import {
  ADDRESS,
  analyse,
  button,
  clicks,
  distanceIs,
  FILE,
  follow,
  GUARINI,
  open,
  PATIENCE,
  page,
  radio,
  sees,
  square,
  texts,
  useBrowser,
} from "./support/page.js";

const SAMPLE = "BWBBW/WB.BB/BWBBB/WBWWB/WWWWW";
/** Far beyond any search: 26 different knights, nearly in reverse order. */
const ENDLESS = "start=ZYXVUTSRQ/PONMLKJIH/GFEDCBAW./.........&goal=........./.WABCDEFG/HIJKLMNOP/QRSTUVXZY";

const classic = (start) => `start=${start}&goal=${CLASSIC_GOAL}`;
const count = (selector) => expect.poll(() => page.locator(selector).count(), PATIENCE);
const focused = () => page.evaluate(() => document.activeElement.className || document.activeElement.tagName);

useBrowser();

test("is one file of at most 250 kB, which opens with the link in its tag", async () => {
  expect(statSync(FILE).size).toBeLessThanOrEqual(250_000);
  const copy = join(scratchFolder(), "page.html");
  writeFileSync(copy, pageOpeningWith(readFileSync(FILE, "utf8"), `${GUARINI}&rules=plays&v=2`));
  await open("", { address: pathToFileURL(copy).href });
  await sees("The shortest solution has 7 moves.");
  await sees("A run of jumps");
  expect(await page.locator("#too-old").isVisible()).toBe(false);
});

test("keeps the choices that release 1.0.0 has stored", async () => {
  const before = () => {
    const stored = { language: "zh-CN", theme: "dark", analysis: "shown", misplaced: "marked" };
    for (const [name, value] of Object.entries(stored)) localStorage.setItem(`knight-spirit.${name}`, value);
  };
  await open(GUARINI, { before });
  await distanceIs(16);
  expect(await page.locator("html[lang=zh-CN][data-theme=dark] input[type=checkbox]:checked").count()).toBe(2);
});

describe("Play", () => {
  test("a game to the end by clicking, dragging, touch and keyboard, with a detour", async () => {
    await open();
    await sees("The shortest solution has 7 moves.");
    await count("#distance, .option, .arrow").toBe(0);
    await count(".cell.movable").toBe(neighbours(SAMPLE).length);

    const moves = solve(SAMPLE).moves.map((move) => move.split("-"));
    await analyse();
    await clicks(...moves[0]);
    await distanceIs(6);
    await clicks(...moves[0].toReversed());
    await distanceIs(7);
    await sees("lost ground: it costs 2 extra moves");
    await square(moves[0][0]).dragTo(square(moves[0][1]));
    await square(moves[1][0]).tap();
    await distanceIs(5);
    expect(await page.getByText("lost ground").count()).toBe(0);
    for (const [from] of moves.slice(2)) await square(from).press("Enter");
    await sees("Solved in 9 moves");
    await sees("The best is 7, which is 2 fewer.");

    await button("Undo").click();
    await distanceIs(1);
    await button("Redo").click();
    await distanceIs(0);
    await button("Restart").click();
    await distanceIs(7);
    await page.goBack();
    await sees("Solved in 9 moves");
    await square("c3").press("ArrowUp");
    await page.locator('[data-square="c4"]:focus').waitFor();
  });

  test("every pair of clicks makes its move, and Escape lets go", async () => {
    await open();
    await clicks("a5", "c4", "c4", "a5", "a5", "c4");
    await texts(".line button").toEqual(["a5-c4", "c4-a5", "a5-c4"]);

    await follow(`${GUARINI}&moves=a1-b3&played=1`);
    await texts(".line button").toEqual(["a1-b3"]);
    await clicks("c1", "a2", "a2", "c1", "b3", "a1", "a1");
    await count(".cell.target").toBe(2);
    await page.keyboard.press("Escape");
    await count(".cell.target, .cell.held").toBe(0);
    await texts(".line button").toEqual(["a1-b3", "c1-a2", "a2-c1", "b3-a1"]);
  });

  test("a link that is followed right after quick moves is not overwritten by their address", async () => {
    await open(GUARINI);
    await sees("The shortest solution has 16 moves.");
    await page.evaluate(async (link) => {
      // The page's timer is held back, and then fires between the change of address and the news of it.
      let writeAddress;
      const { setTimeout: usual } = window;
      window.setTimeout = (run, delay) => {
        if (delay !== 400) return usual(run, delay);
        writeAddress = run;
        return 1;
      };
      for (const name of ["a1", "b3", "c1", "a2"]) {
        document.querySelector(`main [data-square="${name}"]`).click();
        await new Promise((resolve) => usual(resolve));
      }
      window.setTimeout = usual;
      location.hash = link;
      writeAddress();
    }, `${GUARINI}&moves=a3-b1&played=1&v=2`);
    await texts(".line button").toEqual(["a3-b1"]);
    expect(page.url()).toContain("moves=a3-b1");
  });

  test("analysis lists every move best first and keeps the focus, and without it no help comes back", async () => {
    await open();
    await analyse();
    const known = explore(CLASSIC_GOAL, 8);
    await texts(".option b").toEqual(
      neighbours(SAMPLE)
        .map((board) => String(known.get(board).distance))
        .sort(),
    );
    await page.locator(".option").first().press("Enter");
    await distanceIs(6);
    expect(await focused()).toMatch(/option/);

    await page.getByLabel("Analysis").uncheck();
    await button("Undo").click();
    await button("Hint").click();
    await count(".arrow.good").toBe(1);
    await button("Redo").click();
    await button("Undo").click();
    await page.getByLabel("Mark misplaced").check();
    await count(".cell.misplaced").toBe(5);
    await count("#distance, .option, .arrow, .search").toBe(0);

    await button("Show solution").click();
    await button("Pause").click();
    await page.getByRole("slider").fill("6");
    await button("Play the moves").click();
    await sees("Nobody can do better.");
    await page.locator(".line button").nth(3).click();
    await sees("4 moves played");
    await button("Restart").click();
    await count(".line").toBe(0);
  });

  test("the focus keeps its ring when a move shortens the list of moves", async () => {
    await open();
    await analyse();
    await distanceIs(7);
    const moves = await page.locator(".option").count();
    await page.locator(".option").last().press("Enter");
    await count(".option").toBeLessThan(moves);
    await count(".option:focus-visible").toBe(1);
  });

  test("the player's own moves outlast the Analysis switch and Show solution", async () => {
    const own = ["a1-b3", "c1-a2", "a2-c1"];
    await open(`${GUARINI}&moves=${own}&played=1`);
    await analyse();
    await page.getByLabel("Analysis").uncheck();
    await texts(".line button").toEqual(own);
    await button("Show solution").click();
    await button("Pause").click();
    await count(".line button").toBe(16);
    await analyse();
    await page.getByLabel("Analysis").uncheck();
    await count(".line .future").toBe(0);
    await page.goBack();
    await texts(".line button").toEqual(own);
    await button("Show solution").click();
    await button("Pause").waitFor();
    await page.goBack();
    await button("Play the moves").waitFor();
  });

  test("a long search can be stopped with the best solution so far, and no earlier answer stands in for it", async () => {
    await open();
    await analyse();
    await distanceIs(7);
    await follow(ENDLESS);
    await sees(/Searching… It takes at least \d+ moves. The best solution so far/);
    await count("#distance").toBe(0);
    await button("Stop").press("Enter");
    await sees(/stopped. It takes at least \d+ moves/);
    await button("Show that solution").waitFor();
    const best = async () => Number(/so far has (\d+)/.exec(await page.locator(".search").textContent())[1]);
    const first = await best();
    await button("Search again").press("Enter");
    await sees(/Searching…/);
    expect(await best()).toBeLessThanOrEqual(first);
    expect(await focused()).toBe("button");
    await button("Stop").click();
    await button("Hint").click();
    await sees(/Searching…/);
    await page.getByLabel("Analysis").uncheck();
    await analyse();
    expect(await best()).toBeLessThanOrEqual(first);
    await page.getByLabel("Analysis").uncheck();
    await count(".search").toBe(0);
    await follow(GUARINI);
    await sees("The shortest solution has 16 moves.");
  });

  test("the focus keeps its ring when a search ends under the Stop button", async () => {
    await open(ENDLESS);
    await analyse();
    await button("Stop").focus();
    await page.keyboard.press("Shift");
    await follow(GUARINI);
    await distanceIs(16);
    await count(".search").toBe(0);
    await count(".panel :focus-visible").toBe(1);
  });

  test("a solved game gets its verdict from a later search, if the start's short one ran out", async () => {
    function before() {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request.name !== "solve") return postMessage.call(this, request);
        const finding = { index: 0, value: { status: "stopped", lowerBound: 3 } };
        setTimeout(() => this.onmessage({ data: { finding, ending: "done" } }));
      };
    }
    const { moves } = solve(SAMPLE);
    await open(`${classic(SAMPLE)}&moves=${moves}&played=7`, { before });
    await sees("The best is not known: it lies from 3 to 7.");
    await page.getByRole("slider").press("Home");
    await button("Hint").click();
    await sees("The best move is");
    await page.getByRole("slider").press("End");
    await sees("Nobody can do better.");
  });

  test("the rules decide the moves, the turn and the count", async () => {
    await open(GUARINI);
    await page.getByText("Start again under other rules").click();
    await page.getByLabel("A run of jumps").check();
    await sees("The shortest solution has 7 moves.");
    await clicks("a1", "b3", "b3", "c2");
    await texts(".line button").toEqual(["a1-b3-a1-c2"]);
    await clicks("c2", "a1");
    await count(".line").toBe(0);

    await follow("start=BBB/.../.../WWW&goal=WWW/.../.../BBB&rules=white-first,unattacked");
    await sees("The shortest solution has 22 moves. White to move.");
    await button("Hint").click();
    const hint = await page.getByText("The best move is").textContent();
    await clicks(...hint.match(/[a-c]\d/g));
    await sees("Black to move.");
    await page.reload();
    await analyse();
    await distanceIs(21);
  });

  test("under plays a knight jumps on for nothing, also in its opponent's turn", async () => {
    await open(`${GUARINI}&rules=plays&moves=a3-c2,c3-b1&played=2`);
    await analyse();
    await distanceIs(5);
    await texts(".option.nearer").toEqual(["b1-a3 5", "b1-c3 5", "b1-c3-a2 5"]);
    await sees("The knight on b1 may jump on");

    await follow(`${GUARINI}&rules=plays&moves=a1-b3,a3-c2&played=2`);
    await button("Show solution").click();
    await count(".line button").toBe(7);
    await page.getByRole("slider").press("End");
    await sees("Solved in 7 moves");

    await follow("start=B../.../..W&goal=W../.../..B&rules=plays,white-first&moves=c1-a2&played=1");
    await sees("Black to move.");
    await clicks("a2", "c3");
    await texts(".line button").toEqual(["c1-a2-c3"]);
  });

  test("a double click on Show solution is one step of the history", async () => {
    await open(GUARINI);
    await sees("16 moves");
    await button("Show solution").dblclick({ delay: 100 });
    await count(".line button").toBe(16);
    await page.goBack();
    await count(".line").toBe(0);
  });

  test("where the goal cannot be reached, the summary offers a way on", async () => {
    await open("start=B.B/.../W.W&goal=B.W/.../W.B");
    const wayOn = page.locator(".summary button");
    await sees("Unsolvable");
    expect(await button("Hint").isDisabled()).toBe(true);
    await wayOn.getByText("New position").click();
    await sees("The shortest solution has");

    await follow(`${classic("BBBBB/WBBBB/WWBBB/WWWW./WWWWW")}&rules=alternate&moves=c1-e2&played=1`);
    await analyse();
    await sees("the goal cannot be reached");
    await wayOn.getByText("Take the move back").click();
    await sees("Make the board match the goal");
  });

  test("a new position has the remembered difficulty and says its distance, and Back returns", async () => {
    await open(GUARINI);
    await page.getByLabel("Difficulty").selectOption("easy");
    await page.reload();
    await button("New position").click();
    await sees(/The shortest solution has [2-6] moves/);
    await button("Learn").click();
    await page.goBack();
    await page.goBack();
    await sees("The shortest solution has 16 moves.");
  });

  test("a link says when it is damaged, unsolvable or solved already", async () => {
    await open("start=<b>B.B/.../W.W&goal=W.W/..");
    await page.getByRole("alert").getByText("damaged").waitFor();
    await sees("The shortest solution has 7 moves.");
    await follow("start=B.B/.../W.W&goal=B.W/.../W.B");
    await sees(/^Every position/);
    await follow(classic(CLASSIC_GOAL));
    await sees("already the goal");
    await page.goto(`${ADDRESS}#start=WB/BW&goal=BW/WB&moves=&played=0&v=1`);
    await sees("Unsolvable");
  });

  test("on a phone, either way up, the board, the goal, the distance and the controls are all in view", async () => {
    await open();
    await analyse();
    await distanceIs(7);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      const inView = (locator) =>
        locator.evaluate((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const middle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          return top >= 0 && bottom <= innerHeight && element.contains(middle);
        });
      const always = [page.locator(".stage .board"), page.locator(".summary")];
      await button("Restart").focus();
      for (const part of [...always, page.locator("#distance"), button("Undo")]) expect(await inView(part)).toBe(true);
      await button("New position").focus();
      for (const part of [...always, button("New position")]) expect(await inView(part)).toBe(true);
    }
  });
});

describe("Boards", () => {
  const field = () => page.getByLabel("A board, or");

  test("a judge's input lists each answer beside the true distance, up to a fault, and outlasts a reload", async () => {
    await open(`${GUARINI}&screen=paste`);
    await field().fill("<img src=x onerror=alert(1)>!");
    await page.locator(".notice:not(:empty)").waitFor();
    await count(".answers, img").toBe(0);

    await field().fill(toJudgeInput([SAMPLE, SAMPLE.replace("BW", "BB"), SAMPLE]));
    await sees(/board 2 has 11 white/i);
    await texts(".answers .primary").toEqual(["Open 1"]);
    await sees("it may hold more than was read");

    await field().fill(toJudgeInput([SAMPLE, "WBWBB/.BBWB/BWBBW/WWWBB/BWWWW"], " "));
    await texts(".judged").toEqual(["Solvable in 7 move(s).", "Unsolvable in less than 11 move(s)."]);

    await field().fill(readFileSync(join(ROOT, "examples/boards.in"), "utf8"));
    await page.reload();
    await texts(".judged").toEqual(["1", "15", "-1"]);
    await texts(".distance").toEqual(["1", "15", "16"]);
    await button("Open 3").press("Enter");
    await sees("The shortest solution has 16 moves.");
    expect(await focused()).toBe("BUTTON");
  });

  test("a pasted position gets the goal of the open puzzle, or the usual one", async () => {
    const board = "WBBBW/BBBWW/BB.WW/BBWWW/BWWWB";
    await open(`${GUARINI}&screen=puzzles`);
    await button("The 7th Guest").click();
    await button("Boards").click();
    await button("Paste").click();
    await field().fill(board);
    await texts(".distance").toEqual([String(solve(board, { puzzle: "seventh-guest" }).distance)]);
    await radio("Usual goal").check();
    await texts(".distance").toEqual([String(solve(board).distance)]);
    await button("Open").click();
    await page.goBack();
    await sees("The goal is the classic one.");
    await button("Edit board 1").click();
    expect(await square("a5", "#start").getAttribute("aria-label")).toMatch(/white/);
    expect(await square("a5", "#goal").getAttribute("aria-label")).toMatch(/black/);
  });

  test("a goal belongs to its text, and only the judge's goal gives the judge's answers", async () => {
    const input = readFileSync(join(ROOT, "examples/boards.in"), "utf8");
    await open(`${GUARINI}&screen=paste`);
    await page.getByLabel("Goal (optional)").fill("seventh-guest");
    await field().fill(input);
    await page.reload();
    await sees("The goal is the one in the Goal box.");
    await sees("not the judges' goal");
    await count(".judged").toBe(0);
    await field().press("End");
    await field().press("Space");
    await sees("The goal is the one in the Goal box.");
    await field().fill(input);
    await sees("The goal is the classic one.");
    await texts(".judged").toEqual(["1", "15", "-1"]);
  });

  test("a pasted board begins under the game's own rules, and a fault's place can be selected", async () => {
    await open(`${GUARINI}&rules=white-first&moves=a1-b3&played=1&screen=paste`);
    await field().fill("B.B/W../..W");
    await sees("Take turns, white first.");
    const text = toJudgeInput(Array(9).fill(SAMPLE));
    await field().fill(text.replace(/.\n?$/, "7"));
    await button("Select the place").click();
    const shown = (box) => [box.value.slice(box.selectionStart, box.selectionEnd), box.scrollTop > 0];
    expect(await field().evaluate(shown)).toEqual(["7", true]);
  });

  test("a puzzle can be drawn from nothing, with undo, and outlasts a reload", async () => {
    await open(`${GUARINI}&screen=editor`);
    await page.getByLabel("Rows").selectOption("2");
    await sees("The start has 2 black knights and the goal has 0.");
    await page.getByLabel("Rows").selectOption("4");
    await count("#start .piece").toBe(4);
    await button("Clear").click();
    await count(".piece").toBe(0);
    await page.reload();
    await button("Undo").click();
    await count(".piece").toBe(8);

    await button("New").click();
    for (const [brush, name] of Object.entries({ "white knight": "a1", "black knight": "d4", "no square": "b2" })) {
      await radio(brush).check();
      await square(name, "#start").click();
    }
    await button("Copy the start to the goal").click();
    await count("#goal .piece").toBe(2);
    await button("Copy it with the colours swapped").click();
    await page.getByLabel("Turns").selectOption("black-first");
    await page.reload();
    await button("Copy link").click();
    await button("Play this puzzle").click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
    await sees("Black to move.");
    expect(page.url()).toMatch("#start=...B/..../.%23../W...&goal=...W/..../.%23../B...&rules=black-first");
  });
});

describe("no work is lost", () => {
  test("an older tab shows the drawing of a newer one, and Undo takes its own click back", async () => {
    await open(`${GUARINI}&screen=editor`, { locale: "en" });
    const newer = await page.context().newPage();
    await newer.goto(page.url());
    for (const name of ["a2", "b2"]) await newer.locator(`#start [data-square=${name}]`).click();
    await count("#start .piece").toBe(6);
    await square("c2", "#start").click();
    await count("#start .piece").toBe(7);
    await button("Undo").click();
    await count("#start .piece").toBe(6);
  });

  test("a reload has the last of many quick moves, though the address lags", async () => {
    await open(GUARINI);
    await page.evaluate(async () => {
      for (let move = 0; move < 61; move++) {
        for (const name of move % 2 ? ["b3", "a1"] : ["a1", "b3"]) {
          document.querySelector(`[data-square=${name}]`).click();
          await new Promise((resolve) => setTimeout(resolve));
        }
      }
    });
    await page.reload();
    await sees("61 moves played");
    expect(page.url()).toMatch("played=61");
  });
});

test("the checker names a program's first wrong board, with its solution and the cause, and passes a right one", async () => {
  async function checkByHand(mistake) {
    const program = student(mistake, "scoi");
    const next = page.locator(".testing, .probing, .diagnosed, .passed");
    for (let round = 1; /testing|probing/.test(await next.getAttribute("class")); round++) {
      const { output } = await program.run(await page.getByLabel(new RegExp(`^Input ${round}`)).inputValue());
      await page.getByLabel("Your program's output").fill(output);
      if (round === 2) await page.reload();
      for (const judge of [1, 0]) await page.getByRole("radio").nth(judge).check();
      await button("Check").dblclick({ delay: 60 });
    }
  }

  await open(`${GUARINI}&screen=checker`);
  await checkByHand("NONE");
  await sees(/All \d+ answers are right/);
  await button("Start again").click();
  await checkByHand("LIMIT_TOO_LOW");
  await sees(/Wrong answer on board \d+ of input 2/);
  await sees("depth limit that is 1 too low");
  await texts(".checker dd").toEqual(["15", "-1", expect.stringMatching(/^(\w\d-\w\d ?){15}$/)]);
  expect(await page.getByLabel("The input that it got wrong").inputValue()).toMatch(/^10\n/);
  await button("Open with its solution").click();
  await page.getByRole("slider").press("End");
  await sees("Nobody can do better.");
});

test("a teacher's page and a link to it set the teacher's problem, and an earlier output is not taken again", async () => {
  const [goal, copy] = ["BBBB/BB.B/WW#W/WWWW", join(scratchFolder(), "homework.html")];
  expect(knightSpirit(["play", "--goal", goal, "--limit", "20", "--out", copy]).status).toBe(0);
  await open("", { address: pathToFileURL(copy).href });
  await sees("-1 if that takes more than 20");
  await button("Puzzles").click();
  await button("Six knights").click();
  await button("Boards").click();
  await button("Check my program").click();
  await page.goto(ADDRESS + new URL(page.url()).hash);

  const known = explore(goal, 20);
  const output = page.getByLabel("Your program's output");
  for (let round = 1, last = ""; round <= 3; round++) {
    const input = await page.getByLabel(`Input ${round}`).inputValue();
    const rows = input.replace(/[01*]/g, (digit) => ({ 0: "W", 1: "B", "*": "." })[digit]).match(/^.{4}$/gm);
    const boards = rows.join("/").match(/(.{4}\/){3}.{4}/g);
    await output.fill(last);
    if (last) await sees(`This is what you pasted for input ${round - 1}.`);
    expect(await button("Check").isDisabled()).toBe(true);
    last = boards.map((board) => known.get(board)?.distance ?? -1).join("\n");
    await output.fill(last);
    await button("Check").click();
  }
  await sees("All 30 answers are right");
});

test("opens the paste, the drawings and the outputs that release 2.0.0 has stored", async () => {
  await open(`${GUARINI}&screen=paste`);
  const stored = {
    paste: "B../.../..W",
    "pasted-goal": ".../B../..W",
    drawing: "W#./..B/ B#./..W/ plays",
    "earlier-drawings": "W../ ..W/ ",
    judge: "scoi",
    "outputs.scoi": "7\n\0",
    "output.scoi": "unchecked",
  };
  await page.evaluate((all) => {
    for (const name in all) localStorage.setItem(`knight-spirit.${name}`, all[name]);
  }, stored);
  await page.reload();
  await texts(".distance").toEqual([String(solve(stored.paste, { goal: stored["pasted-goal"] }).distance)]);
  await button("Draw").click();
  await count(".piece, .cell.hole, .rules :checked:not(option)").toBe(7);
  await button("Undo").click();
  await count(".cell").toBe(6);
  await button("Check my program").click();
  await sees("Wrong answer on board 1 of input 1");
  expect(await page.getByLabel("Your program's output").inputValue()).toBe("unchecked");
});

test("an output for an input that only release 2.0.0 asked for stays in view, and is never checked", async () => {
  // A program whose limit is 11. Its last output is for seven boards of that release's diagnosis.
  const outputs = ["6\n3\n-1\n-1\n0\n1\n-1\n-1\n2\n4\n", "-1\n", "1\n1\n1\n1\n1\n1\n1\n"];
  await open(`${GUARINI}&screen=checker`);
  const unused = page.getByLabel("only an earlier version");
  await page.evaluate((text) => localStorage.setItem("knight-spirit.outputs.scoi", text), `${outputs.join("\0")}\0`);
  await page.reload();
  await sees("unchanged, on input 3");
  expect(await unused.inputValue()).toBe(outputs[2].trim());

  await button("Take the output back").click();
  await sees("unchanged, on input 2");
  await button("Check").click();
  await page.reload();
  await sees("unchanged, on input 3");
  expect(await unused.inputValue()).toBe(outputs[2].trim());
  await button("Start again").click();
  await sees("Is your solution right?");
  expect(await unused.count()).toBe(0);
});

test("an unchecked output stays in view when the check needs no more", async () => {
  await open(`${GUARINI}&screen=checker`);
  await button("It printed nothing").press("Enter");
  await sees("It gives no output at all.");
  // On the judge's radio button, an arrow key would put the verdict away.
  expect(await focused()).toBe("button");
  await page.evaluate(() => localStorage.setItem("knight-spirit.output.scoi", "7"));
  await page.reload();
  expect(await page.getByLabel("only an earlier version").inputValue()).toBe("7");
});

test("a named puzzle with a limit opens on the checker", async () => {
  const copy = join(scratchFolder(), "homework.html");
  expect(knightSpirit(["play", "--puzzle", "guarini", "--limit", "10", "--out", copy]).status).toBe(0);
  await open("", { address: pathToFileURL(copy).href });
  await sees("-1 if that takes more than 10");
});

describe("Learn", () => {
  const litLine = () => texts('.code [aria-current="true"]');

  test("each step shows the position that its numbers are about, and the address keeps it", async () => {
    await open(`${classic("BBBBB/WBBWB/WWBBB/WWWW./WWBWW")}&screen=learn`);
    await litLine().toEqual(["threshold = up(h(start))"]);
    for (const [heuristic, marks] of Object.entries({
      Misplaced: ".cell.misplaced",
      Flow: ".arrow",
      Charge: ".arrow",
    })) {
      await radio(heuristic).check();
      await sees("The first threshold is");
      for (let step = 1; step <= 3; step++) {
        await button("Step forward").click();
        await sees(`step ${step} of`);
        const [, g, h] = /(\d+) made \+ (\d+) estimated/.exec(await page.locator(".narration").textContent());
        await count(marks).toBe(Number(h));
        await texts(".node.current text:first-of-type").toEqual([`${g}+${h}=${Number(g) + Number(h)}`]);
      }
    }

    await radio("A*").check();
    await button("Step forward").click();
    await button("Step forward").click();
    await sees("Open list: 1 node");
    await button("Play").click();
    await button("Learn").click();
    await page.reload();
    await sees("step 2 of");
    await litLine().toEqual(["      add child to open"]);
    expect(await radio("Charge").isChecked()).toBe(true);
  });

  test("a game that is won teaches its start, and a puzzle with no solution promises none", async () => {
    await open("start=W../.../...&goal=.../..W/...&moves=a3-c2&played=1&screen=learn");
    await sees("Iteration 1: threshold 1");
    await follow("start=B.W/.../W.B&goal=W.W/.../B.B&screen=learn");
    await button("To the end").click();
    await sees("raise its threshold for ever");
    await follow(`${classic(SAMPLE)}&rules=alternate&screen=learn`);
    await button("To the end").click();
    await sees("threshold 27");
    await sees("every line of play has come to a dead end");
  });

  test("A* lights the node that it takes next, and the step buttons stay where they are", async () => {
    await open(`${classic(SAMPLE)}&screen=learn&algorithm=astar&step=7`);
    await page.setViewportSize({ width: 800, height: 640 });
    const [next] = /#\d+/.exec(await page.locator(".open-list [aria-current=true]").textContent());
    const place = await button("Step forward").boundingBox();
    await button("Step forward").click();
    await sees(`${next} is first on the open list`);
    expect(await button("Step forward").boundingBox()).toEqual(place);
  });

  test("A* strikes out the open node that a shorter way replaces, and says so", async () => {
    const start = "WBWBB/.BBWB/BWBBW/WWWBB/BWWWW";
    const [{ steps, nodes }] = trace(start, { algorithm: "astar", heuristic: "misplaced" });
    const step = steps.findIndex(({ node }) => nodes[node].replaces !== undefined);
    const { g, h, replaces } = nodes[steps[step].node];
    await open(`${classic(start)}&screen=learn&algorithm=astar&step=${step - 1}`);
    await sees(`step ${(step - 1).toLocaleString("en")} of`);
    await count(".node.replaced").toBe(0);
    await button("Step forward").click();
    await sees(`#${replaces} took ${g + 2} moves to this position, so the shorter way replaces it`);
    await texts(".node.replaced text").toEqual([`${g + 2}+${h}=${g + 2 + h}`, `#${replaces}`]);
    const lines = await page.locator(".node.replaced").evaluate((node) => getComputedStyle(node).textDecorationLine);
    expect(lines).toBe("line-through");
  });

  test("a lesson that is too long advises a stronger heuristic only if there is one", async () => {
    await open(`${ENDLESS}&rules=plays&screen=learn&algorithm=astar&heuristic=none&step=999999`);
    const unfinished = "The search goes on for longer than can be shown.";
    await texts(".unfinished").toEqual([`${unfinished} A stronger heuristic needs fewer nodes.`]);
    await radio("Misplaced").check();
    await button("To the end").click();
    await texts(".unfinished").toEqual([unfinished]);
  });

  test("Run crosses iterations, Guarini's puzzle reaches its goal, and a cut-off search is marked", async () => {
    await open(`${GUARINI}&screen=learn`);
    await page.getByLabel("Speed").selectOption("fastest");
    await button("Run").click();
    await sees(/Iteration [2-9]/);
    await button("Pause").click();
    await button("First step").click();
    await button("Next iteration").click();
    await sees(/Threshold 4 gave no solution, and the smallest f that was cut is 5.*even.*threshold 6/);
    await button("To the solution").click();
    await sees("16 moves is the shortest");
    await count(".tree line.path").toBe(16);

    await texts(".total:last-child td").toEqual(["cut off", "cut off", expect.any(String)]);
    const totals = await page.locator(".total").first().locator("td").allTextContents();
    const [none, misplaced, flow] = totals.map((text) => Number(text.replaceAll(",", "")));
    expect([none > misplaced, misplaced > flow]).toEqual([true, true]);
    expect(await page.locator(".cut-off").count()).toBeGreaterThanOrEqual(2);
    await sees("This position is one of 9 at 16 moves.");
  });
});

test("the language, the theme and the motion follow the system, and the link can be copied", async () => {
  await open("", { locale: "zh-CN", colorScheme: "light" });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator("[data-theme=dark]").waitFor();
  await button("深色主题").click();
  await page.locator("[data-theme=light]").waitFor();

  const slides = () =>
    page
      .locator(".stage .piece")
      .first()
      .evaluate((piece) => getComputedStyle(piece).transitionDuration !== "0s");
  expect(await slides()).toBe(false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await slides()).toBe(true);

  await button("复制链接").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${ADDRESS}#${classic(SAMPLE)}&v=2`);
  await button("棋盘").click();
  await button("粘贴").click();
  await page.getByLabel("一个棋盘").fill("B.B/../W.W");
  await sees(/第 2 .有 2 格/);
  await button("English").click();
  await sees(/row 2 has 2 squares/i);
  await page.reload();
  await button("Boards").waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("en");
});

describe("older browsers", () => {
  test("the page and its worker need no method that Chrome 109 lacks, and stay within Safari's limit", async () => {
    function before() {
      function age() {
        for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
          for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete prototype[name];
        }
      }
      age();
      window.Blob = class extends Blob {
        constructor(parts, options) {
          super([`(${age})();`, ...parts], options);
        }
      };
      const times = [];
      const replaceState = history.replaceState.bind(history);
      history.replaceState = (...args) => {
        times.push(Date.now());
        if (times.filter((time) => Date.now() - time < 30_000).length > 100) throw new Error("SecurityError");
        replaceState(...args);
      };
    }
    await open(`${GUARINI}&screen=learn`, { before });
    await button("To the solution").click();
    await page.getByRole("slider").evaluate((slider) => {
      for (let step = 1; step <= 300; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
      }
    });
    await page.waitForURL(/step=300/);
    await sees("This position is one of");
    expect(/<style>(.*)<\/style>/s.exec(readFileSync(FILE, "utf8"))[1]).not.toMatch(/light-dark\(|:has\(|&/);
  });

  test("Copy works where only a selection can be copied, as in Safari before 18.4", async () => {
    function before() {
      const execCommand = document.execCommand.bind(document);
      document.execCommand = (name) => String(getSelection()) !== "" && execCommand(name);
    }
    await open(GUARINI, { before });
    await button("Copy link").press("Enter");
    await page.locator(":focus", { hasText: "Copied" }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  });

  test("one that is too old gets a message", async () => {
    await open("", { before: () => Object.assign(CSS, { supports: () => false }) });
    await sees("at least Chrome 109");
  });
});
