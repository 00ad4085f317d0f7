import sql, { empty, raw, type Sql } from "sql-template-tag";
import { MAX_CHOICES } from "../../contracts/limits.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import { inLatinLetters, withLatinDigits } from "../../language/hindi/script.ts";
import { isCommonWord, isLink } from "../../language/vocabulary.ts";
import { endsOnAnInitial, nameWords } from "../../language/words.ts";
import { KEEP_PLAN } from "../../store/database.ts";
import type { Session } from "../session.ts";
import { clueQueries, endingQueries } from "./clues.ts";
import {
  asNamed,
  type Entity,
  entityNamed,
  hasNumber,
  labelIn,
  nameIn,
  namesOf,
  withDistinctLabels,
} from "./entities.ts";
import { allWords, beginning, exactNumber, significantWords, wholeName } from "./lexemes.ts";
import { findSpellings, isOptional } from "./spellings.ts";

export interface Candidates {
  /** The first few by label, all visible to the caller. */
  named: Named[];
  total: number;
  misspelt: boolean;
}

type Sought = Entity & { type: string };

const NONE: Candidates = { named: [], total: 0, misspelt: false };
const BY_LABEL = new Intl.Collator("en", { numeric: true });

/**
 * The records that a name or id may mean. Words that the user typed are tried as a name before they are tried as an
 * id, since matter number 12 need not be the matter whose id is 12.
 */
export async function resolve(
  session: Session,
  { entity_type, text }: Reference,
  wasTyped: boolean,
): Promise<Candidates> {
  const entity = { ...entityNamed(session.schema, entity_type), type: entity_type };
  const id = entity.type === "user" && text === "me" ? session.authority.userId : text;
  const byId = async (): Promise<Candidates | undefined> => {
    const known = [asNamed(session.authority), ...(session.known?.named ?? [])].find(
      (one) => one.entity_type === entity_type && one.id === id,
    );
    const named = known ? [known] : await namesOf(session, [{ entity_type, text: id }]);
    return named.length ? { named, total: 1, misspelt: false } : undefined;
  };
  const byName = (): Promise<Candidates | undefined> => exactly(session, entity, withLatinDigits(text));
  const [first, second] = wasTyped && id === text ? [byName, byId] : [byId, byName];
  return (
    (await first()) ??
    (await second()) ??
    (await loosely(session, entity, text)) ??
    (await byItsPerson(session, entity, text)) ??
    NONE
  );
}

async function exactly(
  session: Session,
  entity: Sought,
  text: string,
  narrowing?: Sql,
): Promise<Candidates | undefined> {
  const { firmId } = session.authority;
  const words = entity.by === "title" ? significantWords(text) : nameWords(text);
  const number = exactNumber(firmId, text);
  const name = [
    wholeName(firmId, nameWords(text)),
    allWords(
      firmId,
      words.map((word) => [word]),
    ),
  ];
  const known = narrowing ? undefined : alreadyFound(session, entity, hasNumber(entity) ? [number] : name);
  if (known) return { named: [known], total: 1, misspelt: false };

  const [ending, clues] = hasNumber(entity) ? [endingQueries(firmId, text), clueQueries(firmId, text)] : [[], []];
  const [numbered, whole, holding, ...inPassing] = await search(
    session,
    entity,
    [number, ...name, ...ending, ...clues],
    narrowing,
  );
  const ended = ending.length ? inPassing[0] : undefined;
  return numbered ?? ended ?? (whole?.total === 1 ? whole : (holding ?? whole)) ?? inPassing.find(Boolean);
}

/** The one record that the first of these to find any has found, if the message's names were looked up that far. */
const alreadyFound = ({ known }: Session, { table }: Sought, queries: string[]): Named | undefined =>
  queries.map((query) => known?.lookups?.(table, query)).find((found) => found?.count !== 0)?.only;

