import type { Command } from "commander";
import { AtlasError } from "../../contracts/errors.ts";
import { readSettings, Settings } from "../../settings.ts";
import { addCommand } from "../command.ts";
import { chooseStore, type StoreFlags, withStore } from "../store.ts";

export function addBackupCommands(program: Command): void {
  addCommand(program, {
    usage: "backup <file>",
    summary: "Copy the whole embedded store to one file, even while it is served",
    examples: ["atlas backup atlas-monday.tar.gz"],
    store: true,
  }).action(async (file: string, flags: StoreFlags) => {
    const { backUp } = await import("../../store/backups/back-up.ts");
    const data = embeddedStore(flags, "pg_dump");
    await withStore({ data }, (db) => backUp(db, data, file));
    console.log(`Backed up ${data} to ${file}. It is not encrypted.`);
  });

  addCommand(program, {
    usage: "restore <file>",
    summary: "Make a new embedded store from a backup",
    examples: ["atlas restore atlas-monday.tar.gz --data ./restored"],
    store: true,
  }).action(async (file: string, flags: StoreFlags) => {
    const { restore } = await import("../../store/backups/restore.ts");
    const data = embeddedStore(flags, "pg_restore");
    await restore(file, data);
    console.log(`Restored ${file} to ${data}.`);
  });
}

function embeddedStore(flags: StoreFlags, tool: string): string {
  const store = chooseStore(flags, readSettings(Settings, process.env));
  if ("directory" in store) return store.directory;
  throw new AtlasError("invalid", `This is for the embedded store. For a PostgreSQL server, use ${tool}.`);
}
