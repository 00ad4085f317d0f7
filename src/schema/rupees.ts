// Windows-1252 has no ₹, so Excel saves it there as a question mark.
const CURRENCY = /^(?:₹|\?(?= ?\d)|rs\.?|inr|rupees) ?| ?(?:₹|rs\.?|inr|rupees|\/[-=]|only|dr\.?)$/g;
const SCALES: Record<string, number> = { lakh: 5, lakhs: 5, lac: 5, lacs: 5, crore: 7, crores: 7 };
const MAX_PAISE = 10n ** 16n;

/** Each captures the whole part, with its grouping, and the fraction. */
const NOTATIONS = [
  /^(\d*)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[ ']\d{2,3})*[ ']\d{3})(?:[.,](\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{2,3})*\.\d{3})(?:,(\d+))?$/,
  /^(\d+),(\d{1,2})$/,
];
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}\.\d{3}$/;

const NOT_AN_AMOUNT = { why: "is not an amount in rupees" };

/** Rupees as people write them, rounded to the paisa. */
export function readRupees(cell: string): string | { why: string } {
  if (cell.length > 60) return NOT_AN_AMOUNT;
  const signed = withoutCurrency(cell.normalize("NFKC").toLowerCase());
  if (/\d ?cr\.?$/.test(signed)) return { why: "may be a credit or crores. Write a minus sign, or the full amount" };
  const negative = /^[-−]|^\(.*\)$/.test(signed);
  const unsigned = withoutCurrency(signed.replace(/^[-−+] ?|^\((.*)\)$/, "$1"));
  const [, number = "", exponent, scale] = unsigned.match(/^(.*?\d)(?:e([+-]?\d{1,2})| ?(la[ckh]+s?|crores?))?$/) ?? [];
  const shift = scale ? SCALES[scale] : Number(exponent ?? 0);
  if (number === unsigned && THOUSANDS_OR_DECIMALS.test(number))
    return {
      why: `may mean ${number.replace(".", "")} or about ${Number(number).toFixed(2)}. Write it one of those ways`,
    };

  const [, whole, fraction = ""] = NOTATIONS.find((notation) => notation.test(number))?.exec(number) ?? [];
  if (!number || whole === undefined || shift === undefined) return NOT_AN_AMOUNT;
  const paise = scaled(BigInt(whole.replace(/\D/g, "") + fraction), shift + 2 - fraction.length);
  return paise < MAX_PAISE ? fromPaise(negative ? -paise : paise) : { why: "is too large an amount" };
}

function withoutCurrency(text: string): string {
  const bare = text.replace(CURRENCY, "");
  return bare === text ? text : withoutCurrency(bare);
}

function scaled(digits: bigint, powerOfTen: number): bigint {
  const factor = 10n ** BigInt(Math.abs(powerOfTen));
  return powerOfTen >= 0 ? digits * factor : (digits + factor / 2n) / factor;
}

export function fromPaise(paise: bigint): string {
  const digits = (paise < 0 ? -paise : paise).toString().padStart(3, "0");
  return `${paise < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

export const toPaise = (amount: string): bigint => BigInt(amount.replace(".", ""));

/** Of amounts as `readRupees` gives them. */
export const sum = (amounts: string[]): string => fromPaise(amounts.reduce((all, one) => all + toPaise(one), 0n));
export const difference = (amount: string, less: string): string => fromPaise(toPaise(amount) - toPaise(less));
