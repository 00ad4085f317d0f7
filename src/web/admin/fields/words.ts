import type { OwnFieldType, OwnSchema } from "../../../contracts/own.ts";
import { schemaFor } from "../../../practice/schema.ts";
import { byUsualOrder } from "../../pages/navigation.ts";
import { listTitle } from "../../records/labels.ts";

export const TYPES: Record<OwnFieldType, { label: string; hint: string }> = {
  text: { label: "Text", hint: "Any words, on one line or several." },
  category: { label: "Category", hint: "One of a few values that recur, such as a branch office." },
  number: { label: "Number", hint: "A quantity that can be added up. Not for rupees." },
  money: { label: "Money", hint: "Rupees. Only those who see money see it." },
  date: { label: "Date", hint: "A day, with no time." },
  yes_no: { label: "Yes or no", hint: "It restricts nothing: only walls and teams hide a record." },
  colleague: { label: "Colleague", hint: "One of the firm's people. It gives them no access." },
};

/** Of every record type, hidden ones too, by name and in order. */
export function recordTitles({ types }: OwnSchema): Map<string, string> {
  const schema = schemaFor({ types, fields: [] });
  const records = schema.records.toSorted((a, b) => byUsualOrder(a.name, b.name));
  return new Map(records.map((record) => [record.name, listTitle(schema, record)]));
}

export const wordsIn = (typed: string): string[] => [...new Set(typed.split(",").flatMap((word) => word.trim() || []))];

/** Only what was touched is sent, with what it was, so that another admin's change is never overwritten. */
export function changeFrom<Settings extends object>(
  was: NoInfer<Settings>,
  now: Settings,
): Partial<Settings> & { expected: Partial<Settings> } {
  const touched = (Object.keys(now) as (keyof Settings)[]).filter((key) => String(now[key]) !== String(was[key]));
  const picked = (from: Settings) => Object.fromEntries(touched.map((key) => [key, from[key]])) as Partial<Settings>;
  return { ...picked(now), expected: picked(was) };
}
