import type { Command } from "commander";
import { listFirms } from "../../access/auth/directory.ts";
import { EXPENSES_OF_THEIR_OWN } from "../../practice/expenses/adopt.ts";
import type { Settings } from "../../settings.ts";
import type { Database } from "../../store/database.ts";
import { addCommand, parsedBy } from "../command.ts";
import { type AddressFlags, addPortFlag, Host, loadServer, serveUntilStopped } from "../serving.ts";
import { type StoreFlags, withStore } from "../store.ts";

export function addServeCommands(program: Command): void {
  const command = addCommand(program, {
    usage: "serve",
    summary: "Serve the web app and the API",
    examples: ["atlas serve --port 4180", "atlas serve --host 0.0.0.0 --database postgres://atlas_server@db/atlas"],
    store: true,
  });
  addPortFlag(command)
    .option("--host <address>", "the address to listen on (default: ATLAS_HOST, or 127.0.0.1)", parsedBy(Host))
    .action((flags: StoreFlags & AddressFlags) => {
      void loadServer();
      return withStore(flags, (db, settings) => serve(db, settings, flags), { create: true });
    });

  addCommand(program, {
    usage: "migrate",
    summary: "Bring a store up to date, for a server whose own login may not",
    examples: ["atlas migrate --database postgres://atlas_owner@db/atlas"],
    store: true,
  })
    .option("--adopt", `move the rows of your own ${EXPENSES_OF_THEIR_OWN.table} table into the built-in one`)
    .action((flags: StoreFlags & { adopt?: boolean }) =>
      withStore(flags, async () => console.log("The store is up to date."), {
        create: true,
        adoption: flags.adopt ? EXPENSES_OF_THEIR_OWN : undefined,
      }),
    );
}

async function serve(db: Database, settings: Settings, flags: AddressFlags): Promise<void> {
  const next = (await listFirms(db)).length
    ? "For a link to sign in with: atlas invite --user EMAIL"
    : "This store holds no firm yet. To load one: atlas import FOLDER --firm SLUG";
  await serveUntilStopped(db, settings, flags, (url) => `Atlas is at ${url}\n${next}`);
}
