// The brain as one file, with its libraries inside, to run where there is no database and no node_modules.
import { build } from "esbuild";
import { FOR_NODE } from "../bundling.mjs";

const { metafile } = await build({
  entryPoints: ["src/brain/main.ts"],
  outfile: "dist/brain.mjs",
  ...FOR_NODE,
  platform: "node",
  target: "node20",
  // Some of those libraries are CommonJS, and require Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  metafile: true,
});

const DATABASE_CODE = /^src\/(store|broker)\/|node_modules\/(pg|@electric-sql|sql-template-tag)/;
const reached = Object.keys(metafile.inputs).filter((path) => DATABASE_CODE.test(path));
if (reached.length) throw new Error(`The brain must hold no database code, but reaches ${reached.join(", ")}`);
