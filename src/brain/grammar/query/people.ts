import { fieldOf, recordNamed } from "../../../records/registry.ts";
import { chooseName, withCity } from "../names.ts";
import type { Item } from "../reading.ts";
import { hosts, nearest, nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";

type Role = { record: string; field: string };

/** The person fields that an item can point at, among the records in play. */
export function rolesOf(draft: Draft, item: Item): Role[] {
  const roles = [...item.all("verb"), ...item.all("field")].filter(({ record, field }) => {
    const declared = fieldOf(recordNamed(record), field);
    return (declared.type === "ref" && declared.entity === "user") || field === "team";
  });
  const order = hosts(draft, item);
  const inPlay = roles
    .filter(({ record }) => order.includes(record))
    .sort((a, b) => order.indexOf(a.record) - order.indexOf(b.record));
  if (inPlay.length) return inPlay;
  // "Hearings that Sana is handling" are hers to appear in.
  const { name, personField } = draft.subject;
  if (roles.some(({ field }) => field === "lawyer_id") && personField) return [{ record: name, field: personField }];
  return roles.filter(({ record }) => record === "matters" || record === "hearings");
}

function defaultRole(draft: Draft, item: Item): Role {
  const earlier = draft.base?.filters.find(({ field, not }) => {
    const declared = draft.subject.fields[field];
    return !not && declared?.type === "ref" && declared.entity === "user";
  });
  if (earlier && !nounAhead(item)) return { record: draft.subject.name, field: earlier.field };
  const isDoer =
    !nounAhead(item) &&
    item.words !== "mine" &&
    (item.follows("do", "does", "did", "has", "have", "am") || item.precedes("has", "have", "had"));
  const record =
    (isDoer && draft.subject.personField ? draft.subject.name : hosts(draft, item)[0]) ?? draft.subject.name;
  const field = recordNamed(record).personField;
  // Whether bills are someone's by their matters or by their own hand, the data does not say.
  if (record === "invoices" && !/^(my|mer)/.test(item.words) && !nounAhead(item)) draft.reading.fail(item);
  return field && field !== "lawyer_id" ? { record, field } : { record: "matters", field: "lawyer_id" };
}

function addPerson(draft: Draft, item: Item, who: string): void {
  const isPossessive = Boolean(nounAhead(item)) && (/^(my|mer)/.test(item.words) || /['’]s?$/.test(item.text));
  const coordinated = draft.conditions.findLast(
    (one) => one.item === item.prev || (item.prev?.is("or") && one.item === item.prev.prev),
  );
  const isAnother =
    coordinated &&
    recordNamed(coordinated.record).fields[coordinated.filter.field]?.type === "ref" &&
    coordinated.filter.field !== "client_id" &&
    coordinated.filter.field !== "matter_id" &&
    (item.prev?.is("or") || item.follows("and"));
  const isOthers = (verb: Item): boolean => draft.shape.groupBy !== undefined && verb.used;
  const verb =
    isPossessive && !item.next?.as("verb")
      ? undefined
      : nearest(
          draft,
          item,
          (other) => !other.used && !isOthers(other) && rolesOf(draft, other).length > 0 && !asksWho(draft, other),
        );
  const { record, field } =
    (isAnother && !verb
      ? { record: coordinated.record, field: coordinated.filter.field }
      : verb && rolesOf(draft, verb)[0]) ?? defaultRole(draft, item);
  draft.reading.use(verb);
  if (verb?.prev?.is("not") && verb.prev.prev === item) item.negation = verb.prev;
  for (const label of draft.reading.open.filter(
    (one) => (one === item.prev || one === item.next || one === verb?.next) && one.is("person") && !one.isPlural,
  ))
    draft.reading.remove(label);
  draft.add(record, { field: field === "team" ? "lawyer_id" : field, values: [who] }, item);
  // "On the team, and leading" says two things of one person.
  const second =
    verb &&
    nearest(
      draft,
      item,
      (other) =>
        !other.used &&
        other.index > verb.index &&
        rolesOf(draft, other).length > 0 &&
        (other.prev === verb || other.prev?.prev === verb) &&
        !other.next?.as("name") &&
        !other.next?.is("me"),
    );
  const [role] = second ? rolesOf(draft, second) : [];
  if (second && role)
    draft.add(role.record, { field: role.field === "team" ? "lawyer_id" : role.field, values: [who] }, second);
}

function asksWho({ reading }: Draft, verb: Item): boolean {
  const who = reading.said("who");
  return (
    who !== undefined && who.index < verb.index && !reading.items.some(({ index, noun }) => index < verb.index && noun)
  );
}

/** Names, and "my". */
export function addNames(draft: Draft): void {
  const { reading, subject } = draft;
  const named = reading.open
    .filter((item) => item.as("name"))
    .map((item) => ({ item, name: chooseName(reading, item, subject.name) }));
  for (const { item, name } of named) {
    const { entity, text } = name;
    if (entity !== "user" && item.prev?.is("about") && !item.prev.used) reading.remove(item.prev);
    if (entity === "user") addPerson(draft, item, text);
    else if (entity === "party") draft.add("matters", { field: "opposing_party", values: [text] }, item);
    else if (entity === "task") {
      const topic = item.prev?.is("about", "mention") ? item.prev : undefined;
      reading.use(topic);
      draft.add("tasks", { field: "title", values: [text] }, item);
    } else if (entity === "client") {
      // "Pharma clients" is a kind of client, not one client.
      if (item.next?.isAttached && item.next.noun === "clients" && item.next.isPlural) reading.fail(item);
      draft.add("clients", { field: "client_id", values: [withCity(reading, item, text)] }, item);
    } else draft.add(`${entity}s`, { field: `${entity}_id`, values: [text] }, item);
  }
  for (const item of reading.open.filter((one) => one.is("me"))) {
    const isRepeated =
      draft.conditions.some(({ filter }) => filter.values?.includes("me")) &&
      !nounAhead(item) &&
      !reading.open.some((one) => rolesOf(draft, one).length > 0);
    // "List the hearings for me" may be manners.
    const mayBeManners =
      item.words === "for me" &&
      !item.next &&
      /^(please|kindly|can|could|would|will|list|break|pull|check|count|find|get|split|show|sum|add|group)$/.test(
        reading.tokens[0]?.plain ?? "",
      );
    const isManners =
      mayBeManners &&
      (!(item.prev?.noun || item.prev?.as("date")) ||
        !["hearings", "tasks"].includes(subject.name) ||
        draft.shape.groupBy !== undefined ||
        draft.conditions.some(({ filter }) => filter.field.endsWith("_id")) ||
        reading.fork([false, true]));
    if (isRepeated || isManners) reading.use(item);
    else addPerson(draft, item, "me");
  }
}

/** Words to look for, in the record's own searchable text. */
export function addFreeText(draft: Draft): void {
  for (const item of draft.reading.open.filter((one) => one.as("text"))) {
    const cue = [item.prev, item.next].find((one) => one?.is("mention", "about", "mentionAfter"));
    const records = hosts(draft, item).filter((name) => recordNamed(name).searchField);
    const record = records.find((name) => name === "notes" || name === "tasks") ?? records[0];
    const field = record && recordNamed(record).searchField;
    // What a matter is about is not recorded; only what its title says.
    const isTopic = cue?.is("about") && (record === "matters" || record === "clients");
    const isQuoted = /["“'‘]/.test(item.tokens[0]?.gap ?? "") || /^['‘]/.test(item.text);
    if (!record || !field || isTopic || (!cue && !isQuoted && !draft.reading.hasWord("search")))
      draft.reading.fail(item);
    else draft.add(record, { field, values: [item.as("text")?.text ?? ""] }, item);
    draft.reading.use(cue, cue?.prev?.is("mention") ? cue.prev : undefined);
  }
}
