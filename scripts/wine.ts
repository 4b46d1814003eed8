import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findProgram, installCondaPackage, installDebianPackage } from "./programs.js";

const NODE_VERSION = 20;
const PYTHON_VERSION = "3.11";
/** Wine takes its language and its code page, here 936, from the locale. */
const LOCALE = "zh_CN.UTF-8";

/** The programs and files that the Windows tests need, and Debian's packages for each. */
const PACKAGES = {
  wine: ["wine", "wine64"],
  script: ["bsdutils"],
  "/usr/share/i18n/locales/zh_CN": ["locales"],
  "x86_64-w64-mingw32-g++": ["g++-mingw-w64-x86-64-win32"],
};

/** Wine's Windows takes a while to make, so it is kept between runs. Removing the folder is always safe. */
const PREFIX = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
  "knight-spirit",
  `wine-node${NODE_VERSION}-python${PYTHON_VERSION}`,
);

export const DRIVE_C = join(PREFIX, "drive_c");

/** Without its two overrides, Wine would offer to download .NET and a browser engine. */
export const WINE_ENV = {
  WINEPREFIX: PREFIX,
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  LOCPATH: PREFIX,
  LC_ALL: LOCALE,
};

/**
 * Debian's Wine does not reserve the fixed addresses that Windows uses. Where the heap is placed at random it lands on
 * one of them about once in 2,500 times, and then the program cannot start.
 */
export const WINE = "setarch --addr-no-randomize wine";

/** Makes a Chinese Windows 10 with the real C:\nodejs and C:\python, unless it is there from an earlier run. */
export function prepareWine(): void {
  installPackages();
  if (existsSync(join(DRIVE_C, "nodejs/node.exe"))) return;

  mkdirSync(PREFIX, { recursive: true });
  execFileSync("localedef", ["-i", "zh_CN", "-f", "UTF-8", join(PREFIX, LOCALE)]);
  // Wine's services outlive the command that starts them, and would hold a pipe open.
  const env = { ...process.env, ...WINE_ENV };
  execSync(`${WINE} wineboot --init`, { env, stdio: "ignore" });
  execSync(`${WINE} winecfg -v win10`, { env, stdio: "ignore" });
  installCondaPackage(`python=${PYTHON_VERSION}`, join(DRIVE_C, "python"), "--platform", "win-64");
  installCondaPackage(`nodejs=${NODE_VERSION}`, join(DRIVE_C, "nodejs"), "--platform", "win-64", "--no-deps");
}

function installPackages(): void {
  for (const [needed, names] of Object.entries(PACKAGES)) {
    if (existsSync(needed) || findProgram([needed]) || names.every((name) => installDebianPackage(name))) continue;
    throw new Error(`The Windows tests need ${needed}, which Debian has in ${names.join(" and ")}.`);
  }
}
