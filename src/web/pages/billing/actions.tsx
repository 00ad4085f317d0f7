import { FileText, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { mayOpen } from "../../../answers/catalog/route.ts";
import { clients, invoices, payments } from "../../../practice/records.ts";
import { REPORT_ROUTES, reportPath } from "../../../practice/reports/routes.ts";
import { useHost } from "../../host.ts";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Menu } from "../../ui/menu.tsx";
import type { Subject } from "../../writes/change-menu.tsx";
import type { Adder } from "../../writes/slots.tsx";
import { RAISE_A_BILL, RaiseBill } from "./raise-bill.tsx";
import { RECORD_A_PAYMENT, RecordPayment } from "./record-payment.tsx";

/** By record type, the forms that stand in for the one that its declaration gives. */
export const ADDERS: Record<string, Adder> = {
  [invoices.name]: { title: RAISE_A_BILL, Form: RaiseBill },
  [payments.name]: { title: RECORD_A_PAYMENT, Form: RecordPayment },
};

/** In the header of a record's page: what can be printed of it. */
export function Printouts({ record, row }: Subject): ReactNode {
  const { me, navigate } = useHost();
  if (record.name === invoices.name)
    return (
      <Link className="button" to={reportPath("bill", { invoice_id: row.id })}>
        <Printer aria-hidden />
        Print the bill
      </Link>
    );
  if (record.name !== clients.name) return null;
  const items = REPORT_ROUTES.filter((route) => mayOpen(route, me.permissions))
    .toReversed()
    .map(({ title, path }) => ({
      label: title,
      onSelect: () => navigate(`${path}?${new URLSearchParams({ client_id: row.id })}`),
    }));
  return <Menu trigger={<Button icon={FileText}>Reports</Button>} items={items} />;
}
