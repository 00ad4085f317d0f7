// What a query means, over arrays in memory. It imports nothing from Atlas.

const DAY = 86_400_000;
const PAGE = 25;
const FIGURES =
  "amount paid_amount balance excess tds days_overdue age_days days_quiet days_to_pay hours rate value pages".split(
    " ",
  );
const TEXT =
  `name email phone contact_person number title about case_number opposing_party fee_description cancelled_because cnr team
  court_hall item_no proceedings last_proceedings due_working body narrative contents own__text`.split(/\s+/);
const SUMMED = {
  invoices: {
    billed: "amount",
    collected: "paid_amount",
    tds: "tds",
    outstanding: "balance",
    overpaid: "excess",
    average: "amount",
  },
  payments: { received: "amount", tds: "tds" },
  time_entries: { hours: "hours", value: "value" },
  expenses: { spent: "amount" },
};
const BILLING = { records: ["invoices", "payments", "expenses"], fields: ["rate", "value", "invoice_id", "unbilled"] };
const USUAL_ORDER = {
  clients: { field: "name", direction: "asc" },
  matters: { field: "number", direction: "asc" },
  hearings: { field: "date", direction: "asc" },
  tasks: { field: "due_on", direction: "asc" },
  invoices: { field: "issued_on", direction: "desc" },
  notes: { field: "written_on", direction: "desc" },
  documents: { field: "date", direction: "desc" },
  payments: { field: "received_on", direction: "desc" },
  time_entries: { field: "date", direction: "desc" },
  expenses: { field: "date", direction: "desc" },
};

export const hundredths = (figure) => Math.round(Number(figure) * 100);
const daysFrom = (from, to) => (from && to ? hundredths((Date.parse(to) - Date.parse(from)) / DAY) : null);
const written = (day) => new Date(day).toUTCString().slice(5, 16).replace(/^0/, "");
const differ = (one, other) => one !== null && other !== null && one !== other;
const compare = (a, b) => Number(a > b) - Number(a < b);

const total = (rows, field) => rows.reduce((all, row) => all + row[field], 0);

function kindOf(own, name) {
  const declared = own.fields.find((field) => field.name === name)?.type;
  if (FIGURES.includes(name) || declared === "money" || declared === "number") return "figure";
  if (declared) return declared;
  if (TEXT.includes(name)) return "text";
  return /^date$|_on$|_hearing$/.test(name) ? "date" : name.endsWith("_id") ? "colleague" : "category";
}

/** A row with its figures in hundredths, its answers as booleans, and all of its own words together. */
function typed(own, record, row) {
  const parse = { figure: hundredths, yes_no: (value) => value === "true" };
  const values = Object.entries(row).map(([name, value]) => [
    name,
    value === null ? null : (parse[kindOf(own, name)]?.(value) ?? value),
  ]);
  const searched = own.fields.filter(
    (one) => one.record === record && !one.guarded && ["text", "category"].includes(one.type),
  );
  return { ...Object.fromEntries(values), own__text: searched.map(({ name }) => row[name] ?? "").join(" ") };
}

