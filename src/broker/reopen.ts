import { findTool } from "../answers/catalog/catalog.ts";
import { referencesIn } from "../answers/catalog/tool.ts";
import { planFromResult, turnFor } from "../answers/catalog/turn-for.ts";
import type { Conversation, Reply } from "../contracts/dock.ts";
import type { ToolResult } from "../contracts/tools.ts";
import type { Plan } from "../contracts/turn.ts";
import { holdsPhrase, phraseKey } from "../language/phrases.ts";
import { findEntity } from "../schema/schema.ts";
import { appendAudit } from "../store/audit-log.ts";
import { callEntry } from "./audit/entries.ts";
import { bareContext } from "./context.ts";
import { findConversation, type StoredTurn, turnsBefore, withLabels } from "./conversations.ts";
import { namesOf } from "./names/entities.ts";
import { replyFor } from "./reply.ts";
import { runTool } from "./run-tool.ts";
import type { Session } from "./session.ts";
import { asRemembered } from "./teaching/apply.ts";
import { recallProposal } from "./writes/recall.ts";

/** A page ends at whichever comes first. One answer about long notes can fill it. */
const PAGE = { turns: 30, characters: 1_000_000 };
/** How far back a name in a turn's read may have been typed. */
const TURNS_RECALLED = 30;
const OUTDATED: Plan = { action: "refuse", refusal: { reason: "not_recorded" } };
const DROPPED: Plan = { action: "refuse", refusal: { reason: "dropped" } };
const OUT_OF_SIGHT = "That was about a record which I cannot find now.";

/** Runs the reads of one page of a conversation again, so that it shows what the caller may see today. */
export async function reopen(session: Session, id: string, before?: string): Promise<Conversation> {
  const summary = await findConversation(session.tx, id);
  const loaded = await turnsBefore(session.tx, id, before, PAGE.turns + TURNS_RECALLED);
  const latestFirst: StoredTurn[] = [];
  for (const turn of loaded.turns) latestFirst.push(await asRemembered(session, turn));
  const said = latestFirst.map(({ reworded, message }) => phraseKey(reworded?.message ?? message));

  const turns: Conversation["turns"] = [];
  let characters = 0;
  for (const [at, stored] of latestFirst.slice(0, PAGE.turns).entries()) {
    const reply = (await isOutOfSight(session, stored, said.slice(at, at + TURNS_RECALLED)))
      ? { ...(await replay(session, id, { ...stored, plan: DROPPED, intent: null })), next_message_md: OUT_OF_SIGHT }
      : await replay(session, id, stored);
    turns.unshift({ message: stored.message, reply });
    characters += JSON.stringify(reply).length;
    if (characters >= PAGE.characters) break;
  }
  const entries = turns.flatMap(({ reply }) =>
    reply.tool_results.map((result) => callEntry(session, "reopen", result)),
  );
  await appendAudit(session.tx, session.authority, entries);
  return { ...summary, turns, earlier: loaded.count - turns.length };
}

/**
 * Whether a read holds the id of a record that has since been hidden or removed. Run again, it would quote that id, or
 * take it for another record's number. What the caller `said` is no id but a name, which found nothing at the time.
 */
async function isOutOfSight(session: Session, { intent, question }: StoredTurn, said: string[]): Promise<boolean> {
  const tool = intent && findTool(session.catalog, intent.name);
  if (!tool || tool.proposes || question || !tool.parameters.safeParse(intent.params).success) return false;
  const ids = referencesIn(tool, intent.params).filter(
    ({ entity_type, text }) =>
      findEntity(session.schema, entity_type) && !said.some((words) => holdsPhrase(words, phraseKey(text))),
  );
  return (await namesOf(session, ids)).length < ids.length;
}

async function replay(session: Session, conversationId: string, stored: StoredTurn): Promise<Reply> {
  const { question } = stored;
  // A field or a record type that the question named may have been hidden or retyped since.
  const isOutdated =
    stored.intent && !findTool(session.catalog, stored.intent.name)?.parameters.safeParse(stored.intent.params).success;
  const [plan, intent] = isOutdated ? [OUTDATED, null] : [stored.plan, stored.intent];
  const rerun =
    intent && findTool(session.catalog, intent.name)?.proposes
      ? recallProposal(session, intent, stored.proposal_id)
      : intent && runTool(session, intent);
  const results: ToolResult[] = rerun ? [await rerun] : [];
  const context = {
    ...(await bareContext(session, stored.reworded?.message ?? stored.message, stored.page)),
    tool_results: results,
    accounting: plan.action === "fetch" ? plan.accounting : undefined,
  };
  const asked = question && (await withLabels(session, question));
  const now: Plan = asked
    ? { action: "ask", question: asked }
    : question
      ? DROPPED
      : (planFromResult(context, session.catalog) ?? plan);
  return replyFor(
    { conversation_id: conversationId, turn_id: stored.id },
    turnFor(now, stored.planner, context, session.catalog),
    context,
    session.catalog,
    stored.reworded,
  );
}
