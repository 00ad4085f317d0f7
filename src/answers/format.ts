import type { Row } from "../contracts/read.ts";
import { type Day, daysBetween, MONTHS, monthOf } from "../language/calendar.ts";
import type { Field, RecordType } from "../schema/declaration.ts";
import { measuredField } from "../schema/measures.ts";
import { fieldOf, nameKey } from "../schema/schema.ts";

export const formatMonth = (day: Day): string => `${MONTHS[monthOf(day) - 1]?.slice(0, 3)} ${day.slice(0, 4)}`;
export const formatDay = (day: Day): string => `${Number(day.slice(8))} ${formatMonth(day)}`;

/** By the firm's clock, wherever the reader is. */
export const formatInstant = (at: string, timeZone: string): string =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });

const NEAR_DAYS = ["yesterday", "today", "tomorrow"];

export function formatDistance(day: Day, today: Day): string {
  const days = daysBetween(today, day);
  return NEAR_DAYS[days + 1] ?? (days > 0 ? `in ${formatCount(days)} days` : `${formatCount(-days)} days ago`);
}

const INDIAN = new Intl.NumberFormat("en-IN");
export const formatCount = (count: number | string): string => INDIAN.format(BigInt(String(count).split(".")[0] ?? 0));

/** Exact: the amount never passes through a float. */
export function formatRupees(amount: string): string {
  const paise = (amount.split(".")[1] ?? "").padEnd(2, "0").slice(0, 2);
  return `${amount.startsWith("-") ? "-" : ""}₹${formatCount(amount.replace("-", ""))}${paise === "00" ? "" : `.${paise}`}`;
}

/** Exact too, and with no trailing zeros. */
function formatNumber(number: string): string {
  const fraction = (number.split(".")[1] ?? "").replace(/0+$/, "");
  return `${number.startsWith("-") ? "-" : ""}${formatCount(number.replace("-", ""))}${fraction && `.${fraction}`}`;
}

/** A count, or a measure in the unit of its field. */
export const formatFigure = (record: RecordType, measure: string | undefined, figure: string): string =>
  measuredField(record, measure)?.type === "money" ? formatRupees(figure) : formatNumber(figure);

/** A figure with its unit: "₹500", "1 day", "7.5 hours". */
export function formatFigureOf(field: Field | undefined, figure: string): string {
  if (field?.type === "money") return formatRupees(figure);
  const [number, unit] = [formatNumber(figure), field?.type === "number" && field.unit];
  return unit ? `${number} ${number === "1" ? unit.replace(/s$/, "") : unit}` : number;
}

/** "Distance: 5 km" needs its unit, and "Hours: 5" does not. */
export function formatFigureBeside(label: string, field: Field | undefined, figure: string): string {
  const isSaid = field?.type === "number" && label.toLowerCase().includes(field.unit ?? "");
  return formatFigureOf(isSaid ? undefined : field, figure);
}

export const formatFigureInFull = (record: RecordType, measure: string | undefined, figure: string): string =>
  formatFigureOf(measuredField(record, measure), figure);

export function formatValue(field: Field, value: string | boolean): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (field.type === "date") return formatDay(value);
  if (field.type === "money") return formatRupees(value);
  if (field.type === "option" && Object.hasOwn(field.options, value)) return field.options[value]?.label ?? value;
  return value;
}

/** One field of a row, as a person reads it. Empty when it has no value. */
export function formatCell(record: RecordType, row: Row, name: string): string {
  const field = fieldOf(record, name);
  const value = row[field.type === "ref" ? nameKey(name) : name];
  return value === null || value === undefined ? "" : formatValue(field, value);
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const nounFor = (entity: string): string => (entity === "user" ? "colleague" : entity);
export const quote = (text: string): string => `“${text}”`;

export function joinWith(conjunction: "and" | "or", items: string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