/** The records that one user sees, each with all its fields. */
export function visibleTo(own, tables, userId, today) {
  const firm = Object.fromEntries(
    Object.entries(tables).map(([name, rows]) => [name, rows.map((row) => typed(own, name, row))]),
  );
  const seesMoney = firm.users.find(({ id }) => id === userId).role !== "associate";
  const nameOf = (id) => firm.users.find((user) => user.id === id)?.name ?? null;
  const roleOf = (id) => firm.users.find((user) => user.id === id)?.role ?? null;
  const isWalled = (key, id) => firm.walls.some((wall) => wall.user_id === userId && wall[key] === id);
  const clients = firm.clients
    .filter(({ id }) => !isWalled("client_id", id))
    .map((client) => ({ ...client, client_id: client.id }));
  const isOver = ({ date, outcome }) => date < today || (date === today && outcome !== null);
  const matters = firm.matters.flatMap((matter) => {
    const client = clients.find(({ id }) => id === matter.client_id);
    const team = firm.matter_team.filter((place) => place.matter_id === matter.id).map((place) => place.user_id);
    if (!client || isWalled("matter_id", matter.id) || (matter.restricted && !team.includes(userId))) return [];
    const [past, coming] = [true, false].map((over) =>
      firm.hearings
        .filter((one) => one.matter_id === matter.id && isOver(one) === over)
        .map(({ date }) => date)
        .sort(),
    );
    const worked = Object.entries({ hearings: "date", notes: "written_on", time_entries: "date", tasks: "done_on" })
      .flatMap(([table, day]) => firm[table].filter((one) => one.matter_id === matter.id).map((one) => one[day]))
      .flatMap((day) => daysFrom(day, today) ?? []);
    const sinceWork = [...worked, daysFrom(matter.opened_on, today) ?? []].flat();
    return {
      ...client,
      ...matter,
      matter_id: matter.id,
      matter_name: `${matter.number} · ${matter.title}`,
      matter_status: matter.status,
      about: `${matter.title} ${matter.opposing_party} ${matter.number} ${matter.case_number}`,
      responsible_role: roleOf(matter.responsible_id),
      lawyer_id: [matter.responsible_id, ...team],
      team: team.map(nameOf).sort().join(", ") || null,
      next_hearing: coming[0] ?? null,
      last_hearing: past.at(-1) ?? null,
      age_days: daysFrom(matter.opened_on, matter.status === "closed" ? matter.closed_on : today),
      quiet: matter.status === "open" && worked.every((days) => days > hundredths(90)),
      days_quiet: matter.status === "open" && sinceWork.length ? Math.max(Math.min(...sinceWork), 0) : 0,
      no_next_date: matter.status === "open" && matter.court !== null && coming.length === 0,
      filed_by_client: { Plaintiff: true, Respondent: false }[matter.side] ?? null,
    };
  });
  const under = (parents, link, rows, derive = (_row, _parent) => ({})) =>
    rows.flatMap((row) => {
      const parent = parents.find(({ id }) => id === row[link]);
      return parent ? { ...parent, ...row, ...derive(row, parent) } : [];
    });
  const onMatters = (rows, derive?) => under(matters, "matter_id", rows, derive);
  const isLate = ({ due_on }) => due_on !== null && due_on < today;

  const invoices = onMatters(firm.invoices, (invoice) => {
    const payments = firm.payments.filter(({ invoice_id }) => invoice_id === invoice.id);
    const [paid_amount, tds] = [invoice.paid_amount + total(payments, "amount"), total(payments, "tds")];
    const settled = paid_amount + tds;
    const cancelled = invoice.cancelled_on !== null;
    const unpaid = !cancelled && invoice.amount > settled;
    const overpaid = !cancelled && invoice.amount < settled;
    const overdue = unpaid && isLate(invoice);
    const age_days = daysFrom(invoice.issued_on, today);
    const band = ["0-30", "31-60", "61-90"].find((name) => age_days <= hundredths(name.slice(-2))) ?? "over 90";
    return {
      invoice_id: invoice.id,
      invoice_name: invoice.number,
      paid_amount,
      tds,
      balance: unpaid ? invoice.amount - settled : 0,
      unpaid,
      cancelled,
      overpaid,
      excess: overpaid ? settled - invoice.amount : null,
      overdue,
      partly_paid: unpaid && settled > 0,
      nothing_paid: unpaid && settled === 0,
      days_overdue: overdue ? daysFrom(invoice.due_on, today) : null,
      age_days,
      age_band: age_days === null ? null : band,
    };
  });
  const billedIn = ({ invoice_id }) => {
    const invoice = invoices.find(({ id }) => id === invoice_id);
    return { invoice_id: invoice?.id ?? null, invoice_name: invoice?.number ?? null };
  };
  const blank = Object.fromEntries(Object.keys(matters[0]).map((field) => [field, null]));
  const noMatter = { ...blank, no_next_date: false };
  const tasks = firm.tasks.filter((task) => task.matter_id || [task.author_id, task.assignee_id].includes(userId));

  const listed = onMatters(firm.hearings, (hearing, matter) => ({ judge: hearing.judge ?? matter.judge }));
  const clashes = (one, other) =>
    one.counsel_id !== null &&
    one.counsel_id === other.counsel_id &&
    one.date === other.date &&
    (differ(one.court, other.court) || differ(one.court_hall, other.court_hall));

  function lastBefore({ matter_id, date }) {
    const [last] = listed
      .filter((one) => one.matter_id === matter_id && one.date < date && (one.date < today || one.outcome !== null))
      .sort((a, b) => compare(b.date, a.date) || compare(b.time ?? "", a.time ?? "") || compare(a.id, b.id));
    return last ? `${written(last.date)}: ${last.proceedings ?? last.outcome ?? "not updated"}` : null;
  }

  const records = {
    clients,
    matters,
    invoices,
    hearings: listed.map((hearing) => ({
      ...hearing,
      counsel_role: roleOf(hearing.counsel_id),
      not_updated: hearing.date < today && hearing.outcome === null,
      clash: listed.some((other) => clashes(hearing, other)),
      last_proceedings: lastBefore(hearing),
    })),
    tasks: under([...matters, noMatter], "matter_id", tasks, (task) => ({
      overdue: task.status === "open" && isLate(task),
      assignee_role: roleOf(task.assignee_id),
      done_late: task.status === "done" && daysFrom(task.due_on, task.done_on) > 0,
    })),
    documents: onMatters(firm.documents, () => ({ pages: null, reading: "no_file", contents: null })),
    notes: onMatters(firm.notes),
    payments: under(invoices, "invoice_id", firm.payments, (payment, invoice) => ({
      days_to_pay: daysFrom(invoice.issued_on, payment.received_on),
    })),
    time_entries: onMatters(firm.time_entries, (entry) => ({
      ...billedIn(entry),
      user_role: roleOf(entry.user_id),
      value: entry.rate === null ? null : Math.round((entry.hours * entry.rate) / 100),
      unbilled: entry.billable && entry.invoice_id === null,
    })),
    expenses: onMatters(firm.expenses, (expense) => ({ ...billedIn(expense), unbilled: expense.invoice_id === null })),
  };
  for (const { name, parent } of own.types)
    records[name] = parent === "clients" ? under(clients, "client_id", firm[name]) : onMatters(firm[name]);
  return { own, seesMoney, nameOf, records };
}

