import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Starts the Chrome or Chromium that `CHROME` names or that is installed. If there is none, installs one. */
export function launchChromium(): Promise<Browser> {
  if (!findChromium()) installChromium();
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chrome or Chromium could be found or installed. Set CHROME to its path.");
  return chromium.launch({ executablePath });
}

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROME ?? [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function installChromium(): void {
  const run = (file: string, ...args: string[]): unknown => execFileSync(file, args, { stdio: ["ignore", 2, 2] });
  if (existsSync("/etc/debian_version") && process.getuid?.() === 0) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "chromium");
  } else {
    run(process.execPath, "node_modules/playwright-core/cli.js", "install", "chromium", "--no-shell");
  }
}
