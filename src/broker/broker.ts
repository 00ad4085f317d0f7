import type { Conversation, ConversationSummary, Reply, TurnRequest } from "../contracts/dock.ts";
import type { ToolIntent, ToolResult } from "../contracts/tools.ts";
import type { Brain } from "../contracts/turn.ts";
import { appendAudit } from "../store/audit-log.ts";
import type { Database, Identity, Transaction } from "../store/database.ts";
import { callEntry } from "./audit/entries.ts";
import { deleteConversation, listConversations } from "./conversations.ts";
import type { Practice } from "./practice.ts";
import type { Page } from "./reads/rows.ts";
import { reopen } from "./reopen.ts";
import { runTool } from "./run-tool.ts";
import { type InSession, openSession, type Session } from "./session.ts";
import { type TurnOptions, takeTurn } from "./turn.ts";
import { createProposals, type Proposals } from "./writes/proposals.ts";

export interface Broker {
  takeTurn(identity: Identity, request: TurnRequest, options?: TurnOptions): Promise<Reply>;
  /** One tool with no brain, for a page, a download or MCP. `action` is what the audit log calls it. */
  callTool(identity: Identity, intent: ToolIntent, options?: { action?: string; page?: Page }): Promise<ToolResult>;
  proposals: Proposals;
  inSession: InSession;
  /** Who the caller is now, and what their firm keeps. */
  describe(identity: Identity): Promise<Pick<Session, "authority" | "schema" | "catalog">>;
  listConversations(
    identity: Identity,
    page?: number,
  ): Promise<{ conversations: ConversationSummary[]; count: number }>;
  reopenConversation(identity: Identity, id: string, before?: string): Promise<Conversation>;
  deleteConversation(identity: Identity, id: string): Promise<void>;
}

interface BrokerParts {
  db: Database;
  brain: Brain;
  practice: Practice;
  now(): Date;
}

export function createBroker({ db, brain, practice, now }: BrokerParts): Broker {
  const sessionIn = (tx: Transaction, identity: Identity): Promise<Session> =>
    openSession(tx, practice, identity, now());
  const inSession: InSession = (identity, work) =>
    db.asUser(identity, async (tx) => work(await sessionIn(tx, identity)));

  return {
    inSession,
    proposals: createProposals(inSession),
    takeTurn: (identity, request, options = {}) =>
      takeTurn({ db, brain, practice, sessionIn }, identity, request, options),
    callTool: (identity, intent, { action = "tool", page } = {}) =>
      inSession(identity, async (session) => {
        const result = await runTool(session, intent, { page });
        await appendAudit(session.tx, identity, [callEntry(session, action, result)], { isLast: true });
        return result;
      }),
    describe: (identity) =>
      inSession(identity, async ({ authority, schema, catalog }) => ({ authority, schema, catalog })),
    listConversations: (identity, page = 1) => db.asUser(identity, (tx) => listConversations(tx, page)),
    reopenConversation: (identity, id, before) => inSession(identity, (session) => reopen(session, id, before)),
    deleteConversation: (identity, id) => db.asUser(identity, (tx) => deleteConversation(tx, id)),
  };
}
