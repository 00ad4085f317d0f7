import { type Command, Option } from "commander";
import { addUser, changeUser, listUsers } from "../../../access/admin/users.ts";
import { BUILT_IN_ROLES, type FirmUser, NewUser, UserChange } from "../../../contracts/admin.ts";
import { parseOrReject } from "../../../contracts/errors.ts";
import { addCommand, print } from "../../command.ts";
import { formatTable } from "../../table.ts";
import { addLeavingCommands, warningOfStranded } from "./leaving.ts";
import { addFirmCommand, asOperator, type FirmFlags, USER_OPTION } from "./operator.ts";

type Flags = FirmFlags & { user: string; name?: string; email?: string; role?: string };

const roleOption = () => new Option("--role <role>", `one of the firm's own, or ${BUILT_IN_ROLES.join(", ")}`);

const userTable = (users: FirmUser[]): string =>
  formatTable([
    ["id", "name", "email", "role", "status"],
    ...users.map(({ id, name, email, role, active }) => [
      id,
      name,
      email ?? "",
      role,
      active ? "active" : "deactivated",
    ]),
  ]);

export function addUserCommands(program: Command): void {
  const user = addCommand(program, {
    usage: "user",
    summary: "List, add, change or deactivate a firm's users",
    examples: ["atlas user list"],
  });

  addFirmCommand(user, "list", "List the users", "atlas user list --firm iyer").action((flags: FirmFlags) =>
    asOperator(flags, async ({ db, actor }) => {
      const { users } = await listUsers(db, actor);
      print(flags, { users }, userTable(users));
    }),
  );

  addFirmCommand(
    user,
    "add",
    "Add a user",
    'atlas user add --name "Asha Rao" --email asha@example.com --role associate',
  )
    .requiredOption("--name <text>", "their full name")
    .requiredOption("--email <email>", "the address they sign in with")
    .addOption(roleOption().makeOptionMandatory())
    .action(({ name, email, role, ...flags }: Flags) =>
      asOperator(flags, async ({ db, actor }) => {
        const added = await addUser(db, actor, parseOrReject(NewUser, { name, email, role }));
        print(flags, added, userTable([added]));
      }),
    );

  addFirmCommand(
    user,
    "change",
    "Change a name, address or role",
    "atlas user change --user asha@example.com --role partner",
  )
    .requiredOption(...USER_OPTION)
    .option("--name <text>", "their new name")
    .option("--email <email>", "their new address")
    .addOption(roleOption())
    .action(({ name, email, role, ...flags }: Flags) =>
      change(flags, parseOrReject(UserChange, { name, email, role })),
    );

  addLeavingCommands(user);

  addFirmCommand(user, "reactivate", "Let a user sign in again", "atlas user reactivate --user asha@example.com")
    .requiredOption(...USER_OPTION)
    .action((flags: Flags) => change(flags, { active: true }));

  addFirmCommand(
    user,
    "unlink",
    "Let another account at the identity provider sign in with a user's address",
    "atlas user unlink --user asha@example.com",
  )
    .requiredOption(...USER_OPTION)
    .action((flags: Flags) =>
      asOperator(flags, async ({ db, actor, idOf }) => {
        const { unlinkUser } = await import("../../../access/admin/sign-in.ts");
        const result = await unlinkUser(db, actor, await idOf("user", flags.user));
        print(
          flags,
          result,
          result.changed ? "Unlinked. Their next sign-in links them anew." : "They were linked to no account.",
        );
      }),
    );
}

const change = (flags: Flags, wanted: UserChange): Promise<void> =>
  warningOfStranded(flags, async ({ db, actor, idOf }) => {
    const changed = await changeUser(db, actor, await idOf("user", flags.user), wanted);
    print(flags, changed, userTable([changed]));
  });
