import sql, { type Sql } from "sql-template-tag";
import type { Call } from "../../broker/executors.ts";
import { selectFrom } from "../../broker/reads/conditions.ts";
import { sourceOf } from "../../broker/reads/source.ts";
import type { Session } from "../../broker/session.ts";
import { is, type Section, scopeOf } from "../digests/digest.ts";
import { digest } from "../digests/reads/digest.ts";
import { ordersAt, ordersDated } from "../documents/orders.ts";
import { type Candidate, candidatesFor, type Place, passagesAt, type Scope } from "./candidates.ts";
import { type Called, type Question, questionIn, readQuestion, type Term } from "./question.ts";
import { MOST_QUOTED, type Ranked, rank, toQuote } from "./rank.ts";
import { type Passages, Quote, type Source } from "./tool.ts";
import { whichOrder } from "./which.ts";

const SECTIONS = {
  documents: { title: "Documents", day: "date", show: undefined },
  notes: { title: "Notes", day: "written_on", show: ["body"] },
  hearings: { title: "Proceedings", day: "date", show: ["proceedings"] },
};

interface Search {
  terms: Term[];
  ranked: Ranked<Candidate>[];
  quoted: Candidate[];
}

const asksSomething = (terms: Term[]): boolean => terms.some(({ role }) => role === "subject");
const idsOf = (matters: string[]): Sql => sql`select unnest(${matters}::text[]) collate "C"`;

/** The ids of the matters that the call is about, or null for all, and what they are called. */
async function mattersIn({ session, params, naming }: Call): Promise<[string[] | null, Called | undefined]> {
  if (naming.unmatched.length) return [[], undefined];
  if (scopeOf(params).length === 0) return [null, undefined];
  const source = sourceOf(session, "matters");
  const matters = await session.tx.rows<Called & { id: string }>(
    selectFrom(
      source,
      sql`${source.id} as id, concat_ws(' ', matters.number, matters.case_number) as numbers,
        concat_ws(' ', matters.title, matters.opposing_party, clients.name) as names`,
      scopeOf(params),
    ),
  );
  const client = { numbers: "", names: naming.names.map(({ name }) => name).join(" ") };
  return [matters.map(({ id }) => id), params.matter_id ? matters[0] : client];
}

/** Tries each form of the question in each scope, and stops at the first that has an answer. Otherwise it gives the widest. */
async function search(session: Session, tries: Question[], scopes: Scope[]): Promise<Search> {
  let widest: Search = { terms: tries[0]?.terms ?? [], ranked: [], quoted: [] };
  for (const scope of scopes) {
    for (const question of tries.filter(({ terms }) => asksSomething(terms))) {
      const { terms } = question;
      const [candidates, counts] = await candidatesFor(session, terms, scope);
      const ranked = rank(candidates, question, counts);
      const found = { terms, ranked, quoted: toQuote(ranked).map(({ passage }) => passage) };
      if (found.quoted.length) return found;
      if (question === tries[0]) widest = found;
    }
  }
  return widest;
}

/** An order ends with what it directs. */
async function endOf(session: Session, id: string): Promise<Candidate[]> {
  const places = await session.tx.rows<Place>(sql`
    select 'documents' as record, ${id}::text as id, page, place from paper_passages
    where file_id = (select f.id from documents d join paper_files f on f.id = d.file_id where d.id = ${id}::text and reading = 'read')
    order by page desc, place desc limit ${MOST_QUOTED}`);
  return passagesAt(session, places);
}

const documentsAmong = ({ tx }: Session, where: Sql): Promise<Source[]> =>
  tx.rows<Source>(sql`
    select 'documents' as record, d.id, concat_ws(' · ', m.number, m.title) as matter, d.title, d.date
    from documents d join matters m on m.id = d.matter_id where ${where} order by d.date desc nulls last, d.id limit 200`);

