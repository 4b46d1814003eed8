import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mdiChessKnight } from "@mdi/js";
import { build, type Metafile } from "esbuild";
import { deflateSync } from "fflate";
import { browserslistToTargets, bundle } from "lightningcss";
import { en, zh } from "../src/messages/page/common.js";
import { OPENING_TAG } from "../src/notation/page-link.js";
import { licencesOf } from "./licences.js";

/** The oldest that the page runs in. Chrome 109 is the last for Windows 7, which many school computers have. */
const BROWSERS = ["chrome 109", "firefox 115", "safari 16.0"];

/** The whole page as one file. Its policy forbids any request, and any script but its own. */
export async function buildPage(): Promise<string> {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.page.json"], { stdio: "inherit" });
  const page = await bundleScript("src/web/main.tsx");
  const packed = Buffer.from(deflateSync(Buffer.from(page.text), { level: 9 })).toString("base64");
  const loader = await bundleScript("src/web/unpack.ts", { PACKED: JSON.stringify(packed) });
  const style = bundle({ filename: "src/web/styles/page.css", targets: browserslistToTargets(BROWSERS), minify: true });
  const hashes = [loader, page].map(({ text }) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`);
  const policy = `default-src 'none'; script-src ${hashes.join(" ")}; worker-src blob:; style-src 'unsafe-inline'; img-src data:`;
  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#2a8c72" d="${mdiChessKnight}"/></svg>`;

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
${OPENING_TAG}
<title>${en.title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>${style.code}</style>
</head>
<body>
<div id="page"></div>
<script>${loader.text}</script>
<p id="too-old">${en.tooOld}<br><span lang="zh-CN">${zh.tooOld}</span></p>
</body>
</html>
<!--
knight-spirit is under the MIT licence. This page also contains:

${licencesOf({ inputs: { ...page.inputs, ...loader.inputs }, outputs: {} }).replace(/-{2,}/g, "-")}-->
`;
}

async function bundleScript(entry: string, define = {}): Promise<Metafile & { text: string }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    define,
    target: BROWSERS.map((browser) => browser.replace(" ", "")),
    // Nothing can stand in for a kind of regular expression that a browser lacks.
    logOverride: { "unsupported-regexp": "error" },
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
    metafile: true,
  });
  return { ...metafile, text: outputFiles[0].text };
}
