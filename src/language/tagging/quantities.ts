import type { Range } from "../../contracts/query.ts";
import type { Day } from "../calendar.ts";
import { shifted } from "../periods.ts";
import type { Sense, Tag } from "../sense.ts";
import { type Line, NUMBER_WORD, numberOf, whole } from "./line.ts";

type Bound = keyof Range;

const ZEROS: Record<string, number> = {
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
  `(rs[ .]?)?(half(?: a)?|dedh|dhai|\\d{1,12}(?:,\\d{2,3}){0,5}(?:\\.\\d{1,7})?|${NUMBER_WORD}|a(?= (?:lakh|crore|day|week|month|year)))(?: ?(${Object.keys(ZEROS).join("|")}))?( rs)?`,
);
const FRACTIONS: Record<string, string> = { half: "0.5", "half a": "0.5", dedh: "1.5", dhai: "2.5" };
const STRETCH = whole("(day|week|month|year)");

const BEFORE: [RegExp, Bound][] = [
  [whole("at least|atleast|minimum(?: of)?|min|not less than|no less than|>="), "gte"],
  [whole("at most|upto|up to|not more than|no more than|not exceeding|maximum of|<="), "lte"],
  [
    whole(
      "(?:more|greater|higher|larger|bigger|older|longer) th[ae]n|above|over|exceed(?:s|ing|ed)?|in excess of|beyond|cross(?:es|ed|ing)|north of|upwards of|>",
    ),
    "gt",
  ],
  [whole("(?:less|lesser|fewer|lower|smaller) th[ae]n|below|under|<"), "lt"],
];
const AFTER: [RegExp, Bound][] = [
  [whole("(?:or|and) (?:more|above|over|higher|up)|plus|\\+|ya (?:usse )?zyada"), "gte"],
  [whole("(?:or|and) (?:less|fewer|below|under|lower)"), "lte"],
  [whole("(?:se|ke) (?:zyada|bade|bada|badi|purane|purana)"), "gt"],
  [whole("(?:se|ke) (?:kam|neeche|niche|chhote)"), "lt"],
];
const EXACTLY = whole("exactly|only|just");
const MULTIPLE = whole("multiple|several");
const BETWEEN = whole("between|from");
const UP_TO = whole("and|to");

/** Moves the decimal point in the digits themselves, so that 8.5 lakh is exact. */
function scaled(digits: string, zeros: number): string | undefined {
  const [units = "", fraction = ""] = (
    /^\d/.test(digits) ? digits.replaceAll(",", "") : (FRACTIONS[digits] ?? String(numberOf(digits)))
  ).split(".");
  const rupees = BigInt(units + fraction.padEnd(zeros, "0").slice(0, zeros)).toString();
  const paise = fraction.slice(zeros);
  return rupees.length <= 14 && paise.length <= 2 ? rupees + (paise && `.${paise}`) : undefined;
}

interface Figure {
  to: number;
  digits: string;
  zeros: number;
  isMoney: boolean;
  stretch?: string;
}

function figureAt(line: Line, from: number): Figure | undefined {
  const match = line.match(FIGURE, from);
  if (!match) return undefined;
  const [before, digits = "", scale = "", after] = match.groups;
  const stretch = line.match(STRETCH, match.to);
  return {
    to: stretch?.to ?? match.to,
    digits,
    zeros: ZEROS[scale] ?? 0,
    isMoney: Boolean(before || scale || after || digits.includes(",")),
    stretch: stretch?.groups[0],
  };
}

/** More days ago is an earlier date. */
const MIRRORED: Record<Bound, Bound> = { gt: "lt", gte: "lte", lt: "gt", lte: "gte" };

function senseOf(bounds: [Bound, Figure][], today: Day, isBare = false): Sense | undefined {
  const last = bounds.at(-1)?.[1];
  const values = bounds.map(
    ([bound, { digits, zeros, isMoney }]) =>
      [bound, scaled(digits, isMoney && zeros ? zeros : Number(digits) < 1000 ? (last?.zeros ?? 0) : 0)] as const,
  );
  if (!last || values.some(([, value]) => value === undefined)) return undefined;
  if (!last.stretch) {
    return {
      kind: "quantity",
      unit: last.isMoney ? "money" : "plain",
      range: Object.fromEntries(values),
      exact: isBare ? values[0]?.[1] : undefined,
    };
  }
  if (isBare || values.some(([, value]) => !/^\d{1,3}$/.test(value ?? ""))) return undefined;
  return {
    kind: "duration",
    since: Object.fromEntries(
      values.map(([bound, value]) => [MIRRORED[bound], shifted(today, -Number(value), last.stretch ?? "")]),
    ),
  };
}

export function tagQuantities(line: Line, today: Day): Tag[] {
  return line.tokens.flatMap((_, from) => {
    const tags: Tag[] = [];
    const add = (to: number, bounds: [Bound, Figure][], isBare = false): void => {
      const sense = senseOf(bounds, today, isBare);
      if (sense) tags.push({ from, to, cost: isBare ? 1.05 : 1, senses: [sense] });
    };
    const after = (pattern: RegExp, at = from): Figure | undefined => figureAt(line, line.match(pattern, at)?.to ?? -1);

    const bare = figureAt(line, from);
    if (bare)
      add(
        bare.to,
        [
          ["gte", bare],
          ["lte", bare],
        ],
        true,
      );
    for (const [pattern, bound] of AFTER) {
      const to = bare && line.match(pattern, bare.to)?.to;
      const stretch = to ? line.match(STRETCH, to) : undefined;
      if (bare && to) add(stretch?.to ?? to, [[bound, { ...bare, stretch: bare.stretch ?? stretch?.groups[0] }]]);
    }
    for (const [pattern, bound] of BEFORE) {
      const figure = after(pattern);
      if (figure) add(figure.to, [[bound, figure]]);
    }
    const exact = after(EXACTLY);
    if (exact)
      add(
        exact.to,
        [
          ["gte", exact],
          ["lte", exact],
        ],
        true,
      );
    const low = after(BETWEEN) ?? (bare && line.tokens[bare.to]?.plain === "to" ? bare : undefined);
    const high = low && after(UP_TO, low.to);
    if (low && high)
      add(high.to, [
        ["gte", low],
        ["lte", high],
      ]);
    if (line.match(MULTIPLE, from))
      tags.push({ from, to: from + 1, cost: 1, senses: [{ kind: "quantity", unit: "plain", range: { gt: "1" } }] });
    return tags;
  });
}
