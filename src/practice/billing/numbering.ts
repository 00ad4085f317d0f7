import sql, { raw } from "sql-template-tag";
import type { Session } from "../../broker/session.ts";
import type { Change } from "../../broker/writes/change.ts";
import { YEAR_MARK } from "../../contracts/letterhead.ts";
import type { Day } from "../../language/calendar.ts";
import { readLetterhead } from "../../store/letterhead.ts";
import { holdNumbers } from "../../store/locks.ts";
import { carriedOn, isSameSeries, numberIn, RECENT, type Series, seriesOf, seriesOn, usualSeries } from "./series.ts";

/** For a firm that has set no series, and has no bill to go by. */
const FIRST_EVER = `INV/${YEAR_MARK}/001`;

/** The firm's own, or else that of its recent bills. Its serial is the least that a new bill may have. */
async function seriesFor({ tx }: Session, issued: Day): Promise<Series> {
  const { series: first } = await readLetterhead(tx);
  const recent = await tx.rows<{ number: string }>(
    sql`select number from invoices order by issued_on desc nulls last, number desc limit ${RECENT}`,
  );
  const usual = usualSeries(recent.map(({ number }) => number));
  return seriesOn(first, issued) ?? (usual ? carriedOn(usual, issued) : (seriesOn(FIRST_EVER, issued) as Series));
}

/**
 * A proposal holds a stand-in, which no card shows, from the bills that its asker sees. Only on confirming, under the firm's write lock, do
 * hidden bills count too. So no two bills get one number, and nobody learns of a hidden one without raising a bill.
 */
export async function nextBillNumber(
  session: Session,
  issued: Day,
  { isFinal = false, earlier = [] }: { isFinal?: boolean; earlier?: Change[] } = {},
): Promise<string> {
  if (isFinal) await holdNumbers(session.tx);
  const series = await seriesFor(session, issued);
  const [stored] = await session.tx.rows<{ last: string | null }>(
    sql`select ${raw(isFinal ? "last_serial" : "last_serial_seen")}(${series.before}, ${series.after}) as last`,
  );
  const onCard = earlier.flatMap(({ record, values }) => {
    const its = record === "invoices" && seriesOf(values.number ?? "");
    return its && isSameSeries(its, series) ? Number(its.serial) : [];
  });
  return numberIn(series, Math.max(Number(series.serial), Math.max(Number(stored?.last ?? 0), ...onCard) + 1));
}
