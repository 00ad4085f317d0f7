import type { Command } from "commander";
import { Port } from "../../settings.ts";
import { addCommand, parsedBy } from "../command.ts";
import { type AddressFlags, Host } from "../serving.ts";

export function addBrainCommands(program: Command): void {
  addCommand(program, {
    usage: "brain",
    summary: "Serve the brain on its own, with no database, for a server that has ATLAS_BRAIN_URL",
    examples: ["ATLAS_BRAIN_SECRET=$(cat brain.secret) atlas brain --port 4181"],
  })
    .option("--port <number>", "the port, or 0 for any free one (default: ATLAS_BRAIN_PORT, or 4181)", parsedBy(Port))
    .option("--host <address>", "the address to listen on (default: ATLAS_BRAIN_HOST, or 127.0.0.1)", parsedBy(Host))
    .action(async (flags: AddressFlags) => {
      const { serveBrain } = await import("../../brain/serve.ts");
      await serveBrain(process.env, flags);
    });
}
