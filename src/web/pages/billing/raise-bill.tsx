import type { ReactNode } from "react";
import { formatCell, formatCount } from "../../../answers/format.ts";
import { formatAmount } from "../../../answers/report.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { MAX_PAGE_SIZE } from "../../../contracts/limits.ts";
import type { Row } from "../../../contracts/read.ts";
import { valueOfTime } from "../../../practice/billing/amounts.ts";
import { expenses, matters, timeEntries } from "../../../practice/records.ts";
import { sum } from "../../../schema/rupees.ts";
import { fieldOf } from "../../../schema/schema.ts";
import { readValue } from "../../../schema/values.ts";
import { useMe } from "../../host.ts";
import { useRead } from "../../records/use-read.ts";
import { useRecordType } from "../../schema.ts";
import { Field } from "../../ui/field.tsx";
import { Failure, Loading, Notice } from "../../ui/notice.tsx";
import type { Form } from "../../writes/form.ts";
import { FormDialog } from "../../writes/form-dialog.tsx";
import type { AdderProps } from "../../writes/slots.tsx";
import { entryOf, Pick, TickList, useChoices, useNameOf } from "./controls.tsx";

export const RAISE_A_BILL = "Raise a bill";

function useUnbilled(record: string, matter: string, show: string[]) {
  const filters = [{ field: "matter_id", values: [matter] }, { field: "unbilled" }];
  const sort = { field: "date", direction: "asc" } as const;
  return useRead({ record, filters, sort, show }, { size: MAX_PAGE_SIZE, enabled: Boolean(matter) });
}

export function RaiseBill({ within, onClose }: AdderProps): ReactNode {
  const { today } = useMe();
  const invoices = useRecordType("invoices");
  const { key, typed, chosen, choose, ticks } = useChoices(`raise_bill/${within.matter_id ?? ""}`);
  const matter = within.matter_id ?? chosen.matter_id ?? "";
  const about = useNameOf(matters, within.matter_id);
  const rateOf = ({ id }: Row): string => chosen[`rate/${id}`] ?? "";
  const reads = [useUnbilled(timeEntries.name, matter, ["rate", "value"]), useUnbilled(expenses.name, matter, [])];
  const [time = [], spent = []] = reads.map(({ data }) => data?.rows);
  const isLoading = reads.some((read) => read.isLoading);
  const unlisted = reads.reduce((more, { data }) => more + (data ? data.count - data.rows.length : 0), 0);

  const typedRate = (row: Row) => readValue(fieldOf(timeEntries, "rate"), rateOf(row));
  function worthOf(row: Row): string | undefined {
    const rate = typedRate(row).value;
    return row.value ? String(row.value) : rate ? valueOfTime(String(row.hours), rate) : undefined;
  }
  const [hours, costs] = [time.filter(ticks.has), spent.filter(ticks.has)];
  const total = sum([...hours.flatMap((row) => worthOf(row) ?? []), ...costs.map(({ amount }) => String(amount))]);

  const form: Form = {
    key,
    title: RAISE_A_BILL,
    record: invoices,
    entries: [
      entryOf(invoices, "fee", {
        like: "amount",
        label: "Fee",
        hint: "A fixed fee, on top of any work that is ticked. A minus takes it off",
      }),
      entryOf(invoices, "fee_description", { hint: "Printed beside the fee" }),
      entryOf(invoices, "issued_on"),
      entryOf(invoices, "due_on", { hint: "If empty, by the usual term" }),
      entryOf(invoices, "number", { hint: "If empty, the next in the series" }),
    ],
    initial: { issued_on: today },
    sendsAll: true,
    isReviewed: true,
    operation(values) {
      if (!matter) throw new AtlasError("invalid", "Choose the matter.");
      if (reads.some(({ data }) => !data)) throw new AtlasError("conflict", "The unbilled work has not been read yet.");
      return {
        ...values,
        operation: "raise_bill",
        matter_id: matter,
        time_entry_ids: hours.map(({ id }) => id),
        expense_ids: costs.map(({ id }) => id),
        rates: Object.fromEntries(
          hours.flatMap((row) => (!row.rate && rateOf(row).trim() ? [[row.id, rateOf(row)]] : [])),
        ),
      };
    },
  };

  const lines = [
    ...time.map((row) => {
      const [day, worth] = [formatCell(timeEntries, row, "date"), worthOf(row)];
      const rate = (
        <Field
          label={`Hourly rate for ${day}`}
          inputMode="decimal"
          value={rateOf(row)}
          error={typedRate(row).problem}
          onChange={({ target }) => choose({ [`rate/${row.id}`]: target.value })}
        />
      );
      return {
        id: row.id,
        label: String(row.narrative ?? "Time"),
        note: [day, row.user, `${row.hours}\u00a0h`].filter(Boolean).join(" · "),
        amount: worth ? formatAmount(worth) : "No rate",
        more: !row.rate && ticks.has(row) && rate,
      };
    }),
    ...spent.map((row) => ({
      id: row.id,
      label: row.head ? `Expense: ${row.head}` : "Expense",
      note: formatCell(expenses, row, "date"),
      amount: formatAmount(String(row.amount)),
    })),
  ];
  return (
    <FormDialog {...{ form, about, typed, onClose }}>
      {!within.matter_id && (
        <Pick entity="matter" label="Matter" required value={matter} onPick={(matter_id) => choose({ matter_id })} />
      )}
      <Failure error={reads.find(({ error }) => error)?.error} />
      {isLoading && <Loading />}
      {matter && !isLoading && (
        <TickList legend="Unbilled work" none="This matter has no unbilled work." {...{ lines, ticks, total }} />
      )}
      {unlisted > 0 && <Notice>These are the oldest. {formatCount(unlisted)} more are left for the next bill.</Notice>}
    </FormDialog>
  );
}
