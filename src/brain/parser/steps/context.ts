import { recordNamed } from "../../../schema/schema.ts";
import { inSetting, NOTHING, type Option, SO_FAR } from "../choice.ts";
import type { Draft } from "../draft.ts";
import { asksForOthers, asksForTheRest } from "../pointers.ts";
import { excludes } from "../polarity.ts";
import { isSameSlot, type Part, shapeOf } from "../reading.ts";
import { type Slot, slotsOf, WHEN } from "../slots.ts";
import { boundsOf } from "./values.ts";

// What the message leaves unsaid, because the page or the last turn says it.

export function pointAtPage(draft: Draft): void {
  const { page } = draft.situation;
  if (page.length === 0) return;
  draft.takeStock();
  const { units } = draft.clause;
  const pointers = units.flatMap(({ kinds }, at) =>
    kinds.some((kind) => /^cue:(this|that)$/.test(kind)) ? `this ${units[at + 1]?.kinds[0]}` : [],
  );
  const [here] = page;
  const isOfThePagesKind = draft.request.takes === "question" && draft.request.record?.entity === here?.entity_type;
  if (here && isOfThePagesKind && asksForOthers(draft.clause))
    draft.add({ role: "where", field: `${here.entity_type}_id`, value: here.id, mode: "not", source: "page" });
  // "Those" are several, and the page's record is one.
  if (isOfThePagesKind && draft.earlier && draft.clause.says("those")) return;
  const wasExcluded = (id: string): boolean =>
    draft.earlier?.parts.some(({ value, mode }) => value === id && mode === "not") ?? false;
  // "This client against Bolt" lacks one of its two sides, and "what share is this client?" its part.
  const asked = shapeOf(draft.parts, "mode") as Part["mode"];
  const sides = draft.parts.filter(({ mode }) => mode && mode === asked);
  const isASide = (slot: Slot): boolean =>
    asked === "share"
      ? sides.length === 0 && !shapeOf(draft.parts, "share") && draft.clause.says("this")
      : sides.length === 1 && sides.every((part) => isSameSlot(part, slot));
  const options = page.flatMap(({ entity_type: entity, id }, depth) =>
    draft.slots
      .filter((slot) => slot.field === `${entity}_id` && !slot.record && !wasExcluded(id))
      .filter((slot) => !draft.isFilled(slot) || isASide(slot))
      .slice(0, 1)
      .map((slot): Option<Part> => {
        const { role, field, type } = slot;
        const part: Part = { role, field, value: id, source: "page", ...(isASide(slot) && { mode: asked }) };
        const keys = ["page", part.mode ? "page as a side" : `page ${type} ${depth}`];
        return {
          result: part,
          claims: [part],
          terms: keys.flatMap((key) => [inSetting(key), [key, SO_FAR] as const, [key, pointers] as const]),
        };
      }),
  );
  draft.add(draft.pick<Part | undefined>([NOTHING, ...options]));
}

