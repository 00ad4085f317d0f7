import { Argument, type Command } from "commander";
import sql from "sql-template-tag";
import { administer, inspect } from "../../access/admin/session.ts";
import { listFirms } from "../../access/auth/directory.ts";
import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import { addCommand, type JsonFlag, print } from "../command.ts";
import { type StoreFlags, withStore } from "../store.ts";
import { addFirmCommand, asOperator, type FirmFlags, type Operator } from "./admin/operator.ts";

type AddFlags = StoreFlags & JsonFlag & { name?: string; timeZone?: string };

const ADD = 'atlas firm add iyer-nair --name "Iyer & Nair"';

export function addFirmCommands(program: Command): void {
  const firm = addCommand(program, {
    usage: "firm",
    summary: "Add an empty firm for a host system to fill, or make one read-only",
    examples: [ADD],
  });

  addCommand(firm, {
    usage: "add <slug>",
    summary: "Add a firm with no users or records, and the store if there is none",
    examples: [ADD],
    store: true,
    json: true,
  })
    .option("--name <text>", "its full name")
    .option("--time-zone <zone>", 'what "today" is reckoned in (default: Asia/Kolkata)')
    .action(add);

  addFirmCommand(firm, "read-only", "Say whether people may change records in Atlas", "atlas firm read-only on")
    .addArgument(new Argument("[state]", "without it, the setting is only shown").choices(["on", "off"]))
    .action((state: string | undefined, flags: FirmFlags) =>
      asOperator(flags, async (operator) => {
        if (state) await setReadOnly(operator, state === "on");
        const found = await inspect(operator.db, operator.actor, (tx) =>
          tx.rows(sql`select from firms where read_only`),
        );
        const read_only = found.length > 0;
        print(
          flags,
          { read_only },
          read_only ? "The firm is read-only in Atlas." : "People can change records in Atlas.",
        );
      }),
    );
}

async function add(slug: string, flags: AddFlags): Promise<void> {
  const { asFirmLoader, NamedFirm } = await import("../../files/import/load/firm.ts");
  const named = parseOrReject(NamedFirm, { slug, name: flags.name, timeZone: flags.timeZone });
  await withStore(
    flags,
    async (db) => {
      if ((await listFirms(db)).some((firm) => firm.slug === slug))
        throw new AtlasError("conflict", `There is already a firm "${slug}".`);
      await asFirmLoader(db, named, async () => {});
      print(flags, { slug }, `Added the firm "${slug}".`);
    },
    { create: true },
  );
}

const setReadOnly = ({ db, actor }: Operator, isOn: boolean): Promise<void> =>
  administer(db, actor, "set_read_only", async ({ tx, record }) => {
    const changed = await tx.rows(sql`update firms set read_only = ${isOn} where read_only <> ${isOn} returning 1`);
    if (changed.length > 0) await record(isOn ? "Made the firm read-only" : "Let people change records again", {});
  });
