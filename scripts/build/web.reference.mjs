// The API reference's stylesheet, among the web app's files. By its name this runs after web.mjs, which empties that folder.
import { build } from "esbuild";

await build({
  entryPoints: ["src/server/openapi/reference.css"],
  outdir: "dist/web",
  bundle: true,
  logLevel: "warning",
});
