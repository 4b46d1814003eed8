import { type Dir, opendirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

/** How much is copied, besides the files that the command names. */
export const MAX_COPIED = { files: 1000, megabytes: 64 };

const SCRIPT = /\.(?:py|[cm]?js|sh|bat|cmd)$/i;
const MAX_SCRIPT_BYTES = 2 ** 20;
/** A judge has none of these, and many programs read one only if it is there. */
const OWN_TEST = /\.(?:in|out|ans)$|^(?:in|input|out|output|data|test|sample)\d*\.txt$/i;

/** The user's files and folders of which a program gets copies. */
export interface Originals {
  /** The folder that the program's working folder stands for. */
  readonly folder: string;
  readonly paths: readonly string[];
  /** Those of them that the command line names. */
  readonly named: readonly string[];
  readonly isWhole: boolean;
}

/** What a command names, what those scripts mention, and then as much of the current folder as fits, from the top down. */
export function originalsOfCommand(words: readonly string[]): Originals {
  const named = namesIn(words)
    .filter((word) => !isAbsolute(word) && statOf(word))
    .map((word) => relative(".", word))
    .filter((path) => path !== "" && !isAbsolute(path));
  return { folder: ".", named, ...gather(named, ["."], () => true) };
}

/** A script, and what it mentions of the files beside it. */
export function originalsOfScript(source: string): Originals {
  const isWanted = (path: string): boolean => !OWN_TEST.test(basename(path));
  return { folder: dirname(source), named: [source], ...gather([join(source)], [], isWanted) };
}

/** The words, and those within a line for a shell. */
export function namesIn(words: readonly string[]): string[] {
  return words.flatMap((word) => [word, ...word.split(/[\s;&|<>()='"]+/)]);
}

/** A full path to a file in the current folder becomes a relative one, and so leads to the copy. */
export function localised(word: string): string {
  const isLocal = isAbsolute(word) && statOf(word)?.isFile() && realpathSync(dirname(word)) === realpathSync(".");
  return isLocal ? `.${sep}${basename(word)}` : word;
}

function gather(
  named: readonly string[],
  wholeFolders: readonly string[],
  isWanted: (path: string) => boolean,
): Pick<Originals, "paths" | "isWhole"> {
  const paths = new Set(named);
  const scripts = named.filter((path) => SCRIPT.test(path));
  const folders = named.filter((path) => statOf(path)?.isDirectory());
  function* candidates(): Generator<string> {
    for (const script of scripts) yield* mentionedIn(script);
    folders.push(...wholeFolders);
    for (const folder of folders) yield* entriesOf(folder);
  }

  let filesLeft = MAX_COPIED.files;
  let bytesLeft = MAX_COPIED.megabytes * 2 ** 20;
  let isWhole = true;
  for (const path of candidates()) {
    if (paths.has(path) || !isWanted(path)) continue;
    if (filesLeft-- === 0) return { paths: [...paths], isWhole: false };
    const stats = statOf(path);
    if (!stats || (stats.isDirectory() && leadsBack(path, dirname(path)))) continue;
    if (stats.isDirectory()) folders.push(path);
    else if (stats.size > bytesLeft) {
      isWhole = false;
      continue;
    } else bytesLeft -= stats.size;
    if (SCRIPT.test(path)) scripts.push(path);
    paths.add(path);
  }
  return { paths: [...paths], isWhole };
}

/** A script's modules and data: what has a name that occurs in it, and lies beside it or where its `../` leads. */
function* mentionedIn(script: string): Generator<string> {
  const stats = statOf(script);
  if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES) return;
  const text = readFileSync(script, "utf8");
  const words = new Set(text.match(/[\p{L}_][\p{L}\d_-]*/gu));
  const upwards = text.match(/(?<=["'])\.\.(?:\/[\w.-]+)*(?=\/?["'])/g) ?? [];
  for (const folder of new Set([".", ...upwards, ...upwards.map(dirname)])) {
    for (const path of entriesOf(join(dirname(script), folder))) {
      const name = basename(path);
      const isModule = SCRIPT.test(name) || !name.includes(".");
      if (isModule ? words.has(name.split(".")[0]) : text.includes(name) || name === "package.json") yield path;
    }
  }
}

/** Follows links. Devices, pipes and what cannot be reached are as good as absent. */
function statOf(path: string): Stats | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() || stats.isDirectory() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Reads one entry at a time, so that a huge folder costs no more than a small one. */
function* entriesOf(folder: string): Generator<string> {
  let listing: Dir | undefined;
  try {
    listing = opendirSync(folder);
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) yield join(folder, entry.name);
  } catch {
    // The program could not have read this folder either.
  } finally {
    listing?.closeSync();
  }
}

/** Whether `path` is a link to `folder` or to one that holds it. */
function leadsBack(path: string, folder: string): boolean {
  const way = relative(realpathSync(path), realpathSync(folder));
  return !way.startsWith("..") && !isAbsolute(way);
}
