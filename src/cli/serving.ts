import type { Command } from "commander";
import type { Database } from "../db/database.ts";
import { Port, type Settings } from "../settings.ts";
import { parsedBy } from "./command.ts";

export interface AddressFlags {
  port?: number;
  host?: string;
}

export const addAddressFlags = (command: Command): Command =>
  command
    .option("--port <number>", "the port, or 0 for any free one (default: ATLAS_PORT, or 4180)", parsedBy(Port))
    .option("--host <address>", "the address to listen on (default: ATLAS_HOST, or 127.0.0.1)");

export async function serveUntilStopped(db: Database, settings: Settings, flags: AddressFlags): Promise<void> {
  const { listen } = await import("../server/listen.ts");
  const { createServices } = await import("../server/services.ts");
  const address = { ATLAS_PORT: flags.port ?? settings.ATLAS_PORT, ATLAS_HOST: flags.host ?? settings.ATLAS_HOST };
  const server = await listen(createServices(db, { ...settings, ...address }));
  console.log(`Atlas is at ${server.url}`);
  await new Promise((stop) => process.once("SIGTERM", stop).once("SIGINT", stop));
  await server.close();
}
