import { type Command, Option } from "commander";
import { liftWall, listWalls, putUpWall } from "../../../access/admin/walls.ts";
import { NewWall, type WallKey } from "../../../contracts/admin.ts";
import { AtlasError, parseOrReject } from "../../../contracts/errors.ts";
import { addCommand, print } from "../../command.ts";
import { formatTable } from "../../table.ts";
import { warningOfStranded } from "./leaving.ts";
import { addFirmCommand, asOperator, type FirmFlags, MATTER_OPTION, type Operator, USER_OPTION } from "./operator.ts";

type Flags = FirmFlags & { user: string; client?: string; matter?: string; reason?: string };

export function addWallCommands(program: Command): void {
  const wall = addCommand(program, {
    usage: "wall",
    summary: "List, put up or lift the walls that hide a client or a matter from a user",
    examples: ["atlas wall list"],
  });

  addFirmCommand(wall, "list", "List every wall", "atlas wall list --firm iyer").action((flags: FirmFlags) =>
    asOperator(flags, async ({ db, actor }) => {
      const { walls } = await listWalls(db, actor);
      const rows = walls.map((w) => [w.user_name, w.client_id ?? "", w.matter_id ?? "", w.label, w.reason ?? ""]);
      const table = formatTable([["user", "client", "matter", "name", "reason"], ...rows]);
      print(flags, { walls }, walls.length ? table : "There are no walls.");
    }),
  );

  const command = (name: string, summary: string): Command =>
    addFirmCommand(wall, name, summary, `atlas wall ${name} --user asha@example.com --client "Acme Corp"`)
      .requiredOption(...USER_OPTION)
      .addOption(new Option("--client <name>", "the client's full name, or its id").conflicts("matter"))
      .option(...MATTER_OPTION);

  command("add", "Hide a client, with its matters, or one matter from a user")
    .option("--reason <text>", "why")
    .action((flags: Flags) =>
      warningOfStranded(flags, async (operator) => {
        const wanted = parseOrReject(NewWall, { ...(await keyOf(operator, flags)), reason: flags.reason });
        const added = await putUpWall(operator.db, operator.actor, wanted);
        print(flags, added, `${added.user_name} is walled off from ${added.label}.`);
      }),
    );

  command("lift", "Lift a wall").action((flags: Flags) =>
    asOperator(flags, async (operator) => {
      const lifted = await liftWall(operator.db, operator.actor, await keyOf(operator, flags));
      print(flags, lifted, `Lifted the wall between ${lifted.user_name} and ${lifted.label}.`);
    }),
  );
}

async function keyOf({ idOf }: Operator, { user, client, matter }: Flags): Promise<WallKey> {
  const user_id = await idOf("user", user);
  if (client) return { user_id, client_id: await idOf("client", client) };
  if (matter) return { user_id, matter_id: await idOf("matter", matter) };
  throw new AtlasError("invalid", "Give --client or --matter.");
}
