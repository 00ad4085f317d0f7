// What a query means, over arrays in memory. It imports nothing from Atlas.

const DAY = 86_400_000;
const PAGE = 25;
const MONEY = ["amount", "paid_amount", "balance"];
const TEXT = "name email phone number title about case_number opposing_party team body".split(" ");
const SUMMED = { billed: "amount", collected: "paid_amount", outstanding: "balance", average: "amount" };
const USUAL_ORDER = {
  clients: { field: "name", direction: "asc" },
  matters: { field: "number", direction: "asc" },
  hearings: { field: "date", direction: "asc" },
  tasks: { field: "due_on", direction: "asc" },
  invoices: { field: "issued_on", direction: "desc" },
  notes: { field: "written_on", direction: "desc" },
};

export const hundredths = (figure) => Math.round(Number(figure) * 100);
const compare = (a, b) => Number(a > b) - Number(a < b);

/** The records that one user sees, each with all its fields. Money is in paise. */
export function visibleTo(firm, userId, today) {
  const nameOf = (id) => firm.users.find((user) => user.id === id)?.name ?? null;
  const isWalled = (key, id) => firm.walls.some((wall) => wall.user_id === userId && wall[key] === id);
  const clients = firm.clients
    .filter(({ id }) => !isWalled("client_id", id))
    .map((client) => ({ ...client, client_id: client.id }));
  const matters = firm.matters.flatMap((matter) => {
    const client = clients.find(({ id }) => id === matter.client_id);
    const team = firm.matter_team.filter((place) => place.matter_id === matter.id).map((place) => place.user_id);
    if (!client || isWalled("matter_id", matter.id) || (matter.restricted && !team.includes(userId))) return [];
    const days = firm.hearings
      .filter((one) => one.matter_id === matter.id)
      .map(({ date }) => date)
      .sort();
    return {
      ...client,
      ...matter,
      matter_id: matter.id,
      matter_name: `${matter.number} · ${matter.title}`,
      matter_status: matter.status,
      about: `${matter.title} ${matter.opposing_party} ${matter.number} ${matter.case_number}`,
      lawyer_id: [matter.responsible_id, ...team],
      team: team.map(nameOf).sort().join(", ") || null,
      next_hearing: days.find((day) => day >= today) ?? null,
      last_hearing: days.findLast((day) => day < today) ?? null,
    };
  });
  const under = (rows, derive = (_row) => ({})) =>
    rows.flatMap((row) => {
      const matter = matters.find(({ id }) => id === row.matter_id);
      return matter ? { ...matter, ...row, ...derive(row) } : [];
    });
  const isLate = ({ due_on }) => due_on !== null && due_on < today;
  const invoices = under(firm.invoices, (invoice) => {
    const [amount, paid_amount] = [invoice.amount, invoice.paid_amount].map(hundredths);
    const unpaid = amount > paid_amount;
    const overdue = unpaid && isLate(invoice);
    return {
      invoice_id: invoice.id,
      amount,
      paid_amount,
      balance: unpaid ? amount - paid_amount : 0,
      unpaid,
      overdue,
      partly_paid: unpaid && paid_amount > 0,
      nothing_paid: unpaid && paid_amount === 0,
      days_overdue: overdue ? (Date.parse(today) - Date.parse(invoice.due_on)) / DAY : null,
    };
  });
  const tasks = under(firm.tasks, (task) => ({ overdue: task.status === "open" && isLate(task) }));
  return { nameOf, clients, matters, invoices, tasks, hearings: under(firm.hearings), notes: under(firm.notes) };
}

function read(row, field) {
  if (!(field in row)) throw new Error(`The oracle does not know the field ${field}.`);
  return row[field];
}

function within(value, range, parse) {
  const tests = { gte: [0, 1], gt: [1], lte: [-1, 0], lt: [-1] };
  return Object.entries(range).every(([bound, limit]) => tests[bound].includes(compare(value, parse(limit))));
}

/** In hundredths, whether it is a count or a sum. */
function figureOf(rows, measure = "count") {
  if (measure === "count") return rows.length * 100;
  const sum = rows.reduce((all, row) => all + row[SUMMED[measure]], 0);
  return measure === "average" && rows.length ? Math.round(sum / rows.length) : sum;
}

function holds(world, record, row, { field, values, range, where = [], having }) {
  if (field in USUAL_ORDER) {
    const key = record === "clients" ? "client_id" : "matter_id";
    const related = matching(world, field, where).filter((other) => other[key] === row[key]);
    return having ? within(figureOf(related, having.measure), having.range, hundredths) : related.length > 0;
  }
  const value = read(row, field);
  if (value === null || value === false) return false;
  if (range) return within(value, range, MONEY.includes(field) ? hundredths : value.constructor);
  if (!values) return true;
  if (!TEXT.includes(field)) return [value].flat().some((held) => values.includes(held));
  const wordsOf = (text) => text.toLowerCase().split(/\W+/);
  return values.some((text) => wordsOf(text).every((word) => wordsOf(value).includes(word)));
}

const matching = (world, record, filters) =>
  world[record].filter((row) => filters.every((filter) => holds(world, record, row, filter) !== Boolean(filter.not)));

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

function groupsOf(rows, { groupBy, period, measure, having, sort, limit }, isDate) {
  const keyOf = (row) => periodStart(read(row, groupBy), period);
  const groups = [...new Set(rows.map(keyOf))]
    .map((key) => ({
      key,
      figure: figureOf(
        rows.filter((row) => keyOf(row) === key),
        measure,
      ),
    }))
    .filter(({ key }) => key !== null || !(limit || having))
    .filter(({ figure }) => !having || within(figure, having, hundredths));
  const written = (key) => (key === null ? null : MONEY.includes(groupBy) ? (key / 100).toFixed(2) : String(key));
  return ranked(
    ranked(groups, ({ key }) => [key], "asc"),
    (group) => [isDate && !sort ? group.key : group.figure],
    sort?.direction ?? (isDate ? "asc" : "desc"),
    limit,
  ).map(({ key, figure }) => ({ key: written(key), figure }));
}

export function evaluate(world, query) {
  const rows = matching(world, query.record, query.filters);
  if (query.groupBy)
    return { count: rows.length, groups: groupsOf(rows, query, /^date$|_on$|_hearing$/.test(query.groupBy)) };
  const { field, direction } = query.sort ?? USUAL_ORDER[query.record];
  // A reference sorts by the name that people see.
  const shown = { client_id: "name", matter_id: "matter_name", invoice_id: "number" }[field];
  const keyOf = (row) => (shown ? row[shown] : field.endsWith("_id") ? world.nameOf(row[field]) : read(row, field));
  const keysOf = (row) => [keyOf(row), field === "date" ? row.time : null];
  const measures = query.record === "invoices" ? Object.keys(SUMMED) : [];
  return {
    count: rows.length,
    ids: ranked(rows, keysOf, direction, query.limit)
      .slice(0, PAGE)
      .map(({ id }) => id),
    totals: Object.fromEntries(measures.map((measure) => [measure, figureOf(rows, measure)])),
  };
}
