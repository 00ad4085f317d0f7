import { ACCESS_TABLES, type AccessTable } from "../access/tables.ts";
import type { Field, RecordType } from "../schema/declaration.ts";
import { oncePer, type Schema } from "../schema/schema.ts";
import { type Storage, type StoredField, storageOf, storedFields } from "../schema/storage.ts";

/** A record's fields as PostgreSQL would print them. Null is an empty cell; a field left out was not given at all. */
export type Values = Record<string, string | null | undefined>;

export interface Column extends StoredField {
  nullable: boolean;
  /** The table whose ids it holds. */
  refers?: string;
}

/** One of a firm's tables as it enters and leaves Atlas: a record type, or one of those that say who sees what. */
export interface Table extends Pick<RecordType, "name" | "singular" | "plural" | "sheets" | "key"> {
  storage: Storage;
  columns: Column[];
  /** Teams and walls have no id: a row is the records that it links. */
  isLink: boolean;
  /** Whether the firm can add fields to it. */
  hasOwnFields: boolean;
  /** The columns that say which row it is. */
  identity: Column[];
  /** The column by which a row belongs to another. */
  parent?: Column;
}

type Declared = AccessTable & Pick<RecordType, "parent">;

const ID: Field = { type: "text", label: "Id", required: true, stored: true };

/** Everything that a firm with this schema keeps, each table after those it refers to. */
export const tablesOf = oncePer((schema: Schema): Table[] => {
  const declared: Declared[] = [...ACCESS_TABLES.map(allStored), ...schema.records];
  const tables = declared.map((one) => tableOf(one, declared));
  const depthOf = ({ name, columns }: Table): number => {
    const referred = tables.filter(
      (other) => other.name !== name && columns.some(({ refers }) => refers === other.name),
    );
    return Math.max(-1, ...referred.map(depthOf)) + 1;
  };
  const depths = new Map(tables.map((table) => [table, depthOf(table)]));
  return tables.sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
});

const allStored = (table: AccessTable): AccessTable => ({
  ...table,
  fields: Object.fromEntries(Object.entries(table.fields).map(([name, field]) => [name, { ...field, stored: true }])),
});

function tableOf(declared: Declared, all: Declared[]): Table {
  const { name, singular, plural, sheets, key, isLink = false } = declared;
  const kept = [...(isLink ? [] : storedFields({ fields: { id: ID } })), ...storedFields(declared)];
  const columns = kept.map((stored): Column => {
    const { field } = stored;
    const refers = field.type === "ref" ? all.find(({ entity }) => entity === field.entity)?.name : undefined;
    return { ...stored, nullable: !field.required && field.default === undefined, refers };
  });
  return {
    ...{ name, singular, plural, sheets, key, isLink, columns, storage: storageOf(declared) },
    hasOwnFields: !ACCESS_TABLES.some((table) => table.name === name),
    identity: columns.filter((column) => (isLink ? key : ["id"]).includes(column.name)),
    parent: columns.find(({ refers }) => refers !== undefined && refers === declared.parent),
  };
}

export const namesOf = (columns: Column[]): string[] => columns.map(({ name }) => name);

export function named<Item extends { name: string }>(items: Item[], name: string): Item {
  const found = items.find((item) => item.name === name);
  if (!found) throw new Error(`Nothing here is called ${name}`);
  return found;
}

/** A flag that decides who sees the record. */
export const isRestriction = ({ field }: Column): boolean => field.type === "flag" && field.fixed === true;
