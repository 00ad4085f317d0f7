import { LAWYERS, USERS } from "./people.ts";
import { EXPENSES, MODES, WORK } from "./phrases.ts";
import { ageOf, type Calendar, cycle, numbered, type Row } from "./rows.ts";

interface Billed {
  id: string;
  status: string;
  responsible_id: string;
}

/** Bills older than this were paid before the firm recorded its payments one by one. */
const PAYMENTS_KEPT_FOR_DAYS = 720;
const TDS_SHARE = 0.1;

/** The invoices of these matters, what was paid on them, and the time and money that went into them. */
export function billingOf(matters: Billed[], day: Calendar): Record<string, Row[]> {
  const bills = matters.flatMap(billsOf).map((bill, at) => ({ ...bill, id: `i-${at + 1}`, number: `IB/${2001 + at}` }));
  const invoices = bills.map(({ id, number, matter_id, age, amount, paid }) => ({
    ...{ id, matter_id, number, issued_on: day(-age), due_on: day(30 - age) },
    ...{ amount: String(amount), paid_amount: String(age > PAYMENTS_KEPT_FOR_DAYS ? paid : 0) },
  }));
  const payments = bills
    .filter(({ age, paid }) => paid > 0 && age <= PAYMENTS_KEPT_FOR_DAYS)
    .map(({ id, age, paid }, at) => {
      const tds = at % 4 === 3 ? 0 : paid * TDS_SHARE;
      const received_on = day(-Math.max(Math.floor(age / 2), age - 18 - (at % 30)));
      return { invoice_id: id, received_on, amount: String(paid - tds), tds: String(tds), mode: cycle(MODES, at) };
    });
  /** Work goes on its matter's next bill, if there has been one. */
  const billedIn = (matter: string, age: number): string =>
    bills.find((bill) => bill.matter_id === matter && bill.age <= age)?.id ?? "";
  const each = (rowsOf: (matter: Billed, index: number, ages: number[]) => Row[]): Row[] =>
    matters.flatMap((matter, index) => rowsOf(matter, index, workingDaysOf(matter, index)));

  const time = each(({ id, responsible_id }, index, ages) =>
    ages.map((age, turn) => {
      const user_id = turn % 2 ? cycle(LAWYERS, index + 1) : responsible_id;
      const isBillable = (index + turn) % 9 !== 4;
      return {
        ...{ matter_id: id, user_id, date: day(-age), narrative: cycle(WORK, index + turn) },
        ...{ hours: String(cycle([1.5, 3, 0.5, 2, 4.5, 1], index + turn * 2)), billable: String(isBillable) },
        rate: USERS.find((user) => user.id === user_id)?.role === "partner" ? "12000" : "5000",
        invoice_id: isBillable ? billedIn(id, age) : "",
      };
    }),
  );
  const expenses = each(({ id }, index, ages) =>
    ages.slice(index % 2, 2).map((age, turn) => {
      const [head, amount] = cycle(EXPENSES, index + turn * 2);
      const spent = { head, amount: String(amount + (index % 7) * 50) };
      return { matter_id: id, date: day(-age), ...spent, invoice_id: billedIn(id, age) };
    }),
  );
  return {
    invoices,
    payments: numbered("p", payments),
    time_entries: numbered("te", time),
    expenses: numbered("e", expenses),
  };
}

function billsOf(matter: Billed, index: number) {
  const ages = [ageOf(index) - 10];
  if (matter.status === "open" && index % 3 !== 2) ages.push(4 + ((index * 17) % Math.min(90, ageOf(index) - 12)));
  return ages.map((age, turn) => {
    const amount = 40_000 + ((index * 31 + turn * 57) % 80) * 5_000;
    const paidShare = turn === 0 ? Number(index % 11 !== 5) : cycle([0, 0.5, 1, 0], index);
    return { matter_id: matter.id, age, amount, paid: amount * paidShare };
  });
}

/** How many days ago the matter was worked on: as it began, and lately while it is open. */
function workingDaysOf({ status }: Billed, index: number): number[] {
  const lately = status === "open" ? [28 + (index % 31), 15 + (index % 13), 1 + (index % 12)] : [];
  return [ageOf(index) - 3, ...lately.filter((age) => age < ageOf(index) - 3)];
}
