import { type Day, MONTHS, plusDays } from "../../language/calendar.ts";
import { keysOf } from "./words.ts";

/** Which of a matter's orders a question means: "the last order", "the order of 5 June". */
export interface Which {
  end?: "last" | "first";
  /** Its date, with `_` for a digit that was not said. */
  like?: string;
  /** The places of the words that said so. */
  places: number[];
}

const MONTH = MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`.toLowerCase()).join("|");
const DATE = `(?:(?<day>\\d\\d?)(?:st|nd|rd|th)? (?:of )?)?(?<month>${MONTH}|(?<=\\d )\\d\\d?(?= \\d{4}))(?: (?<year>\\d{4}))?`;
const ORDER = "(?:order|judge?ment)";
const FORMS = [
  `(?<end>last|latest|recent|previous|pichla|pichle|first|earliest) (?:court |interim )?${ORDER}`,
  `(?<near>today|yesterday) ${ORDER}`,
  // In "the court may order", neither word is what it seems.
  `(?!(?<!\\b(?:the|in|of) )may order)${DATE} ${ORDER}`,
  `${ORDER} (?:of|dated|dt|on) (?:the )?${DATE}`,
].map((form) => new RegExp(`(?<![^ ])${form}(?![^ ])`));

export function whichOrder(question: string, today: Day): Which | undefined {
  const line = keysOf(question).join(" ");
  const found = FORMS.map((form) => form.exec(line)).find(Boolean);
  if (!found) return undefined;
  const from = line.slice(0, found.index).split(" ").length - 1;
  const places = found[0].split(" ").flatMap((word, at) => (new RegExp(ORDER).test(word) ? [] : from + at));
  const { end, near, day = "__", month = "", year = "____" } = found.groups ?? {};
  if (end) return { end: /first|earliest/.test(end) ? "first" : "last", places };
  if (near) return { like: plusDays(today, near === "today" ? 0 : -1), places };
  const number = Number(month) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(month)) + 1;
  return { like: `${year}-${String(number).padStart(2, "0")}-${day.padStart(2, "0")}`, places };
}
