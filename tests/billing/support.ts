import { beforeAll } from "vitest";
import type { TestDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { WHOLE_PRACTICE } from "../web/site.ts";
import { useWrites } from "../writes/support.ts";

export const raising = (matter_id: string, more: object) => ({ operation: "raise_bill", matter_id, ...more });
export const paying = (more: object) => ({ operation: "record_payment", ...more });
export const cancelling = (invoice_id: string, reason?: string) => ({ operation: "cancel_bill", invoice_id, reason });

/** All that m-1 has to bill: ₹30,000 and ₹21,000 of time, and ₹1,500 spent. */
export const ALL_WORK = { time_entry_ids: ["te-1", "te-2"], expense_ids: ["e-1"] };

/** A server on the fixture, with time, an expense and a payment. */
export function useBooks(db: () => TestDatabase) {
  beforeAll(() => db().asOwner((tx) => tx.script(WHOLE_PRACTICE)));
  const writes = useWrites(db);
  return {
    ...writes,
    report: async (path: string, user = USERS.accounts) => (await writes.get(user, `/v1/reports/${path}`)).body,
    refusal: async (operation: object, user = USERS.accounts) =>
      (await writes.form(user, operation)).body.error?.message,
  };
}
