// Builds the web app into dist/web.
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { build } from "vite";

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
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.md" },
  },
});
