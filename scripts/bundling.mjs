// What every bundle that Node runs has in common.
import { readFile } from "node:fs/promises";

/** V8 reads megabytes of JSON several times faster than the same data as source, and every start reads the weights. */
const jsonAsText = {
  name: "json-as-text",
  setup(build) {
    build.onLoad({ filter: /weights\.json$/ }, async ({ path }) => {
      const text = JSON.stringify(await readFile(path, "utf8"));
      return { contents: `export default /* @__PURE__ */ JSON.parse(${text})` };
    });
  },
};

export const FOR_NODE = { bundle: true, format: "esm", logLevel: "warning", plugins: [jsonAsText] };
