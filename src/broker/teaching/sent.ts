import sql from "sql-template-tag";
import { z } from "zod";
import type { SentQuestion } from "../../contracts/endpoints/teaching.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Need } from "../../contracts/teaching.ts";
import { jsonb } from "../../store/database.ts";
import type { Session } from "../session.ts";
import { auditTeaching } from "./audit.ts";
import { needsOfTexts } from "./needs.ts";
import { visibleAmong } from "./visible.ts";

type Sent = SentQuestion & { user_id: string; needs: Need[] };

const isId = (id: string): boolean => z.uuid().safeParse(id).success;

/** Only the words go: not the page, the reply or the rest of the conversation. Sending twice sends once. */
export async function sendQuestion(session: Session, turnId: string): Promise<void> {
  const { tx } = session;
  const [turn] = isId(turnId)
    ? await tx.rows<{ message: string }>(sql`select message from turns where id = ${turnId}`)
    : [];
  if (!turn) throw new AtlasError("not_found", "There is no such reply.");
  const needs = await needsOfTexts(session, [turn.message]);
  const added = await tx.rows(sql`
    insert into sent_questions (firm_id, turn_id, user_id, message, needs)
    values (current_firm(), ${turnId}, current_member(), ${turn.message}, ${jsonb(needs)})
    on conflict do nothing returning turn_id`);
  if (added.length > 0) await auditTeaching(session, "Sent a question to the admins", turn.message, needs);
}

/** One's own, or for an admin any that they can see. A hidden one gives the same error as one that never was. */
export async function withdrawQuestion(session: Session, turnId: string): Promise<void> {
  const { tx, authority } = session;
  const found = isId(turnId) ? await tx.rows<Sent>(sql`select * from sent_questions where turn_id = ${turnId}`) : [];
  const isOwn = found[0]?.user_id === authority.userId;
  const [sent] = isOwn ? found : await visibleAmong(session, found);
  if (!sent) throw new AtlasError("not_found", "That question is no longer with the admins.");
  await tx.rows(sql`delete from sent_questions where turn_id = ${turnId}`);
  await auditTeaching(session, `${isOwn ? "Took back" : "Dismissed"} a sent question`, sent.message, sent.needs);
}

export async function listSentQuestions(session: Session): Promise<SentQuestion[]> {
  const sent = await session.tx.rows<Sent>(sql`
    select turn_id, message, needs, sent_at, u.name as user
    from sent_questions join users u on u.id = user_id order by sent_at desc`);
  return (await visibleAmong(session, sent)).map(({ turn_id, message, user, sent_at }) => ({
    turn_id,
    message,
    user,
    sent_at,
  }));
}