function read(row, field) {
  if (!(field in row)) throw new Error(`The oracle does not know the field ${field}.`);
  return row[field];
}

function within(value, range, parse) {
  const tests = { gte: [0, 1], gt: [1], lte: [-1, 0], lt: [-1] };
  return Object.entries(range).every(([bound, limit]) => tests[bound].includes(compare(value, parse(limit))));
}

const fieldMeasured = (record, measure) => SUMMED[record]?.[measure] ?? measure?.replace(/^average_/, "");
const valued = (record, rows, measure) => rows.filter((row) => read(row, fieldMeasured(record, measure)) !== null);
const standing = (record, rows) => rows.filter((row) => record !== "invoices" || !row.cancelled);
/** Halves round away from zero. */
const mean = (sum, count) => (count && Math.sign(sum) * Math.round(Math.abs(sum) / count)) || 0;

/** In hundredths, whether it is a count or a sum. */
function figureOf(record, all, measure = "count") {
  if (measure === "count") return all.length * 100;
  const rows = standing(record, all);
  const sum = total(rows, fieldMeasured(record, measure));
  return measure.startsWith("average") ? mean(sum, valued(record, rows, measure).length) : sum;
}

/** The nearest record that two kinds of record share. An invoice has the time and the expenses that it bills. */
function sharedKey({ own }, record, other) {
  const isOnClients = (name) =>
    name === "clients" || own.types.some((type) => type.name === name && type.parent === "clients");
  if (isOnClients(record) || isOnClients(other)) return "client_id";
  const both = [record, other];
  const nameInvoices = both.every((name) => ["invoices", "payments", "time_entries", "expenses"].includes(name));
  return nameInvoices && (both.includes("invoices") || both.includes("payments")) ? "invoice_id" : "matter_id";
}

function holds(world, record, row, { field, values, range, where = [], having, of }) {
  if (of) return of[field === "any" ? "some" : "every"]((set) => passes(world, record, row, set));
  if (Object.hasOwn(world.records, field)) {
    const key = sharedKey(world, record, field);
    const related = matching(world, field, where).filter((other) => row[key] !== null && other[key] === row[key]);
    return having ? within(figureOf(field, related, having.measure), having.range, hundredths) : related.length > 0;
  }
  const [value, kind] = [read(row, field), kindOf(world.own, field)];
  if (value === null || value === false) return false;
  if (range) return within(value, range, kind === "figure" ? hundredths : String);
  if (!values) return true;
  if (kind !== "text") return [value].flat().some((held) => values.includes(held));
  const wordsOf = (text) => text.toLowerCase().split(/\W+/);
  return values.some((text) => wordsOf(text).every((word) => wordsOf(value).includes(word)));
}

const isUnknown = (row, { field }) => field === "filed_by_client" && row[field] === null;
const passes = (world, record, row, filters) =>
  filters.every((filter) => !isUnknown(row, filter) && holds(world, record, row, filter) !== Boolean(filter.not));
/** A cancelled invoice is found only by naming it, or by speaking of cancelling. */
const asksForCancelled = ({ field, values, not, of }) =>
  of
    ? of.flat().some(asksForCancelled)
    : /^cancelled(_on)?$/.test(field) || (/^(id|invoice_id|number)$/.test(field) && values && !not);
function matching(world, record, filters) {
  const rows = world.records[record].filter((row) => passes(world, record, row, filters));
  return filters.some(asksForCancelled) ? rows : standing(record, rows);
}

/** Sorts by `keysOf`, with absent values last, and keeps the first `limit` with any that tie with the last of them. */
function ranked(items, keysOf, direction, limit) {
  const byKey = (a, b) =>
    a === null || b === null ? compare(a === null, b === null) : compare(a, b) * (direction === "asc" ? 1 : -1);
  const order = (a, b) => keysOf(a).reduce((found, key, at) => found || byKey(key, keysOf(b)[at]), 0);
  const sorted = items.toSorted(order);
  return sorted.filter((item, at) => !limit || at < limit || order(item, sorted[limit - 1]) === 0);
}

