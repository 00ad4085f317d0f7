import type { Command } from "commander";
import { addCommand } from "../command.ts";
import { type StoreFlags, withStore } from "../store.ts";

export function addImportCommands(program: Command): void {
  addCommand(program, {
    usage: "import <paths...>",
    summary: "Load a firm's files",
    examples: ["atlas import ./files --firm iyer"],
    store: true,
  })
    .requiredOption("--firm <slug>", "the firm's short name")
    .action(async (paths: string[], flags: StoreFlags & { firm: string }) => {
      const { importFirm } = await import("../../importer/import-firm.ts");
      await withStore(flags, (db) => importFirm(db, { firm: flags.firm, paths }), { create: true });
    });
}
