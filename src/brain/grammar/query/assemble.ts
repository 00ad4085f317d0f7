import type { Filter, Query } from "../../../contracts/query.ts";
import { withAssumptions } from "../../../schema/query.ts";
import { recordNamed } from "../schema.ts";
import { nounAhead } from "./attachment.ts";
import type { Condition, Draft, Relation } from "./draft.ts";
import { fill } from "./filters.ts";

/** The filters, with what is usually assumed of the record type unless the question lifted it. */
export const assumed = (draft: Draft, record: string, filters: Filter[]): Filter[] =>
  draft.unassumed.has(record) ? filters : withAssumptions(recordNamed(record), filters, draft.reading.context.today);

/** In "clients with overdue bills on tax matters", the matters are those of the bills. Gives the bills. */
function absorbsMatters({ relations }: Draft): Relation | undefined {
  const matters = relations.find(({ record }) => record === "matters");
  const child = relations.find(({ record }) => record !== "matters");
  if (!matters || !child || relations.length !== 2 || matters.not || matters.having) return undefined;
  const { noun } = matters;
  return !noun || (child.noun && noun.index > child.noun.index && !noun.follows("and")) ? child : undefined;
}

/** The record type among whose filters a condition goes, and what its field is called there. */
function placeOf(draft: Draft, { record, filter: { field }, item }: Condition): [record: string, field: string] {
  const own = draft.ownName(record, field);
  if (own) return [draft.subject.name, own];
  if (record !== "matters") return [record, field];
  if (nounAhead(item)?.noun === "clients") {
    // "My clients with no open matter" needs two conditions on matters, and there is room for one.
    if (draft.relations.some((one) => one.record === record && (one.not || one.having))) draft.reading.fail(item);
    return [record, field];
  }
  const child = absorbsMatters(draft);
  return child ? [child.record, field === "status" ? "matter_status" : field] : [record, field];
}

/** The draft as a query: each condition on the subject, or inside the relation that it belongs to. */
export function assemble(draft: Draft): Query {
  const { reading, subject, relations, shape } = draft;
  const filters: Filter[] = [];
  const filtersOf = new Map<string, Filter[]>(relations.map(({ record }) => [record, []])).set(subject.name, filters);
  for (const condition of draft.conditions) {
    const [record, field] = placeOf(draft, condition);
    const target = filtersOf.get(record);
    if (!target || !fill(target, { ...condition.filter, field })) reading.fail(condition.item);
  }
  for (const { record, not, having } of relations) {
    const where = assumed(draft, record, filtersOf.get(record) ?? []);
    if (record === "matters" && where.length === 0 && absorbsMatters(draft)) continue;
    filters.push({
      field: record,
      ...((where.length > 0 || having) && { where }),
      ...(having && { having }),
      ...(not && { not }),
    });
  }
  return { record: subject.name, filters, ...shape };
}
