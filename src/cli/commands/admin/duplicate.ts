import { type Command, Option } from "commander";
import { KINDS, kindOf } from "../../../access/admin/resemblances.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import type { Decision, Merged } from "../../../contracts/identity.ts";
import { addCommand, print } from "../../command.ts";
import { decided, describeResemblances } from "../../decisions.ts";
import { warningOfStranded } from "./leaving.ts";
import { addFirmCommand, asOperator, type FirmFlags } from "./operator.ts";

type MergeFlags = FirmFlags & { table: string; keep: string; merge: string; confirm?: boolean };

const duplicates = () => import("../../../files/duplicates/duplicates.ts");

export function addDuplicateCommands(program: Command): void {
  const duplicate = addCommand(program, {
    usage: "duplicate",
    summary: "List and decide what may be duplicates, or merge two clients, matters or users",
    examples: ["atlas duplicate list"],
  });

  addFirmCommand(
    duplicate,
    "list",
    "List the records that may be duplicates",
    "atlas duplicate list --firm iyer",
  ).action((flags: FirmFlags) =>
    asOperator(flags, async ({ db, actor }) => {
      const open = await (await duplicates()).listResemblances(db, actor);
      print(flags, open, describeResemblances(open.resemblances, "list")[0] ?? "Nothing is waiting to be decided.");
    }),
  );

  addFirmCommand(
    duplicate,
    "decide",
    "Say whether two records are one",
    "atlas duplicate decide --different clients:cl-7=cl-2",
  )
    .option("--same <table:id=id>", "merge the first into the second, for good; repeatable", decided(true))
    .option(
      "--different <table:id=id>",
      "they are two: lift the barriers that the first borrowed; repeatable",
      decided(false),
    )
    .action((flags: FirmFlags & { same?: Decision[]; different?: Decision[] }) =>
      warningOfStranded(flags, async ({ db, actor }) => {
        const decisions = [...(flags.different ?? []), ...(flags.same ?? [])];
        if (decisions.length === 0) throw new AtlasError("invalid", "Give --same or --different.");
        await (await duplicates()).decide(db, actor, decisions);
        const told = decisions.map(({ id, like_id, same }) => `${id} is ${same ? "now part of" : "not"} ${like_id}.`);
        print(flags, { decisions }, told.join("\n"));
      }),
    );

  const example = 'atlas duplicate merge --table clients --keep "Acme Corp" --merge "Acme Corp Ltd" --confirm';
  addFirmCommand(duplicate, "merge", "Make two records one. Without --confirm, show what that would do", example)
    .addOption(new Option("--table <table>", "what both are").choices(Object.keys(KINDS)).makeOptionMandatory())
    .requiredOption("--keep <record>", "the one that stays: its full name, number or address, or its id")
    .requiredOption("--merge <record>", "the one that becomes part of it")
    .option("--confirm", "do it. A merge cannot be undone")
    .action((flags: MergeFlags) =>
      warningOfStranded(flags, async ({ db, actor, idOf }) => {
        const { table, confirm } = flags;
        const merge = {
          table,
          keep_id: await idOf(kindOf(table), flags.keep),
          merge_id: await idOf(kindOf(table), flags.merge),
        };
        const { schemaFor } = await import("../../../practice/schema.ts");
        const merged = await (await duplicates()).mergeRecords(db, schemaFor, actor, merge, { dryRun: !confirm });
        const ending = confirm ? "Merged." : "Nothing was saved. Add --confirm to merge them, which cannot be undone.";
        print(flags, { ...merged, confirmed: confirm === true }, [...describeMerge(merged), ending].join("\n"));
      }),
    );
}

const describeMerge = ({ kept, merged, moved, dropped, shut_out }: Merged): string[] => [
  `"${merged.label}" becomes part of "${kept.label}".`,
  ...moved.map(({ count, label }) => `  moves: ${count} ${label}`),
  ...dropped.map((field) => `  ${field.label}: keeps "${field.kept}", drops "${field.dropped}"`),
  ...shut_out.map(({ label }) => `  ${label} loses sight of it`),
];
