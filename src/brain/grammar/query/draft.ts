import type { Filter, Query, Range } from "../../../contracts/query.ts";
import { slotOf } from "../../../records/params.ts";
import type { RecordType } from "../../../records/record-type.ts";
import { findField, recordNamed, relatedTo } from "../../../records/registry.ts";
import type { Item, Reading } from "../reading.ts";

/** A filter, the record type that declares its field, and the words that it came from. */
export interface Condition {
  record: string;
  filter: Filter;
  item: Item;
}

/** Another record type that the question reaches: "with no open task". */
export interface Relation {
  record: string;
  noun?: Item;
  not?: boolean;
  having?: Filter["having"];
}

export type Shape = Omit<Query, "record" | "filters">;

/** A query while its slots are being filled. */
export class Draft {
  conditions: Condition[] = [];
  readonly relations: Relation[] = [];
  readonly shape: Shape = {};
  /** A sum was claimed, so a sum is the answer, though no word asks for one. */
  isSummed = false;
  /** Record types to which the usual assumption ("upcoming", "open") does not apply. */
  readonly unassumed = new Set<string>();

  constructor(
    readonly reading: Reading,
    readonly subject: RecordType,
    /** The query that this one changes, in a follow-up. */
    readonly base?: Query,
  ) {}

  /** What a field of `record` is called on the subject, if the subject has it. */
  ownName(record: string, field: string): string | undefined {
    if (record === this.subject.name) return field;
    const declarer = findField(recordNamed(record), field)?.from ?? record;
    if (declarer === this.subject.name) return field;
    return [field, `${recordNamed(record).singular}_${field}`].find(
      (name) => findField(this.subject, name)?.from === declarer,
    );
  }

  /** Whether the question speaks of this record type: as its subject, by name, or through another word. */
  speaksOf(record: string): boolean {
    return (
      record === this.subject.name ||
      this.relations.some((one) => one.record === record) ||
      this.reading.items.some(({ noun }) => noun === record)
    );
  }

  isRelated(record: string): boolean {
    return relatedTo(this.subject).some(({ name }) => name === record);
  }

  relation(record: string): Relation {
    const known = this.relations.find((one) => one.record === record);
    if (known) return known;
    if (!this.isRelated(record)) this.reading.fail();
    this.relations.push({ record });
    return this.relation(record);
  }

  add(record: string, filter: Filter, item: Item): void {
    item.used = true;
    this.conditions.push({ record, filter, item });
    if (!this.ownName(record, filter.field)) this.relation(record);
  }

  find(record: string, ...fields: string[]): Condition | undefined {
    return this.conditions.find((one) => one.record === record && fields.includes(one.filter.field));
  }

  show(...fields: string[]): void {
    this.shape.show = [...new Set([...(this.shape.show ?? []), ...fields])];
  }
}

const compare = (a: string, b: string): number =>
  Number(a) - Number(b) || (Number.isNaN(Number(a) - Number(b)) ? a.localeCompare(b) : 0);

/** The days or amounts that both ranges hold. */
export function intersect(one: Range, other: Range): Range {
  const both = (key: keyof Range): string[] =>
    [one[key], other[key]].filter((bound) => bound !== undefined).sort(compare);
  const bounds = { gte: both("gte").at(-1), gt: both("gt").at(-1), lte: both("lte")[0], lt: both("lt")[0] };
  return Object.fromEntries(Object.entries(bounds).filter(([, bound]) => bound !== undefined));
}

/** A slot is never overwritten: a second filter for it must agree with the first, or narrow its range. */
export function fill(filters: Filter[], filter: Filter): boolean {
  const taken = filters.findIndex((one) => slotOf(one) === slotOf(filter));
  const other = filters[taken];
  if (!other) return filters.push(filter) > 0;
  if (other.range && filter.range && !filter.not) {
    const range = intersect(other.range, filter.range);
    filters[taken] = { ...other, range };
    // "Monday and Friday" is two days, and not the days that are both.
    return compare(range.gte ?? range.gt ?? "0", range.lte ?? range.lt ?? range.gte ?? range.gt ?? "0") <= 0;
  }
  if (other.values && filter.values && filter.not)
    filters[taken] = { ...other, values: [...new Set([...other.values, ...filter.values])] };
  else
    return (
      JSON.stringify([other.values, other.range, other.where, !other.not]) ===
      JSON.stringify([filter.values, filter.range, filter.where, !filter.not])
    );
  return true;
}
