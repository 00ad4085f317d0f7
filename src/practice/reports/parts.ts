import { sumOf } from "../../answers/figures.ts";
import { formatCell, formatDay } from "../../answers/format.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Letterhead } from "../../contracts/letterhead.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Read, Row } from "../../contracts/read.ts";
import type { Report, ReportColumn, ReportRow, ReportScope } from "../../contracts/report.ts";
import { isOwn, recordNamed, type Schema } from "../../schema/schema.ts";
import { is } from "../digests/digest.ts";

// What the reports have in common.

/** The firm, as one user may read it today. */
export interface Books {
  name: string;
  letterhead: Letterhead;
  schema: Schema;
  today: string;
  /** All of a query's rows or groups. */
  read(query: Query): Promise<Read>;
}

/** What a report says of its own. The rest is the same for all, or empty. */
export type Content = Pick<Report, "title" | "about" | "columns" | "rows" | "none"> & Partial<Report>;
export type Builder = (books: Books, scope: ReportScope) => Promise<Content>;

export const text = (row: Row | undefined, field: string): string => String(row?.[field] ?? "");

/** A figure with two places. None is zero. */
export function rupees(figure: unknown): string {
  const [whole, paise = ""] = String(figure ?? 0).split(".");
  return `${whole}.${paise.padEnd(2, "0")}`;
}

export const columnsOf = (types: Record<string, ReportColumn["type"]>): ReportColumn[] =>
  Object.entries(types).map(([label, type]) => ({ label, type }));

/** The row that adds up each column of figures. */
export const totalOf = (columns: ReportColumn[], rows: ReportRow[]): string[] =>
  columns.map(({ type }, at) => {
    if (type !== "money" && type !== "number") return at === 0 ? "Total" : "";
    const sum = sumOf(rows.map(({ cells }) => cells[at] || "0"));
    return type === "money" ? rupees(sum) : sum;
  });

/** The parts that have something to say. */
export const labelled = (parts: [label: string, text: string | false | undefined][]): Report["facts"] =>
  parts.flatMap(([label, said]) => (said ? { label, text: said } : []));

export const asOn = ({ today }: Books, client?: Client): string =>
  client ? `${client.name}, as on ${formatDay(today)}` : `As on ${formatDay(today)}`;

/** A group's figure by its key. */
export const figuresOf = ({ groups = [] }: Read): Map<string | null, string> =>
  new Map(groups.map(({ key, figure }) => [key, figure]));

export interface Client {
  name: string;
  /** Its name, and then where a letter goes. */
  address: string[];
  filters: Filter[];
}

/** Atlas keeps no street address or tax number, so a letter takes the firm's own fields of these names. */
const ADDRESS = /^(?:(?:billing|postal|client|registered) )?address$/i;
const TAX_NUMBER = /^(?:client )?gst(?:in| no\.?| number)?$/i;

/** By its id alone. A hidden one is refused as one that never was. */
export async function one(books: Books, record: string, id: string | undefined, show: string[]): Promise<Row> {
  const { singular, entity } = recordNamed(books.schema, record);
  if (!id) throw new AtlasError("invalid", `Give ${entity}_id.`);
  const [row] = (await books.read({ record, filters: [is("id", id)], show })).rows;
  if (!row) throw new AtlasError("not_found", `There is no such ${singular}.`);
  return row;
}

export async function clientOf(books: Books, id: string | undefined): Promise<Client> {
  const clients = recordNamed(books.schema, "clients");
  const own = (called: RegExp) =>
    Object.entries(clients.fields).find(
      ([name, { label, permission }]) => isOwn(name) && !permission && called.test(label),
    )?.[0];
  const [street, taxNumber] = [own(ADDRESS), own(TAX_NUMBER)];
  const row = await one(books, clients.name, id, ["contact_person", street ?? [], taxNumber ?? []].flat());
  const cell = (field?: string): string => (field ? formatCell(clients, row, field) : "");
  const city = cell(street).toLowerCase().includes(cell("city").toLowerCase()) ? "" : cell("city");
  const address = [
    cell("name"),
    cell("contact_person") && `Attention: ${cell("contact_person")}`,
    cell(street),
    city,
    cell(taxNumber) && `GSTIN: ${cell(taxNumber)}`,
  ];
  return { name: cell("name"), address: address.filter(Boolean), filters: [is("client_id", row.id)] };
}

/** For a report that is of the whole firm unless it is given a client. */
export const clientIfAny = async (books: Books, { client_id }: ReportScope): Promise<Client | undefined> =>
  client_id ? clientOf(books, client_id) : undefined;
