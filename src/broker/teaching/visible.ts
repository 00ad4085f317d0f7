import type { Need, Sight, StoredTeaching } from "../../contracts/teaching.ts";
import { holdsPhrase, phraseKey } from "../../language/phrases.ts";
import { findField, findRecord } from "../../schema/schema.ts";
import { readTeachings } from "../../store/teachings.ts";
import { findCategories } from "../names/categories.ts";
import { namesOf } from "../names/entities.ts";
import type { Session } from "../session.ts";

/** Those that name nothing hidden from the caller, but for what is `excused`. The rest do not exist for them. */
export async function visibleAmong<Item extends { needs: Need[] }>(
  session: Session,
  items: Item[],
  excused = (_sight: Sight): boolean => false,
): Promise<Item[]> {
  const { schema, authority } = session;
  const sights = items.flatMap(({ needs }) => needs.flatMap(({ any }) => any));
  const named = await namesOf(
    session,
    sights.flatMap((sight) => (sight.type === "record" ? { entity_type: sight.entity_type, text: sight.id } : [])),
  );
  const categories = sights.some(({ type }) => type === "value") ? await findCategories(session) : {};
  const values = Object.values(categories).flatMap((list) => list.map(phraseKey));
  const may = (permission?: string): boolean => !permission || authority.permissions.includes(permission);

  function sees(sight: Sight): boolean {
    switch (sight.type) {
      case "record":
        return named.some(({ entity_type, id }) => entity_type === sight.entity_type && id === sight.id);
      case "value":
        return values.some((value) => holdsPhrase(value, sight.words));
      case "permission":
        return may(sight.permission);
      case "field": {
        const record = findRecord(schema, sight.record);
        const itself = record && sight.field ? findField(record, sight.field) : record;
        return itself !== undefined && may(record?.permission) && may(itself.permission);
      }
    }
  }
  return items.filter(({ needs }) => needs.every(({ any }) => any.some(sees) || any.some(excused)));
}

/** The firm's teachings, as they are for the caller. */
export const teachingsFor = async (session: Session, words?: string[]): Promise<StoredTeaching[]> =>
  visibleAmong(session, await readTeachings(session.tx, words));
