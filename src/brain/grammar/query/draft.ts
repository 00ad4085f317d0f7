import type { Filter, Query } from "../../../contracts/query.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { findField } from "../../../schema/schema.ts";
import type { Item, Reading } from "../reading.ts";
import { recordNamed, relatedTo } from "../schema.ts";
import { type FieldRef, union } from "./filters.ts";
import { namesRecord } from "./spans.ts";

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

type Shape = Omit<Query, "record" | "filters">;

/** A query while its slots are being filled. */
export class Draft {
  conditions: Condition[] = [];
  relations: Relation[] = [];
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

  ownNames(fields: FieldRef[]): string[] {
    return fields.flatMap(({ record, field }) => this.ownName(record, field) ?? []);
  }

  /** Of several fields of the subject, one that it declares comes before one that it inherits. */
  closest(names: string[]): string | undefined {
    return names.find((name) => !findField(this.subject, name)?.from) ?? names[0];
  }

  /** The field by which one record of the subject is named. */
  get idField(): string {
    return `${this.subject.entity}_id`;
  }

  /** Whether the question speaks of this record type: as its subject, by name, or through another word. */
  speaksOf(record: string): boolean {
    return record === this.subject.name || this.reaches(record) || namesRecord(this.reading, record);
  }

  isRelated(record: string): boolean {
    return relatedTo(this.subject).some(({ name }) => name === record);
  }

  /** Any record type but a parent of the subject. */
  isOwnOrRelated(record: string): boolean {
    return record === this.subject.name || this.isRelated(record);
  }

  reaches(record: string): boolean {
    return this.relations.some((one) => one.record === record);
  }

  /** The relation to this record type, which is added if it is new. */
  relation(record: string): Relation {
    const known = this.relations.find((one) => one.record === record);
    if (known) return known;
    if (!this.isRelated(record)) this.reading.fail();
    this.relations.push({ record });
    return this.relation(record);
  }

  dropRelation(record: string): void {
    this.relations = this.relations.filter((one) => one.record !== record);
  }

  add(record: string, filter: Filter, item: Item): void {
    item.used = true;
    this.conditions.push({ record, filter, item });
    if (!this.ownName(record, filter.field)) this.relation(record);
  }

  find(record: string, ...fields: string[]): Condition | undefined {
    return this.conditions.find((one) => one.record === record && fields.includes(one.filter.field));
  }

  hasFilter(passes: (filter: Filter) => unknown): boolean {
    return this.conditions.some(({ filter }) => passes(filter));
  }

  /** The condition that came from these words. */
  conditionAt(item?: Item): Condition | undefined {
    return this.conditions.find((one) => one.item === item);
  }

  drop(...conditions: (Condition | undefined)[]): void {
    this.conditions = this.conditions.filter((one) => !conditions.includes(one));
  }

  show(...fields: string[]): void {
    this.shape.show = union(this.shape.show ?? [], fields);
  }
}
