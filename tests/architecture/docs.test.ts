import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";

const PAGES = ["README.md", ...readdirSync(packagePath("docs")).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith(".md"),
);
const textOf = (page: string) => readFileSync(packagePath(page), "utf8");
const exists = (path: string) => existsSync(packagePath(path));

const anchorsOf = (page: string) =>
  [...textOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** From the root, or a source file or a folder in backticks, which may be under src/. */
const PATHS =
  /(?<![\w/.-])(?:src|tests|docs|migrations|scripts|bench|evals|examples|deploy|schemas|\.ci)\/[\w./-]*[\w/]|(?<=`)\w[\w-]*\/(?:[\w./-]+(?:\.tsx?|\/))?(?=`)/g;

const MADE_BY_THE_READER = ["deploy/.env", "firms/SLUG/"];

describe.each(PAGES)("%s", (page) => {
  test("each path that it names exists", () => {
    const named = (textOf(page).match(PATHS) ?? []).filter((path) => !MADE_BY_THE_READER.includes(path));
    const isThere = (path: string) => ["", "src", "tests/releases/1"].some((folder) => exists(join(folder, path)));
    expect(named.filter((path) => !isThere(path))).toEqual([]);
  });

  test("each link leads somewhere", () => {
    const broken = [...textOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !exists(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
