import type { Command } from "commander";
import { addUserFlags, type UserFlags, withUser } from "../acting-user.ts";
import { addCommand } from "../command.ts";
import { serverAddress } from "../server-address.ts";
import { warn } from "../terminal.ts";

export function addMcpCommands(program: Command): void {
  const command = addCommand(program, {
    usage: "mcp",
    summary: "Serve Atlas's tools to an MCP client over stdio, as one user",
    examples: ["atlas mcp --as meera@example.com --data /srv/atlas/data", "atlas mcp --demo"],
    store: true,
  });
  addUserFlags(command).action((flags: UserFlags) =>
    withUser(flags, async (db, settings, user) => {
      const { brokerFromSettings } = await import("../../assemble.ts");
      const { createLog } = await import("../../log.ts");
      const { serveStdio } = await import("../../server/mcp/stdio.ts");
      const log = createLog(settings.ATLAS_LOG_LEVEL);
      const broker = brokerFromSettings(db, settings, process.env, log);
      warn(`Serving MCP on stdio as ${user.name} (${user.role}).`);
      await serveStdio({ broker, user, log, origin: () => serverAddress(db, settings) });
    }),
  );
}
