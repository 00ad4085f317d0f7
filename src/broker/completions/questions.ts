import sql from "sql-template-tag";
import type { Completion } from "../../contracts/dock.ts";
import { type Teaching, waysToSay } from "../../contracts/teaching.ts";
import { completes } from "../../language/phrases.ts";
import { isClick, type StoredTurn } from "../conversations.ts";
import type { Session } from "../session.ts";
import { needsOfCall } from "../teaching/needs.ts";
import { visibleAmong } from "../teaching/visible.ts";

const REMEMBERED = 200;
const MOST_CHECKED = 20;

const question = (text: string, note: string): Completion => ({ kind: "question", start: 0, text, label: text, note });

export const savedQuestions = (teachings: Teaching[], typed: string): Completion[] =>
  teachings
    .filter((one) => one.kind === "question" && waysToSay(one).some((wording) => completes(wording, typed)))
    .map(({ title }) => question(title, "Saved question"));

/** The caller's own, latest first, while they can still see all that each was about. */
export async function earlierQuestions(session: Session, typed: string): Promise<Completion[]> {
  const turns = await session.tx.rows<Pick<StoredTurn, "message" | "intent">>(
    sql`select message, intent from turns where kind = 'answer' order by position desc limit ${REMEMBERED}`,
  );
  const fitting = turns.filter(({ message }) => !isClick(message) && completes(message, typed)).slice(0, MOST_CHECKED);
  const asked = fitting.flatMap(({ message, intent }) =>
    intent ? { message, needs: needsOfCall(session.catalog, intent) } : [],
  );
  return (await visibleAmong(session, asked)).map(({ message }) => question(message, "Asked before"));
}
