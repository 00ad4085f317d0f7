import type { Conversation, ConversationSummary, Reply, TurnRequest } from "../contracts/dock.ts";
import type { ToolIntent, ToolResult } from "../contracts/tools.ts";
import type { Brain } from "../contracts/turn.ts";
import { appendAudit } from "../store/audit-log.ts";
import type { Database, Identity, Transaction } from "../store/database.ts";
import { callEntry } from "./audit/entries.ts";
import { type Authority, readAuthority } from "./authority.ts";
import { deleteConversation, listConversations } from "./conversations.ts";
import type { Page } from "./reads/rows.ts";
import { reopen } from "./reopen.ts";
import { runTool } from "./run-tool.ts";
import type { InSession, Session } from "./session.ts";
import { type TurnOptions, takeTurn } from "./turn.ts";
import { createProposals, type Proposals } from "./writes/proposals.ts";

export interface Broker {
  takeTurn(identity: Identity, request: TurnRequest, options?: TurnOptions): Promise<Reply>;
  /** One tool with no brain, for a page, a download or MCP. `action` is what the audit log calls it. */
  callTool(identity: Identity, intent: ToolIntent, options?: { action?: string; page?: Page }): Promise<ToolResult>;
  proposals: Proposals;
  inSession: InSession;
  authorityOf(identity: Identity): Promise<Authority>;
  listConversations(identity: Identity): Promise<ConversationSummary[]>;
  reopenConversation(identity: Identity, id: string): Promise<Conversation>;
  deleteConversation(identity: Identity, id: string): Promise<void>;
}

export function createBroker({ db, brain, now }: { db: Database; brain: Brain; now(): Date }): Broker {
  const sessionIn = async (tx: Transaction, identity: Identity): Promise<Session> => ({
    tx,
    authority: await readAuthority(tx, identity, now()),
  });
  const inSession: InSession = (identity, work) =>
    db.asUser(identity, async (tx) => work(await sessionIn(tx, identity)));

  return {
    inSession,
    proposals: createProposals(inSession),
    takeTurn: (identity, request, options = {}) => takeTurn({ db, brain, sessionIn }, identity, request, options),
    callTool: (identity, intent, { action = "tool", page } = {}) =>
      inSession(identity, async (session) => {
        const result = await runTool(session, intent, { page });
        await appendAudit(session.tx, identity, [callEntry(action, result)]);
        return result;
      }),
    authorityOf: (identity) => inSession(identity, async ({ authority }) => authority),
    listConversations: (identity) => db.asUser(identity, listConversations),
    reopenConversation: (identity, id) => inSession(identity, (session) => reopen(session, id)),
    deleteConversation: (identity, id) => db.asUser(identity, (tx) => deleteConversation(tx, id)),
  };
}
