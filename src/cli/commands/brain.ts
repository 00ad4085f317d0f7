import type { Command } from "commander";

export function addBrainCommands(_program: Command): void {}
