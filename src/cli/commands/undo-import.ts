import type { Command } from "commander";
import { describeMade } from "../../answers/imports.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { addCommand, type JsonFlag, print } from "../command.ts";
import { type StoreFlags, withStore } from "../store.ts";

interface UndoFlags extends StoreFlags, JsonFlag {
  firm?: string;
  yes?: boolean;
}

const NONE = "This firm has no import to undo.";

export function addUndoImportCommands(program: Command): void {
  addCommand(program, {
    usage: "undo-import",
    summary: "Take back a firm's last import, while its rows are untouched",
    examples: ["atlas undo-import --firm iyer-nair", "atlas undo-import --firm iyer-nair --yes"],
    store: true,
    json: true,
  })
    .option("--firm <slug>", "the firm, where the store holds several")
    .option("--yes", "undo it; without this, only show what it did")
    .action(runUndo);
}

async function runUndo(flags: UndoFlags): Promise<void> {
  const { findFirm } = await import("../../access/auth/directory.ts");
  const { findLastImport, undoLastImport } = await import("../../files/import/undo/undo.ts");
  const { LAW_FILES } = await import("../../practice/files/rules.ts");
  await withStore(flags, async (db) => {
    const operator = { firmId: (await findFirm(db, flags.firm)).id };
    const last = await findLastImport(db, LAW_FILES, operator);
    if (!last && flags.yes) throw new AtlasError("not_found", NONE);
    if (!last) return print(flags, { last, undone: false, notices: [] }, NONE);
    const undone = flags.yes ? await undoLastImport(db, LAW_FILES, operator, last.id) : undefined;
    const lines = [
      `The last import, of ${last.files.join(", ")} at ${last.at}:`,
      ...last.changes.map((made) => `  ${describeMade(made)}`),
      ...(undone ? [...undone.notices, "It has been undone."] : ["Nothing was undone. To undo it, add --yes."]),
    ];
    print(flags, { last, undone: Boolean(undone), notices: undone?.notices ?? [] }, lines.join("\n"));
  });
}
