import type { Reader } from "./reader.ts";
import { label } from "./text.ts";

const keyOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+|(?<=[a-z])[._-]+/g, "");

/** Reads one of a few values, each known by its own name and by a comma-separated list of others. */
function oneOf(wordsFor: Record<string, string>, otherwise?: Reader): Reader {
  const values = new Map(
    Object.entries(wordsFor).flatMap(([value, words]) =>
      [value, ...words.split(",")].map((word) => [keyOf(word), value] as const),
    ),
  );
  const names = Object.keys(wordsFor).map((value) => ({ true: "Yes", false: "No" })[value] ?? value);
  const why = `is not one of: ${names.join(", ")}`;
  return (text, rules) => values.get(text) ?? values.get(keyOf(text)) ?? (otherwise ? otherwise(text, rules) : { why });
}

const YES = "yes, y, t, 1, 1.0, ✓, ✔";
const NO = "no, n, f, 0, 0.0";

export const yesOrNo: Reader = oneOf({ true: YES, false: NO });

export const restricted: Reader = oneOf({
  true: `${YES}, restricted, confidential`,
  false: `${NO}, unrestricted, not restricted`,
});

export const active: Reader = oneOf({
  true: `${YES}, active, enabled`,
  false: `${NO}, inactive, disabled, left, resigned, retired`,
});

export const role: Reader = oneOf({
  admin: "administrator",
  partner: "senior partner, managing partner, equity partner, salaried partner, founding partner",
  associate: "senior associate, junior associate, principal associate, junior, advocate, lawyer, attorney, counsel",
  accounts: "accountant, finance, billing",
  viewer: "read only, intern, clerk, paralegal",
  guest: "external",
});

export const clientKind: Reader = oneOf({
  company: `corporate, business, organisation, organization, firm, partnership, llp, trust, society, bank, government,
    pvt ltd, private limited`,
  individual: "person, natural person",
});

export const matterStatus: Reader = oneOf({
  open: `active, live, pending, ongoing, in progress, running, filed, to be filed, not filed, not yet filed, admitted,
    part heard, reserved, reserved for orders, reserved for judgment, order reserved, orders reserved, judgment reserved`,
  on_hold: "hold, stayed, suspended, dormant, in abeyance, sine die",
  closed: `disposed, disposed of, disposed off, case disposed, decided, dismissed, decreed, withdrawn, settled,
    completed, archived`,
});

export const hearingOutcome: Reader = oneOf({ adjourned: "adj, adjd", heard: "heard" }, label);

export const taskStatus: Reader = oneOf({
  open: `pending, to do, not started, in progress, incomplete, ongoing, overdue`,
  done: "complete, completed, closed, finished",
});

export const priority: Reader = oneOf({ low: "minor", normal: "medium, med, standard", high: "urgent, critical" });

export const invoiceStatus: Reader = oneOf({
  paid: "closed, settled, fully paid, received",
  unpaid: "open, sent, due, overdue, pending, outstanding, approved, viewed, awaiting payment",
  part_paid: "partial, partially paid, partly paid",
  void: "draft, cancelled, canceled, voided, deleted",
});

const RUPEES = /^(inr|rs\.?|₹|rupees?)$/i;
export const currency: Reader = (text) => (RUPEES.test(text) ? "INR" : { why: "is not INR: Atlas keeps rupees only" });
