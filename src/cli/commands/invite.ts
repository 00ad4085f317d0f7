import type { Command } from "commander";
import { findUser } from "../../access/auth/directory.ts";
import { Origin, wholeNumber } from "../../settings.ts";
import { addCommand, type JsonFlag, parsedBy, print } from "../command.ts";
import { serverAddress } from "../server-address.ts";
import { type StoreFlags, withStore } from "../store.ts";

type Flags = StoreFlags & JsonFlag & { user: string; firm?: string; url?: string; days?: number };

export function addInviteCommands(program: Command): void {
  addCommand(program, {
    usage: "invite",
    summary: "Print a link that signs a user in to the web app, once",
    examples: ["atlas invite --user meera@example.com --url https://atlas.example.com"],
    store: true,
    json: true,
  })
    .requiredOption("--user <email>", "whom it signs in")
    .option("--firm <slug>", "their firm, where the address belongs to several")
    .option(
      "--url <origin>",
      "where they reach Atlas (default: ATLAS_PUBLIC_URL, or the server's own)",
      parsedBy(Origin),
    )
    .option("--days <number>", "how long it waits to be used (default: 3)", parsedBy(wholeNumber(1, 30)))
    .action((flags: Flags) =>
      withStore(flags, async (db, settings) => {
        const { inviteUser } = await import("../../access/admin/sign-in.ts");
        const { firmId, userId } = await findUser(db, flags.user, flags.firm);
        const link = await inviteUser(
          db,
          { firmId },
          userId,
          flags.url ?? (await serverAddress(db, settings)),
          flags.days,
        );
        print(flags, link, link.url);
      }),
    );
}
