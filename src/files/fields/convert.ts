import type { OwnFieldType } from "../../contracts/own.ts";
import { dateAndTime } from "../import/values/dates.ts";
import { yesOrNo } from "../import/values/keywords.ts";
import { money } from "../import/values/money.ts";
import { number } from "../import/values/numbers.ts";
import type { Reader, Unreadable } from "../import/values/reader.ts";
import { label } from "../import/values/text.ts";

export interface Colleague {
  id: string;
  name: string;
  email: string | null;
}

/** What a stored value becomes under another type. Unlike a file's reader it never rounds, trims or blanks one. */
export type Convert = (value: string) => string | Unreadable;

const DECIMAL = /^-?\d+(\.\d+)?$/;
const withoutZeros = (decimal: string): string => decimal.replace(/(\.\d*?)0+$/, "$1").replace(/\.$/, "");
const decimalsIn = (text: string): number => withoutZeros(text.match(/\.\d+(?=\D*$)/)?.[0] ?? "").length - 1;
const isScaled = (text: string): boolean => /\d ?(la[ckh]|crore)/i.test(text);

const exactMoney: Reader = (text, rules) =>
  decimalsIn(text) > 2 && !isScaled(text) ? { why: "is not a whole number of paise" } : money(text, rules);

const exactNumber: Reader = (text, rules) => {
  const read = /^-?0\d/.test(text) ? { why: "would lose its leading zero" } : number(text, rules);
  return typeof read === "string" ? withoutZeros(read) : read;
};

const day: Reader = (text, rules) => {
  // A spreadsheet's count of days is a date in a file, and a guess anywhere else.
  const read = DECIMAL.test(text) ? { why: "is not a date" } : dateAndTime(text, rules);
  return typeof read === "string" && read.includes(" ") ? { why: "would lose its time of day" } : read;
};

const category: Reader = (text, rules) => (text.includes("\n") ? { why: "has several lines" } : label(text, rules));

export function converter(from: OwnFieldType, to: OwnFieldType, colleagues: Colleague[], timeZone: string): Convert {
  const called = (text: string): Colleague[] =>
    colleagues.filter(({ name, email }) => [name, email].some((one) => one?.toLowerCase() === text.toLowerCase()));

  const colleague: Reader = (text) => {
    const [one, another] = called(text);
    if (another) return { why: "is the name of several colleagues. Write the email address" };
    return one?.id ?? { why: "is not a colleague's full name or email address" };
  };

  function asWritten(value: string): string {
    if (from === "yes_no") return value === "true" ? "Yes" : "No";
    if (from === "money") return value.replace(/\.00$/, "");
    const user = from === "colleague" ? colleagues.find(({ id }) => id === value) : undefined;
    return user ? (called(user.name).length > 1 && user.email) || user.name : value;
  }

  const readers = {
    text: String,
    category,
    number: exactNumber,
    money: exactMoney,
    date: day,
    yes_no: yesOrNo,
    colleague,
  };
  return (value) =>
    readers[to](asWritten(value), { dateOrder: "day-first", timeZone }) ?? { why: "would become a blank" };
}
