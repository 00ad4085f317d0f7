import { invoices } from "../../../records/records.ts";
import { recordNamed } from "../../../records/registry.ts";
import type { Reading } from "../reading.ts";

/** The record type whose money a question is about, with what a bare "how much" and a bare amount mean for it. */
export interface Ledger {
  record: string;
  measure: string;
  field: string;
}

/** "Spent" is a sum of expenses. Where no word tells, money is what was billed; two kinds of it are not read. */
export function ledgerOf(reading: Reading): Ledger {
  const spoken = reading.items.flatMap((item) => item.as("measure")?.record ?? item.noun ?? []);
  const [type = invoices, other] = [...new Set(spoken)].map(recordNamed).filter(({ measures }) => measures);
  const [first] = Object.entries(type.measures ?? {});
  if (!first || (other && reading.items.some((item) => item.as("measure") || item.is("sum")))) return reading.fail();
  return { record: type.name, measure: first[0], field: first[1].field };
}
