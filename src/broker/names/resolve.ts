import sql, { empty, raw, type Sql } from "sql-template-tag";
import { MAX_CHOICES } from "../../contracts/limits.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import { nameWords } from "../../language/words.ts";
import type { Entity } from "../../schema/record-type.ts";
import type { Session } from "../session.ts";
import { ENTITIES, namesOf, withDistinctLabels } from "./entities.ts";
import { allWords, exactNumber, significantWords, wholeName } from "./lexemes.ts";
import { findSpellings, isOptional } from "./spellings.ts";

export interface Candidates {
  /** The first few by label, all visible to the caller. */
  named: Named[];
  total: number;
  misspelt: boolean;
}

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
  const entity = entity_type as Entity;
  const id = entity === "user" && text === "me" ? session.authority.userId : text;
  const byId = async (): Promise<Candidates | undefined> => {
    const named = await namesOf(session.tx, [{ entity_type, text: id }]);
    return named.length ? { named, total: 1, misspelt: false } : undefined;
  };
  const byName = (): Promise<Candidates | undefined> => exactly(session, entity, text);
  const [first, second] = wasTyped && id === text ? [byName, byId] : [byId, byName];
  return (await first()) ?? (await second()) ?? (await loosely(session, entity, text)) ?? NONE;
}

async function exactly(
  session: Session,
  entity: Entity,
  text: string,
  narrowing?: Sql,
): Promise<Candidates | undefined> {
  const { firmId } = session.authority;
  const words = entity === "matter" ? significantWords(text) : nameWords(text);
  const probes = [
    exactNumber(firmId, text),
    wholeName(firmId, nameWords(text)),
    allWords(
      firmId,
      words.map((word) => [word]),
    ),
  ];
  const [numbered, whole, holding] = await search(session, entity, probes, narrowing);
  return numbered ?? (whole?.total === 1 ? whole : (holding ?? whole));
}

async function loosely(session: Session, entity: Entity, text: string): Promise<Candidates | undefined> {
  if (entity === "invoice") return undefined;
  // "Sanas tasks" has lost its apostrophe, not its meaning.
  const owner = entity === "user" && /s$/i.test(text) ? await exactly(session, entity, text.slice(0, -1)) : undefined;
  if (owner) return owner;
  if (entity !== "client") return nearly(session, entity, text);

  const [, name, city] = /^(.+),([^,]+)$/s.exec(text) ?? /^(.+)\s(\S+)$/s.exec(text) ?? [];
  if (!name || !city) return nearly(session, entity, text);
  const inCity = sql`where name_text(e.city) = ${nameWords(city).join(" ")}`;
  return (
    (await exactly(session, entity, name, inCity)) ??
    (await nearly(session, entity, text)) ??
    (await nearly(session, entity, name, text.includes(",") ? undefined : inCity))
  );
}

async function nearly(
  session: Session,
  entity: Entity,
  text: string,
  narrowing?: Sql,
): Promise<Candidates | undefined> {
  const words = nameWords(text).filter((word) => !isOptional(word));
  // A number matches exactly or not at all.
  if (entity === "matter" && /\d[/-]|[/-]\d/.test(text)) return undefined;
  const spellings = await findSpellings(session.tx, words, () => false);
  const variants = words.map((word) => spellings(ENTITIES[entity].table, word));
  if (words.length === 0 || variants.some((known) => known.length === 0)) return undefined;
  const [near] = await search(session, entity, [allWords(session.authority.firmId, variants)], narrowing);
  return near && { ...near, misspelt: true };
}

async function search(
  { tx }: Session,
  entity: Entity,
  probes: string[],
  narrowing = empty,
): Promise<(Candidates | undefined)[]> {
  const { table, name, label } = ENTITIES[entity];
  const rows = await tx.rows<Omit<Named, "entity_type"> & { probe: number; total: number }>(sql`
    select * from (
      select probe, e.id, ${raw(name("e"))} as name, ${raw(label)} as label, count(*) over (partition by probe)::integer as total,
        row_number() over (partition by probe order by lower(${raw(label)}) collate "C", e.id) as place
      from search_ids(${probes.map(() => table)}::text[], ${probes}::text[]::tsquery[]) found
      join ${raw(table)} e on e.id = found.id ${narrowing}
    ) ranked where place <= ${MAX_CHOICES}`);
  return probes.map((_, index) => {
    const found = rows.filter(({ probe }) => probe === index + 1);
    const named = withDistinctLabels(found.map(({ id, name, label }) => ({ entity_type: entity, id, name, label })));
    return (
      found[0] && {
        named: named.sort((a, b) => BY_LABEL.compare(a.label, b.label)),
        total: found[0].total,
        misspelt: false,
      }
    );
  });
}
