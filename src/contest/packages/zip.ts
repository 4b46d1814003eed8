import { strToU8, zipSync } from "fflate/browser";
import type { Files } from "./layouts.js";

export function zipOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  // A zip holds local time, so a local date gives the same bytes in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2005, 0, 1, 12) });
}
