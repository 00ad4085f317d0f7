import type { Range } from "../../../contracts/query.ts";
import { plusDays } from "../../../language/calendar.ts";
import { SAYS_WHAT_WAS_DONE } from "../../../language/english/small-words.ts";
import { type Lean, shifted } from "../../../language/periods.ts";
import type { Anchor, AnchorOf } from "../../../language/tagging/anchor.ts";
import { isUntaught } from "../keys.ts";
import type { Slot } from "../slots.ts";

// What an anchor would be as the value of a slot. This is the grammar's type system.

export interface Filling {
  values: unknown[];
  /** How the anchor was taken, where it can be taken in several ways. */
  ways: string[];
}

/** A date whose words allow two readings, which the asker must choose between. */
export interface Either {
  either: unknown[];
}
export const isEither = (value: unknown): value is Either =>
  typeof value === "object" && value !== null && "either" in value;

const LEANS: Lean[] = ["nearest", "past", "future"];
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };

const just = (...values: unknown[]): Filling[] => [{ values, ways: [] }];

/** One value where both bounds are the same, and the bounds in one order otherwise. */
export function tidy({ gte, gt, lte, lt }: Range): Range | string {
  return gte !== undefined && gte === lte ? gte : JSON.parse(JSON.stringify({ gte, gt, lte, lt }));
}

/** The reverse of `tidy`. */
export const boundsOf = (value: unknown): Range =>
  typeof value === "string" ? { gte: value, lte: value } : (value ?? {});

export function fillings(anchor: Anchor, slot: Slot, today: string): Filling[] {
  const { declared, field, role } = slot;
  switch (anchor.kind) {
    case "name": {
      // A misspelt name goes only where it will be asked about. As words to look for, it would find nothing.
      const isNamed =
        declared.type === "ref"
          ? declared.entity === anchor.entity
          : "names" in declared && declared.names?.includes(anchor.entity) && anchor.match !== "near";
      return isNamed ? just(anchor.text) : [];
    }
    case "category": {
      const isIts =
        declared.type === "category" && (field === anchor.field || slot.origin.endsWith(`.${anchor.field}`));
      return isIts && (role === "where" || anchor.values.length === 1) ? just(...anchor.values) : [];
    }
    case "date":
      return declared.type === "date" ? asDate(anchor, slot, today) : [];
    case "time":
      return declared.type === "time" && (role === "where" || anchor.range.gte)
        ? just(role === "where" ? tidy(anchor.range) : anchor.range.gte)
        : [];
    case "quantity":
      return asQuantity(anchor, slot);
    case "duration":
      return asDuration(anchor, slot, today);
  }
}

function asDate(anchor: AnchorOf<"date">, { role, declared }: Slot, today: string): Filling[] {
  const takesADay = role === "set" && !("isPeriod" in declared);
  const found = new Map<string, Filling>();
  for (const lean of LEANS) {
    // "By Friday" and "within a week" set the last day.
    const ranges = anchor.ranges(lean).flatMap((range) => (takesADay ? (range.lte ?? range.gte ?? []) : tidy(range)));
    const [first] = anchor.ranges(lean);
    if (!first || ranges.length === 0) continue;
    const value = ranges.length > 1 ? { either: ranges } : ranges[0];
    const known = found.get(JSON.stringify(value)) ?? {
      values: [value],
      ways: [tenseOf(first, today), extentOf(first)],
    };
    found.set(JSON.stringify(value), known);
    known.ways.push(`leans ${lean}`);
  }
  const all = [...found.values()];
  const looksBack = "looksBack" in declared || (isUntaught(declared) && SAYS_WHAT_WAS_DONE.test(declared.label));
  const come = looksBack ? all.filter(({ ways }) => !ways.includes("is ahead")) : [];
  return come.length ? come : all;
}

export function tenseOf({ gte = "", lte = "9" }: Range, today: string): string {
  if (lte < today) return "is past";
  if (gte > today) return "is ahead";
  return gte === lte ? "is today" : gte === today ? "is from today" : lte === today ? "is until today" : "holds today";
}

const extentOf = ({ gte, lte }: Range): string =>
  gte === lte ? "a day" : gte && lte ? "a period" : gte ? "from a day" : "until a day";

function asQuantity({ unit, range, exact }: AnchorOf<"quantity">, { role, declared }: Slot): Filling[] {
  if (role === "set" && exact === undefined) return [];
  if (declared.type === "span")
    return unit === "plain" && /^\d{1,3}$/.test(exact ?? "")
      ? [{ values: [{ count: Number(exact), unit: "days" }], ways: ["bare"] }]
      : [];
  if (declared.type === "text") return "isNumeral" in declared && exact && unit === "plain" ? just(exact) : [];
  const its = declared.type === "money" ? "money" : declared.type === "number" ? (declared.unit ?? "") : undefined;
  return its !== undefined && (unit === "plain" || unit === its) ? just(tidy(range)) : [];
}

/** More days ago is an earlier date. */
const MIRRORED = { gt: "lt", gte: "lte", lt: "gt", lte: "gte" } as const;

function asDuration({ unit, range, exact }: AnchorOf<"duration">, { role, declared }: Slot, today: string): Filling[] {
  const bounds = Object.entries(range) as [keyof Range, string][];
  if (declared.type === "span")
    return exact
      ? just(
          unit === "year" ? { count: Number(exact) * 12, unit: "months" } : { count: Number(exact), unit: `${unit}s` },
        )
      : [];
  if (declared.type === "number" && declared.unit === "days") {
    const days = Object.fromEntries(bounds.map(([bound, count]) => [bound, String(Number(count) * DAYS_IN[unit])]));
    // "Unpaid for 90 days" is for that long at least.
    return just(exact ? { gte: days.gte } : tidy(days));
  }
  if (declared.type !== "date") return [];
  const [ago, ahead] = [-1, 1].map((sign) => shifted(today, sign * Number(exact ?? range.lte ?? range.lt ?? 0), unit));
  if (role === "set") return exact ? [{ values: [ahead], ways: ["from today"] }] : [];
  if (exact)
    return [
      { values: [{ gte: ago, lte: today }], ways: ["until today"] },
      { values: [{ gte: today, lte: ahead }], ways: ["from today"] },
      { values: [{ lte: ago }], ways: ["ago"] },
    ];
  const since = bounds.map(([bound, count]) => [MIRRORED[bound], shifted(today, -Number(count), unit)]);
  return [{ values: [closed(Object.fromEntries(since))], ways: ["ago"] }];
}

/** A range of days by its first and last. */
export const closed = ({ gte, gt, lte, lt }: Range): Range | string =>
  tidy({ gte: gt ? plusDays(gt, 1) : gte, lte: lt ? plusDays(lt, -1) : lte });
