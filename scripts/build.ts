import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildPage } from "./build-page.js";
import { licencesOf } from "./licences.js";

rmSync("dist", { recursive: true, force: true });

// CommonJS starts several milliseconds sooner than modules do. No `import()` may lead to the solver: esbuild turns
// the constants of whatever that can reach into variables, which halves the dense table's speed.
const { metafile } = await build({
  entryPoints: { cli: "src/cli/main.ts", "main-job": "src/cli/main-job.ts", program: "src/cli/program.ts" },
  external: ["./main-job.cjs", "./program.cjs"],
  loader: { ".cpp": "text" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  minify: true,
  metafile: true,
});
writeFileSync("dist/THIRD-PARTY-LICENCES.txt", licencesOf(metafile));

await build({ entryPoints: ["src/index.ts"], outdir: "dist", bundle: true, format: "esm", target: "es2023" });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });

writeFileSync("dist/knight-spirit.html", await buildPage());
