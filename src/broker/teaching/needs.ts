import { type Catalog, findTool, schemaIn } from "../../answers/catalog/catalog.ts";
import { referencesIn } from "../../answers/catalog/tool.ts";
import { leavesOf } from "../../answers/guards/json.ts";
import type { Need, Sight } from "../../contracts/teaching.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import { holdsPhrase, isWithin, phraseKey, phrasesIn, type Span } from "../../language/phrases.ts";
import { isOwn, oncePer, type Schema } from "../../schema/schema.ts";
import { findCategories } from "../names/categories.ts";
import { findMentions } from "../names/mentions.ts";
import { resolve } from "../names/resolve.ts";
import type { Session } from "../session.ts";

// What words name is settled when they are stored, by what their author sees. Were it worked out for each reader from
// all the firm's records, a hidden record could make a teaching vanish, and so give itself away.

type Found = Span & { sight: Sight };

const LONGEST_PHRASE = 8;
const SHORTEST_TELLING_WORD = 4;

/** What a reader must be able to see before they may be shown these texts. */
export async function needsOfTexts(session: Session, texts: string[]): Promise<Need[]> {
  const values = Object.values(await findCategories(session)).flatMap((list) => list.map(phraseKey));
  const needs = new Map<string, Need>();
  for (const text of texts) {
    const found = [
      ...(await recordsIn(session, text)),
      ...valuesIn(session.schema, values, text),
      ...fieldsIn(session.schema, text),
    ];
    for (const { start, end } of found.filter((one) => !found.some((other) => isWithin(one, other)))) {
      const words = text.slice(start, end);
      const any = found.filter((one) => one.start === start && one.end === end).map(({ sight }) => sight);
      needs.set(phraseKey(words), { words, any });
    }
  }
  return [...needs.values()];
}

/** The same for a call that has run, which catches what its question named in a roundabout way. */
export function needsOfCall(catalog: Catalog, { name, params }: ToolIntent): Need[] {
  const tool = findTool(catalog, name);
  if (!tool?.parameters.safeParse(params).success) return [{ any: [] }];
  const sights: Sight[] = [
    ...[...new Set([tool.required_permission, ...(tool.alsoRequires?.(params) ?? [])])].map(
      (permission): Sight => ({ type: "permission", permission }),
    ),
    ...referencesIn(tool, params)
      .filter(({ entity_type }) => entity_type !== "user")
      .map(({ entity_type, text: id }): Sight => ({ type: "record", entity_type, id })),
  ];
  // "In Delhi" comes to every court that is there, and one of them is enough.
  const values = categoriesOf(schemaIn(catalog)).map((field) =>
    leavesOf(params).flatMap(({ key, value }): Sight[] =>
      key === field && typeof value === "string" ? [{ type: "value", words: phraseKey(value) }] : [],
    ),
  );
  return [...sights.map((sight) => [sight]), ...values.filter((any) => any.length > 0)].map((any) => ({ any }));
}

const categoriesOf = oncePer(({ records }: Schema): string[] => [
  ...new Set(records.flatMap(({ fields }) => Object.keys(fields).filter((name) => fields[name]?.type === "category"))),
]);

async function recordsIn(session: Session, text: string): Promise<Found[]> {
  const mentions = await findMentions(session, text);
  const found: Found[] = [];
  for (const { start, end } of new Map(mentions.map((one) => [`${one.start} ${one.end}`, one])).values()) {
    const words = text.slice(start, end);
    for (const entity_type of session.schema.records.flatMap(({ entity }) => entity ?? [])) {
      const { named, misspelt } = await resolve(session, { entity_type, text: words }, true);
      // One word is near too many names for that to mean anything: "panel" and Patel.
      if (misspelt && !phraseKey(words).includes(" ")) continue;
      found.push(...named.map(({ id }): Found => ({ start, end, sight: { type: "record", entity_type, id } })));
    }
  }
  return found;
}

/** All of a value, or a part with a telling word: "Gujarat" of Gujarat High Court, but not "hearing" of Final hearing. */
function valuesIn(schema: Schema, values: string[], text: string): Found[] {
  const isTelling = (word: string): boolean => word.length >= SHORTEST_TELLING_WORD && !wordsOf(schema).has(word);
  return phrasesIn(text, LONGEST_PHRASE)
    .filter(
      ({ key }) =>
        values.includes(key) || (key.split(" ").some(isTelling) && values.some((value) => holdsPhrase(value, key))),
    )
    .map(({ start, end, key }) => ({ start, end, sight: { type: "value", words: key } }));
}

function fieldsIn(schema: Schema, text: string): Found[] {
  return phrasesIn(text, LONGEST_PHRASE).flatMap(({ start, end, key }) => {
    const sights = termsOf(schema).flatMap(({ keys, sight }) => (keys.includes(key) ? sight : []));
    return sights.some((sight) => mayBeClosed(schema, sight)) ? sights.map((sight) => ({ start, end, sight })) : [];
  });
}

type FieldSight = Extract<Sight, { type: "field" }>;

/** Any field of the firm's own may be guarded later. The fields of a closed record type have everyday names, such as "head". */
function mayBeClosed({ records }: Schema, { record: name, field }: FieldSight): boolean {
  const record = records.find((one) => one.name === name);
  if (!field) return isOwn(name) || record?.permission !== "matters:read";
  return isOwn(field) || record?.fields[field]?.permission !== undefined;
}

/** What each record type and field is called. */
const termsOf = oncePer(({ records }: Schema): { keys: string[]; sight: FieldSight }[] => {
  const keysOf = (...lists: string[]): string[] => lists.flatMap((list) => list.split(",")).map(phraseKey);
  return records.flatMap(({ name: record, singular, plural, words, fields }) => [
    { keys: keysOf(singular, plural, words), sight: { type: "field" as const, record } },
    ...Object.entries(fields)
      .filter(([, { from }]) => !from)
      .map(([field, { label, words = "" }]) => ({
        keys: [phraseKey(label), ...keysOf(words)],
        sight: { type: "field" as const, record, field },
      })),
  ]);
});

const wordsOf = oncePer(
  (schema: Schema) => new Set(termsOf(schema).flatMap(({ keys }) => keys.flatMap((key) => key.split(" ")))),
);
