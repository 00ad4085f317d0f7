import sql, { empty } from "sql-template-tag";
import { z } from "zod";
import { READING } from "../answers/catalog/question.ts";
import type { Question } from "../contracts/context.ts";
import type { ConversationSummary } from "../contracts/dock.ts";
import { AtlasError } from "../contracts/errors.ts";
import { CONVERSATIONS_A_PAGE } from "../contracts/limits.ts";
import type { ToolIntent, ToolResult } from "../contracts/tools.ts";
import type { Plan, ReplyKind } from "../contracts/turn.ts";
import { type Identity, jsonb, KEEP_PLAN, type Transaction } from "../store/database.ts";
import { namesOf, withDistinctLabels } from "./names/entities.ts";
import type { Firm } from "./session.ts";
import type { Reworded } from "./teaching/rewording.ts";

export interface StoredTurn {
  id: string;
  message: string;
  /** What the message was taken for, if the firm has taught other words for it. */
  reworded: Reworded | null;
  page: string | null;
  kind: ReplyKind;
  planner: string;
  /** The last fetch, or the terminal plan of a turn that fetched nothing. */
  plan: Plan;
  /** The call as it ran, with ids for names. */
  intent: ToolIntent | null;
  question: Question | null;
  proposal_id: string | null;
}

export interface FinishedTurn extends StoredTurn {
  conversationId: string;
  isFirst: boolean;
  results: ToolResult[];
}

const TITLE_LENGTH = 80;

/** Another user's conversation gives the same error as one that never was. */
const notFound = (): AtlasError => new AtlasError("not_found", "There is no such conversation.");

function checked(id: string): string {
  if (!z.uuid().safeParse(id).success) throw notFound();
  return id;
}

/** What is kept as the message when nothing was typed. It holds no record's text, which may later be hidden. */
export const describeClick = (option?: number): string => (option ? `Chose option ${option}` : "Changed the filters");
export const isClick = (message: string): boolean => message === describeClick(Number(message.split(" ").at(-1)));

const TURN = sql`id, message, page, kind, planner, plan, intent, question, proposal_id, reworded`;

export async function findTurn(tx: Transaction, conversationId: string, id: string): Promise<StoredTurn | undefined> {
  if (!z.uuid().safeParse(id).success) return undefined;
  const [turn] = await tx.rows<StoredTurn>(
    sql`select ${TURN} from turns where conversation_id = ${checked(conversationId)} and id = ${id}`,
  );
  return turn;
}

/** The latest turns, oldest first. */
export async function loadTurns(tx: Transaction, conversationId: string, most: number): Promise<StoredTurn[]> {
  const turns = await tx.rows<StoredTurn>(
    sql`
    select ${TURN} from turns
    where conversation_id = ${checked(conversationId)} order by position desc limit ${most}`,
    KEEP_PLAN,
  );
  if (turns.length === 0) throw notFound();
  return turns.reverse();
}

export async function saveTurn(tx: Transaction, { firmId, userId }: Identity, turn: FinishedTurn): Promise<void> {
  const { id, conversationId, message, page, kind, planner, plan, intent, question, proposal_id, reworded } = turn;
  const conversation = turn.isFirst
    ? sql`insert into conversations (firm_id, id, user_id, title)
          values (${firmId}, ${conversationId}, ${userId}::text, left(${message}, ${TITLE_LENGTH})) returning *`
    : sql`update conversations set updated_at = now() where id = ${conversationId} returning *`;
  const storedPlan = plan.action === "ask" ? { ...plan, question: withoutLabels(plan.question) } : plan;
  await tx.rows(
    sql`
    with conversation as (${conversation})
    insert into turns (firm_id, id, conversation_id, user_id, message, page, kind, planner, plan, intent, question,
      proposal_id, reworded)
    select firm_id, ${id}, id, user_id, ${message}, ${page}, ${kind}, ${planner}, ${jsonb(storedPlan)},
      ${jsonb(intent ?? undefined)}, ${jsonb(question ? withoutLabels(question) : undefined)}, ${proposal_id}::uuid,
      ${jsonb(reworded ?? undefined)}
    from conversation`,
    KEEP_PLAN,
  );
}

function withoutLabels(question: Question): Question {
  const options = question.options.map(({ choice, intent }) => ({
    intent,
    choice: choice.entity_type === READING ? choice : { ...choice, label: "" },
  }));
  return { ...question, options };
}

/** A stored question as the caller may see it now. Undefined when none of its choices is left. */
export async function withLabels(firm: Firm, { options: stored, about }: Question): Promise<Question | undefined> {
  const names = withDistinctLabels(
    await namesOf(
      firm,
      stored.map(({ choice }) => ({ entity_type: choice.entity_type, text: choice.id })),
    ),
  );
  const options = stored.flatMap(({ choice, intent }) => {
    const label = choice.entity_type === READING ? choice.label : names.find(({ id }) => id === choice.id)?.label;
    return label ? { choice: { entity_type: choice.entity_type, id: choice.id, label }, intent } : [];
  });
  if (options.length === 0) return undefined;
  return { options, ...(about && { about: { ...about, total: about.total - (stored.length - options.length) } }) };
}

export async function listConversations(
  tx: Transaction,
  page: number,
): Promise<{ conversations: ConversationSummary[]; count: number }> {
  const conversations = await tx.rows<ConversationSummary>(sql`
    select id, title, updated_at from conversations order by updated_at desc, id
    offset ${(page - 1) * CONVERSATIONS_A_PAGE} limit ${CONVERSATIONS_A_PAGE}`);
  const [all] = await tx.rows<{ count: number }>(sql`select count(*)::integer from conversations`);
  return { conversations, count: all?.count ?? 0 };
}

/** The latest turns before one, or of all, latest first. `count` is how many there are, were there no `most`. */
export async function turnsBefore(
  tx: Transaction,
  conversationId: string,
  before: string | undefined,
  most: number,
): Promise<{ turns: StoredTurn[]; count: number }> {
  if (before && !(await findTurn(tx, conversationId, before)))
    throw new AtlasError("not_found", "This conversation has no such turn.");
  const these = sql`from turns where conversation_id = ${checked(conversationId)}
    ${before ? sql`and position < (select position from turns where id = ${before})` : empty}`;
  const turns = await tx.rows<StoredTurn & { count: number }>(
    sql`select ${TURN}, (select count(*)::integer ${these}) as count ${these} order by position desc limit ${most}`,
  );
  return { turns, count: turns[0]?.count ?? 0 };
}

export async function findConversation(tx: Transaction, id: string): Promise<ConversationSummary> {
  const [found] = await tx.rows<ConversationSummary>(
    sql`select id, title, updated_at from conversations where id = ${checked(id)}`,
  );
  if (!found) throw notFound();
  return found;
}

export async function deleteConversation(tx: Transaction, id: string): Promise<void> {
  const deleted = await tx.rows(sql`delete from conversations where id = ${checked(id)} returning id`);
  if (deleted.length === 0) throw notFound();
}
