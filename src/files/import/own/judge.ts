import type { OwnFieldType } from "../../../contracts/own.ts";
import { categoryKey } from "../../../schema/values.ts";
import { OTHER_CURRENCY } from "../match/units.ts";
import { date } from "../values/dates.ts";
import { yesOrNo } from "../values/keywords.ts";
import { money } from "../values/money.ts";
import { number } from "../values/numbers.ts";
import { fits, isNil, type Reader } from "../values/reader.ts";
import type { Sample } from "./sample.ts";

export interface Judgment {
  type: OwnFieldType;
  /** Whether it may hold money, whatever its type. */
  guarded: boolean;
  /** A few of its cells are not of the type: "50,000 p.m." among amounts. */
  hasStrays?: boolean;
  /** It is text only because its figures cannot all be read for certain. */
  isUnread?: boolean;
}

export interface Clues {
  /** Finds a heading that speaks of money. */
  money: RegExp;
  isColleague(text: string): boolean;
}

const SHARE_THAT_MUST_FIT = 0.8;
const MOST_CATEGORIES = 100;
const LONGEST_CATEGORY = 60;
/** Below this a figure that nothing marks as money is a count. */
const SMALLEST_AMOUNT = 100;

const POINT_OR_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;
const SERIAL = /^(?:(?:s|sl|sr|serial) ?)(?:no|n|number)?$|^#$/;
const CODE = /\b(?:no|nos|number|id|code|ref|reference)$|\b(?:pin|pincode|zip|phone|mobile|fax|whatsapp|aadhaa?r)\b/;
const COUNT =
  /%|\b(?:(?:no|number) of|count|qty|quantity|pages?|copies|sets|volumes?|days|months|years?|hours|hrs|minutes|age|percent(?:age)?|sq ?(?:ft|m|yds?)|acres|kms?)\b/;
const DAY = /\b(?:date|dated|dt|dob)\b|\b(?:on|till|until|since)$/;
/** The figures under these are no rupees, though they are money. */
const OTHER_UNIT = new RegExp(
  `${OTHER_CURRENCY.source}|\\b(?:lakhs?|lacs?|crores?|cr|thousands?|000s?|millions?|mn)\\b`,
  "u",
);
const MARKED_AMOUNT =
  /^(?:[₹$€£¥]|rs\.?|inr|usd) *\d|^\d{1,3}(?:,\d{2,3})*,\d{3}(?![\d,])|^[\d,.]+ ?(?:\/-|₹|(?:rs|inr|usd|lakhs?|lacs?|crores?|cr|k)\b)/i;

/** A column as it is judged: what its heading says, and what share of its cells pass a test. */
interface Evidence {
  words: string;
  isCount: boolean;
  saysMoney: boolean;
  share(test: (text: string) => boolean): number;
}

const fitting = (read: Reader) => (text: string) => fits(read, text);
const matching = (pattern: RegExp) => (text: string) => pattern.test(text);
const isFigure = (text: string): boolean => fits(number, text) || fits(money, text);
const isSmall = (text: string): boolean => /^\d+(?:\.\d)?$/.test(text) && Number(text) < SMALLEST_AMOUNT;
const isLarge = (text: string): boolean => /^\d{5}/.test(text.replace(/[, ']/g, ""));

/** The type of field that a column should become, from its heading and its values. Doubt about money is money. */
export function judgeColumn(heading: string, sample: Sample, clues: Clues): Judgment {
  const values = [...sample].filter(([text]) => !isNil(text));
  const rows = values.reduce((sum, [, count]) => sum + count, 0);
  const share: Evidence["share"] = (test) =>
    rows && values.reduce((sum, [text, count]) => sum + (test(text) ? count : 0), 0) / rows;
  const words = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#\p{Sc}]+/gu, " ")
    .trim();
  const isCount = SERIAL.test(words) || COUNT.test(words);
  const isMarked = share(matching(MARKED_AMOUNT)) > 0;
  const isCalledCode = CODE.test(words) && !isCount;
  const saysMoney = (clues.money.test(words) || OTHER_UNIT.test(words)) && !isCalledCode;
  const isCode = !isMarked && (isCalledCode || (!saysMoney && share(matching(/^[0+]\d+$|^\+\d/)) > 0));

  if (share(fitting(yesOrNo)) === 1 && share(isFigure) < 1) return { type: "yes_no", guarded: false };
  // Five digits are a spreadsheet's date only where the heading says so.
  const days = share((text) => fits(date, text) && (!fits(number, text) || (DAY.test(words) && !saysMoney)));
  if (days >= SHARE_THAT_MUST_FIT) return { type: "date", guarded: isMarked, hasStrays: days < 1 };
  if (share(isFigure) >= SHARE_THAT_MUST_FIT && !isCode) return judgeFigures({ words, isCount, saysMoney, share });
  if (share(clues.isColleague) === 1) return { type: "colleague", guarded: false };

  const mayBeAmounts = !isCode && !isCount && share((text) => fits(money, text) && !isSmall(text)) >= 0.5;
  const guarded = isMarked || mayBeAmounts || (saysMoney && (rows === 0 || share(matching(/\d/)) > 0));
  if (!isCode && (mayBeAmounts || share(matching(MARKED_AMOUNT)) >= 0.5))
    return { type: "text", guarded, isUnread: true };
  const isShort = values.every(([text]) => text.length <= LONGEST_CATEGORY && !/[\n\t]/.test(text));
  const kinds = new Set(values.map(([text]) => categoryKey(text))).size;
  const repeats = kinds <= MOST_CATEGORIES && kinds * 1.5 <= rows;
  return { type: isShort && repeats && !isCode && !guarded ? "category" : "text", guarded };
}

function judgeFigures({ words, isCount, saysMoney, share }: Evidence): Judgment {
  const figures = share(isFigure);
  // A column of noughts may hold anything next month.
  const isOnlySmall = share(isSmall) === figures && share((text) => Number(text) > 0) > 0;
  const counts = (isCount || isOnlySmall) && !saysMoney && share(fitting(number)) === figures;
  const isRupees = !counts && !OTHER_UNIT.test(words) && !/%|percent/.test(words);
  const guarded = !counts || (share(isLarge) > 0 && !SERIAL.test(words));
  // "1.250" is a thousand and more in Germany. Unless another cell shows a decimal point, it is kept as it is written.
  const pointed = share(matching(POINT_OR_THOUSANDS));
  const isInDoubt = pointed > 0 && pointed === share((text) => text.includes("."));
  const fit = share(fitting(isRupees ? money : number));
  if (isInDoubt || fit < (guarded ? SHARE_THAT_MUST_FIT : 1)) return { type: "text", guarded, isUnread: true };
  return { type: isRupees ? "money" : "number", guarded, hasStrays: fit < 1 };
}
