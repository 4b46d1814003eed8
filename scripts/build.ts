import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

await Promise.all([
  // One CommonJS file starts several milliseconds sooner than modules do.
  build({
    entryPoints: { cli: "src/cli/main.ts", program: "src/cli/program.ts" },
    external: ["./program.cjs"],
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    target: "node20",
    minify: true,
  }),
  build({ entryPoints: ["src/index.ts"], outdir: "dist", bundle: true, format: "esm", target: "es2023" }),
]);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });
