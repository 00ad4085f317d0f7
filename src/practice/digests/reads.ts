import { capitalise } from "../../answers/format.ts";
import { type Executor, reading } from "../../broker/executors.ts";
import { findSpellings, isOptional } from "../../broker/names/spellings.ts";
import { type Naming, read } from "../../broker/reads/read.ts";
import type { Session } from "../../broker/session.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Digest } from "../../contracts/read.ts";
import type { Params } from "../../contracts/tools.ts";
import { isEnglish } from "../../language/english.ts";
import { isTrade } from "../../language/lexicon.ts";
import { nameWords } from "../../language/words.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { isSearched, OWN_TEXT } from "../../schema/own.ts";
import { permissionsFor } from "../../schema/query.ts";
import { isOwn } from "../../schema/schema.ts";

type Section = [title: string, query: Query];

const is = (field: string, ...values: string[]): Filter => ({ field, values });

/** A section that the caller may not read is left out, as if it had not been asked for. */
async function digest(session: Session, naming: Naming, wanted: Section[]): Promise<Digest> {
  const sections: Digest["sections"] = [];
  for (const [title, query] of wanted) {
    if (
      !permissionsFor(session.schema, query).every((permission) => session.authority.permissions.includes(permission))
    )
      continue;
    sections.push({ title, read: await read(session, query, naming) });
  }
  return {
    count: sections.reduce((sum, section) => sum + section.read.count, 0),
    rows: sections.flatMap(({ read: { query, rows } }) => rows.map((row) => ({ ...row, record: query.record }))),
    sections,
  };
}

/** The records that have the words in a field of the firm's own, less those that `found` has listed. */
function byOwnFields({ name: record, plural, fields }: RecordType, words: string, found?: string): Section[] {
  if (!fields[OWN_TEXT]) return [];
  const show = Object.entries(fields).flatMap(([name, field]) =>
    isOwn(name) && field.stored && isSearched(field) ? name : [],
  );
  const filters = [is(OWN_TEXT, words), ...(found ? [{ ...is(found, words), not: true }] : [])];
  return [[`${capitalise(plural)}${isOwn(record) ? "" : ", by the firm's own fields"}`, { record, filters, show }]];
}

function search(session: Session, words: string, naming: Naming): Promise<Digest> {
  const sections = session.schema.records.flatMap((type): Section[] => {
    const { name: record, plural, searchField } = type;
    const built: Section[] = searchField ? [[capitalise(plural), { record, filters: [is(searchField, words)] }]] : [];
    return [...built, ...byOwnFields(type, words, searchField)];
  });
  return digest(session, naming, sections);
}

const MOST_VARIANTS = 50;

/** Errs toward finding: a legal suffix is ignored, and names that are spelt nearly the same are listed apart. */
async function conflicts(session: Session, name: string, naming: Naming): Promise<Digest> {
  const telling = nameWords(name).filter((word) => !isOptional(word));
  const party = telling.join(" ") || name;
  const spellings = await findSpellings(session.tx, telling, () => false);
  // A stray word of the sentence must not turn a match into a clean result.
  const lessStrays = (source: string): string[] => {
    const kept = telling.filter((word) => spellings(source, word).length > 0 || !isEnglish(word) || isTrade(word));
    return kept.length > 1 ? kept : telling;
  };
  const near = (source: string): string[] =>
    lessStrays(source)
      .reduce(
        (starts, word) =>
          starts
            .flatMap((start) => spellings(source, word).map((next) => `${start} ${next}`.trim()))
            .slice(0, MOST_VARIANTS),
        [""],
      )
      .filter((variant) => variant && variant !== party);
  const similar = (title: string, record: string, field: string): Section[] =>
    near(record).length
      ? [[title, { record, filters: [is(field, ...near(record)), { ...is(field, party), not: true }] }]]
      : [];
  const show = ["client_id", "opposing_party"];
  return digest(session, naming, [
    ["Clients of that name", { record: "clients", filters: [is("name", party)] }],
    ["Matters against that party", { record: "matters", filters: [is("opposing_party", party)], show }],
    [
      "Other matters that name it",
      { record: "matters", filters: [is("about", party), { ...is("opposing_party", party), not: true }], show },
    ],
    ["Notes that mention it", { record: "notes", filters: [is("body", party)] }],
    ...similar("Clients with a similar name", "clients", "name"),
    ...similar("Matters with a similar name", "matters", "about"),
    [
      "Clients whose contact it is",
      { record: "clients", filters: [is("contact_person", party)], show: ["contact_person"] },
    ],
    ...session.schema.records.flatMap((type) => byOwnFields(type, party)),
  ]);
}

function subjectOf({ matter_id, client_id }: Params): Query {
  return matter_id
    ? { record: "matters", filters: [is("matter_id", String(matter_id))] }
    : { record: "clients", filters: [is("client_id", String(client_id))] };
}

function briefing(session: Session, params: Params, naming: Naming): Promise<Digest> {
  const { today } = session.authority;
  const subject = subjectOf(params);
  const isMatter = subject.record === "matters";
  const its = (record: string, filters: Filter[], rest?: Partial<Query>): Query => ({
    record,
    filters: [...subject.filters, ...filters],
    ...rest,
  });
  const latest = (field: string, limit: number): Partial<Query> => ({ sort: { field, direction: "desc" }, limit });
  const show = isMatter
    ? [
        "client_id",
        "practice_area",
        "case_number",
        "opposing_party",
        "judge",
        "stage",
        "team",
        "opened_on",
        "closed_on",
      ]
    : ["email", "contact_person"];
  const matters: Section[] = isMatter ? [] : [["Open matters", its("matters", [is("status", "open")])]];
  return digest(session, naming, [
    ["Details", { ...subject, show }],
    ...matters,
    ["Coming hearings", its("hearings", [{ field: "date", range: { gte: today } }])],
    ["Last hearing", its("hearings", [{ field: "date", range: { lt: today } }], latest("date", 1))],
    ["Open tasks", its("tasks", [is("status", "open")])],
    ["Latest notes", its("notes", [], latest("written_on", 3))],
    ["Dues", its("invoices", [{ field: "unpaid" }], { measure: "outstanding" })],
  ]);
}

function agenda(session: Session, { user_id, from, to }: Params, naming: Naming): Promise<Digest> {
  const range = { gte: String(from), lte: String(to) };
  const { today } = session.authority;
  const assignee = is("assignee_id", String(user_id));
  const earlier: Filter = { field: "due_on", range: { lt: range.gte } };
  const overdue: Section = [
    "Overdue tasks",
    { record: "tasks", filters: [assignee, { field: "overdue" }, ...(range.gte < today ? [earlier] : [])] },
  ];
  return digest(session, naming, [
    ["Hearings", { record: "hearings", filters: [is("counsel_id", String(user_id)), { field: "date", range }] }],
    ["Tasks due", { record: "tasks", filters: [assignee, is("status", "open"), { field: "due_on", range }] }],
    ...(range.gte <= today && today <= range.lte ? [overdue] : []),
  ]);
}

export const DIGEST_EXECUTORS: Record<string, Executor> = {
  open_record: reading(({ session, params, naming }) => read(session, subjectOf(params), naming)),
  global_search: reading(({ session, params, naming }) => search(session, String(params.query), naming)),
  conflict_check: reading(({ session, params, naming }) => conflicts(session, String(params.name), naming)),
  catch_up: reading(({ session, params, naming }) => briefing(session, params, naming)),
  get_agenda: reading(({ session, params, naming }) => agenda(session, params, naming)),
};
