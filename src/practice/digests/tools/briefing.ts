import { type Block, text } from "../../../answers/blocks.ts";
import type { Tool } from "../../../answers/catalog/tool.ts";
import { heldFacts, valueInFull } from "../../../answers/details.ts";
import { formatDay } from "../../../answers/format.ts";
import { wordRead } from "../../../answers/read.ts";
import { Digest, type Read } from "../../../contracts/read.ts";
import { columnsFor } from "../../../schema/query.ts";
import { recordNamed, type Schema } from "../../../schema/schema.ts";
import { documentPath } from "../../documents/path.ts";
import { nameOfOne, ONE_RECORD, OneRecord, unmatchedIn } from "../digest.ts";

function profile(schema: Schema, { query, rows, names, today }: Read, coming?: Read): Block[] {
  const record = recordNamed(schema, query.record);
  const fields = columnsFor(record, query).filter((name) => !record.key.includes(name));
  const [next] = coming?.rows ?? [];
  const date = next ? valueInFull(recordNamed(schema, "hearings"), next, "date", today) : "none recorded";
  const where = next && record.name !== "matters" ? `, in ${next.matter}` : "";
  return rows.flatMap((row) => [
    text(`Catching up on ${names[0]?.label}.`),
    { type: "list", items: [`Next date: ${date}${where}`, ...heldFacts(record, row, fields, today)] },
  ]);
}

function wordOrders({ rows }: Read, namesMatter: boolean): Block[] {
  const links = rows.map((row) => ({ label: String(row.title), path: documentPath(row) }));
  const items = rows.map(
    ({ title, date, matter }) => `${title}, dated ${formatDay(String(date))}${namesMatter ? `, in ${matter}` : ""}`,
  );
  return [text("The latest order on file:"), { type: "list", items, links }];
}

/** The first section is the record itself; the others are each about it, so they need not name it again. */
function wordBriefing(schema: Schema, { sections }: Digest): Block[] {
  const [subject, ...rest] = sections.map(({ read }) => read);
  if (!subject) return [];
  const own = subject.query.filters[0]?.field;
  const unnamed = (read: Read): Read => ({
    ...read,
    query: { ...read.query, filters: read.query.filters.filter(({ field }) => field !== own) },
  });
  const worded = (read: Read): Block[] =>
    read.query.record === "documents" ? wordOrders(read, subject.query.record !== "matters") : wordRead(schema, read);
  const coming = rest.find(({ query }) => query.record === "hearings");
  return [...profile(schema, subject, coming), ...rest.map(unnamed).flatMap(worded)];
}

export const catchUp = (schema: Schema): Tool => ({
  name: "catch_up",
  description:
    "Where one matter or client stands: details, hearings, the latest order, open tasks, latest notes and dues.",
  ability: "catch you up on a matter or a client",
  parameters: OneRecord,
  required_permission: "matters:read",
  references: ONE_RECORD,
  describe: (params, names) => `the latest on ${nameOfOne(params, names)}`,
  present(result) {
    const digest = Digest.parse(result);
    return unmatchedIn(digest) ?? { kind: "answer", blocks: wordBriefing(schema, digest) };
  },
});