/** Those that hold some of the question, then those whose titles do, then the latest. */
async function nearestTo(session: Session, { terms, ranked }: Search, matters: string[] | null): Promise<Source[]> {
  const filed = matters ? await documentsAmong(session, sql`d.matter_id in (${idsOf(matters)})`) : [];
  const titles = filed.map((one) => ({
    ...one,
    text: one.title ?? "",
    source: "",
    paper: one.id,
    place: 0,
    isPlain: false,
  }));
  const subjects = terms.map((term): Term => ({ ...term, role: "subject" }));
  const titled = rank(titles, { terms: subjects, kind: "topic" }, { total: titles.length, holding: () => 1 });
  const all = [...[...ranked, ...titled].map(({ passage }) => passage), ...filed].filter(
    ({ record }) => record === "documents",
  );
  return all
    .filter((one) => one === all.find(({ id }) => id === one.id))
    .slice(0, MOST_QUOTED)
    .map(({ record, id, matter, title, date }) => ({ record, id, matter, title, date }));
}

async function unsearchedIn({ tx }: Session, matters: string[] | null): Promise<Passages["unsearched"]> {
  const [counts = { documents: 0, being_read: 0, pages: 0 }] = await tx.rows<Passages["unsearched"]>(sql`
    select count(*) filter (where reading is distinct from 'read')::integer as documents,
      count(*) filter (where reading = 'waiting')::integer as being_read,
      coalesce(sum(cardinality(illegible_pages)) filter (where reading = 'read'), 0)::integer as pages
    from documents d left join lateral (select reading, illegible_pages from paper_files where id = d.file_id offset 0) f on true
    where ${matters ? sql`d.matter_id = any (${matters}::text[])` : sql`true`}`);
  return counts;
}

/** The passages of documents, notes and proceedings that best fit a question. */
export async function passages(call: Call): Promise<Passages> {
  const { session, params } = call;
  const { tx, authority } = session;
  const about = String(params.about);
  const [matters, called] = await mattersIn(call);

  const which = whichOrder(about, authority.today);
  const orders =
    !matters || !which
      ? []
      : await (which.end ? ordersAt(tx, idsOf(matters), which.end) : ordersDated(tx, idsOf(matters), which.like ?? ""));
  const documents = orders.map(({ id }) => id);
  const read = (text: string): Question =>
    readQuestion(text, {
      called,
      leftOut: whichOrder(text, authority.today)?.places,
      further: params.also as string[] | undefined,
    });
  // One matter has few passages, so there the bare question is tried too.
  const tries = [...new Set([about, ...(params.matter_id ? [questionIn(about)] : [])])].map(read);
  const found = await search(session, tries, [
    ...(documents.length ? [{ matters, documents }] : []),
    { matters, documents: null },
  ]);
  const quoted = documents[0] && !asksSomething(found.terms) ? await endOf(session, documents[0]) : found.quoted;

  const [best] = quoted.length ? found.ranked : [];
  const asGood = found.ranked
    .filter(({ fits, share }) => best && fits && share >= best.share)
    .map(({ passage }) => passage);
  const sections = Object.entries(SECTIONS).map(([record, { title, day, show }]): Section => {
    const ids = new Set([...quoted, ...asGood].flatMap((one) => (one.record === record ? one.id : [])));
    return [title, { record, filters: [is("id", ...ids)], sort: { field: day, direction: "desc" }, show }];
  });
  return {
    ...(await digest(call, sections)),
    terms: found.terms.flatMap(({ role, said }) => (role === "subject" ? said : [])),
    quotes: quoted.map((one) => Quote.parse(one)),
    matters: [...new Set(asGood.map(({ number }) => number))].sort(),
    nearest: quoted.length ? [] : await nearestTo(session, found, matters),
    meant: documents.length ? await documentsAmong(session, sql`d.id = any (${documents}::text[])`) : [],
    lacks_order: which !== undefined && documents.length === 0,
    unsearched: await unsearchedIn(session, matters),
  };
}
