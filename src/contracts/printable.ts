// A record's text could move a terminal's cursor, reverse a line or spoil a file, and so change what seems to have been
// said. Forms and imports drop such characters. Older records may hold them, so whatever writes a format drops them too.

const ODD_BREAK = /\r(?!\n)|[\v\f\u2028\u2029]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code goes whole
const UNPRINTABLE = /\x1b\[[0-9;]*m|[^\P{Cc}\t\r\n]|[\p{Bidi_Control}\ufffe\uffff]/gu;

/** Tabs and line breaks stay, and so do the joiners that Indian scripts need. */
export const printable = (text: string): string => text.replace(ODD_BREAK, "\n").replace(UNPRINTABLE, "");

export const printableLine = (text: string): string => printable(text).replace(/[\t\r\n]+/g, " ");

/** Every string in some plain data. */
export function allPrintable<Data>(data: Data): Data {
  if (typeof data === "string") return printable(data) as Data;
  if (Array.isArray(data)) return data.map(allPrintable) as Data;
  if (!data || Object.getPrototypeOf(data) !== Object.prototype) return data;
  return Object.fromEntries(Object.entries(data).map(([key, held]) => [key, allPrintable(held)])) as Data;
}
