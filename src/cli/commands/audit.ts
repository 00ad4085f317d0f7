import { type Command, Option } from "commander";
import { identify } from "../../access/admin/identify.ts";
import { findFirm, usersWithEmail } from "../../access/auth/directory.ts";
import type { Miss } from "../../broker/audit/feedback.ts";
import { AuditDay, type AuditFilter } from "../../contracts/endpoints/audit.ts";
import { printableLine } from "../../contracts/printable.ts";
import { wholeNumber } from "../../settings.ts";
import type { Database } from "../../store/database.ts";
import { addCommand, type JsonFlag, parsedBy, print } from "../command.ts";
import { type StoreFlags, withStore } from "../store.ts";
import { formatTable } from "../table.ts";
import { show, toJson, warn } from "../terminal.ts";

type Flags = StoreFlags & JsonFlag & { firm?: string; limit: number };
type AuditFlags = Flags & {
  user?: string;
  matter?: string;
  client?: string;
  action?: string;
  from?: string;
  to?: string;
};

const day = parsedBy(AuditDay);
const limit = parsedBy(wholeNumber(1, 1_000_000));

export function addAuditCommands(program: Command): void {
  addCommand(program, {
    usage: "audit",
    summary: "Print a firm's audit log, latest first, with what was typed",
    examples: [
      "atlas audit --matter IN-2026-0010",
      "atlas audit --action write",
      "atlas audit --user meera@example.com --from 2026-07-01 --json",
    ],
    store: true,
    json: true,
  })
    .option("--firm <slug>", "the firm, where there is a choice")
    .option("--user <email>", "only this user's entries")
    .option("--matter <number>", "only those about this matter, or that returned anything of it")
    .addOption(new Option("--client <name>", "likewise, for a client and its matters").conflicts("matter"))
    .option("--action <name>", "only these, such as turn, tool, export, write or undo")
    .option("--from <day>", "the first day, in the firm's time zone", day)
    .option("--to <day>", "the last day", day)
    .option("--limit <number>", "about how many: the entries of one turn stay together", limit, 100)
    .action((flags: AuditFlags) => withStore(flags, (db) => printLog(db, flags)));

  addCommand(program, {
    usage: "feedback",
    summary: "List the questions that Atlas refused or that were marked, or export them as eval cases",
    examples: ["atlas feedback", "atlas feedback --cases > missed.jsonl"],
    store: true,
    json: true,
  })
    .option("--firm <slug>", "the firm, where there is a choice")
    .option("--limit <number>", "how many, latest first", limit, 200)
    .option("--cases", "print them as cases for `atlas eval --cases`")
    .action((flags: Flags & { cases?: boolean }) => withStore(flags, (db) => printMisses(db, flags)));
}

function tableOf(header: string[], rows: string[][]): string {
  return rows.length ? formatTable([header, ...rows.map((row) => row.map(printableLine))]) : "There are none.";
}

const clockIn = (timeZone: string): ((instant: string) => string) => {
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  return (instant) => format.format(new Date(instant));
};

async function printLog(db: Database, flags: AuditFlags): Promise<void> {
  const { readWholeLog } = await import("../../broker/audit/read.ts");
  const { firmWith } = await import("../../broker/session.ts");
  const { LAW } = await import("../../practice/practice.ts");
  const { readOwnSchema } = await import("../../store/own-schema.ts");
  // An address says which firm is meant, where only one has it.
  const [user, namesake] = flags.user ? await usersWithEmail(db, flags.user) : [];
  const firm = await findFirm(db, flags.firm ?? (namesake ? undefined : user?.firmSlug));
  const idOf = async (kind: "user" | "matter" | "client") =>
    flags[kind] === undefined ? undefined : identify(db, { firmId: firm.id }, kind, flags[kind]);
  const filter: AuditFilter = {
    user_id: await idOf("user"),
    matter_id: await idOf("matter"),
    client_id: await idOf("client"),
    action: flags.action,
    from: flags.from,
    to: flags.to,
    visits: flags.json ? "false" : "true",
  };
  const entries = await db.asLoader(firm.id, async (tx) =>
    readWholeLog(firmWith(tx, LAW, await readOwnSchema(tx)), filter, flags.limit),
  );
  const clock = clockIn(firm.timeZone);
  const rows = entries.map(({ at, user, action, outcome, planner, record_ids, summary, message }) => [
    clock(at),
    user ?? "operator",
    action,
    outcome,
    planner ?? "",
    String(record_ids.length || ""),
    [message && JSON.stringify(message), summary].filter(Boolean).join(" "),
  ]);
  print(flags, { entries }, tableOf(["when", "who", "action", "outcome", "planner", "records", "what"], rows));
}

/** Only a person can say what the right reply is, so a case fails until its `expect` is filled in. */
const TO_FILL_IN = { kind: "tool_call", tool: "TO_FILL_IN", params: {} };

async function printCases(db: Database, firmId: number, misses: Miss[]): Promise<void> {
  const { contextOfMiss } = await import("../../broker/audit/cases.ts");
  const { openSession } = await import("../../broker/session.ts");
  const { LAW } = await import("../../practice/practice.ts");
  for (const miss of misses) {
    if (!miss.active) {
      warn(`Left out a question by ${printableLine(miss.user)}, who is no longer active.`);
      continue;
    }
    const asker = { firmId, userId: miss.user_id };
    const context = await db.asUser(asker, async (tx) =>
      contextOfMiss(await openSession(tx, LAW, asker, new Date(miss.asked_at)), miss),
    );
    const tags = [miss.marked ? "marked" : "refused", miss.reason ?? miss.kind];
    show(toJson({ id: `missed-${miss.turn_id}`, tags, context, expect: TO_FILL_IN }));
  }
}

async function printMisses(db: Database, flags: Flags & { cases?: boolean }): Promise<void> {
  const { findMisses } = await import("../../broker/audit/feedback.ts");
  const firm = await findFirm(db, flags.firm);
  const misses = await db.asLoader(firm.id, (tx) => findMisses(tx, flags.limit));
  if (flags.cases) return printCases(db, firm.id, misses);
  const clock = clockIn(firm.timeZone);
  const rows = misses.map(({ asked_at, user, marked, reason, message, comment }) => [
    clock(asked_at),
    user,
    marked ? "marked" : (reason ?? ""),
    JSON.stringify(message) + (comment ? ` ${comment}` : ""),
  ]);
  print(flags, { questions: misses }, tableOf(["when", "who", "why", "question"], rows));
}
