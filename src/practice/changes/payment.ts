import { formatRupees } from "../../answers/format.ts";
import type { Values } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { readRupees } from "../../schema/rupees.ts";
import type { Stated } from "./params.ts";

// Sums are in paise, so that they come out whole.

const PERCENT = 100;

const paise = (rupees: unknown): number => Math.round(Number(rupees ? readRupees(String(rupees)) : 0) * 100);
const rupees = (inPaise: number): string => (inPaise / 100).toFixed(2);

/** What reached the bank and what was withheld. With no amount, together they are the balance. */
function figures({ values = {} }: Stated, balance: number): { amount: number; tds: number } {
  const rate = Number(values.tds_percent ?? 0);
  const amount = paise(values.amount);
  const share = values.amount ? (amount * rate) / (PERCENT - rate) : (balance * rate) / PERCENT;
  const tds = values.tds ? paise(values.tds) : Math.round(share);
  return { amount: values.amount ? amount : balance - tds, tds };
}

export function settles(stated: Stated, balance: unknown): boolean {
  const { amount, tds } = figures(stated, paise(balance));
  return amount + tds === paise(balance);
}

/** The amount and TDS that were left to be worked out, and how. */
export function paymentValues(stated: Stated, balance: unknown): { values: Values; working?: string } {
  const { amount: said, tds: saidTds, tds_percent } = stated.values ?? {};
  const { amount, tds } = figures(stated, paise(balance));
  // A figure that cannot be read is left for the field to speak of.
  if (Number.isNaN(amount + tds)) return { values: said ? {} : { amount: String(balance) } };
  if (!said && amount <= 0) throw obstacle("Nothing is left to pay on that invoice, so I need the amount.");
  const isRated = tds_percent && !saidTds;
  const whole = formatRupees(rupees(amount + tds));
  const working = [
    !said && `This settles the balance of ${whole}.`,
    isRated && `TDS is ${Number(tds_percent)}% of ${whole}.`,
  ].filter(Boolean);
  return {
    values: { ...(!said && { amount: rupees(amount) }), ...(isRated && { tds: rupees(tds) }) },
    working: working.join(" ") || undefined,
  };
}
