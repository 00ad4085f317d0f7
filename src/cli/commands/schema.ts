import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import { SchemaFile } from "../../contracts/endpoints/fields.ts";
import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import { addCommand, print } from "../command.ts";
import { addFirmCommand, asOperator, type FirmFlags } from "./admin/operator.ts";

const APPLY = "atlas schema apply schema.json --firm iyer-nair";

export function addSchemaCommands(program: Command): void {
  const schema = addCommand(program, {
    usage: "schema",
    summary: "Declare a host system's fields, record types and words",
    examples: [APPLY],
  });
  addFirmCommand(schema, "apply <file>", "Add and change what a JSON file declares. It removes nothing", APPLY)
    .option("--dry-run", "only say what would change")
    .action(apply);
}

async function apply(path: string, flags: FirmFlags & { dryRun?: boolean }): Promise<void> {
  const file = parseOrReject(SchemaFile, await readJson(path));
  const { applySchemaFile, linesOf } = await import("../../files/fields/apply-file.ts");
  const { BUILT_IN } = await import("../../practice/schema.ts");
  await asOperator(flags, async ({ db, actor }) => {
    const applied = await applySchemaFile(db, BUILT_IN, actor.firmId, file, flags);
    const lines = linesOf(applied);
    if (lines.length === 0) lines.push("The firm has all of this already");
    if (applied.unlisted.length > 0)
      lines.push(`Kept, though the file does not list them: ${applied.unlisted.join(", ")}`);
    if (flags.dryRun) lines.push("This was a dry run, and nothing was saved");
    print(flags, applied, lines.map((line) => `${line}.`).join("\n"));
  });
}

async function readJson(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new AtlasError("invalid", `${path} cannot be read (${code}).`);
  });
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new AtlasError("invalid", `${path} is not JSON in UTF-8: ${(error as Error).message}`);
  }
}
