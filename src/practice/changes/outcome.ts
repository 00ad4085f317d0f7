import { formatDay } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { add, correct, orElse } from "../../broker/writes/draft.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import { recordNamed } from "../../schema/schema.ts";
import { usualCounsel } from "../hearings/drafts.ts";
import { type Candidate, candidates, preferring, theOne } from "./candidates.ts";
import { asGiven, type Stated } from "./params.ts";
import { isLately } from "./placing.ts";

// News of a hearing: what happened at it, and when the matter comes up next.

/** The day of the hearing that news with no day is about, if one has taken place. `diary` is in order. */
function dayMeant(diary: Candidate[], today: string, hasNextDate: boolean): string | undefined {
  const last = diary.findLast(({ date }) => String(date) <= today);
  if (!last?.date) return undefined;
  const isMeant = last.outcome
    ? last.date === today || (isLately(last.date, today) && !hasNextDate)
    : isLately(last.date, today) || last === diary.at(-1);
  return isMeant ? last.date : undefined;
}

/** What was written of the hearing before stays. */
function withSaid(written: string | null | undefined, said?: string): string | undefined {
  if (!written || !said || said.includes(written)) return said;
  return written.includes(said) ? undefined : `${written}\n${said}`;
}

export async function draftOutcome(session: Session, stated: Stated, matter_id: string): Promise<Change[]> {
  const { today } = session.authority;
  const hearings = recordNamed(session.schema, "hearings");
  const { date, outcome: told, matter_id: _, ...listing } = asGiven(hearings, stated.values);
  const next = stated.values?.next_date as string | undefined;
  const outcome = told ?? (next && "adjourned");
  if (!next && Object.values(listing).some(Boolean))
    throw obstacle("A time, purpose or counsel is for the next hearing, so I need the next date.");

  const matter = await loadRow(session, "matters", matter_id);
  const diary = await candidates(session, hearings, { matter_id }, ["date", "outcome"]);
  const on = async (day: unknown) => {
    const listed = diary.filter((one) => one.date === day);
    const only = theOne(
      hearings,
      preferring(listed, (one) => !one.outcome),
      listed.length > 1 ? stated.chosen : {},
    );
    return only && loadRow(session, "hearings", only.id);
  };
  const day = date ?? dayMeant(diary, today, Boolean(next)) ?? today;
  const held = day <= today ? await on(day) : undefined;

  const coming = day > today ? day : diary.find((one) => String(one.date) > today)?.date;
  const moved = !held && next && outcome === "adjourned" && (await on(coming));
  if (moved)
    return orElse(correct(session, moved, { ...listing, date: next }), `It is already listed on ${formatDay(next)}.`);
  if (day > today)
    throw obstacle(
      diary.some((one) => one.date === day)
        ? `${formatDay(day)} has not come yet, so its hearing has no outcome.`
        : `This matter has no hearing on ${formatDay(day)}.`,
    );
  if (next && next <= day) throw obstacle(`The next date must come after ${formatDay(day)}.`);

  const added = async (values: Partial<Values>): Promise<Change[]> => [
    add(session, "hearings", { matter_id, counsel_id: await usualCounsel(session, matter, held), ...values }),
  ];
  const news = { outcome, proceedings: withSaid(held?.values.proceedings, stated.said) };
  // A next date alone does not say that there was a hearing which the diary lacks.
  const closing = held ? correct(session, held, news) : date || told ? await added({ date: day, ...news }) : [];
  const already = diary.find((one) => one.date === next);
  const listed = already && (await loadRow(session, "hearings", already.id));
  const opening = listed ? correct(session, listed, listing) : [];
  if (next && !listed) opening.push(...(await added({ date: next, ...listing })));
  return orElse(
    [...closing, ...opening],
    held ? "That is already recorded." : "This matter has had no hearing lately. Please give its day.",
  );
}
