import sql from "sql-template-tag";
import { z } from "zod";
import { DAYS_COUNTED, type SentQuestion, type Unsent } from "../../contracts/endpoints/teaching.ts";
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

/** A withheld question counts as it would if it had not been sent, and one whose audit entry is withheld not at all. */
async function countUnsent({ tx }: Session, shown: SentQuestion[]): Promise<Unsent> {
  const since = sql`now() - make_interval(days => ${DAYS_COUNTED})`;
  const [counts] = await tx.rows<Unsent>(sql`
    select count(*) filter (where not marked)::integer as refused, count(*) filter (where marked)::integer as marked
    from missed_turns(${since})
    where turn_id <> all (${shown.map(({ turn_id }) => turn_id)}::uuid[])
      and turn_id in (select turn_id from audit_log where action = 'turn' and at >= ${since})`);
  return counts ?? { refused: 0, marked: 0 };
}

export async function listSentQuestions(session: Session): Promise<{ questions: SentQuestion[]; unsent: Unsent }> {
  const sent = await session.tx.rows<Sent>(sql`
    select turn_id, message, needs, sent_at, u.name as user,
      turn_id in (select turn_id from missed_turns('-infinity') where marked) as marked
    from sent_questions join users u on u.id = user_id order by sent_at desc`);
  const questions = (await visibleAmong(session, sent)).map(({ needs: _, ...question }) => question);
  return { questions, unsent: await countUnsent(session, questions) };
}
