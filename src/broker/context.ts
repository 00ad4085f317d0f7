import sql from "sql-template-tag";
import { matchRoute } from "../answers/catalog/route.ts";
import type { Context } from "../contracts/context.ts";
import type { TurnRequest } from "../contracts/dock.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Choice } from "../contracts/read.ts";
import { ROUTES } from "../practice/routes.ts";
import type { Transaction } from "../store/database.ts";
import { loadTurns, withLabels } from "./conversations.ts";
import { findCategories } from "./names/categories.ts";
import { namesOf } from "./names/entities.ts";
import { findMentions } from "./names/mentions.ts";
import type { Session } from "./session.ts";

const REMEMBERED_TURNS = 6;

/** The context of a turn that has no words to read. */
export async function bareContext({ tx, authority }: Session, message: string, page?: string | null): Promise<Context> {
  return {
    message,
    today: authority.today,
    granted_permissions: authority.permissions,
    current_context: { page: page ?? undefined, records: await pageRecords(tx, page ?? undefined) },
    history: [],
    mentions: [],
    categories: {},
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
    history: turns.map((turn) => ({ message: turn.message, intent: turn.intent ?? undefined })),
    open_question: asked ? await withLabels(tx, asked) : undefined,
  };
  if (request.choice_id) {
    const isOffered = context.open_question?.options.some(({ choice }) => choice.id === request.choice_id);
    if (!isOffered)
      throw new AtlasError("invalid", "choice_id is not one of the choices that this conversation last offered.");
    return { ...context, choice_id: request.choice_id };
  }
  if (request.query) return context;
  return { ...context, mentions: await findMentions(session, message), categories: await findCategories(tx) };
}

/** A hidden record leaves this empty, as a missing one does. */
async function pageRecords(tx: Transaction, page?: string): Promise<Choice[]> {
  const { route, id } = matchRoute(ROUTES, page) ?? {};
  if (!route?.entity_type || !id) return [];
  const parents =
    route.entity_type === "matter"
      ? await tx.rows<{ text: string }>(sql`select client_id as text from matters where id = ${id}`)
      : [];
  const named = await namesOf(tx, [
    { entity_type: route.entity_type, text: id },
    ...parents.map(({ text }) => ({ entity_type: "client", text })),
  ]);
  return named.reverse().map(({ entity_type, id, label }) => ({ entity_type, id, label }));
}
