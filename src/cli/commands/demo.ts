import type { Command } from "commander";
import { addCommand } from "../command.ts";
import { FIRST_QUESTION, withDemoFirm } from "../demo-firm.ts";
import { addPortFlag, serveUntilStopped } from "../serving.ts";
import { DEMO_DATA } from "../store.ts";

const greeting = (url: string): string => `
Atlas is at ${url}

Open it, press Ctrl-K and ask: ${FIRST_QUESTION}
The firm is invented. Ctrl-C stops the demo.`;

export function addDemoCommands(program: Command): void {
  const command = addCommand(program, {
    usage: "demo",
    summary: "Serve an invented firm, to this machine only",
    examples: ["atlas demo"],
  });
  addPortFlag(command)
    .option("--data <path>", "the demo's own store", DEMO_DATA)
    .action(({ data, port }: { data: string; port?: number }) =>
      withDemoFirm(data, (db, settings, demo) => {
        // A newcomer's terminal is for the address, not for a line about each request.
        const quiet = process.env.ATLAS_LOG_LEVEL ? settings.ATLAS_LOG_LEVEL : "warn";
        const local = {
          ...settings,
          ATLAS_PUBLIC_URL: undefined,
          ATLAS_LOG_LEVEL: quiet,
          ATLAS_BACKUP_FOLDER: undefined,
          ATLAS_BACKUPS_KEPT: 0,
        };
        const serveOn = (port?: number) => serveUntilStopped(db, local, { port, host: "127.0.0.1", demo }, greeting);
        if (port !== undefined) return serveOn(port);
        return serveOn().catch((error) => (error.code === "conflict" ? serveOn(0) : Promise.reject(error)));
      }),
    );
}