function periodStart(day, period) {
  if (day === null || !period || period === "day") return day;
  const date = new Date(day);
  const month = date.getUTCMonth();
  const back = { month: 0, quarter: month % 3, year: month, financial_year: (month + 9) % 12 }[period];
  const start =
    period === "week" ? date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY : date.setUTCMonth(month - back, 1);
  return new Date(start).toISOString().slice(0, 10);
}

function groupsOf(rows, { record, groupBy, period, measure, having, sort, limit, average }, isDate) {
  const keyOf = (row) => periodStart(read(row, groupBy), period);
  const groups = [...new Set((measure?.startsWith("average") ? valued(record, rows, measure) : rows).map(keyOf))]
    .map((key) => ({
      key,
      figure: figureOf(
        record,
        rows.filter((row) => keyOf(row) === key),
        measure,
      ),
    }))
    .filter(({ key }) => key !== null || !(limit || having || average))
    .filter(({ figure }) => !having || within(figure, having, hundredths));
  const kept = ranked(
    ranked(groups, ({ key }) => [key], "asc"),
    (group) => [isDate && !sort ? group.key : group.figure],
    sort?.direction ?? (isDate ? "asc" : "desc"),
    limit,
  ).map(({ key, figure }) => ({ key: key === null ? null : String(key), figure }));
  return { groups: kept, ...(average && kept.length && { mean: mean(total(groups, "figure"), groups.length) }) };
}

function usualOrder({ own }, record) {
  const date = own.fields.find((field) => field.record === record && field.type === "date" && !field.guarded);
  const link = own.types.find(({ name }) => name === record)?.parent === "clients" ? "client_id" : "matter_id";
  return USUAL_ORDER[record] ?? (date ? { field: date.name, direction: "desc" } : { field: link, direction: "asc" });
}

const isGuarded = ({ own }, name) =>
  BILLING.fields.includes(name) || own.fields.some((field) => field.name === name && field.guarded);

function touchesMoney(world, { record, filters: own = [], measure, groupBy, sort, share, compare: sides = [] }) {
  const opened = (some) => some.flatMap((filter) => (filter.of ? opened(filter.of.flat()) : filter));
  const filters = opened([...own, ...(share?.filters ?? []), ...sides.flat()]);
  const measured = [measure, share?.measure].map((name) => fieldMeasured(record, name));
  const named = [...filters.map(({ field }) => field), ...measured, groupBy, sort?.field];
  return (
    BILLING.records.includes(record) ||
    named.some((name) => isGuarded(world, name)) ||
    filters.some(({ field, where, having }) =>
      touchesMoney(world, { record: field, filters: where, measure: having?.measure }),
    )
  );
}

export const isFigure = ({ own }, field) => kindOf(own, field) === "figure";

export function evaluate(world, query) {
  if (!world.seesMoney && touchesMoney(world, query)) return "denied";
  const { record, groupBy } = query;
  const rows = matching(world, record, query.filters);
  if (groupBy)
    return {
      count: rows.length,
      ...groupsOf(rows, query, kindOf(world.own, groupBy) === "date" || groupBy === "age_band"),
    };
  const parts = (query.share ? [query.share.filters] : query.compare)?.map((more) =>
    figureOf(record, matching(world, record, [...query.filters, ...more]), query.share?.measure ?? query.measure),
  );
  const { field, direction } = query.sort ?? usualOrder(world, record);
  // A reference sorts by the name that people see.
  const shown = { client_id: "name", matter_id: "matter_name", invoice_id: "invoice_name" }[field];
  const keyOf = (row) =>
    shown ? row[shown] : kindOf(world.own, field) === "colleague" ? world.nameOf(row[field]) : read(row, field);
  // A number within text sorts as a number.
  const padded = (key) => (typeof key === "string" ? key.replace(/\d+/g, (digits) => digits.padStart(20, "0")) : key);
  const keysOf = (row) => [padded(keyOf(row)), record === "hearings" && field === "date" ? row.time : null];
  const asked = [query.measure, query.share?.measure].filter((name) => name && name !== "count");
  const measures = [...Object.keys(SUMMED[record] ?? {}), ...asked].filter(
    (name) => world.seesMoney || !isGuarded(world, name),
  );
  return {
    count: rows.length,
    parts,
    ids: ranked(parts ? [] : rows, keysOf, direction, query.limit)
      .slice(0, PAGE)
      .map(({ id }) => id),
    totals: Object.fromEntries(measures.map((measure) => [measure, figureOf(record, rows, measure)])),
  };
}
