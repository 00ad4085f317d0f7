// Builds the web app, and the script that embeds the Dock in another app, into dist/web.
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { build } from "vite";

// Under a test runner or in a developer's shell, it would otherwise select React's slow build.
process.env.NODE_ENV = "production";

const project = join(import.meta.dirname, "../..");
const shared = { configFile: false, root: join(project, "src/web"), plugins: [react()], logLevel: "warn" };
const outDir = join(project, "dist/web");

await build({
  ...shared,
  // The content security policy takes no font from a data: URL.
  build: {
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1200,
    license: { fileName: "licenses.md" },
  },
});

await build({
  ...shared,
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir,
    emptyOutDir: false,
    lib: { entry: "embed/main.ts", formats: ["iife"], name: "AtlasDock", fileName: () => "dock.js" },
  },
});
