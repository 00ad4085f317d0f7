import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

// `npm install NAME` turns `true` into a list, which the next package is then missing from.
test("the tarball carries every dependency, so that it installs offline", () => {
  expect(manifest.bundleDependencies).toBeOneOf([true, Object.keys(manifest.dependencies)]);
});
