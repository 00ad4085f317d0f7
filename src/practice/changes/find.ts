import type { Session } from "../../broker/session.ts";
import type { Values } from "../../broker/writes/change.ts";
import type { Params } from "../../contracts/tools.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { fieldOf, findField } from "../../schema/schema.ts";
import { isSameValue, readValue } from "../../schema/values.ts";
import { type Candidate, candidates, preferring } from "./candidates.ts";
import { overlap, tellingWords } from "./loosely.ts";

// The record that a change is about, as a person would mean it.

const LEAST_OVERLAP = 0.5;

/** What is still alive is meant before what is over, by record type. */
const ALIVE: Record<string, { field: string; value: string }> = {
  tasks: { field: "status", value: "open" },
  matters: { field: "status", value: "open" },
  invoices: { field: "unpaid", value: "true" },
};

/** The conditions that are words of a text, as typed, and all the others. */
export function splitWhere(record: RecordType, where: Params): { texts: [string, string][]; exact: Params } {
  const isText = ([name, value]: [string, unknown]): boolean => {
    const field = findField(record, name);
    return field?.type === "text" && !field.filterOnly && !field.matches && typeof value === "string";
  };
  const all = Object.entries(where);
  return {
    texts: (all.filter(isText) as [string, string][]).filter(([, text]) => tellingWords(text).length > 0),
    exact: Object.fromEntries(all.filter((entry) => !isText(entry))),
  };
}

function bestWorded(found: Candidate[], [name, text]: [string, string]): Candidate[] {
  const words = tellingWords(text);
  const scores = found.map((one) => overlap(words, one[name] ?? ""));
  const best = scores.reduce((most, score) => Math.max(most, score), LEAST_OVERLAP);
  return found.filter((_, at) => scores[at] === best);
}

/** Of each matter's hearings, the day nearest to today: behind for what happened, and otherwise ahead. */
function nearestHearings(found: Candidate[], today: string, looksBack: boolean): Candidate[] {
  const side = preferring(found, ({ date }) => (looksBack ? String(date) <= today : String(date) >= today));
  const distance = ({ date }: Candidate): number => Math.abs(Date.parse(String(date)) - Date.parse(today));
  const nearest = new Map<unknown, number>();
  for (const one of side) nearest.set(one.matter_id, Math.min(distance(one), nearest.get(one.matter_id) ?? Infinity));
  return side.filter((one) => distance(one) === nearest.get(one.matter_id));
}

/** A day, or a period with both its ends. */
const isClosed = (date: unknown): boolean => typeof date === "string" || Object.keys(date ?? {}).length > 1;

/** All that fit equally well. `values` are those that the change would set. */
export async function findMeant(
  session: Session,
  record: RecordType,
  where: Params,
  values: Values = {},
): Promise<Candidate[]> {
  const { texts, exact } = splitWhere(record, where);
  const alive = ALIVE[record.name];
  const isHearing = record.name === "hearings";
  const fields = [...texts.map(([name]) => name), ...Object.keys(values), alive?.field ?? [], isHearing ? "date" : []];
  let found = texts.reduce(bestWorded, await candidates(session, record, exact, fields.flat()));
  // To reopen one is to mean one that is over.
  if (alive && values[alive.field] !== alive.value)
    found = preferring(found, (one) => one[alive.field] === alive.value);
  if (isHearing && !isClosed(where.date))
    found = nearestHearings(found, session.authority.today, "outcome" in values || "proceedings" in values);
  return preferring(found, (one) =>
    Object.entries(values).some(([name, value]) => {
      const field = fieldOf(record, name);
      return !isSameValue(field, one[name], readValue(field, value).value);
    }),
  );
}
