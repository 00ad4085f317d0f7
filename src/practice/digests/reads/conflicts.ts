import type { Call } from "../../../broker/executors.ts";
import { findSpellings, isOptional } from "../../../broker/names/spellings.ts";
import type { Session } from "../../../broker/session.ts";
import type { Filter } from "../../../contracts/query.ts";
import type { Digest } from "../../../contracts/read.ts";
import { isEnglish } from "../../../language/english.ts";
import { isTrade } from "../../../language/vocabulary.ts";
import { nameWords } from "../../../language/words.ts";
import { is, type Section } from "../digest.ts";
import { digest } from "./digest.ts";
import { byOwnFields } from "./search.ts";
import { spellingsOf } from "./spellings.ts";

const MOST_VARIANTS = 50;

/** The titles of the sections that say which side a party is on. */
export const FOUND_AS = {
  client: "Clients of that name",
  similarClient: "Clients with a similar name",
  contact: "Clients whose contact it is",
  opponent: "Matters against that party",
};

/** For a table, the names that its words spell nearly as these do. */
async function nearNames(session: Session, telling: string[]): Promise<(source: string) => string[]> {
  const spellings = await findSpellings(session.tx, telling, () => false);
  // A stray word of the sentence must not turn a match into a clean result.
  const lessStrays = (source: string): string[] => {
    const kept = telling.filter((word) => spellings(source, word).length > 0 || !isEnglish(word) || isTrade(word));
    return kept.length > 1 ? kept : telling;
  };
  return (source) =>
    lessStrays(source)
      .reduce(
        (starts, word) =>
          starts
            .flatMap((start) => spellings(source, word).map((next) => `${start} ${next}`.trim()))
            .slice(0, MOST_VARIANTS),
        [""],
      )
      .filter((variant) => variant && variant !== telling.join(" "));
}

/** Errs toward finding: a legal suffix is ignored, and names that are spelt nearly the same are listed apart. */
export async function sectionsFor(session: Session, name: string): Promise<Section[]> {
  const telling = nameWords(name).filter((word) => !isOptional(word));
  const party = [telling.join(" ") || name, ...(await spellingsOf(session, name))];
  const names = (field: string): Filter => is(field, ...party);
  const near = await nearNames(session, telling);
  const similar = (title: string, record: string, field: string): Section[] =>
    near(record).length
      ? [[title, { record, filters: [is(field, ...near(record)), { ...names(field), not: true }] }]]
      : [];
  const show = ["client_id", "opposing_party"];
  return [
    [FOUND_AS.client, { record: "clients", filters: [names("name")] }],
    [FOUND_AS.opponent, { record: "matters", filters: [names("opposing_party")], show }],
    [
      "Other matters that name it",
      { record: "matters", filters: [names("about"), { ...names("opposing_party"), not: true }], show },
    ],
    ["Notes that mention it", { record: "notes", filters: [names("body")] }],
    [
      "Documents that mention it",
      { record: "documents", filters: [{ field: "any", of: [[names("title")], [names("contents")]] }] },
    ],
    ...similar(FOUND_AS.similarClient, "clients", "name"),
    ...similar("Matters with a similar name", "matters", "about"),
    [FOUND_AS.contact, { record: "clients", filters: [names("contact_person")], show: ["contact_person"] }],
    ...session.schema.records.flatMap((type) => byOwnFields(type, party)),
  ];
}

export async function conflicts(call: Call): Promise<Digest> {
  const sections: Section[] = [];
  for (const name of new Set([call.params.name].flat().map(String))) {
    const found = await sectionsFor(call.session, name);
    sections.push(...found.map(([title, query]): Section => [title, query, name]));
  }
  return digest(call, sections);
}