/** Each condition of the earlier request is kept, moved to the slot that means the same here, or dropped. */
export function carryOver(draft: Draft): void {
  const { earlier, clause } = draft;
  if (!earlier) return;
  const { schema } = clause.vocabulary;
  const related = earlier.parts.flatMap(({ role, field }) => (role === "related" ? recordNamed(schema, field) : []));
  draft.takeStock();
  const fresh = [...draft.parts];
  const asked = shapeOf(fresh, "mode");
  const mayTurn = asksForTheRest(clause);
  for (const was of slotsOf(schema, earlier.request, related)) {
    const held = earlier.parts.filter((part) => isSameSlot(part, was));
    if (held.length === 0 || isNamedAnew(draft, was) || isOvertaken(draft, was)) continue;
    const targets = draft.slots
      .filter((slot) => mayTake(slot, was) || isFoundBy(slot, was, draft))
      .filter((slot) => !(slot.role === "set" && draft.isFilled(slot)));
    const options = targets.flatMap((slot) => {
      const { role, record, field } = slot;
      const beside = fresh.filter((part) => isSameSlot(part, slot));
      const mode = beside.find((part) => part.mode === "compare")?.mode;
      const parts = held.map(
        (part): Part => ({
          role,
          record,
          field,
          value: part.value,
          mode: mode ?? (part.mode === "not" || part.mode === asked ? part.mode : undefined),
          source: "earlier",
        }),
      );
      const isRivalled = fresh.some(
        (part) =>
          part.source &&
          !isSameSlot(part, slot) &&
          draft.slots.find((one) => isSameSlot(one, part))?.traits[0] === slot.traits[0],
      );
      const how = beside.length
        ? "carry beside"
        : isSameSlot(slot, was) || slot.origin === was.origin
          ? "carry"
          : "carry across";
      const narrower = fresh
        .filter(({ field: other, source }) => source && other !== field && other.endsWith("_id"))
        .map(({ field: other, source }) => `${field} after ${other} ${source}`);
      const fit = [
        ...narrower,
        ...slot.traits,
        `rivalled ${isRivalled}`,
        `from ${was.key}`,
        `beside ${beside[0]?.mode}`,
        `as ${was.role} ${role}`,
        `excluded ${held.some(excludes)} beside ${beside.length ? beside[0]?.mode : "none"} ${mayTurn && clause.denials.length}`,
      ];
      const terms = [how, `carry ${slot.key}`].flatMap((key) => [
        inSetting(key),
        [key, fit] as const,
        [key, SO_FAR] as const,
      ]);
      const turned = mayTurn && how === "carry" && role === "where" ? parts.map(turnedRound) : [];
      const turning = [inSetting("turn"), ["turn", fit] as const];
      return [
        { result: parts, claims: parts, terms },
        ...(turned.length ? [{ result: turned, claims: turned, terms: turning }] : []),
      ];
    });
    draft.add(...(draft.pick<Part[] | undefined>([NOTHING, ...options]) ?? []));
  }
}

const turnedRound = (part: Part): Part =>
  typeof part.value === "boolean" ? { ...part, value: !part.value } : { ...part, mode: part.mode ? undefined : "not" };

/** "No, the Bolt one" names another matter, though only by its other party. */
const isNamedAnew = ({ parts, slots }: Draft, { declared }: Slot): boolean =>
  declared.type === "ref" &&
  slots.some(
    (slot) =>
      declared.entity === slot.finds &&
      parts.some((part) => part.source === "anchor" && !part.mode && isSameSlot(slot, part)),
  );

/** After "overdue", "and due this week?" asks about other days, unless it says that it narrows those. */
function isOvertaken({ parts, clause, situation }: Draft, { declared }: Slot): boolean {
  const isPast = (field: string): boolean => "sql" in declared && String(declared.sql).includes(`{${field}} < {today}`);
  const narrows = clause.says("those") || clause.says("only");
  return (
    !narrows &&
    parts.some(
      ({ field, source, value }) =>
        source === "anchor" && isPast(field) && (boundsOf(value).lte ?? "9") >= situation.today,
    )
  );
}

/** A party's name finds its matter, where there is no field for the party. */
const isFoundBy = (link: Slot, was: Slot, { slots }: Draft): boolean =>
  link.isLink && link.type === was.finds && !slots.some(({ origin }) => origin === was.origin);

const MOVABLE = ["slot:user", "slot:date"];

/** "And her tasks?" moves a person from one field to another, and "any filings then?" a date. */
function mayTake(slot: Slot, was: Slot): boolean {
  if (was.field === WHEN || slot.field === WHEN) return slot.key === was.key;
  const isItsNamesake = slot.field === was.field && (slot.key === was.key || slot.type === "category");
  if (slot.origin === was.origin || isItsNamesake) return true;
  const isOfItsKind = slot.traits[0] === was.traits[0] && MOVABLE.includes(slot.traits[0] ?? "");
  return (
    isOfItsKind && (!slot.traits.includes("inherited") || slot.traits.includes("usual") || slot.origin === slot.field)
  );
}
