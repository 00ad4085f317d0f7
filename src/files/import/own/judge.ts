import type { OwnFieldType } from "../../../contracts/own.ts";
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
const OTHER_UNIT = /[$€£]|\b(?:lakhs?|lacs?|crores?|cr|thousands?|000s?|millions?|mn|usd|eur|gbp|aed|dollars?)\b/;
const MARKED_AMOUNT =
  /^(?:[₹$€£]|rs\.?|inr|usd) ?\d|^\d{1,3}(?:,\d{2,3})*,\d{3}(?![\d,])|^[\d,.]+ ?(?:\/-|₹|(?:rs|inr|usd|lakhs?|lacs?|crores?|cr|k)\b)/i;

/** The type of field that a column should become, from its heading and its values. Doubt about money is money. */
export function judgeColumn(heading: string, sample: Sample, clues: Clues): Judgment {
  const words = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#$€£₹]+/gu, " ")
    .trim();
  const values = [...sample].filter(([text]) => !isNil(text));
  const rows = values.reduce((sum, [, count]) => sum + count, 0);
  const share = (test: (text: string) => boolean): number =>
    rows && values.reduce((sum, [text, count]) => sum + (test(text) ? count : 0), 0) / rows;
  const fitting = (read: Reader): number => share((text) => fits(read, text));

  const isCode = CODE.test(words) && !COUNT.test(words) && !SERIAL.test(words);
  const saysMoney = (clues.money.test(words) || OTHER_UNIT.test(words)) && !isCode;
  const isMarked = share((text) => MARKED_AMOUNT.test(text)) > 0;
  const figures = share((text) => fits(number, text) || fits(money, text));

  if (fitting(yesOrNo) === 1 && figures < 1) return { type: "yes_no", guarded: false };
  // Five digits are a spreadsheet's date only where the heading says so.
  const days = share((text) => fits(date, text) && (!fits(number, text) || (DAY.test(words) && !saysMoney)));
  if (days >= SHARE_THAT_MUST_FIT) return { type: "date", guarded: isMarked, hasStrays: days < 1 };

  const isPadded = !saysMoney && share((text) => /^(?:0|\+)\d/.test(text)) > 0;
  if (figures >= SHARE_THAT_MUST_FIT && !isPadded && !(isCode && !isMarked)) {
    // A column of noughts may hold anything next month.
    const isOnlySmall = share(isSmall) === figures && values.some(([text]) => Number(text) > 0);
    const isCount = SERIAL.test(words) || COUNT.test(words) || isOnlySmall;
    const isRupees =
      !OTHER_UNIT.test(words) && !/%|percent/.test(words) && (saysMoney || !isCount || fitting(number) < figures);
    const fit = fitting(isRupees ? money : number);
    const guarded = isRupees || saysMoney;
    // "1.250" is a thousand and more in Germany. Unless another cell shows a decimal point, it is kept as it is written.
    const isInDoubt =
      !isRupees &&
      share((text) => POINT_OR_THOUSANDS.test(text)) > 0 &&
      share((text) => text.includes(".") && !POINT_OR_THOUSANDS.test(text)) === 0;
    if (isInDoubt) return { type: "text", guarded };
    if (fit === 1 || (guarded && fit >= SHARE_THAT_MUST_FIT))
      return { type: isRupees ? "money" : "number", guarded, hasStrays: fit < 1 };
    if (guarded) return { type: "text", guarded };
  }
  if (share(clues.isColleague) === 1) return { type: "colleague", guarded: false };

  const mayBeAmounts =
    !isCode && !isPadded && !COUNT.test(words) && share((text) => fits(money, text) && !isSmall(text)) >= 0.5;
  const guarded = isMarked || mayBeAmounts || (saysMoney && (rows === 0 || share((text) => /\d/.test(text)) > 0));
  const isShort = values.every(([text]) => text.length <= LONGEST_CATEGORY && !/[\n\t]/.test(text));
  const repeats = values.length <= MOST_CATEGORIES && values.length * 1.5 <= rows;
  return { type: isShort && repeats && !isCode && !guarded ? "category" : "text", guarded };
}

const isSmall = (text: string): boolean => /^\d+(?:\.\d)?$/.test(text) && Number(text) < SMALLEST_AMOUNT;
