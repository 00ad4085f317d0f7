import type { Command } from "commander";
import { addRole, changeRole, removeRole } from "../../../access/admin/roles.ts";
import { listUsers } from "../../../access/admin/users.ts";
import { DefinedRole, type Role } from "../../../contracts/admin.ts";
import { parseOrReject } from "../../../contracts/errors.ts";
import { GRANTABLES } from "../../../contracts/permissions.ts";
import { addCommand, print } from "../../command.ts";
import { formatTable } from "../../table.ts";
import { warningOfStranded } from "./leaving.ts";
import { addFirmCommand, asOperator, type FirmFlags, type Operator } from "./operator.ts";

type Flags = FirmFlags & { name: string; permissions: string };

const NAME_OPTION = ["--name <text>", "the role's name"] as const;

const roleTable = (roles: Role[]): string =>
  formatTable([
    ["name", "kind", "permissions"],
    ...roles.map(({ name, built_in, permissions }) => [name, built_in ? "built in" : "own", permissions.join(", ")]),
  ]);

export function addRoleCommands(program: Command): void {
  const role = addCommand(program, {
    usage: "role",
    summary: "List the roles, or define one of the firm's own",
    examples: ["atlas role list"],
  });

  addFirmCommand(role, "list", "List the roles", "atlas role list").action((flags: FirmFlags) =>
    asOperator(flags, async ({ db, actor }) => {
      const { roles } = await listUsers(db, actor);
      print(flags, { roles }, roleTable(roles));
    }),
  );

  function defining(
    name: string,
    summary: string,
    save: (operator: Operator, role: DefinedRole) => Promise<Role>,
  ): void {
    addFirmCommand(role, name, summary, `atlas role ${name} --name auditor --permissions matters:read,expenses:read`)
      .requiredOption(...NAME_OPTION)
      .requiredOption("--permissions <list>", `any of ${GRANTABLES.join(",")}`)
      .action((flags: Flags) => {
        const permissions = flags.permissions.split(/[\s,]+/).filter(Boolean);
        const defined = parseOrReject(DefinedRole, { name: flags.name, permissions });
        return warningOfStranded(flags, async (operator) => {
          const saved = await save(operator, defined);
          print(flags, saved, roleTable([saved]));
        });
      });
  }
  defining("add", "Define a role", ({ db, actor }, defined) => addRole(db, actor, defined));
  defining("change", "Change what a role permits", ({ db, actor }, { name, permissions }) =>
    changeRole(db, actor, name, permissions),
  );

  addFirmCommand(role, "remove", "Remove a role that nobody has", "atlas role remove --name auditor")
    .requiredOption(...NAME_OPTION)
    .action((flags: Flags) =>
      asOperator(flags, async ({ db, actor }) => print(flags, await removeRole(db, actor, flags.name), "Removed.")),
    );
}
