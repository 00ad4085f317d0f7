import type { Unit } from "./anchor.ts";
import { type Line, whole } from "./line.ts";
import { NUMBER_WORD, numberOf, ORDINAL } from "./numbers.ts";

// One number with its scale and unit: "Rs 2.5 lakh", "45 mins", "ninety days".

const ZEROS: Record<string, number> = {
  hundred: 2,
  sau: 2,
  k: 3,
  thousand: 3,
  l: 5,
  lakh: 5,
  lakhs: 5,
  lac: 5,
  lacs: 5,
  million: 6,
  mn: 6,
  cr: 7,
  crore: 7,
};
const FIGURE = whole(
  `(rs[ .]?)?(half(?: an?)?|aadha|adha|dedh|dhai|\\d{1,12}(?:,\\d{2,3}){0,5}(?:\\.\\d{1,7})?|${NUMBER_WORD}|(?:${ORDINAL})(?= day (?:from|after))|(?:an?|another)(?= (?:hundred|thousand|lakh|crore|day|week|fortnight|month|year|hours)))(?: ?(${Object.keys(ZEROS).join("|")}))?( rs)?(?:[ -]?(h|hrs?|hours|min|mins|minutes|d|days?|pages?|pgs?|%|percent|per cent|pc)(?![a-z]))?`,
);
const FRACTIONS: Record<string, string> = {
  half: "0.5",
  "half a": "0.5",
  "half an": "0.5",
  aadha: "0.5",
  adha: "0.5",
  dedh: "1.5",
  dhai: "2.5",
};
const STRETCH = whole("(?:more )?(day|week|fortnight|month|year)");
const AND_A_PART = whole(`and (?:a )?(half|quarter)(?: (hours|${Object.keys(ZEROS).join("|")}))?`);
const AND = whole("and");
/** What may be written against a number, as in "3h". */
const SUFFIXES: [RegExp, Figure["unit"]][] = [
  [/^(h|m)/, "hours"],
  [/^d/, "day"],
  [/^(%|pe|pc)/, "percent"],
];

/** Moves the decimal point in the digits themselves, so that 8.5 lakh is exact. */
export function scaled(decimal: string, zeros: number): string | undefined {
  const [units = "", fraction = ""] = decimal.split(".");
  const rupees = BigInt(units + fraction.padEnd(zeros, "0").slice(0, zeros)).toString();
  const paise = fraction.slice(zeros);
  return rupees.length <= 14 && paise.length <= 2 ? rupees + (paise && `.${paise}`) : undefined;
}

export interface Figure {
  to: number;
  digits: string;
  zeros: number;
  unit?: "money" | "hours" | "percent" | Unit;
}

export function figureAt(line: Line, from: number): Figure | undefined {
  const match = line.match(FIGURE, from);
  if (!match) return undefined;
  const [before, typed = "", scale = "", after, suffix = ""] = match.groups;
  const digits = /^[\d,.]+$/.test(typed) ? typed.replaceAll(",", "") : (FRACTIONS[typed] ?? String(numberOf(typed)));
  const isMoney = before || (ZEROS[scale] ?? 0) > 2 || after || typed.includes(",");
  const unit = SUFFIXES.find(([pattern]) => pattern.test(suffix))?.[1] ?? (isMoney ? "money" : undefined);
  const figure = { to: match.to, digits, zeros: ZEROS[scale] ?? 0, unit };
  if (suffix.startsWith("m")) return { ...figure, digits: String(Math.round(Number(digits) / 0.6) / 100) };
  return withStretch(line, withRest(line, figure));
}

/** "1 lakh 50 thousand", "an hour and a half", "a hundred and twenty", "2 hours 30 minutes". */
function withRest(line: Line, figure: Figure): Figure {
  const part = line.match(AND_A_PART, figure.to);
  if (part) {
    const [size, word = ""] = part.groups;
    const zeros = ZEROS[word] ?? figure.zeros;
    const unit = word === "hours" ? word : zeros > 2 ? "money" : figure.unit;
    return { to: part.to, digits: `${Number(figure.digits) + (size === "half" ? 0.5 : 0.25)}`, zeros, unit };
  }
  const tens = figure.zeros === 2 ? figureAt(line, line.match(AND, figure.to)?.to ?? figure.to) : undefined;
  if (tens && !tens.zeros && Number(tens.digits) < 100)
    return { ...tens, digits: String(Number(figure.digits) * 100 + Number(tens.digits)) };
  const rest = figure.zeros > 2 || figure.unit === "hours" ? figureAt(line, figure.to) : undefined;
  const isLess =
    rest && (figure.unit === "hours" ? Number(rest.digits) < 1 : rest.zeros > 0 && rest.zeros < figure.zeros);
  if (!isLess || (rest.unit ?? "money") !== figure.unit) return figure;
  const sum = Number(scaled(figure.digits, figure.zeros)) + Number(scaled(rest.digits, rest.zeros));
  return { ...figure, to: rest.to, digits: String(sum), zeros: 0 };
}

export function withStretch(line: Line, figure: Figure): Figure {
  const match = line.match(STRETCH, figure.to);
  const [unit] = match?.groups ?? [];
  if (!match) return figure;
  if (unit === "fortnight") return { ...figure, to: match.to, digits: String(Number(figure.digits) * 2), unit: "week" };
  return { ...figure, to: match.to, unit: unit as Unit };
}
