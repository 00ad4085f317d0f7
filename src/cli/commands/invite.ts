import type { Command } from "commander";

export function addInviteCommands(_program: Command): void {}
