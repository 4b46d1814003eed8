import axe from "axe-core";
import { expect, test } from "vitest";
import { distanceIs, follow, open, page, texts, useBrowser } from "../support/page.js";

useBrowser();

test.each([
  [1280, 720, "en-GB", "light"],
  [1280, 720, "zh-CN", "dark"],
  [360, 640, "zh-CN", "light"],
  [360, 640, "en-GB", "dark"],
  [320, 640, "zh-CN", "light"],
  [640, 360, "en-GB", "dark"],
  [820, 1180, "en-GB", "light"],
])("every screen is accessible and fits at %i×%i, %s, %s", async (width, height, locale, colorScheme) => {
  await open("", { viewport: { width, height }, locale, colorScheme });
  await checkEveryScreen();
});

/** Goes through every screen, and checks that it is accessible and no wider than the window. */
async function checkEveryScreen() {
  const sample = "start=BWBBW/WB.BB/BWBBB/WBWWB/WWWWW&goal=BBBBB/WBBBB/WW.BB/WWWWB/WWWWW";
  await page.evaluate(axe.source);
  const screens = {
    "screen=play": () =>
      page
        .locator(".analysis input")
        .check()
        .then(() => distanceIs(7)),
    "screen=puzzles": () => page.locator(".gallery").waitFor(),
    "screen=paste": () =>
      page
        .locator("textarea")
        .first()
        .fill("1\n10110\n01*11\n10111\n01001\n00000")
        .then(() => texts(".distance").toEqual(["7"])),
    "screen=editor": () => page.locator(".sides").waitFor(),
    "screen=checker": () => page.locator(".checker textarea").first().waitFor(),
    "screen=learn&step=30": () => page.locator(".nodes table").waitFor(),
    "screen=learn&heuristic=flow&rules=alternate": () => page.locator(".nodes table").waitFor(),
    "screen=learn&algorithm=astar&step=30": () => page.locator(".open-list").waitFor(),
  };
  for (const [fields, settle] of Object.entries(screens)) {
    await follow(`${sample}&${fields}`);
    await settle();
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    expect(violations.map(({ id, nodes }) => `${fields}: ${id} ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), fields).toBeLessThanOrEqual(0);
  }
}

test("the last label of a histogram with many columns is whole", async () => {
  await open("start=ACDE/..../FGHI&goal=FGHI/..../ACDE&screen=learn");
  const chart = page.getByRole("img", { name: /at 40 moves$/ });
  const [all, label] = [await chart.boundingBox(), await chart.locator("text").last().boundingBox()];
  expect(label.x + label.width).toBeLessThanOrEqual(all.x + all.width);
});
