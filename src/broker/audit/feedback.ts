import sql from "sql-template-tag";
import { z } from "zod";
import { AtlasError } from "../../contracts/errors.ts";
import type { Transaction } from "../../store/database.ts";
import type { StoredTurn } from "../conversations.ts";

const EARLIER_TURNS = 6;

async function ownTurn(tx: Transaction, id: string): Promise<string> {
  const found = z.uuid().safeParse(id).success ? await tx.rows(sql`select from turns where id = ${id}`) : [];
  if (found.length === 0) throw new AtlasError("not_found", "There is no such reply.");
  return id;
}

export async function mark(tx: Transaction, turnId: string, comment?: string): Promise<void> {
  await tx.rows(sql`
    insert into feedback (firm_id, turn_id, comment) values (current_firm(), ${await ownTurn(tx, turnId)}, ${comment || null})
    on conflict (firm_id, turn_id) do update set comment = coalesce(excluded.comment, feedback.comment)`);
}

export async function unmark(tx: Transaction, turnId: string): Promise<void> {
  await tx.rows(sql`delete from feedback where turn_id = ${await ownTurn(tx, turnId)}`);
}

export interface Miss extends Pick<StoredTurn, "message" | "page" | "kind" | "intent" | "planner"> {
  turn_id: string;
  asked_at: string;
  user_id: string;
  user: string;
  active: boolean;
  role: string;

  /** Why Atlas refused, if it did. */
  reason: string | null;
  marked: boolean;
  comment: string | null;
  /** The turns before it, oldest first. */
  earlier: Pick<StoredTurn, "message" | "intent" | "question">[];
}

/** For the operator: what was marked, and what was refused for any reason but the asker's role or their own wish. */
export function findMisses(tx: Transaction, most: number): Promise<Miss[]> {
  return tx.rows<Miss>(sql`
    select t.id as turn_id, t.asked_at, t.user_id, coalesce(u.email, u.name) as user, u.active, u.role,
      t.message, t.page, t.kind, t.intent,
      t.planner, t.plan #>> '{refusal,reason}' as reason, f.turn_id is not null as marked, f.comment,
      (select coalesce(jsonb_agg(to_jsonb(e) - 'position' order by position), '[]')
       from (select position, message, intent, question from turns
             where conversation_id = t.conversation_id and position < t.position
             order by position desc limit ${EARLIER_TURNS}) e) as earlier
    from turns t join users u on u.id = t.user_id left join feedback f on f.turn_id = t.id
    where f.turn_id is not null or t.plan #>> '{refusal,reason}' not in ('not_permitted', 'dropped')
    order by t.position desc limit ${most}`);
}
