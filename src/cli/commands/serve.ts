import type { Command } from "commander";
import { addCommand } from "../command.ts";
import { type AddressFlags, addAddressFlags, serveUntilStopped } from "../serving.ts";
import { type StoreFlags, withStore } from "../store.ts";

export function addServeCommands(program: Command): void {
  const serve = addCommand(program, {
    usage: "serve",
    summary: "Serve the web app and the API",
    examples: ["atlas serve --port 4180"],
    store: true,
  });
  addAddressFlags(serve).action((flags: StoreFlags & AddressFlags) =>
    withStore(flags, (db, settings) => serveUntilStopped(db, settings, flags), { create: true }),
  );
}
