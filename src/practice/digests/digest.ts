import { z } from "zod";
import { type Block, text } from "../../answers/blocks.ts";
import type { Tool } from "../../answers/catalog/tool.ts";
import { formatCount, quote } from "../../answers/format.ts";
import { wordUnmatched } from "../../answers/read.ts";
import { rowTable } from "../../answers/tables.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Digest, Named } from "../../contracts/read.ts";
import type { Params } from "../../contracts/tools.ts";
import { nameWords } from "../../language/words.ts";
import { Name } from "../../schema/params-schema.ts";
import type { Schema } from "../../schema/schema.ts";

// What the tools that answer from several reads have in common.

export type Section = [title: string, query: Query, about?: string];

export const is = (field: string, ...values: string[]): Filter => ({ field, values });

export const Words = Name.refine((words) => nameWords(words).length > 0, "holds no word");

export const ONE_RECORD = { matter_id: "matter", client_id: "client" };

export const InScope = z.strictObject({
  matter_id: Name.optional().describe("A matter's number, case number, parties or id"),
  client_id: Name.optional().describe("A client's name or id"),
});
export const OneRecord = InScope.refine(
  ({ matter_id, client_id }) => !matter_id !== !client_id,
  "Give matter_id or client_id, not both",
);

/** The matter and the client that a call is about, as far as it names them. */
export const scopeOf = (params: Params): Filter[] =>
  Object.keys(ONE_RECORD).flatMap((field) => (params[field] ? is(field, String(params[field])) : []));

export const subjectOf = (params: Params): Query => ({
  record: params.matter_id ? "matters" : "clients",
  filters: scopeOf(params),
});

export function nameOfOne({ matter_id, client_id }: Params, names: Named[]): string {
  const [entity, given] = matter_id ? ["matter", matter_id] : ["client", client_id];
  return (
    names.find(({ entity_type, id }) => entity_type === entity && id === given)?.name ??
    `the ${entity} ${quote(String(given))}`
  );
}

/** " for Acme Corp", or nothing where the call is about the whole firm. */
export const forScope = (params: Params, names: Named[]): string =>
  scopeOf(params).length ? ` ${params.matter_id ? "in" : "for"} ${nameOfOne(params, names)}` : "";

/** " for Sana Qureshi", or nothing where the call is about the asker. */
export function forUser({ user_id = "me" }: Params, names: Named[]): string {
  const named = names.find(({ entity_type, id }) => entity_type === "user" && id === user_id);
  return user_id === "me" ? "" : ` for ${named?.name ?? quote(String(user_id))}`;
}

export const namesIn = ({ sections }: Digest): Named[] => sections[0]?.read.names ?? [];

/** The answer where a name fits nothing. It is the same whether the record is hidden or never was. */
export function unmatchedIn({ sections }: Digest): ReturnType<Tool["present"]> | undefined {
  const unmatched = sections[0]?.read.unmatched ?? [];
  return unmatched.length ? { kind: "answer", blocks: unmatched.map((name) => text(wordUnmatched(name))) } : undefined;
}

/** The sections that found anything, each under its title. */
export const wordFound = (schema: Schema, sections: Digest["sections"]): Block[] =>
  sections
    .filter(({ read }) => read.count > 0)
    .flatMap(({ title, read }) => {
      const shown = read.count > read.rows.length ? `, the first ${read.rows.length} shown` : "";
      return [text(`${title} (${formatCount(read.count)}${shown}):`), rowTable(schema, read)];
    });

export function recordsFound(sections: Digest["sections"]): string {
  const count = sections.reduce((sum, { read }) => sum + read.count, 0);
  return `${count ? formatCount(count) : "no"} ${count === 1 ? "record" : "records"}`;
}
