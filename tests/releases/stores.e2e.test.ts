// Today's build, on what each release stored, makes the calls that were recorded with that release.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { createTestStore, POSTGRES_URL, type TestStore } from "../support/database.ts";
import { scratchFolder } from "../support/scratch.ts";
import { exportFirm, type Target } from "./support/call.ts";
import { type Bindings, differences } from "./support/differences.ts";
import { readExport } from "./support/formats.ts";
import { operationBreaks } from "./support/operation-breaks.ts";
import { loadRelease } from "./support/postgres.ts";
import { outputOf, type Program, runAtlas, serve } from "./support/program.ts";
import { RELEASES, type Release, type Step, TODAY, type Topics } from "./support/releases.ts";
import { replay } from "./support/replay.ts";
import { readOpenApi, readTools } from "./support/surface.ts";
import { toolBreaks } from "./support/tool-breaks.ts";

/** The server is the built program. The commands beside it run in this process, which has their code compiled. */
const run: typeof runAtlas = ({ env, folder }, args) => runCommand(args, { env, cwd: folder });

/** Serves the store that `prepare` leaves, for the enclosing suite. */
function useServer(release: Release, prepare: (program: Program) => unknown): () => Target {
  let scratch: ReturnType<typeof scratchFolder> | undefined;
  let server: Awaited<ReturnType<typeof serve>> | undefined;
  let target: Target;
  beforeAll(async () => {
    scratch = scratchFolder();
    const program = release.install(TODAY, scratch.path);
    await prepare(program);
    server = await serve(program);
    target = { program, url: server.url, callers: release.read("callers"), run };
  });
  afterAll(async () => {
    await server?.stop();
    scratch?.remove();
  });
  return () => target;
}

/** A test for each topic. Each starts from what those before it left, so they run together and in order. */
function replayEach(release: Release, target: () => Target, topics: Topics) {
  const bindings: Bindings = new Map();
  for (const [title, steps] of Object.entries(topics)) {
    test(title, async () => expect(await replay(release, target(), steps, bindings)).toEqual([]));
  }
}

/** On all but the quickest store, only requests and exports are made again. */
function withoutCommands(topics: Topics): Topics {
  const isCommand = (step?: Step) => step !== undefined && "atlas" in step.call;
  const kept = Object.entries(topics).filter(([, steps]) => !isCommand(steps[0]));
  return Object.fromEntries(kept.map(([title, steps]) => [title, steps.filter((step) => !isCommand(step))]));
}

for (const release of RELEASES) {
  const { readBack, carryOn, api } = release.read("calls");

  function replayAll(target: () => Target) {
    replayEach(release, target, { ...readBack, ...carryOn, ...api });

    test("every route and field is still in the OpenAPI document", async () => {
      expect(operationBreaks(release.read("openapi"), await readOpenApi(target()))).toEqual([]);
    });

    test("every MCP tool is still offered, with a schema that admits its calls", async () => {
      expect(toolBreaks(release.read("tools"), await readTools(target()), "outline")).toEqual([]);
    });
  }

  describe(`the store of release ${release.name}`, () => {
    const target = useServer(release, ({ folder }) => release.unpackStore(folder));
    if (POSTGRES_URL) replayEach(release, target, withoutCommands({ ...readBack, ...carryOn }));
    else replayAll(target);
  });

  describe(`the backup of release ${release.name}`, () => {
    const target = useServer(release, (program) => {
      writeFileSync(join(program.folder, "backup.tar.gz"), gzipSync(release.archive("backup"), { level: 1 }));
      return outputOf(runAtlas(program, ["restore", "backup.tar.gz"]));
    });
    replayEach(release, target, withoutCommands(readBack));
  });

  describe.skipIf(!POSTGRES_URL)(`the rows of release ${release.name}, on PostgreSQL`, () => {
    let database: TestStore | undefined;
    afterAll(() => database?.remove());
    const target = useServer(release, async ({ env }) => {
      database = await createTestStore({ kind: "server" });
      env.DATABASE_URL = database.flags[1] ?? "";
      await loadRelease(release, env.DATABASE_URL);
    });
    replayAll(target);
  });

  test(`the export of release ${release.name} imports into a new store, whole`, async ({ onTestFinished }) => {
    const [scratch, store] = [scratchFolder(), await createTestStore({ migrated: true })];
    onTestFinished(() => store.remove().finally(scratch.remove));
    const program = release.install(TODAY, scratch.path);
    const [flag, place = ""] = store.flags;
    program.env[flag === "--data" ? "ATLAS_DATA" : "DATABASE_URL"] = place;

    await outputOf(runAtlas(program, ["import", "export/rao-dsouza", "--firm", "moved"]));
    const { body } = await exportFirm(program, "moved");
    expect(differences(readExport(release.path("export/rao-dsouza")), body)).toEqual([]);
  });
}
