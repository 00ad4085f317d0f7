import sql, { join } from "sql-template-tag";
import { findTool } from "../answers/catalog/catalog.ts";
import { matchRoute } from "../answers/catalog/route.ts";
import { referencesIn } from "../answers/catalog/tool.ts";
import type { Context } from "../contracts/context.ts";
import type { Named, Reference } from "../contracts/read.ts";
import type { ToolIntent } from "../contracts/tools.ts";
import { findRecord, lineOf } from "../schema/schema.ts";
import { KEEP_PLAN } from "../store/database.ts";
import { type StoredTurn, withLabels } from "./conversations.ts";
import { selectNames } from "./names/entities.ts";
import { selectFrom } from "./reads/conditions.ts";
import { sourceOf } from "./reads/source.ts";
import type { Session } from "./session.ts";

/** The context of a turn that has no words to read. */
export const bareContext = async (session: Session, message: string, page?: string | null): Promise<Context> =>
  contextOn(session, message, page ?? undefined, await pageRecords(session, page ?? undefined));

export function contextOn(session: Session, message: string, page: string | undefined, onPage: Named[]): Context {
  const { authority, own } = session;
  return {
    message,
    today: authority.today,
    granted_permissions: authority.permissions,
    ...(authority.readOnly && { read_only: true }),
    current_context: { page, records: onPage.map(({ entity_type, id, label }) => ({ entity_type, id, label })) },
    history: [],
    mentions: [],
    categories: {},
    own: own.types.length + own.fields.length > 0 ? own : undefined,
    tool_results: [],
  };
}

export function referencesOf({ catalog }: Session, intent?: ToolIntent | null): Reference[] {
  const tool = intent && findTool(catalog, intent.name);
  return tool ? referencesIn(tool, intent.params) : [];
}

/** What a context says of the conversation so far. */
export async function remembered(
  session: Session,
  earlier: Pick<StoredTurn, "message" | "intent" | "question">[],
): Promise<Pick<Context, "history" | "open_question" | "asker_id">> {
  const { userId } = session.authority;
  const namesAsker = earlier
    .flatMap(({ intent }) => referencesOf(session, intent))
    .some(({ entity_type, text }) => entity_type === "user" && text === userId);
  const asked = earlier.at(-1)?.question;
  return {
    history: earlier.map(({ message, intent }) => ({ message, intent: intent ?? undefined })),
    ...(namesAsker && { asker_id: userId }),
    open_question: asked ? await withLabels(session, asked) : undefined,
  };
}

/** The page's record if it has a name, then those that it belongs to. A hidden one leaves this empty, as a missing one does. */
export async function pageRecords(session: Session, page?: string): Promise<Named[]> {
  const { route, id } = matchRoute(session.catalog.routes, page) ?? {};
  const record = id && findRecord(session.schema, route?.path.split("/")[1]);
  if (!record) return [];
  const source = sourceOf(session, record.name);
  const entities = lineOf(session.schema, record).flatMap(({ entity }) => entity ?? []);
  const links = sql`array[${join(entities.map((entity) => sql`${source.column(`${entity}_id`)}::text`))}] as ids`;
  const names = entities.map((entity, index) =>
    selectNames(session.schema, entity, sql`(select ids[${index + 1}::integer] from page)`),
  );
  const named = await session.tx.rows<Named>(
    sql`
    with page as (${selectFrom(source, links, [{ field: "id", values: [id] }])}) ${join(names, " union all ")}`,
    KEEP_PLAN,
  );
  return entities.flatMap((entity) => named.filter(({ entity_type }) => entity_type === entity));
}
