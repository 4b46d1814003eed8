/** A script or a command runs in a fresh copy of its folder, so that no write by a relative name reaches the user's files. */
import fs, { type Stats } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";

/** How much is copied, besides the files that the command line names. */
export const MAX_COPIED = { files: 1000, megabytes: 64 };

const PACKAGES = "node_modules";
const NOT_FOUND = /^.*(?:no such file|not found|cannot find|cannot open|can't open|no module named).*/gim;

/** What to copy. All paths are absolute, and have no link above `folder`. */
export interface Selection {
  /** The folder that the program's current folder stands for. */
  readonly folder: string;
  readonly paths: readonly string[];
}

/** The `named` files, and then as much as fits of `folder` and of their folders: the nearest first, and the smallest. */
export function select(folder: string, named: readonly string[], isWanted = (_name: string) => true): Selection {
  const paths = new Set(named);
  const folders = new Set([folder, ...named.map((path) => (statOf(path)?.isDirectory() ? path : dirname(path)))]);
  let filesLeft = MAX_COPIED.files;
  let bytesLeft = MAX_COPIED.megabytes * 2 ** 20;
  for (const parent of folders) {
    const entries = (orNothing(() => fs.readdirSync(parent)) ?? [])
      .filter((name) => name !== PACKAGES && isWanted(name))
      .map((name) => ({ path: join(parent, name), stats: statOf(join(parent, name)) }))
      .sort((a, b) => sizeOf(a.stats) - sizeOf(b.stats));
    for (const { path, stats } of entries) {
      if (filesLeft === 0) return { folder, paths: [...paths] };
      if (!stats || sizeOf(stats) > bytesLeft || (stats.isDirectory() && isWithin(parent, path))) continue;
      if (stats.isDirectory()) folders.add(path);
      filesLeft--;
      bytesLeft -= sizeOf(stats);
      paths.add(path);
    }
  }
  return { folder, paths: [...paths] };
}

/** The copies lie under a root of their own as the user's files lie under the real one, so `../` stays among them. */
export class WorkingCopy {
  readonly cwd: string;
  /** For the program's temporary files. */
  readonly temporary: string;
  /** What is here between runs, with the fingerprint of each. */
  private readonly kept = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly selection: Selection,
  ) {
    this.cwd = this.copyOf(selection.folder);
    this.temporary = join(root, "tmp");
    // Installed packages are used where they are, as Python's are. Node looks for them in every folder above a script.
    const packages = nearestPackages(selection.folder);
    if (packages) orNothing(() => fs.symlinkSync(packages, join(root, PACKAGES), "junction"));
    this.furnish();
  }

  copyOf(path: string): string {
    return join(this.root, "copy", path.replace(":", ""));
  }

  /** A program's messages, with the paths that the user knows. */
  withRealPaths(text: string): string {
    return text.replaceAll(this.cwd, () => this.selection.folder);
  }

  /** A file that the program's errors say is missing, and that the user does have. */
  leftOutIn(errors: string): string | undefined {
    return namesIn(errors.match(NOT_FOUND) ?? [])
      .map((name) => relative(this.cwd, resolve(this.cwd, name.replace(/:$/, ""))))
      .flatMap((name) => [name, `${name}.js`, `${name}.py`, `${name}.json`, join("..", `${name}.py`)])
      .find((name) => statOf(join(this.selection.folder, name))?.isFile() && !fs.existsSync(join(this.cwd, name)));
  }

  /** What the program has made or changed, with its size in bytes. */
  changes(): Map<string, number> {
    return new Map(this.changesIn(this.contents()).map(([path, stats]) => [path, sizeOf(stats)]));
  }

  /** Undoes all that the program did. */
  reset(): void {
    const contents = this.contents();
    const changes = this.changesIn(contents);
    if (changes.length === 0 && contents.size === this.kept.size) return;
    for (const [path] of changes) remove(path);
    this.furnish();
  }

  /** Puts in place whatever is missing. A file that cannot be copied could not have been read by the program either. */
  private furnish(): void {
    for (const folder of [this.cwd, this.temporary]) fs.mkdirSync(folder, { recursive: true });
    for (const path of this.selection.paths) orNothing(() => copyIfAbsent(path, this.copyOf(path)));
    this.kept.clear();
    for (const [path, stats] of this.contents()) this.kept.set(path, fingerprintOf(stats));
  }

  private changesIn(contents: Map<string, Stats>): [string, Stats][] {
    return [...contents].filter(([path, stats]) => this.kept.get(path) !== fingerprintOf(stats));
  }

  /** A running program may remove a folder while it is being read. */
  private contents(folder = this.root, found = new Map<string, Stats>()): Map<string, Stats> {
    for (const name of orNothing(() => fs.readdirSync(folder)) ?? []) {
      const path = join(folder, name);
      const stats = orNothing(() => fs.lstatSync(path));
      if (stats) found.set(path, stats);
      if (stats?.isDirectory()) this.contents(path, found);
    }
    return found;
  }
}

/** The words, and those within a line for a shell. */
export function namesIn(words: readonly string[]): string[] {
  return words.flatMap((word) => [word, ...word.split(/['"]/), ...word.split(/[\s;&|<>()='"]+/)]).filter(Boolean);
}

/** With the links in its folder's path resolved. The file itself may be a link, and keeps its name. */
export function realPathOf(path: string): string {
  return join(fs.realpathSync(dirname(path)), basename(path));
}

/** Whether `path` is `folder` or lies in it, whatever links lead to either. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(fs.realpathSync(folder), fs.realpathSync(path));
  return !/^\.\.(?:[/\\]|$)/.test(way) && !isAbsolute(way);
}

/** Follows links. Devices, pipes and what cannot be reached are as good as absent. */
export function statOf(path: string): Stats | undefined {
  const stats = orNothing(() => fs.statSync(path));
  return stats?.isFile() || stats?.isDirectory() ? stats : undefined;
}

/** Windows holds on to a file for a moment after its process has ended. One that stays is not worth losing the verdict for. */
export function remove(path: string): void {
  orNothing(() => fs.rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
}

/** For files and processes that may be gone, or may not be ours. */
export function orNothing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function nearestPackages(folder: string): string | undefined {
  if (fs.existsSync(join(folder, PACKAGES))) return join(folder, PACKAGES);
  return dirname(folder) === folder ? undefined : nearestPackages(dirname(folder));
}

function sizeOf(stats: Stats | undefined): number {
  return stats?.isFile() ? stats.size : 0;
}

function fingerprintOf(stats: Stats): string {
  return stats.isDirectory() ? "folder" : `${stats.mode} ${stats.size} ${stats.mtimeMs}`;
}

/** The copy keeps its date: `make` goes by it, and any write then changes the fingerprint. */
function copyIfAbsent(original: string, copy: string): void {
  if (fs.existsSync(copy)) return;
  const stats = fs.statSync(original);
  fs.mkdirSync(stats.isDirectory() ? copy : dirname(copy), { recursive: true });
  if (stats.isDirectory()) return;
  fs.copyFileSync(original, copy, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(copy, stats.atime, stats.mtime);
}
