import { readdirSync, readFileSync } from "node:fs";
import type { Metafile } from "esbuild";

/** The licence of each package that went into a bundle. */
export function licencesOf({ inputs }: Metafile): string {
  const names = new Set(
    Object.keys(inputs).flatMap((path) => /(?<=node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...names]
    .sort()
    .map((name) => {
      const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8").trim()}\n`;
    })
    .join("\n\n");
}
