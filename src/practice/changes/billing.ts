import type { Session } from "../../broker/session.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { allUnbilled, raiseBill } from "../billing/raise.ts";
import { recordPayment } from "../billing/receive.ts";
import { asGiven, recordOf, type Stated } from "./params.ts";
import { paymentValues } from "./payment.ts";

/** With an amount, it is a fixed fee. Without one, it is all the matter's unbilled work. */
export async function statedBill(
  session: Session,
  matter_id: string,
  given: Values,
  earlier: Change[],
): Promise<Change[]> {
  const { amount: fee, number, issued_on, due_on, fee_description, ...others } = given;
  const work = fee ? {} : await allUnbilled(session, matter_id);
  const asked = { matter_id, fee, number, issued_on, due_on, fee_description, ...work };
  return raiseBill(session, asked, { others, earlier });
}

/** A client's payment, spread over its unpaid bills. */
export async function statedReceipt(session: Session, stated: Stated): Promise<Change[]> {
  const { client_id, matter_id, invoice_id, amount } = stated.values ?? {};
  if (!client_id || !amount || matter_id || invoice_id)
    throw obstacle("To pay the oldest bills first I need the client and the amount, and no matter or bill.");
  const { tds, ...others } = {
    ...asGiven(recordOf(session.schema, stated), stated.values),
    ...paymentValues(stated, undefined).values,
  };
  return recordPayment(session, { client_id: String(client_id), amount: String(amount), tds }, others);
}
