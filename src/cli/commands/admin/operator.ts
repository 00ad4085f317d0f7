import type { Command } from "commander";
import { identify } from "../../../access/admin/identify.ts";
import type { Actor } from "../../../access/admin/session.ts";
import { findFirm } from "../../../access/auth/directory.ts";
import type { Database } from "../../../store/database.ts";
import { addCommand, type JsonFlag } from "../../command.ts";
import { type StoreFlags, withStore } from "../../store.ts";

export type FirmFlags = StoreFlags & JsonFlag & { firm?: string };

export interface Operator {
  db: Database;
  actor: Actor;
  idOf(kind: Parameters<typeof identify>[2], text: string): Promise<string>;
}

export const USER_OPTION = ["--user <email>", "their address, or their id"] as const;
export const MATTER_OPTION = ["--matter <number>", "the matter's number, or its id"] as const;

export const addFirmCommand = (parent: Command, usage: string, summary: string, example: string): Command =>
  addCommand(parent, { usage, summary, examples: [example], store: true, json: true }).option(
    "--firm <slug>",
    "the firm, where the store holds several",
  );

export const asOperator = (flags: FirmFlags, work: (operator: Operator) => Promise<void>): Promise<void> =>
  withStore(flags, async (db) => {
    const actor = { firmId: (await findFirm(db, flags.firm)).id };
    await work({ db, actor, idOf: (kind, text) => identify(db, actor, kind, text) });
  });
