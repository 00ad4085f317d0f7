// The product's own data, and how it runs a query. Yours would write SQL, under the user's own authority.

/** @typedef {import("atlas-dock/client").Query} Query */
/** @typedef {import("atlas-dock/client").Read["rows"][number]} Row */

export const TODAY = "2026-07-15";

export const MEMBERS = [
  { id: "m-1", name: "Asha Rao", branch: "Jayanagar" },
  { id: "m-2", name: "Kiran Rao", branch: "Indiranagar" },
  { id: "m-3", name: "Tom Mathew", branch: "Jayanagar" },
];

const LOANS = [
  { id: "l-1", member_id: "m-1", title: "Malgudi Days", due_on: "2026-07-01", fine: "28.00" },
  { id: "l-2", member_id: "m-1", title: "The Hungry Tide", due_on: "2026-07-17", fine: null },
  { id: "l-3", member_id: "m-2", title: "Gitanjali", due_on: "2026-08-03", fine: null },
];

/**
 * A row has the fields of the record that it belongs to, and that record's name beside its id.
 * @type {Record<string, Row[]>}
 */
const TABLES = {
  members: MEMBERS.map((member) => ({ ...member, member_id: member.id, member: member.name })),
  loans: MEMBERS.flatMap(({ id, name, branch }) =>
    LOANS.filter(({ member_id }) => member_id === id).map((loan) => ({
      ...loan,
      member: name,
      branch,
      overdue: loan.due_on < TODAY,
    })),
  ),
};

/**
 * @param {Query["filters"]} filters
 * @returns {boolean}
 */
const arePlain = (filters) => filters.every(({ having, of, where = [] }) => !having && !of && arePlain(where));

/** @param {Query} query */
export const canRun = ({ filters, measure, groupBy, sort, limit, share, compare }) =>
  arePlain(filters) && !(groupBy || sort || limit || share || compare || measure?.startsWith("average"));

/**
 * @param {Row} row
 * @param {Query["filters"][number]} filter
 * @returns {boolean}
 */
function fits(row, { field, values, range, where = [] }) {
  if (field in TABLES) return find(field, where).some(({ member_id }) => member_id === row.member_id);
  const value = row[field];
  if (typeof value !== "string") return value === true;
  const isText = field === "title" || field === "name";
  if (values) return values.some((one) => (isText ? value.toLowerCase().includes(one.toLowerCase()) : value === one));
  /** @param {string} bound */
  const beside = (bound) => (field === "fine" ? Number(value) - Number(bound) : value.localeCompare(bound));
  const { gt, gte, lt, lte } = range ?? {};
  return (!gt || beside(gt) > 0) && (!gte || beside(gte) >= 0) && (!lt || beside(lt) < 0) && (!lte || beside(lte) <= 0);
}

/**
 * @param {string} record
 * @param {Query["filters"]} filters
 */
export const find = (record, filters) =>
  TABLES[record].filter((row) => filters.every((filter) => fits(row, filter) !== Boolean(filter.not)));
