import { type Command, Option } from "commander";
import { findUser, listFirms } from "../../auth/directory.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database } from "../../db/database.ts";
import type { Settings } from "../../settings.ts";
import { addCommand, type JsonFlag } from "../command.ts";
import { FIRST_QUESTION, withDemoFirm } from "../demo-firm.ts";
import { type StoreFlags, withStore } from "../store.ts";

type Flags = StoreFlags & JsonFlag & { as?: string; firm?: string; page?: string; demo?: boolean };

export function addAskCommands(program: Command): void {
  addCommand(program, {
    usage: "ask [question...]",
    summary: "Ask one question or, given none, hold a conversation",
    examples: [`atlas ask --demo "${FIRST_QUESTION}"`, "atlas ask --as meera@example.com"],
    store: true,
    json: true,
  })
    .option("--as <email>", "whose authority to ask with")
    .option("--firm <slug>", "their firm, where the address belongs to several")
    .option("--page <path>", "the page to ask from, such as /clients/cl-100")
    .addOption(new Option("--demo", "ask the invented firm, as its lead partner").conflicts("database"))
    .action((words: string[], flags: Flags) => {
      const work = (db: Database, settings: Settings) => ask(db, settings, words.join(" "), flags);
      return flags.demo ? withDemoFirm(flags.data, work) : withStore(flags, work);
    });
}

async function ask(db: Database, settings: Settings, question: string, flags: Flags): Promise<void> {
  const { brokerFromSettings } = await import("../../assemble.ts");
  const { askOnce, converse } = await import("../conversation.ts");
  const user = await findUser(db, flags.as ?? (await demoPartner(db)), flags.firm);
  const talk = { broker: brokerFromSettings(db, settings), user, page: flags.page, json: flags.json };
  if (question) return askOnce(talk, question);
  if (process.stdin.isTTY) console.error(`Asking as ${user.name} (${user.role}). Ctrl-D ends the conversation.`);
  return converse(talk);
}

async function demoPartner(db: Database): Promise<string> {
  const firms = await listFirms(db);
  if (firms.length !== 1 || !firms[0]?.isDemo) throw new AtlasError("invalid", "Say who is asking with --as EMAIL.");
  return (await import("../../demo/people.ts")).PARTNER.email;
}
