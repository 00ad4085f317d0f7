import { flag, oneOf } from "../../files/import/values/keywords.ts";
import type { Reader } from "../../files/import/values/reader.ts";
import { label } from "../../files/import/values/text.ts";

// How registers write the few values that a field can have.

export const restricted: Reader = flag("restricted, confidential", "unrestricted, not restricted");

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

export const hearingOutcome: Reader = oneOf(
  {
    adjourned: "adj, adjd",
    heard: "heard",
    "part heard": "partly heard",
    "not reached": "not reached",
    reserved: "reserved",
    disposed: "disposed",
  },
  label,
);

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
