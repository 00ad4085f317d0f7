import type { SenseOf } from "../../../language/sense.ts";
import { chooseName, withCity } from "../names.ts";
import type { Item } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { hosts } from "./attachment.ts";
import type { Draft } from "./draft.ts";
import { addPerson } from "./people.ts";
import { attachedNext, gapBefore, openSenses } from "./spans.ts";

/** Names of people, clients, matters and the rest. All are chosen first, since adding one moves its neighbours. */
export function addNames(draft: Draft): void {
  const { reading, subject } = draft;
  const named = openSenses(reading, "name").map(([item]) => ({ item, name: chooseName(reading, item, subject.name) }));
  for (const { item, name } of named) {
    if (name.entity === "user") addPerson(draft, item, name.text);
    else addName(draft, item, name);
  }
}

function addName(draft: Draft, item: Item, { entity, text }: SenseOf<"name">): void {
  const { reading } = draft;
  // "Notes about Acme".
  if (item.prev?.is("about") && !item.prev.used) reading.remove(item.prev);
  if (entity === "party") draft.add("matters", { field: "opposing_party", values: [text] }, item);
  else if (entity === "task") {
    if (item.prev?.is("about", "mention")) reading.use(item.prev);
    draft.add("tasks", { field: "title", values: [text] }, item);
  } else if (entity === "client") {
    // "Pharma clients" is a kind of client, not one client.
    const next = attachedNext(item);
    if (next?.noun === "clients" && next.isPlural) reading.fail(item);
    draft.add("clients", { field: "client_id", values: [withCity(reading, item, text)] }, item);
  } else draft.add(`${entity}s`, { field: `${entity}_id`, values: [text] }, item);
}

const isQuoted = (item: Item): boolean => /["“'‘]/.test(gapBefore(item)) || /^['‘]/.test(item.text);

/** Words to look for, in the record's own searchable text. */
export function addFreeText(draft: Draft): void {
  const { reading } = draft;
  for (const [item, { text }] of openSenses(reading, "text")) {
    const cue = [item.prev, item.next].find((one) => one?.is("mention", "about", "mentionAfter"));
    const searchable = hosts(draft, item).filter((name) => recordNamed(name).searchField);
    const record =
      searchable.find((name) => name === "notes" || name === "tasks") ?? searchable[0] ?? reading.fail(item);
    // What a matter is about is not recorded; only what its title says.
    const isTopic = cue?.is("about") && (record === "matters" || record === "clients");
    const isASearch = cue || isQuoted(item) || reading.hasWord("search");
    if (isTopic || !isASearch) reading.fail(item);
    draft.add(record, { field: recordNamed(record).searchField ?? reading.fail(item), values: [text] }, item);
    reading.use(cue, cue?.prev?.is("mention") ? cue.prev : undefined);
  }
}
