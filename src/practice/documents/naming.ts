import { z } from "zod";

// What a file's name says of its document, where nothing else does.

const YEAR_FIRST = /(?<!\d)(?<year>(?:19|20)\d\d)[-._](?<month>\d\d)[-._](?<day>\d\d)(?!\d)/;
const DAY_FIRST = /(?<!\d)(?<day>\d\d?)[-._](?<month>\d\d?)[-._](?<year>(?:19|20)\d\d)(?!\d)/;

export function dateInName(name: string): string | undefined {
  const { year, month = "", day = "" } = (YEAR_FIRST.exec(name) ?? DAY_FIRST.exec(name))?.groups ?? {};
  return z.iso.date().safeParse(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`).data;
}

export function titleFromName(name: string): string {
  const words = name
    .replace(/\.\w{1,8}$/, "")
    .replace(/_+|(?<!\d)-+|-+(?!\d)/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : name;
}
