import type { Command } from "commander";
import { addCommand, type JsonFlag, print } from "../command.ts";
import { type StoreFlags, withStore } from "../store.ts";

export function addExportCommands(program: Command): void {
  addCommand(program, {
    usage: "export <folder>",
    summary: "Write all of a firm's records as CSV files that import again",
    examples: ["atlas export ./leaving --firm iyer-nair"],
    store: true,
    json: true,
  })
    .option("--firm <slug>", "the firm, where the store holds several")
    .action(async (folder: string, flags: StoreFlags & JsonFlag & { firm?: string }) => {
      const { exportFirm } = await import("../../files/export.ts");
      const { LAW_FILES } = await import("../../practice/files/rules.ts");
      const rows = await withStore(flags, (db) => exportFirm(db, LAW_FILES, flags.firm, folder));
      const lines = Object.entries(rows).map(([table, count]) => `${table}.csv: ${count}`);
      print(
        flags,
        { folder, rows },
        [...lines, `Exported to ${folder}, walled and restricted records included.`].join("\n"),
      );
    });
}
