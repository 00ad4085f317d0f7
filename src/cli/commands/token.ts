import type { Command } from "commander";
import { findUser } from "../../auth/directory.ts";
import { addCommand } from "../command.ts";
import { type StoreFlags, withStore } from "../store.ts";

export function addTokenCommands(program: Command): void {
  addCommand(program, {
    usage: "token",
    summary: "Print a bearer token",
    examples: ["atlas token --user meera@example.com"],
    store: true,
  })
    .requiredOption("--user <email>", "whose authority it carries")
    .option("--firm <slug>", "their firm, where the address belongs to several")
    .action((flags: StoreFlags & { user: string; firm?: string }) =>
      withStore(flags, async (db) => {
        const { issueCredential } = await import("../../auth/credentials.ts");
        console.log((await issueCredential(db, "token", await findUser(db, flags.user, flags.firm))).secret);
      }),
    );
}
