import type { ReactNode } from "react";
import { formatCell } from "../../../answers/format.ts";
import { formatAmount } from "../../../answers/report.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { MAX_PAGE_SIZE } from "../../../contracts/limits.ts";
import { oldestFirst } from "../../../practice/billing/order.ts";
import { clients, invoices } from "../../../practice/records.ts";
import { sum } from "../../../schema/rupees.ts";
import { useMe } from "../../host.ts";
import { useRead } from "../../records/use-read.ts";
import { useRecordType } from "../../schema.ts";
import { Failure, Loading } from "../../ui/notice.tsx";
import type { Form } from "../../writes/form.ts";
import { FormDialog } from "../../writes/form-dialog.tsx";
import type { AdderProps } from "../../writes/slots.tsx";
import { entryOf, Pick, TickList, useChoices, useNameOf } from "./controls.tsx";

export const RECORD_A_PAYMENT = "Record a payment";

export function RecordPayment({ within, onClose }: AdderProps): ReactNode {
  const { today } = useMe();
  const payments = useRecordType("payments");
  const { invoice_id: bill } = within;
  const { key, typed, chosen, choose, ticks } = useChoices(`record_payment/${bill ?? within.client_id ?? ""}`);
  const client = within.client_id ?? chosen.client_id ?? "";
  const about = useNameOf(clients, within.client_id);
  const filters = bill
    ? [{ field: "id", values: [bill] }]
    : [{ field: "client_id", values: [client] }, { field: "unpaid" }];
  const read = useRead(
    { record: invoices.name, filters, sort: { field: "issued_on", direction: "asc" }, show: ["matter_id"] },
    { size: MAX_PAGE_SIZE, enabled: Boolean(bill || client) },
  );
  const bills = (read.data?.rows ?? []).toSorted(oldestFirst);
  const ticked = bills.filter(ticks.has);

  const form: Form = {
    key,
    title: RECORD_A_PAYMENT,
    record: payments,
    entries: [
      entryOf(payments, "amount", { required: true }),
      entryOf(payments, "tds"),
      entryOf(payments, "received_on", { required: true }),
      entryOf(payments, "mode"),
    ],
    initial: { received_on: today },
    sendsAll: true,
    isReviewed: true,
    operation({ amount, ...values }) {
      if (ticked.length === 0)
        throw new AtlasError("invalid", bill || client ? "Tick at least one bill." : "Choose the client.");
      return { ...values, operation: "record_payment", amount: amount ?? "", invoice_ids: ticked.map(({ id }) => id) };
    },
  };
  const lines = bills.map((row) => ({
    id: row.id,
    label: String(row.number),
    note: [formatCell(invoices, row, "issued_on"), row.matter].filter(Boolean).join(" · "),
    amount: formatAmount(String(row.balance)),
  }));
  return (
    <FormDialog {...{ form, about, typed, onClose }}>
      {!bill && !within.client_id && (
        <Pick entity="client" label="Client" required value={client} onPick={(client_id) => choose({ client_id })} />
      )}
      <Failure error={read.error} />
      {read.isLoading && <Loading />}
      {read.data && (
        <TickList
          legend={bill ? "Left to pay" : "Unpaid bills, which are paid oldest first"}
          none="This client has no unpaid bill. To record more, open one of its bills."
          total={sum(ticked.map(({ balance }) => String(balance)))}
          {...{ lines, ticks }}
        />
      )}
    </FormDialog>
  );
}
