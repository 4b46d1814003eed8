import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { launchChromium } from "../scripts/chromium.ts";
import { solve } from "../src/index.ts";
import { CLASSIC_GOAL, explore, neighbours, toJudgeInput } from "./support/brute-force.js";
import { knightSpirit, scratchFolder } from "./support/command.js";

const file = join(scratchFolder(), "page.html");
const address = pathToFileURL(file).href;
const SAMPLE = "BWBBW/WB.BB/BWBBB/WBWWB/WWWWW";
/** Far beyond any search: 26 different knights, nearly in reverse order. */
const ENDLESS = "start=ZYXVUTSRQ/PONMLKJIH/GFEDCBAW.&goal=.WABCDEFG/HIJKLMNOP/QRSTUVXZY";

let browser;
let page;
let trouble;

beforeAll(async () => {
  expect(knightSpirit(["play", "--out", file]).status).toBe(0);
  browser = await launchChromium();
});
afterAll(() => browser?.close());
afterEach(async () => {
  await page?.context().close();
  page = undefined;
  expect(trouble ?? []).toEqual([]);
});

async function open(fragment = "", options = {}) {
  page = await (await browser.newContext({ locale: "en-GB", ...options })).newPage();
  trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on(
    "request",
    (request) => request.url().startsWith(address) || request.url().startsWith("blob:") || trouble.push(request.url()),
  );
  await page.goto(address + fragment);
}

const link = (boards) => `#${boards}&moves=&played=0&v=1`;
const button = (name) => page.getByRole("button", { name, exact: true });
const square = (name) => page.locator(`[data-square="${name}"]`);
const sees = (text) => page.getByText(text).first().waitFor();
const distanceIs = (moves) => page.locator("#distance", { hasText: new RegExp(`^${moves}$`) }).waitFor();

test("is one file of at most 200 kB, which play points to when there is no browser", () => {
  expect(statSync(file).size).toBeLessThanOrEqual(200_000);
  const [, path] = /The page is (.*)/.exec(knightSpirit(["play"], { env: { BROWSER: "no-such-browser" } }).stdout);
  expect(readFileSync(path).equals(readFileSync(file))).toBe(true);
  expect(knightSpirit(["play", "--out", file]).stderr).toMatch(/already there/);
});

describe("playing", () => {
  test("a game to the end by clicking, dragging, touch and keyboard, with a detour", async () => {
    await open("", { hasTouch: true });
    const moves = solve(SAMPLE).moves.map((move) => move.split("-"));
    await square(moves[0][0]).click();
    await square(moves[0][1]).click();
    await distanceIs(6);
    await square(moves[0][0]).click();
    await distanceIs(7);
    await square(moves[0][0]).dragTo(square(moves[0][1]));
    await square(moves[1][0]).tap();
    await distanceIs(5);
    for (const [from] of moves.slice(2)) await square(from).press("Enter");
    await sees("Solved in 9 moves.");
    await sees("The best is 7, which is 2 fewer.");

    await button("Undo").click();
    await distanceIs(1);
    await button("Redo").click();
    await distanceIs(0);
    await button("Restart").click();
    await distanceIs(7);
    await square("c3").press("ArrowUp");
    await page.locator('[data-square="c4"]:focus').waitFor();
  });

  test("every legal move is listed with its distance, best first, and can be hidden", async () => {
    await open();
    const known = explore(CLASSIC_GOAL, 8);
    const expected = neighbours(SAMPLE).map((board) => String(known.get(board).distance));
    await expect.poll(() => page.locator(".option b").allTextContents(), { timeout: 30_000 }).toEqual(expected.sort());
    await page.getByLabel("Analysis").uncheck();
    expect(await page.locator("#distance, .option").count()).toBe(0);
    await button("Hint").click();
    await page.locator(".arrow.good").waitFor();
    await page.getByLabel("Mark misplaced").check();
    expect(await page.locator(".cell.misplaced").count()).toBe(5);
  });

  test("the solution plays by itself, pauses, and follows the slider", async () => {
    await open();
    await button("Show solution").click();
    await button("Pause").click();
    await page.getByRole("slider").fill("5");
    await distanceIs(2);
    await button("Play the moves").click();
    await sees("Nobody can do better.");
  });

  test("a new position has the chosen difficulty", async () => {
    await open();
    await page.getByLabel("Difficulty").selectOption("hardest");
    await button("New position").click();
    await distanceIs("3[6-9]");
  });

  test("Back returns to the game before a new position, and a move in the list can be chosen", async () => {
    await open();
    await button("Show solution").click();
    await page.locator(".line button").nth(3).click();
    await distanceIs(3);
    await button("New position").click();
    await sees("0 moves played");
    await page.goBack();
    await sees("4 moves played");
    await distanceIs(3);
  });

  test("on a phone the whole board stays in view beside any control", async () => {
    await open("", { viewport: { width: 360, height: 640 } });
    for (const control of ["Hint", "New position", "Restart"]) {
      await button(control).focus();
      const [board, focused] = await Promise.all([page.locator(".stage").boundingBox(), button(control).boundingBox()]);
      expect(board.y).toBeGreaterThanOrEqual(0);
      expect(focused.y).toBeGreaterThanOrEqual(board.y + board.height);
    }
  });
});

