import sql, { join } from "sql-template-tag";
import { findTool } from "../answers/catalog/catalog.ts";
import { matchRoute } from "../answers/catalog/route.ts";
import { mapReferences } from "../answers/catalog/tool.ts";
import type { Context } from "../contracts/context.ts";
import type { TurnRequest } from "../contracts/dock.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Choice, Reference } from "../contracts/read.ts";
import type { ToolIntent } from "../contracts/tools.ts";
import { findRecord, lineOf } from "../schema/schema.ts";
import { loadTurns, withLabels } from "./conversations.ts";
import { findCategories } from "./names/categories.ts";
import { namesOf } from "./names/entities.ts";
import { findMentions } from "./names/mentions.ts";
import { selectFrom } from "./reads/conditions.ts";
import { sourceOf } from "./reads/source.ts";
import type { Session } from "./session.ts";

const REMEMBERED_TURNS = 6;

/** The context of a turn that has no words to read. */
export async function bareContext(session: Session, message: string, page?: string | null): Promise<Context> {
  const { authority, own } = session;
  return {
    message,
    today: authority.today,
    granted_permissions: authority.permissions,
    current_context: { page: page ?? undefined, records: await pageRecords(session, page ?? undefined) },
    history: [],
    mentions: [],
    categories: {},
    own: own.types.length + own.fields.length > 0 ? own : undefined,
    tool_results: [],
  };
}

/** All that the brain will know, read under the caller's policies. */
export async function buildContext(session: Session, request: TurnRequest): Promise<Context> {
  const { tx } = session;
  const message = request.message ?? "";
  const turns = request.conversation_id ? await loadTurns(tx, request.conversation_id, REMEMBERED_TURNS) : [];
  const asked = turns.at(-1)?.question;
  const context: Context = {
    ...(await bareContext(session, message, request.page)),
    history: turns.map((turn) => ({
      message: turn.message,
      intent: turn.intent ? withMe(session, turn.intent) : undefined,
    })),
    open_question: asked ? await withLabels(session, asked) : undefined,
  };
  if (request.choice_id) {
    const isOffered = context.open_question?.options.some(({ choice }) => choice.id === request.choice_id);
    if (!isOffered)
      throw new AtlasError("invalid", "choice_id is not one of the choices that this conversation last offered.");
    return { ...context, choice_id: request.choice_id };
  }
  if (request.query) return context;
  return { ...context, mentions: await findMentions(session, message), categories: await findCategories(session) };
}

/** A brain does not know who asks, so it could not tell that "me" and the asker's id are one person. */
function withMe({ catalog, authority }: Session, intent: ToolIntent): ToolIntent {
  const tool = findTool(catalog, intent.name);
  const said = ({ entity_type, text }: Reference): string =>
    entity_type === "user" && text === authority.userId ? "me" : text;
  return tool ? { ...intent, params: mapReferences(tool, intent.params, said) } : intent;
}

/** The page's record if it has a name, then those that it belongs to. A hidden one leaves this empty, as a missing one does. */
async function pageRecords(session: Session, page?: string): Promise<Choice[]> {
  const { route, id } = matchRoute(session.catalog.routes, page) ?? {};
  const record = id && findRecord(session.schema, route?.path.split("/")[1]);
  if (!record) return [];
  const source = sourceOf(session, record.name);
  const entities = lineOf(session.schema, record).flatMap(({ entity }) => entity ?? []);
  const links = sql`array[${join(entities.map((entity) => sql`${source.column(`${entity}_id`)}::text`))}] as ids`;
  const [found] = await session.tx.rows<{ ids: string[] }>(selectFrom(source, links, [{ field: "id", values: [id] }]));
  const references = (found?.ids ?? []).map((text, index) => ({ entity_type: entities[index] ?? "", text }));
  const named = await namesOf(session, references);
  return entities.flatMap((entity) =>
    named.flatMap(({ entity_type, id, label }) => (entity_type === entity ? { entity_type, id, label } : [])),
  );
}
