import type { Rules, Shorthands } from "../../broker/writes/rulebook.ts";
import { assertNothingIsLeftOn, cancelBill } from "../billing/cancel.ts";
import { nextBillNumber } from "../billing/numbering.ts";
import { raiseBill } from "../billing/raise.ts";
import { recordPayment } from "../billing/receive.ts";
import { assertNumberIsFree } from "../diary/numbers.ts";

export const INVOICE_RULES: Rules = {
  async check(change, session, earlier) {
    await assertNumberIsFree(change, session, "'another invoice'");
    await assertNothingIsLeftOn(change, session, earlier);
  },
  assign: async ({ values }, session, when) => ({
    number: await nextBillNumber(session, values.issued_on ?? session.authority.today, when),
  }),
};

export const BILLING_SHORTHANDS: Shorthands<"raise_bill" | "cancel_bill" | "record_payment"> = {
  raise_bill: (session, asked) => raiseBill(session, asked),
  cancel_bill: (session, { invoice_id, reason }) => cancelBill(session, invoice_id, reason),
  record_payment: (session, asked) => recordPayment(session, asked),
};
