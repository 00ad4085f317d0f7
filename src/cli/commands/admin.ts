import type { Command } from "commander";
import { addDuplicateCommands } from "./admin/duplicate.ts";
import { addTeamCommands } from "./admin/team.ts";
import { addUserCommands } from "./admin/user.ts";
import { addWallCommands } from "./admin/wall.ts";

export function addAdminCommands(program: Command): void {
  addUserCommands(program);
  addTeamCommands(program);
  addWallCommands(program);
  addDuplicateCommands(program);
}
