import type { SenseOf } from "../../../language/sense.ts";
import { invoices } from "../../../practice/records.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { isOwn } from "../../../schema/schema.ts";
import type { Item, Reading } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { attachedNext } from "./spans.ts";
import { MONEY } from "./words.ts";

type Measure = NonNullable<RecordType["measures"]>[string];

/** The record type whose money a question is about, with what a bare "how much" and a bare amount mean for it. */
interface Ledger {
  record: string;
  measure: string;
  field: string;
}

/** "Spent" is a sum of expenses. Where no word tells, money is what was billed; two kinds of it are not read. */
export function ledgerOf(reading: Reading): Ledger {
  const spoken = reading.items.flatMap((item) => item.as("measure")?.record ?? item.noun ?? []);
  const summable = [...new Set(spoken)].map(recordNamed).filter(({ measures }) => measures);
  // A sum of the firm's own does not make "owed on open matters" a question about two kinds of money.
  const meant = summable.filter(
    ({ name, measures = {} }) =>
      !Object.keys(measures).every(isOwn) || reading.items.some((item) => item.as("measure")?.record === name),
  );
  const [type = invoices, other] = meant.length > 0 ? meant : summable;
  const [first] = Object.entries(type.measures ?? {});
  if (!first || (other && reading.items.some((item) => item.as("measure") || item.is("sum")))) return reading.fail();
  return { record: type.name, measure: first[0], field: first[1].field };
}

/** "Kitna" and "money" ask for a sum only beside a word that can be summed. */
const surelyAsksHowMuch = (item: Item): boolean => item.is("sum") && !["kitna", ...MONEY].includes(item.words);

/** In "outstanding invoices", the word is a state and no sum. */
const isSummable = (item: Item): boolean =>
  Boolean(item.as("measure")) && !(attachedNext(item)?.noun && item.as("value"));

export const asksForASum = (reading: Reading): boolean =>
  reading.items.some(surelyAsksHowMuch) || (Boolean(reading.said("sum", "total")) && reading.items.some(isSummable));

export const declaredMeasure = ({ record, measure }: SenseOf<"measure">): Measure | undefined =>
  recordNamed(record).measures?.[measure];
