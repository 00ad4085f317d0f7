import sql from "sql-template-tag";
import type { Call } from "../../../broker/executors.ts";
import { allWords, prose } from "../../../broker/names/lexemes.ts";
import { selectFrom } from "../../../broker/reads/conditions.ts";
import { sourceOf } from "../../../broker/reads/source.ts";
import type { Session } from "../../../broker/session.ts";
import type { Filter } from "../../../contracts/query.ts";
import { is, type Section, scopeOf } from "../digest.ts";
import { bestMatches, kinOf, questionIn, termsOf } from "../relevance.ts";
import { type Passages, WRITTEN } from "../tools/passages.ts";
import { digest } from "./digest.ts";

/** As many as a query's parameters can name. */
const MOST_IDS = 200;

interface Hit {
  record: string;
  id: string;
  matter_id: string;
  day: string | null;
  /** The places, from 1, of the terms that it holds. */
  terms: number[];
  in_scope: boolean;
}

/** How many visible records have such a text, and those whose text fits any of these searches, one for each term. */
async function hitsIn(session: Session, record: string, queries: string[], scope: Filter[]): Promise<[number, Hit[]]> {
  const source = sourceOf(session, record);
  const { searchField = "", dateField = "" } = source.record;
  const placed = sql`${source.id} as id, ${source.column("matter_id")} as matter_id, ${source.column(dateField)} as day`;
  const hits = await session.tx.rows<Hit>(sql`
    select ${record}::text as record, id, matter_id, day, terms, id in (${selectFrom(source, source.id, scope)}) as in_scope
    from (select id, array_agg(probe) as terms
          from search_ids(${queries.map(() => record)}::text[], ${queries}::text[]::tsquery[]) group by id) found
    join (${selectFrom(source, placed, [])}) visible using (id)`);
  const [all] = await session.tx.rows<{ count: number }>(
    selectFrom(source, sql`count(*)::integer`, [{ field: searchField }]),
  );
  return [all?.count ?? 0, hits];
}

/** How rare a word is comes from what the caller can see. */
async function bestFor({ session, params }: Call, queries: string[]): Promise<Hit[]> {
  let [total, hits]: [number, Hit[]] = [0, []];
  for (const record of queries.length ? Object.keys(WRITTEN) : []) {
    const [count, found] = await hitsIn(session, record, queries, scopeOf(params));
    [total, hits] = [total + count, hits.concat(found)];
  }
  return bestMatches(hits, queries.length, total, ({ in_scope }) => in_scope);
}

/** Tries the words as typed, and then their kin. One matter has few passages, so there the bare question is tried too. */
async function lookFor(call: Call): Promise<{ terms: string[]; best: Hit[] }> {
  const { session, params, naming } = call;
  const { firmId } = session.authority;
  const known = naming.names.map(({ label }) => label).join(" ");
  const all = termsOf(String(params.about), known);
  const bare = params.matter_id ? termsOf(questionIn(String(params.about)), known) : all;
  const asTyped = (term: string): string => prose(firmId, term);
  const withKin = (term: string): string => `${asTyped(term)} | ${allWords(firmId, [kinOf(term)])}`;
  for (const terms of bare.join() === all.join() ? [all] : [all, bare]) {
    for (const search of [asTyped, withKin]) {
      const best = await bestFor(call, terms.map(search));
      if (best.length) return { terms, best };
    }
  }
  return { terms: all, best: [] };
}

/** The notes and proceedings that best fit a question. */
export async function passages(call: Call): Promise<Passages> {
  const { session } = call;
  const { terms, best } = await lookFor(call);
  best.sort((one, other) => (other.day ?? "").localeCompare(one.day ?? "") || one.id.localeCompare(other.id));

  const latest = best.slice(0, MOST_IDS);
  const sections = Object.entries(WRITTEN).map(([record, { title, field, day }]): Section => {
    const ids = latest.filter((hit) => hit.record === record).map(({ id }) => id);
    return [title, { record, filters: [is("id", ...ids)], sort: { field: day, direction: "desc" }, show: [field] }];
  });
  const matters = await session.tx.rows<{ number: string }>(
    sql`select number from matters where id = any(${[...new Set(best.map((hit) => hit.matter_id))]}::text[]) order by number`,
  );
  return { ...(await digest(call, sections)), count: best.length, terms, matters: matters.map(({ number }) => number) };
}
