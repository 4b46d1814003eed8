import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { ROOT } from "./command.js";

export const FILE = join(ROOT, "dist/knight-spirit.html");
export const ADDRESS = pathToFileURL(FILE).href;
export const GUARINI = "start=B.B/.../W.W&goal=W.W/.../B.B";
export const PATIENCE = { timeout: 30_000 };

const VIEWPORT = { width: 1024, height: 640 };

/** The page of the test that is running. */
export let page;
let browser;
/** A new tab costs more than most tests do, so those that can share this one. */
let sharedPage;
const trouble = [];

/** Shares one browser among a file's tests, each of which fails on any error or request. */
export function useBrowser() {
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    if (page !== sharedPage) await page.context().close();
    else await page.evaluate(() => localStorage.clear()).then(() => page.goto("about:blank"));
    expect(trouble.splice(0)).toEqual([]);
  });
}

/** `before` runs in the page ahead of its own script. */
export async function open(fields = "", { address = ADDRESS, ...options } = {}) {
  if (Object.keys(options).length > 0) page = await newPage(options);
  else {
    sharedPage ??= await newPage({});
    page = sharedPage;
    await page.setViewportSize(VIEWPORT);
  }
  await page.goto(address + (fields && `#${fields}&v=2`));
}

async function newPage({ before, ...options }) {
  const usual = { locale: "en-GB", reducedMotion: "reduce", hasTouch: true, permissions: ["clipboard-read"] };
  const tab = await (await browser.newContext({ ...usual, viewport: VIEWPORT, ...options })).newPage();
  tab.on("pageerror", (error) => trouble.push(error.message));
  tab.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  tab.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) trouble.push(request.url());
  });
  if (before) await tab.addInitScript(before);
  return tab;
}

export const follow = (fields) => page.goto(`${ADDRESS}#${fields}&v=2`);
export const button = (name) => page.getByRole("button", { name, exact: true });
export const radio = (name) => page.getByRole("radio", { name, exact: true });
export const square = (name, side = "main") => page.locator(`${side} [data-square="${name}"]`);
export const sees = (text) => page.getByText(text).first().waitFor();
export const texts = (selector) => expect.poll(() => page.locator(selector).allTextContents(), PATIENCE);
export const distanceIs = (moves) => texts("#distance").toEqual([String(moves)]);
export const analyse = () => page.getByLabel("Analysis").check();

export async function clicks(...squares) {
  for (const name of squares) await square(name).click();
}
