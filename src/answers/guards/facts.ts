import { MONTHS } from "../../language/calendar.ts";

export interface Figure {
  /** As it was written. */
  text: string;
  /** With its scale applied: "1.5 lakh" is 150000. */
  value: number;
  /** "money" for rupees, or another currency's mark, or "%". */
  unit?: string;
  /** The few words after it in its clause, in lower case. */
  before: string[];
}

/** What in a text can be checked against a result. */
export interface Facts {
  /** As "2026-07-21", or "-07-21" with no year, or "2026-07-" with no day. */
  dates: string[];
  /** Times and references such as "10:30" and "CS/101/2025", in lower case. */
  codes: string[];
  figures: Figure[];
  /** The text that is left. */
  rest: string;
}

const MONTH = `(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")}|Sept)\\b\\.?`;
const DAY = "(\\d{1,2})(?:st|nd|rd|th)?";
const YEAR = "(?:,? (\\d{4})\\b)?";
/** Each way to write a date, with which of its groups is the year, the month and the day. */
const DATE_FORMS: [RegExp, number, number, number][] = [
  [/(?<![\w/-])(\d{4})-(\d\d)-(\d\d)\b/g, 1, 2, 3],
  [/(?<![\w/-])(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b/g, 3, 2, 1],
  [new RegExp(`\\b${DAY} (?:of )?${MONTH}${YEAR}`, "gi"), 3, 2, 1],
  [new RegExp(`\\b${MONTH} ${DAY}\\b${YEAR}`, "gi"), 3, 1, 2],
  [new RegExp(`\\b${MONTH},? (\\d{4})\\b`, "gi"), 2, 1, -1],
];
const CODE = /\b\d\d?:\d\d\b|\b[a-z]+(?:[/-][a-z]+)*[/-]\d[\w/-]*/gi;

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = {
  ...{ half: 0.5, dozen: 12, hundred: 100, thousand: 1e3, k: 1e3, lakh: 1e5, lac: 1e5, l: 1e5 },
  ...{ million: 1e6, mn: 1e6, m: 1e6, crore: 1e7, cr: 1e7, billion: 1e9, bn: 1e9 },
};
const SCALE = `(?:${Object.keys(SCALES).join("|")})s?\\b`;
const SPELT = `(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")}`;
const SCALE_ALONE = `(?=(?:${Object.keys(SCALES)
  .filter((word) => word.length > 3)
  .join("|")})s?\\b)`;
const FIGURE = new RegExp(
  `(₹|[$€£]|\\b(?:rs\\.?|inr|usd))? ?(\\p{Nd}+(?:,\\d+)*(?:\\.\\d+)?|\\b(?:${SPELT})\\b|\\b${SCALE_ALONE})((?: ?${SCALE})*)` +
    "( ?(?:%|per ?cent|rupees|dollars|euros|pounds))?",
  "giu",
);

export function factsIn(text: string): Facts {
  const facts: Facts = { dates: [], codes: [], figures: [], rest: text.normalize("NFKC").replace(/\p{Cf}/gu, "") };
  const take = (pattern: RegExp, keep: (match: RegExpExecArray) => void): void => {
    for (const match of facts.rest.matchAll(pattern)) keep(match);
    facts.rest = facts.rest.replace(pattern, " … ");
  };
  for (const [form, year, month, day] of DATE_FORMS) {
    take(form, (parts) =>
      facts.dates.push([parts[year], monthNumber(parts[month]), parts[day]?.padStart(2, "0")].join("-")),
    );
  }
  take(CODE, ([code]) => facts.codes.push(code.toLowerCase()));
  take(FIGURE, (match) => facts.figures.push(figureFrom(match)));
  return facts;
}

function monthNumber(month = ""): string {
  const named = MONTHS.findIndex((name) => name.toLowerCase().startsWith(month.slice(0, 3).toLowerCase())) + 1;
  return String(named || month).padStart(2, "0");
}

function figureFrom({
  0: text,
  1: mark,
  2: digits = "",
  3: scales = "",
  4: suffix,
  index,
  input,
}: RegExpExecArray): Figure {
  const factors = (scales.toLowerCase().match(/[a-z]+/g) ?? []).map((word) => SCALES[word.replace(/s$/, "")] ?? 1);
  const value = factors.reduce((product, factor) => product * factor, numberFrom(digits.toLowerCase()));
  const written = (suffix ?? mark)?.trim().toLowerCase();
  const unit = written?.replace(/^(₹|rs\.?|inr|rupees)$/, "money").replace(/^per ?cent$/, "%");
  const clause = /^[\p{L} -]*/u.exec(input.slice(index + text.length))?.[0] ?? "";
  return {
    text: text.trim(),
    value: Math.round(value * 100) / 100,
    unit: unit ?? (factors.some((factor) => factor >= 1e5) ? "money" : undefined),
    before:
      clause
        .toLowerCase()
        .match(/\p{L}+/gu)
        ?.slice(0, 4) ?? [],
  };
}

function numberFrom(written: string): number {
  if (!written) return 1;
  if (!/^[a-z]/.test(written)) return Number(written.replaceAll(",", ""));
  const worth = (word: string): number => (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : SMALL.indexOf(word));
  return written.split(/[ -]/).reduce((sum, word) => sum + worth(word), 0);
}
