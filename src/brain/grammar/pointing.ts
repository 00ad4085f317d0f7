import { typedText } from "../../language/tokens.ts";
import { recordNamed } from "../../records/registry.ts";
import { earlierQuery, idIn } from "./earlier.ts";
import { type Item, type Reading, Unreadable } from "./reading.ts";

const HINDI = ["ka", "ki", "ke", "mein", "hai", "kya", "pe", "par", "ko"];

/** Turns "this client", "that matter" and "here" into the record that they point at. */
export function resolvePointing(reading: Reading): void {
  const { records } = reading.context.current_context;
  const point = (item: Item, entity: string, id: string): void => {
    item.senses = [{ kind: "name", entity, match: "number", text: id }];
  };

  for (const item of reading.open) {
    const entity = item.noun && !item.isPlural ? recordNamed(item.noun).entity : undefined;
    if (!entity) continue;
    const pointer = item.isAttached && item.prev?.is("this") ? item.prev : undefined;
    const last = item.before.at(-1) ?? "";
    const isHindiThis = last === "is" && HINDI.includes(item.after[0] ?? "");
    const isThat =
      ["that", "same", "said", "us", "usi"].includes(last) &&
      !item.next?.as("name") &&
      (last !== "us" || reading.hasWord(...HINDI));
    const isThe =
      last === "the" &&
      !item.precedes("that", "which", "with", "where", "whose") &&
      !reading.items.some(
        (other) =>
          other !== item &&
          (other.as("name") ||
            other.as("value") ||
            other.as("date") ||
            other.as("quantity") ||
            other.is("this", "here", "oldest", "latest", "first", "largest", "smallest", "most", "top", "last")),
      );
    const onPage = records.find(({ entity_type }) => entity_type === entity)?.id;
    const earlier = idIn(earlierQuery(reading.context)?.filters, `${entity}_id`);
    const id =
      pointer || isHindiThis
        ? (onPage ?? (records.length ? undefined : earlier))
        : isThat || isThe
          ? (earlier ?? onPage)
          : undefined;
    if (id) {
      point(item, entity, id);
      if (pointer) reading.remove(pointer);
    } else if (pointer || isHindiThis || (isThe && !earlierQuery(reading.context))) {
      throw new Unreadable({
        reason: "no_page_record",
        words: [typedText([...(pointer?.tokens ?? []), ...item.tokens])],
      });
    }
  }

  const [record] = records;
  for (const item of reading.open.filter(
    (one) => one.is("here") || (one.words === "this" && !(one.next?.isAttached && one.next.noun)),
  )) {
    if (record) point(item, record.entity_type, record.id);
  }
}
