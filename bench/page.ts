import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { launchChromium } from "../scripts/chromium.js";
import { median } from "./measure.js";
import { within } from "./report.js";
import { FARTHEST } from "./solve.js";
import type { Workshop } from "./workshop.js";

/** Runs in the page: notes when the first distance appears, and gives `nextMove`, which times the analysis of a move. */
const STOPWATCH = `
  const when = (isSo) => new Promise((resolve) => {
    const observer = new MutationObserver(() => isSo() && (observer.disconnect(), resolve(performance.now())));
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
  const shown = () => document.querySelector("#distance")?.textContent;
  const isSettled = () => shown() && !document.querySelector(".search");
  window.firstDistance = when(shown);
  window.settled = when(isSettled);
  window.nextMove = async () => {
    const [before, began] = [shown(), performance.now()];
    const analysed = when(() => isSettled() && shown() !== before);
    [...document.querySelectorAll(".option")].at(-1).click();
    return (await analysed) - began;
  };`;

/** A player takes at least this long over a move. */
const THINKING_MILLISECONDS = 300;

export async function benchPage(shop: Workshop): Promise<void> {
  const browser = await launchChromium();
  const problems = shop.patterned(5, 9);
  const typical = [];
  for (const { start, goal } of problems) typical.push(await visit(browser, start, goal));
  const farthest = await visit(browser, FARTHEST, problems[0].goal);
  await browser.close();

  const moves = [...typical, farthest].flatMap((each) => each.moves);
  within("page, first distance, median of 9 random positions", median(typical.map(({ first }) => first)), 300);
  within("page, first distance, a farthest position", farthest.first, 1500);
  within(`page, analysis after a move, median of ${moves.length}`, median(moves), 50);
  within(`page, analysis after a move, worst of ${moves.length}`, Math.max(...moves), 50);
}

async function visit(browser: Browser, start: string, goal: string): Promise<{ first: number; moves: number[] }> {
  const page = await browser.newPage();
  await page.addInitScript(STOPWATCH);
  await page.goto(`${pathToFileURL("dist/knight-spirit.html")}#start=${start}&goal=${goal}&moves=&played=0&v=1`);
  const first = await page.evaluate<number>("firstDistance");
  await page.evaluate("settled");
  const moves: number[] = [];
  for (let move = 0; move < 5; move++) {
    await page.waitForTimeout(THINKING_MILLISECONDS);
    moves.push(await page.evaluate<number>("nextMove()"));
  }
  await page.close();
  return { first, moves };
}
