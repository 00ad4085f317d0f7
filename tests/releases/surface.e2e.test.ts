import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";
import { commandBreaks, readCommands } from "./support/commands.ts";
import { differences } from "./support/differences.ts";
import { type Program, runNode } from "./support/program.ts";
import { RELEASES, TODAY } from "./support/releases.ts";
import { readExports, readVariables } from "./support/surface.ts";

describe.each(RELEASES)("what release $name offered", (release) => {
  const scratch = scratchFolder();
  let program: Program;
  beforeAll(() => {
    program = release.install(TODAY, scratch.path);
  });
  afterAll(scratch.remove);

  test("its exports and the client's methods are still there", async () => {
    expect(differences(release.read("exports"), await readExports(program))).toEqual([]);
  });

  test("its types are still exported, and its library example still type-checks", async () => {
    const compiler = join(TODAY, "node_modules/typescript/bin/tsc");
    const flags = "--noEmit --strict --noImplicitAny false --skipLibCheck --allowJs --checkJs --module nodenext";
    const types = ["--types", "node", "--typeRoots", join(TODAY, "node_modules/@types")];
    const files = ["programs/types.mts", "programs/own-broker/main.mjs", "programs/own-broker/evaluate.mjs"];
    const run = await runNode(program, [compiler, ...flags.split(" "), ...types, ...files]);
    expect(run).toMatchObject({ stdout: "", code: 0 });
  });

  test("its commands, flags and arguments are still taken", async () => {
    const today = await readCommands(program);
    const found = Object.entries(release.read("commands")).flatMap(([name, was]) =>
      (today[name] ? commandBreaks(was, today[name]) : [": is gone"]).map((text) => name + text),
    );
    expect(found).toEqual([]);
  });

  test("its variables are still in the manual and in the built code", () => {
    const today = readVariables(TODAY);
    expect(release.read("variables").filter((name) => !today.includes(name))).toEqual([]);
  });
});
