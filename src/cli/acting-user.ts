import { type Command, Option } from "commander";
import { findUser, listFirms, type User } from "../access/auth/directory.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";
import { withDemoFirm } from "./demo-firm.ts";
import { type StoreFlags, withStore } from "./store.ts";

export type UserFlags = StoreFlags & { as?: string; firm?: string; demo?: boolean };

export const addUserFlags = (command: Command): Command =>
  command
    .option("--as <email>", "whose authority to ask with: their address, or their id")
    .option("--firm <slug>", "their firm, where the address or id belongs to several")
    .addOption(new Option("--demo", "ask the invented firm, as its lead partner").conflicts("database"));

/** Opens the store, and finds the user, that those flags name. */
export function withUser(
  flags: UserFlags,
  work: (db: Database, settings: Settings, user: User) => Promise<void>,
): Promise<void> {
  const asUser = async (db: Database, settings: Settings) =>
    work(db, settings, await findUser(db, flags.as ?? (await demoPartner(db)), flags.firm));
  return flags.demo ? withDemoFirm(flags.data, asUser) : withStore(flags, asUser);
}

async function demoPartner(db: Database): Promise<string> {
  const firms = await listFirms(db);
  if (firms.length !== 1 || !firms[0]?.isDemo) throw new AtlasError("invalid", "Say who is asking with --as EMAIL.");
  return (await import("../practice/demo/people.ts")).PARTNER.email;
}
