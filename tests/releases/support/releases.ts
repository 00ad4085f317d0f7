import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { extract } from "tar";
import type { Call, Reply, Target } from "./call.ts";
import type { Command } from "./commands.ts";
import type { OpenApi } from "./operation-breaks.ts";
import { install } from "./program.ts";
import type { Schema } from "./schema-breaks.ts";
import type { Tools } from "./surface.ts";

export const RELEASES_FOLDER = join(import.meta.dirname, "..");
export const TODAY = join(RELEASES_FOLDER, "../..");

export interface Step {
  call: Call;
  reply: Reply;
}
export type Topics = Record<string, Step[]>;

/** The JSON files of a release's folder. */
export interface Recording {
  migrations: Record<string, string>;
  callers: Target["callers"];
  /** In the order in which they were made, on one store. */
  calls: Record<"readBack" | "carryOn" | "api", Topics>;
  exports: Record<string, Record<string, string>>;
  commands: Record<string, Command>;
  variables: string[];
  schemas: Record<string, Schema>;
  openapi: OpenApi;
  tools: Tools;
}

export type Release = ReturnType<typeof releaseNamed>;

export function releaseNamed(name: string) {
  const path = (...parts: string[]) => join(RELEASES_FOLDER, name, ...parts);
  const archive = (file: "store" | "backup") => brotliDecompressSync(readFileSync(path(`${file}.tar.br`)));
  return {
    name,
    path,
    archive,
    read: <File extends keyof Recording>(file: File): Recording[File] =>
      JSON.parse(readFileSync(path(`${file}.json`), "utf8")),
    install: (checkout: string, folder: string) =>
      install(checkout, folder, { source: path("source"), export: path("export"), programs: path("programs") }),
    unpackStore(folder: string) {
      const [file, cwd] = [join(folder, "store.tar"), join(folder, "store")];
      writeFileSync(file, archive("store"));
      mkdirSync(cwd);
      extract({ file, cwd, sync: true, strict: true });
    },
  };
}

export const RELEASES = readdirSync(RELEASES_FOLDER)
  .filter((name) => /^\d+$/.test(name))
  .map(releaseNamed);
