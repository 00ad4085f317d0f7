import sql from "sql-template-tag";
import type { Session } from "../../broker/session.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { numberIn, usualSeries } from "../billing/series.ts";

/** The next in the series that most recent matters are numbered in, of those that the asker sees. */
export async function nextMatterNumber({ tx }: Session, earlier: Change[]): Promise<string | null> {
  const kept = await tx.rows<Values>(sql`select number from matters order by opened_on desc nulls last`);
  const onCard = earlier.filter(({ record }) => record === "matters").map(({ values }) => values);
  const last = usualSeries([...onCard, ...kept].map(({ number }) => number ?? ""));
  return last ? numberIn(last, Number(last.serial) + 1) : null;
}
