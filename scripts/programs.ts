import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import which from "which";

/** The first of these names or paths that is a program. */
export function findProgram(candidates: readonly string[]): string | undefined {
  return candidates.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function run(file: string, ...args: string[]): void {
  execFileSync(file, args, { stdio: ["ignore", 2, 2] });
}

/** Returns whether this is a machine on which that can be done. */
export function installDebianPackage(name: string): boolean {
  if (!existsSync("/etc/debian_version") || process.getuid?.() !== 0) return false;
  run("apt-get", "update");
  run("apt-get", "install", "-y", "--no-install-recommends", name);
  return true;
}

/** Puts conda-forge's build of a program into a new folder. */
export function installCondaPackage(name: string, folder: string, ...options: string[]): void {
  if (!findProgram(["micromamba"])) throw new Error(`It takes micromamba to install ${name} for these tests.`);
  run("micromamba", "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge", ...options, name);
}
