import type { Command } from "commander";
import { addDuplicateCommands } from "./admin/duplicate.ts";
import { addRoleCommands } from "./admin/role.ts";
import { addTeamCommands } from "./admin/team.ts";
import { addUserCommands } from "./admin/user.ts";
import { addWallCommands } from "./admin/wall.ts";

export function addAdminCommands(program: Command): void {
  addUserCommands(program);
  addRoleCommands(program);
  addTeamCommands(program);
  addWallCommands(program);
  addDuplicateCommands(program);
}
