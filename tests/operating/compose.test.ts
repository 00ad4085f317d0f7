import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { SOURCE_FILES } from "../architecture/source.ts";

const read = (path: string): string => readFileSync(packagePath(path), "utf8");
const DECLARATION = /^export const ((?:[A-Z]\w*)?Settings) = /gm;

/** The keys of each schema that is exported under a name which ends in Settings. */
async function declaredSettings(): Promise<string[]> {
  const names: string[] = [];
  for (const file of SOURCE_FILES)
    for (const [, name = ""] of read(`src/${file}`).matchAll(DECLARATION))
      names.push(...Object.keys((await import(packagePath(`src/${file}`)))[name].shape));
  return names;
}

test("Compose passes the server every setting, and not the owner's password", async () => {
  const compose = read("deploy/compose.yaml");
  const [shared = "", server = ""] = [/^x-settings: &settings\n(.*?)\n\n/ms, /^ {2}server:\n(.*?)\n\n/ms].map(
    (block) => block.exec(compose)?.[1],
  );
  const passed = `${shared}\n${server}`.match(/(?<=^ +)[A-Z_\d]+(?=:)/gm) ?? [];
  const declared = await declaredSettings();
  expect(server).toContain("<<: *settings");
  expect(
    declared.filter((name) => !passed.includes(name)),
    "Add a line `NAME:` for each under x-settings in deploy/compose.yaml",
  ).toEqual([]);
  expect(passed.filter((name) => !declared.includes(name))).toEqual(["PGPASSWORD"]);
  expect(shared + server).not.toMatch(/OWNER_PASSWORD|POSTGRES_PASSWORD/);
});
