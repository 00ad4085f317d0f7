// npx tsx scripts/record-release.ts CHECKOUT NUMBER
// Records what a built checkout of a release stores and answers, into tests/releases/NUMBER. See docs/releases.md.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { brotliCompressSync, constants, gunzipSync } from "node:zlib";
import { create } from "tar";
import { carryOn } from "../tests/releases/recording/carry-on.ts";
import { dumpRows } from "../tests/releases/recording/dump-rows.ts";
import { FIRMS, fillStore, type Stored } from "../tests/releases/recording/fill-store.ts";
import { readBack } from "../tests/releases/recording/read-back.ts";
import { createRecorder, type Recorder, withPlaceholders } from "../tests/releases/recording/recorder.ts";
import { typesProgram } from "../tests/releases/recording/types-program.ts";
import { useApi } from "../tests/releases/recording/use-api.ts";
import type { Target } from "../tests/releases/support/call.ts";
import { readCommands } from "../tests/releases/support/commands.ts";
import { install, outputOf, runAtlas, serve } from "../tests/releases/support/program.ts";
import { RELEASES_FOLDER, type Recording, releaseNamed } from "../tests/releases/support/releases.ts";
import * as surface from "../tests/releases/support/surface.ts";

const FILLED_AT = "2099-01-05T06:00:00Z";
const SCENARIO = join(RELEASES_FOLDER, "recording");

const [given = "", number = ""] = process.argv.slice(2);
const checkout = resolve(given);
const release = releaseNamed(number);
if (!/^\d+$/.test(number) || !existsSync(join(checkout, "dist/atlas.js"))) {
  throw new Error("Give a built checkout of the release, and the release's number.");
}
if (existsSync(release.path()))
  throw new Error(`Release ${number} is recorded already, and a recording never changes.`);

function save<File extends keyof Recording>(file: File, value: Recording[File]) {
  writeFileSync(release.path(`${file}.json`), `${JSON.stringify(value, null, 1)}\n`);
}

/** Brotli packs a store far smaller than gzip does. */
function saveArchive(name: string, tar: Buffer) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(release.path(`${name}.tar.br`), brotliCompressSync(tar, { params }));
}

function savePrograms() {
  cpSync(join(checkout, "examples/own-broker"), release.path("programs/own-broker"), { recursive: true });
  cpSync(join(SCENARIO, "client.mjs"), release.path("programs/client.mjs"));
  writeFileSync(release.path("programs/types.mts"), typesProgram(checkout));
}

async function saveStore(folder: string): Promise<Stored> {
  cpSync(join(SCENARIO, "firms"), release.path("source"), { recursive: true });
  const program = install(checkout, folder, { source: release.path("source") });
  program.env.NODE_OPTIONS = `--import=${pathToFileURL(join(SCENARIO, "clock.mjs"))}`;
  program.env.CLOCK_AHEAD_MS = String(Date.parse(FILLED_AT) - Date.now());
  const { url, stop } = await serve(program);
  const target: Target = { program, url, callers: {} };
  let stored: Stored;
  try {
    stored = await fillStore(target);
    for (const firm of FIRMS) await outputOf(runAtlas(program, ["export", `export/${firm}`, "--firm", firm]));
    await outputOf(runAtlas(program, ["backup", "backup.tar.gz"]));
  } finally {
    await stop();
  }
  const [store, file] = [join(folder, "store"), join(folder, "store.tar")];
  create({ cwd: store, file, sync: true, portable: true }, ["."]);
  saveArchive("store", readFileSync(file));
  saveArchive("backup", gunzipSync(readFileSync(join(folder, "backup.tar.gz"))));
  cpSync(join(folder, "export"), release.path("export"), { recursive: true });
  writeFileSync(release.path("rows.sql"), await dumpRows(checkout, store));
  save("callers", target.callers);
  return stored;
}

async function saveCalls(folder: string, stored: Stored) {
  const program = release.install(checkout, folder);
  release.unpackStore(folder);
  const { url, stop } = await serve(program);
  const target = { program, url, callers: release.read("callers") };
  async function record(scenario: (recorder: Recorder, stored: Stored) => Promise<void>) {
    const recorder = createRecorder(target);
    await scenario(recorder, stored);
    return recorder.topics;
  }
  try {
    save("openapi", await surface.readOpenApi(target));
    save("tools", await surface.readTools(target));
    const calls = { readBack: await record(readBack), carryOn: await record(carryOn), api: await record(useApi) };
    save("calls", withPlaceholders(calls, readFileSync(release.path("rows.sql"), "utf8") + stored.link));
  } finally {
    await stop();
  }
  save("exports", await surface.readExports(program));
  save("commands", await readCommands(program));
}

const scratch = mkdtempSync(join(tmpdir(), "atlas-release-"));
mkdirSync(release.path());
try {
  save("migrations", surface.hashMigrations(checkout));
  save("schemas", surface.readSchemas(checkout));
  save("variables", surface.readVariables(checkout));
  savePrograms();
  await saveCalls(join(scratch, "calls"), await saveStore(join(scratch, "fill")));
  console.log(`Recorded release ${number}.`);
} catch (error) {
  rmSync(release.path(), { recursive: true });
  throw error;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
