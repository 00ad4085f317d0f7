import { allPrintable, printable } from "../contracts/printable.ts";

// Whatever may hold a record's text, or a file's, is printed through these.

export const show = (text: string): void => console.log(printable(text));
export const warn = (text: string): void => console.error(printable(text));
export const toJson = (data: unknown, indent?: number): string => JSON.stringify(allPrintable(data), null, indent);
