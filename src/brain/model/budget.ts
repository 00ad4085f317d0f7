import { isObject } from "../../answers/guards/json.ts";

/** The most that a first request holds. A retry adds the rejected reply and its objections. */
export const PROMPT_TOKENS = 8000;

/** Providers count differently, so it is a low figure. A script other than Latin takes more bytes, and more tokens. */
const BYTES_A_TOKEN = 3;
const encoder = new TextEncoder();

export const tokensIn = (text: string): number => Math.ceil(encoder.encode(text).length / BYTES_A_TOKEN);

/** How much is kept of what was read. */
export interface Detail {
  items: number;
  characters: number;
}

const DETAILS: Detail[] = [
  { items: 100, characters: 2000 },
  { items: 25, characters: 500 },
  { items: 12, characters: 200 },
  { items: 6, characters: 120 },
  { items: 3, characters: 80 },
  { items: 1, characters: 80 },
  { items: 0, characters: 80 },
];

/** The fullest form of a text that fits, or else its briefest. */
export function fitted(tokens: number, write: (detail: Detail) => string): string {
  let text = "";
  for (const detail of DETAILS) {
    text = write(detail);
    if (tokensIn(text) <= tokens) break;
  }
  return text;
}

/** A row keeps this many more fields than a list keeps items. */
const MORE_FIELDS = 15;

/** Its lists, rows and texts cut short. A list that was cut says so. */
export function abridged(value: unknown, detail: Detail): unknown {
  const { items, characters } = detail;
  if (typeof value === "string") return value.slice(0, characters);
  if (Array.isArray(value)) {
    const kept = value.slice(0, items).map((item) => abridged(item, detail));
    return value.length > items ? [...kept, `and ${value.length - items} more`] : kept;
  }
  if (!isObject(value)) return value;
  const fields = Object.entries(value).slice(0, items + MORE_FIELDS);
  return Object.fromEntries(fields.map(([name, held]) => [name, abridged(held, detail)]));
}
