import { AtlasError } from "../../contracts/errors.ts";
import { fromPaise, toPaise } from "../../schema/rupees.ts";
import { readValue } from "../../schema/values.ts";

// Amounts have two places, as `readRupees` gives them. None of this passes through a float.

export const NOTHING = "0.00";

/** An amount as it was typed for `field`, if one was. */
export function rupeesIn(typed: string | number | null | undefined, field: string): string | undefined {
  const { value, problem } = readValue({ type: "money", label: field }, typed ?? null);
  if (problem) throw new AtlasError("invalid", problem, { fields: { [field]: problem } });
  return value ?? undefined;
}

/** To the nearest, and a half away from zero, as the database rounds. */
const divided = (part: bigint, by: bigint): bigint => (2n * part + (part < 0n ? -by : by)) / (2n * by);

export function valueOfTime(hours: string, rate: string): string {
  const [whole = "", fraction = ""] = hours.split(".");
  return fromPaise(divided(BigInt(whole + fraction) * toPaise(rate), 10n ** BigInt(fraction.length)));
}

interface Receipt {
  amount: string;
  tds: string;
}

/**
 * What goes to each of these balances, in their order, until the receipt runs out. The last takes whatever is left over.
 * TDS is shared in proportion, by running totals, so that the parts add up to the paisa.
 */
export function allocate(receipt: Receipt, balances: string[]): Receipt[] {
  const withheld = toPaise(receipt.tds);
  const whole = toPaise(receipt.amount) + withheld;
  const parts: Receipt[] = [];
  let placed = 0n;
  for (const [at, balance] of balances.entries()) {
    const left = whole - placed;
    if (left === 0n) break;
    const share = at < balances.length - 1 && toPaise(balance) < left ? toPaise(balance) : left;
    const tds = divided(withheld * (placed + share), whole) - divided(withheld * placed, whole);
    parts.push({ amount: fromPaise(share - tds), tds: fromPaise(tds) });
    placed += share;
  }
  return parts;
}
