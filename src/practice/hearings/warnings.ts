import sql from "sql-template-tag";
import { formatCount, formatDay } from "../../answers/format.ts";
import { exactNumber } from "../../broker/names/lexemes.ts";
import { findMentions } from "../../broker/names/mentions.ts";
import { rowAfter } from "../../broker/writes/change.ts";
import { daysBetween, weekdayOf } from "../../language/calendar.ts";
import { HOLIDAYS } from "../../store/court.ts";
import { holidaysOn, wordHoliday } from "../diary/holidays.ts";
import { otherDates, tiedTasks, wordTied } from "../diary/offers.ts";
import type { Check } from "../diary/warnings.ts";
import { diaryAfter, isToCome } from "./days.ts";
import { hallName } from "./listing.ts";

// What to know before a day is put in the diary.

const SUNDAY = 7;
const MOST_CLASHES = 3;
/** A day and month with no year, typed a little too early, are read as nearly a year off. */
const FAR_OFF_DAYS = 300;

interface Matter {
  id: string;
  number: string;
  court: string | null;
}

/** Of the diary as the card leaves it, so two counsel who change places do not clash. */
const inAnotherCourt: Check = async (session, change, { changes }) => {
  const { matter_id, date = null, counsel_id, court_hall } = rowAfter(change);
  const isPlaced = ["date", "counsel_id", "court_hall"].some((name) => change.values[name]);
  if (change.record !== "hearings" || !counsel_id || !isPlaced) return [];
  const day = await diaryAfter(session, changes, { date, counsel_id });
  if (day.length < 2) return [];
  const matters = await session.tx.rows<Matter & { counsel: string }>(sql`
    select id, number, court, (select name from users where id = ${counsel_id}::text) as counsel
    from matters where id = any(${day.map((one) => one.matter_id)}::text[])`);
  const here = matters.find(({ id }) => id === matter_id);
  const which = changes.some(({ elsewhere }) => elsewhere) ? `${here?.number}: ` : "";
  return day
    .flatMap(({ matter_id: other, time, court_hall: hall }) => {
      const there = matters.find(({ id }) => id === other);
      if (!there || there === here) return [];
      const isSameCourt = there.court !== null && there.court === here?.court;
      if (isSameCourt && (!hall || !court_hall || hall === court_hall)) return [];
      const place = isSameCourt ? `in ${hallName(String(hall))}` : there.court ? `in ${there.court}` : "at a hearing";
      return `${which}${there.counsel} is already ${place} that day, for ${there.number}${time ? ` at ${time}` : ""}.`;
    })
    .slice(0, MOST_CLASHES);
};

const oddDay: Check = async ({ tx, authority }, change) => {
  const { record, values } = change;
  const day = { hearings: values.date, tasks: values.due_on }[record];
  if (!day || values.outcome) return [];
  if (day < authority.today) return [`${formatDay(day)} is in the past.`];
  const { matter_id = null } = rowAfter(change);
  const [matter] = await tx.rows<Matter>(sql`select court from matters where id = ${matter_id}::text`);
  // A task in no court may well be done on a court's holiday.
  const holidays = values.date || matter?.court ? holidaysOn(await HOLIDAYS.read(tx), day, matter?.court) : [];
  const needsCourt = values.date || values.due_working;
  const away = daysBetween(authority.today, day);
  return [
    ...(values.date && away > FAR_OFF_DAYS ? [`${formatDay(day)} is ${formatCount(away)} days away.`] : []),
    ...(needsCourt && weekdayOf(day) === SUNDAY ? [`${formatDay(day)} is a Sunday.`] : []),
    ...holidays.map((holiday) => wordHoliday(day, holiday)),
  ];
};

const alreadyListed: Check = async (session, change, { operation, changes }) => {
  const { record, values } = change;
  const closesNone = operation === "record_outcome" && changes.length === 1 && values.date && !values.outcome;
  const listed = await otherDates(session, change, changes);
  return [
    ...(record === "hearings" && closesNone
      ? ["There is no hearing to record this outcome on, so only the next one is added."]
      : []),
    ...listed.map(({ date }) => `This matter is already listed on ${formatDay(date)}. That hearing stays.`),
  ];
};

/** The clerk and counsel may both be filling in one hearing, each on a page that does not show the other's. */
const writtenOver: Check = async (_, change, { operation }) => {
  if (operation !== "record_outcome" || change.record !== "hearings" || change.action !== "update") return [];
  const { before, values } = change;
  const losesWords = before.proceedings && values.proceedings && !values.proceedings.includes(before.proceedings);
  return [
    ...(before.outcome && values.outcome ? [`This hearing is already recorded as ${before.outcome}.`] : []),
    ...(losesWords ? ["This replaces what was written of it."] : []),
  ];
};

/** An item number is of one day's list. It is not cleared, since it may be only the day that was mistyped. */
const keepsItem: Check = async ({ authority }, change) => {
  if (change.record !== "hearings" || change.action !== "update") return [];
  const { before, values } = change;
  return values.date && before.item_no && !("item_no" in values) && isToCome(rowAfter(change), authority.today)
    ? [`It keeps item ${before.item_no}, which was for ${formatDay(String(before.date))}.`]
    : [];
};

/** "A and B adjourned" is kept whole as A's proceedings. B would be thought updated, and A's client would read of it. */
const namesAnother: Check = async (session, change) => {
  const { proceedings } = change.values;
  if (change.record !== "hearings" || !proceedings) return [];
  const written = (change.action === "update" && change.before.proceedings) || "";
  const numbers = (await findMentions(session, proceedings))
    .filter(({ entity_type, match }) => entity_type === "matter" && match === "number")
    .map(({ start, end }) => proceedings.slice(start, end))
    // A bare number is more likely a day or an item.
    .filter((number) => /\D/.test(number) && !written.includes(number));
  if (numbers.length === 0) return [];
  const others = await session.tx.rows<Matter>(sql`
    select distinct m.number from search_ids(${numbers.map(() => "matters")}::text[],
      ${numbers.map((number) => exactNumber(session.authority.firmId, number))}::text[]::tsquery[]) found
    join matters m on m.id = found.id where m.id <> ${rowAfter(change).matter_id ?? null}::text order by m.number`);
  return others.map(
    ({ number }) =>
      `The proceedings name another matter, ${number}. They are saved on this hearing alone, and go into its client's update.`,
  );
};

const leftBehind: Check = async (session, change, { changes }) =>
  (await tiedTasks(session, change, changes)).map(wordTied);

export const DIARY_CHECKS = [inAnotherCourt, oddDay, alreadyListed, writtenOver, keepsItem, namesAnother, leftBehind];
