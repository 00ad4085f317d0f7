// The entries in package.json's "exports", and their types.
import { execFileSync } from "node:child_process";
import { build } from "esbuild";

await build({
  entryPoints: {
    index: "src/library/index.ts",
    client: "src/library/client.ts",
    experimental: "src/library/experimental.ts",
  },
  outdir: "dist/library",
  bundle: true,
  // They share one copy of the contracts, so that an AtlasError from either is an instance of the other's.
  splitting: true,
  format: "esm",
  target: "es2023",
  // That target alone would drop `with { type: "json" }`, which Node needs.
  supported: { "import-attributes": true },
  packages: "external",
  logLevel: "warning",
});

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "scripts/build/tsconfig.json"], {
  stdio: "inherit",
});
