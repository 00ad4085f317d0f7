import sql from "sql-template-tag";
import { formatDay } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import type { Change, Stored } from "../../broker/writes/change.ts";
import { add, correct, orElse } from "../../broker/writes/draft.ts";
import { aboutChange, obstacle } from "../../broker/writes/problems.ts";
import { checked } from "../../broker/writes/propose.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Shorthands } from "../../broker/writes/rulebook.ts";
import { together } from "../../broker/writes/together.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { OperationOf } from "../../contracts/operation.ts";
import { diaryAfter } from "./days.ts";

type Listing = Pick<OperationOf<"record_outcome">, "time" | "purpose" | "counsel_id" | "court_hall"> & { date: string };

/** Whoever appeared, or else the asker if it is their matter, or else its responsible lawyer. */
export async function usualCounsel({ tx, authority }: Session, matter: Stored, held?: Stored): Promise<string | null> {
  const { client_id, responsible_id } = matter.values;
  const [first] = await tx.rows<{ id: string }>(sql`
    select id from unnest(array[
      ${held?.values.counsel_id ?? null}::text,
      (select user_id::text from matter_team where matter_id = ${matter.id}::text and user_id = ${authority.userId}::text),
      ${responsible_id}::text]) with ordinality candidate (id, place)
    where can_be_given_work(id, ${matter.id}, ${client_id}) order by place limit 1`);
  return first?.id ?? null;
}

async function newHearing(session: Session, matter: Stored, listing: Listing, held?: Stored): Promise<Change> {
  const { counsel_id = await usualCounsel(session, matter, held) } = listing;
  return add(session, "hearings", { matter_id: matter.id, ...listing, counsel_id });
}

/** The day's hearing that still lacks an outcome, or else its only one. */
async function hearingOn(session: Session, matter: Stored, day: string): Promise<Stored | undefined> {
  const listed = await session.tx.rows<{ id: string; outcome: string | null }>(
    sql`select id, outcome from hearings where matter_id = ${matter.id}::text and date = ${day}::date`,
  );
  const open = listed.filter(({ outcome }) => outcome === null);
  const [only, ...others] = open.length ? open : listed;
  if (others.length)
    throw obstacle(
      `This matter has ${listed.length} hearings on ${formatDay(day)}. Please record the outcome on the matter's page.`,
    );
  return only && loadRow(session, "hearings", only.id);
}

/** A day on which the matter is listed already gets no second hearing. */
async function nextHearing(session: Session, matter: Stored, listing: Listing, held?: Stored): Promise<Change[]> {
  const [listed] = await diaryAfter(session, [], { matter_id: matter.id, date: listing.date });
  if (!listed) return [await newHearing(session, matter, listing, held)];
  const given = Object.entries(listing).filter(([, value]) => value);
  return correct(session, await loadRow(session, "hearings", listed.id), Object.fromEntries(given));
}

export const HEARING_SHORTHANDS: Shorthands<"add_hearing" | "record_outcome" | "correct_hearing" | "fill_cause_list"> =
  {
    async add_hearing(session, { operation: _, matter_id, ...listing }) {
      const matter = await loadRow(session, "matters", matter_id);
      return [await newHearing(session, matter, listing)];
    },

    async record_outcome(
      session,
      { operation: _, matter_id, hearing_id, outcome, proceedings, date, next_date, ...listing },
    ) {
      const { authority } = session;
      const matter = await loadRow(session, "matters", matter_id);
      const asked = date ?? authority.today;
      const held = hearing_id
        ? await loadRow(session, "hearings", hearing_id)
        : await hearingOn(session, matter, asked);
      if (held && held.values.matter_id !== matter_id)
        throw new AtlasError("invalid", "That hearing is in another matter.");
      const day = held?.values.date ?? asked;
      if (day > authority.today) throw obstacle(`${formatDay(day)} has not come yet, so its hearing has no outcome.`);
      if (next_date && next_date <= day)
        throw obstacle(`The next date must come after ${formatDay(day)}.`, "next_date");
      if (!next_date && Object.values(listing).some(Boolean))
        throw obstacle(
          "A time, purpose or counsel is for the next hearing, so it needs the next date.",
          "next_date",
          "invalid",
        );
      if (!held && proceedings)
        throw obstacle(`This matter has no hearing on ${formatDay(day)} to keep those proceedings.`);
      if (!held && !next_date)
        throw obstacle(`This matter has no hearing on ${formatDay(day)}. Give the next date, and I can add that.`);

      const closing = held ? correct(session, held, { outcome, proceedings: proceedings ?? undefined }) : [];
      const next = next_date ? await nextHearing(session, matter, { date: next_date, ...listing }, held) : [];
      return orElse([...closing, ...next], `That hearing is already recorded as ${outcome}.`);
    },

    async correct_hearing(session, { operation: _, hearing_id, ...values }) {
      const hearing = await loadRow(session, "hearings", hearing_id);
      return orElse(correct(session, hearing, values));
    },

    async fill_cause_list(session, { hearings }) {
      let changes: Change[] = [];
      for (const { hearing_id, ...values } of hearings) {
        await aboutChange(hearing_id, async () => {
          for (const change of correct(session, await loadRow(session, "hearings", hearing_id), values))
            changes = together(changes, await checked(session, change));
        });
      }
      return orElse(changes);
    },
  };