describe("bringing a board", () => {
  test("a bad board gets its message as text and stays, and a judge's input offers each board", async () => {
    await open();
    await button("Boards").click();
    const field = page.getByLabel("A board, or");
    await field.fill("<img src=x onerror=alert(1)>!");
    await sees('the character "!" is not a square');
    await button("Play").click();
    await button("Boards").click();
    expect(await field.inputValue()).toBe("<img src=x onerror=alert(1)>!");

    await field.fill(toJudgeInput([SAMPLE, "WBWBB/.BBWB/BWBBW/WWWBB/BWWWW"], " "));
    await page.getByLabel("Board (1 to 2)").fill("9");
    await expect.poll(() => button("Open").isDisabled()).toBe(true);
    await page.getByLabel("Board (1 to 2)").fill("2");
    await button("Open").click();
    await distanceIs(15);
  });

  test("a named puzzle can be edited into another", async () => {
    await open();
    await button("Boards").click();
    await button("Guarini's puzzle").click();
    await distanceIs(16);
    await button("Boards").click();
    await button("Edit this position").click();
    await page.getByLabel("Rows").selectOption("2");
    await page.getByLabel("Rows").selectOption("4");
    await page.getByRole("radio", { name: "no square" }).check();
    await square("c1").click();
    await page.getByRole("radio", { name: "white knight" }).check();
    await square("b1").click();
    await sees("the goal has other knights");
    await page.getByRole("radio", { name: "Goal" }).check();
    await square("b4").click();
    await button("Play this puzzle").click();
    await distanceIs(explore("WWW/.../B.B/..#").get("B.B/.../W.W/.W#").distance);
  });

  test("a link of the first format opens whole, and a reload keeps a game", async () => {
    await open(
      "#start=B%23%23%23/...W/BW.%23/..%23%23&goal=W%23%23%23/...B/WB.%23/..%23%23&moves=a4-c3,c3-b1&played=1&v=1",
    );
    await sees("1 move played");
    await button("Redo").click();
    await page.reload();
    await sees("2 moves played");
    expect(await square("b1").getAttribute("aria-label")).toMatch(/black knight/);
  });

  test("a damaged link says so", async () => {
    await open("#start=<b>B.B/.../W.W&goal=W.W/..");
    await page.getByRole("alert").getByText("damaged").waitFor();
    await distanceIs(7);
  });

  test("an unsolvable position says why", async () => {
    await open(link("start=B.B/.../W.W&goal=B.W/.../W.B"));
    await sees("Unsolvable: every position");
  });
});

test("a long search shows progress and can be cancelled, and no earlier answer stands in for it", async () => {
  await open();
  await distanceIs(7);
  await page.goto(address + link(ENDLESS));
  await sees(/Searching at \d+ moves/);
  expect(await page.locator("#distance").count()).toBe(0);
  await button("Cancel").click();
  await sees(/cancelled. It takes at least \d+ moves/);
  await button("Search again").click();
  await sees(/Searching at/);
  await page.goto(address + link("start=B.B/.../W.W&goal=W.W/.../B.B"));
  await distanceIs(16);
});

test("IDA* can be stepped through to its solution, with the counts that compare prints", async () => {
  await open();
  await button("Learn").click();
  await sees("Iteration 1: depth bound 5");
  await button("Step forward").click();
  await sees(/1 made \+ \d estimated/);
  await button("Next iteration").click();
  await sees("Iteration 2: depth bound 7");
  await page.getByRole("slider").press("End");
  await sees("This is the goal.");
  expect(await page.locator(".path li").count()).toBe(7);

  const { rows } = JSON.parse(knightSpirit(["compare", SAMPLE, "--json"]).stdout);
  const counts = rows.filter(({ algorithm }) => algorithm === "ida").map(({ nodes }) => nodes.toLocaleString("en"));
  await expect.poll(() => page.locator(".legend dd").allTextContents(), { timeout: 30_000 }).toEqual(counts);
  await page.getByRole("radio", { name: "None" }).check();
  await sees("Iteration 1: depth bound 1");
  await sees("This position is one of 2,440 at 7 moves.");
});

test("IDA* cannot be taken past the shortest solution, even where an iteration is too long to show", async () => {
  const start = "WB.BB/WWBBB/BBWBW/BWWWW/WBWWB";
  const { distance } = solve(start);
  await open(link(`start=${start}&goal=${CLASSIC_GOAL}`));
  await distanceIs(distance);
  await button("Learn").click();
  while (!(await page.getByText(`: depth bound ${distance}`).isVisible())) {
    await button("Next iteration").click();
    await sees(/Iteration \d+: depth bound \d/);
  }
  await page.getByRole("slider").press("End");
  await sees("longer than can be shown");
  expect(await button("Next iteration").isDisabled()).toBe(true);
});

test("the language follows the browser, and has a switch that is remembered", async () => {
  await open("", { locale: "zh-CN" });
  await button("棋盘").click();
  await page.getByLabel("一个棋盘").fill("B.B/../W.W");
  await sees("第 2 排有 2 格");
  await button("English").click();
  await sees("row 2 has 2 squares");
  await page.reload();
  await button("Boards").waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("en");
});

test("knights slide unless motion is to be reduced", async () => {
  await open();
  const duration = () =>
    page
      .locator(".stage .piece")
      .first()
      .evaluate((piece) => getComputedStyle(piece).transitionDuration);
  expect(await duration()).not.toBe("0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await duration()).toBe("0s");
});

test.each([
  ["light", 1280],
  ["dark", 360],
])("every view is accessible and fits, %s at %i px", async (colorScheme, width) => {
  await open("", { colorScheme, viewport: { width, height: 800 } });
  await page.evaluate(axe.source);
  const views = [
    ["Hint", "The best move is"],
    ["Learn", "This position is one of"],
    ["Step forward", "1 made"],
    ["Boards", "Named puzzles"],
    ["Edit this position", "Editing"],
  ];
  for (const [control, shown] of views) {
    await button(control).click();
    await sees(shown);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${control}: ${id} ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});