async function loosely(session: Session, entity: Sought, text: string): Promise<Candidates | undefined> {
  if (entity.by === "number") return undefined;
  // "Sanas tasks" has lost its apostrophe, not its meaning.
  const owner =
    entity.type === "user" && /s$/i.test(text) ? await exactly(session, entity, text.slice(0, -1)) : undefined;
  if (owner) return owner;
  const isInitialled = entity.type === "user" && endsOnAnInitial(nameWords(text));
  const [initialled] = isInitialled ? await search(session, entity, [beginning(session.authority.firmId, text)]) : [];
  if (initialled) return initialled;
  if (!entity.narrowedBy) return nearly(session, entity, text);

  const [, name, place] = /^(.+),([^,]+)$/s.exec(text) ?? /^(.+)\s(\S+)$/s.exec(text) ?? [];
  if (!name || !place) return nearly(session, entity, text);
  const isThere = sql`where name_text(e.${raw(entity.narrowedBy)}) = ${nameWords(place).join(" ")}`;
  return (
    (await exactly(session, entity, name, isThere)) ??
    (await nearly(session, entity, text)) ??
    (await nearly(session, entity, name, text.includes(",") ? undefined : isThere))
  );
}

async function nearly(
  session: Session,
  entity: Sought,
  text: string,
  narrowing?: Sql,
): Promise<Candidates | undefined> {
  const words = nameWords(text).filter((word) => !isOptional(word) && !(entity.by === "title" && isLink(word)));
  // A number matches exactly or not at all.
  if (entity.by === "title" && /\d[/-]|[/-]\d/.test(text)) return undefined;
  const spellings = await findSpellings(session.tx, words, () => false);
  const variants = words.map((word) => spellings(entity.table, word));
  if (words.length === 0 || variants.some((known) => known.length === 0)) return undefined;
  const [near] = await search(session, entity, [allWords(session.authority.firmId, variants)], narrowing);
  // Another script is another spelling, and no slip.
  return near && { ...near, misspelt: !words.every((word) => inLatinLetters(word) !== word) };
}

/** One word is too little to be sure that a record's own person is meant, so then it is asked. */
async function byItsPerson({ tx }: Session, entity: Sought, text: string): Promise<Candidates | undefined> {
  const words = nameWords(text).filter((word) => !isOptional(word) && !isCommonWord(word));
  if (!entity.spokenForBy || words.length === 0) return undefined;
  const person = raw(`e.${entity.spokenForBy}`);
  // It spares most rows the slow test. An accent or an apostrophe would defeat it.
  const mayFit = sql`(strpos(lower(${person}), ${words[0]}::text) > 0 or ${person} ~ '[^A-Za-z .]')`;
  const rows = await tx.rows<Omit<Named, "entity_type"> & { total: number }>(sql`
    select e.id, ${nameIn(entity)} as name, ${labelIn(entity)} || ' · ' || ${person} as label, count(*) over ()::integer as total
    from ${raw(entity.table)} e
    where case when ${mayFit} then string_to_array(name_text(${person}), ' ') @> ${words}::text[] end
    order by 3, e.id limit ${MAX_CHOICES}`);
  const named = withDistinctLabels(rows.map(({ id, name, label }) => ({ entity_type: entity.type, id, name, label })));
  return rows[0] && { named, total: rows[0].total, misspelt: words.length === 1 };
}

async function search(
  { tx }: Session,
  entity: Sought,
  probes: string[],
  narrowing = empty,
): Promise<(Candidates | undefined)[]> {
  const { table, type: entity_type } = entity;
  // OFFSET 0 keeps each a lookup by id, where the planner might scan a small table under its policy.
  const rows = await tx.rows<Omit<Named, "entity_type"> & { probe: number; total: number }>(
    sql`
    select * from (
      select probe, e.id, ${nameIn(entity)} as name, ${labelIn(entity)} as label, count(*) over (partition by probe)::integer as total,
        row_number() over (partition by probe order by lower(${labelIn(entity)}) collate "C", e.id) as place
      from search_ids(${probes.map(() => table)}::text[], ${probes}::text[]::tsquery[]) found
      cross join lateral (select * from ${raw(table)} where id = found.id offset 0) e ${narrowing}
    ) ranked where place <= ${MAX_CHOICES}`,
    KEEP_PLAN,
  );
  return probes.map((_, index) => {
    const found = rows.filter(({ probe }) => probe === index + 1);
    const named = withDistinctLabels(found.map(({ id, name, label }) => ({ entity_type, id, name, label })));
    return (
      found[0] && {
        named: named.sort((a, b) => BY_LABEL.compare(a.label, b.label)),
        total: found[0].total,
        misspelt: false,
      }
    );
  });
}
