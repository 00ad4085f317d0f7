import { Command } from "commander";
import { VERSION } from "../version.ts";
import { addAdminCommands } from "./commands/admin.ts";
import { addAskCommands } from "./commands/ask.ts";
import { addAuditCommands } from "./commands/audit.ts";
import { addBackupCommands } from "./commands/backup.ts";
import { addBrainCommands } from "./commands/brain.ts";
import { addDemoCommands } from "./commands/demo.ts";
import { addEvalCommands } from "./commands/eval.ts";
import { addExportCommands } from "./commands/export.ts";
import { addFirmCommands } from "./commands/firm.ts";
import { addImportCommands } from "./commands/import.ts";
import { addInviteCommands } from "./commands/invite.ts";
import { addMcpCommands } from "./commands/mcp.ts";
import { addSchemaCommands } from "./commands/schema.ts";
import { addServeCommands } from "./commands/serve.ts";
import { addTokenCommands } from "./commands/token.ts";
import { addUndoImportCommands } from "./commands/undo-import.ts";
import { addWebhookCommands } from "./commands/webhook.ts";

/** In the order of the help. Each loads what is heavy only when it runs. */
const COMMANDS = [
  addDemoCommands,
  addServeCommands,
  addAskCommands,
  addImportCommands,
  addUndoImportCommands,
  addExportCommands,
  addBackupCommands,
  addInviteCommands,
  addTokenCommands,
  addFirmCommands,
  addSchemaCommands,
  addWebhookCommands,
  addAdminCommands,
  addAuditCommands,
  addMcpCommands,
  addEvalCommands,
  addBrainCommands,
];

export function createProgram(): Command {
  const program = new Command("atlas")
    .description("An assistant for a law firm's practice app that answers only from what the asker may read")
    .version(VERSION)
    // `reportFailure` prints errors, so that all have one shape.
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText("after", "\nExample:\n  atlas demo");
  for (const addCommands of COMMANDS) addCommands(program);
  return program;
}
