import type { Request } from "../../../answers/catalog/request.ts";
import type { Range } from "../../../contracts/query.ts";
import type { ToolIntent } from "../../../contracts/tools.ts";
import { isWithin, lengthOf, overlaps, type Span } from "../../../language/tokens.ts";
import { isOwn, recordNamed } from "../../../schema/schema.ts";
import { align } from "../align.ts";
import type { Clause } from "../clause.ts";
import { gistOf } from "../gist.ts";
import { labelOf, ME } from "../labels.ts";
import type { Utterance } from "../parse.ts";
import { isSameSlot, isSameValue, type Part } from "../reading.ts";
import { readingsOf } from "../situation.ts";
import { type Slot, slotsOf } from "../slots.ts";
import { closed, isEither } from "../steps/values.ts";
import { FILLER } from "../units.ts";

// A call taken apart, with what the message has to show for each part.

export interface Ground extends Part {
  slot?: Slot;
  /** Where the message has the schema's words for it. */
  label?: Span;
  /** All that its source says: "High Court" is several courts. */
  said: unknown[];
  /** The answer would be the same without it. */
  isIdle: boolean;
}

export interface Call {
  request: Request;
  slots: Slot[];
  parts: Ground[];
}

const RANGED = ["date", "time", "money", "number"];
export const isRanged = ({ slot }: Pick<Ground, "slot">): boolean => RANGED.includes(slot?.declared.type ?? "");
export const isCondition = ({ role }: Part): boolean => role !== "show" && role !== "shape";

/** Whether its value is one of a few, which no name, date or amount gives. */
export const isPlain = ({ value, slot }: Pick<Ground, "value" | "slot">): boolean =>
  typeof value === "boolean" || value === ME || slot?.declared.type === "option";

/** What an objection calls a part. In private mode, the names of a firm's own fields may not leave it. */
export function nameOf({ field, record }: Pick<Part, "field" | "record">): string {
  if (isOwn(field) || isOwn(record ?? "")) return "one of the firm's own fields";
  return record ? `${record}.${field}` : field;
}

export function callsIn(intent: ToolIntent, utterance: Utterance): Call[] {
  const { whole, requests, situation } = utterance;
  const { schema } = whole.vocabulary;
  return readingsOf(intent, schema, requests, situation.today).flatMap((reading) => {
    if (!reading) return [];
    const { request, parts } = reading;
    const related = parts.filter(({ role }) => role === "related");
    const slots = slotsOf(
      schema,
      request,
      related.map(({ field }) => recordNamed(schema, field)),
    );
    const gist = (some: Part[]): string => gistOf([{ request, parts: some }], schema, situation.today);
    const earlier = situation.earlier ?? situation.list;
    const grounds = parts.map((part): Ground => {
      const slot = slotFor(part, slots);
      const found = align({ request, parts: [...related, part] }, whole, situation, earlier).filter((one) =>
        isSameSlot(one, part),
      );
      const value = inOneForm(part.value, slot);
      const said = found.map((one) => one.value);
      const { source, span } = found[0] && isFaithful(value, found[0], said, slot, situation.today) ? found[0] : part;
      const label = labelFor(topicOf(part, slot, request), whole);
      const isIdle = !part.mode && gist(parts) === gist(parts.filter((other) => other !== part));
      // "High Court" is not what "Madras High Court" says, nor "3 lakh" what "above 3 lakh" does.
      const isCut = span && slot?.declared.type !== "ref" && source === "anchor" && isInAValue(span, whole);
      return { ...part, value, source: isCut ? undefined : source, span, slot, label, said, isIdle };
    });
    return { request, slots, parts: grounds };
  });
}

/** The slot that a part fills, shows, groups by or sorts by. */
function slotFor({ role, record, field, value }: Part, slots: Slot[]): Slot | undefined {
  const name = role === "shape" ? String(value).replace(/^-|^average_/, "") : field;
  return slots.find((slot) => slot.field === name && slot.record === record);
}

function topicOf({ role, field, value, record }: Part, slot: Slot | undefined, request: Request): string {
  if (role === "related") return field;
  if (value === ME) return ME;
  if (!slot) return `${record ?? request.record?.name}:${value}`;
  if ("fieldsOf" in slot.declared) return `${slot.declared.fieldsOf}.${value}`;
  const isOption = slot.declared.type === "option" && role !== "shape" && typeof value === "string";
  return isOption ? `${slot.origin}=${value}` : slot.origin;
}

/** The "court" of a court's name is no label, and neither is the "me" of "tell me". */
export function labelFor(topic: string, clause: Clause): Span | undefined {
  const { span } = labelOf(clause, topic);
  const isCourtesy = span && topic === ME && kindsAround(span, clause)[0] === FILLER;
  return span && !isCourtesy && !isInAValue(span, clause) ? span : undefined;
}

/** Those of the longer unit that holds a span, if one does. */
function kindsAround(span: Span, clause: Clause): string[] {
  const unit = clause.unitAt(span.from);
  return unit && isWithin(span, unit) && lengthOf(unit) > lengthOf(span) ? unit.kinds : [];
}

const isInAValue = (span: Span, clause: Clause): boolean => kindsAround(span, clause)[0]?.startsWith("<") === true;

/** "After the 3rd" is "from the 4th", and 500 is "500.00". */
function inOneForm(value: unknown, slot?: Slot): unknown {
  const type = slot?.declared.type;
  if (type === "date" && typeof value === "object") return closed(value as Range);
  if ((type !== "money" && type !== "number") || typeof value === "boolean") return value;
  if (typeof value !== "object") return Number.isNaN(Number(value)) ? value : String(Number(value));
  const { gte, gt, lte, lt } = value as Range;
  // People differ on whether "over 90" holds 90.
  const [least, most] = [gte ?? gt, lte ?? lt].map((bound) => (bound === undefined ? bound : String(Number(bound))));
  return least === most ? least : { gte: least, lte: most };
}

/** `align` finds the nearest source, as a lesson needs. A plan must hold the very value. */
function isFaithful(value: unknown, found: Part, said: unknown[], slot: Slot | undefined, today: string): boolean {
  if (!slot || found.role === "shape" || found.source === "earlier" || found.source === "page") return true;
  if (slot.declared.type === "category") return found.source === "text" || said.includes(value);
  if (!isRanged({ slot })) return true;
  if (found.source === "text") return false;
  const ways = isEither(found.value) ? found.value.either : [found.value];
  return ways.some((way) => {
    const its = inOneForm(way, slot);
    if (isSameValue(its, value) || slot.declared.type === "time") return true;
    if (slot.declared.type !== "date" || typeof its !== "object") return false;
    const { gte, lte } = its as Range;
    // An open period may or may not hold its own day, and one that holds today may be cut there.
    return (
      !gte || !lte || (gte <= today && today <= lte && [gte, lte].some((end) => JSON.stringify(value).includes(end)))
    );
  });
}

const daysOf = ({ value }: Ground): string[] => JSON.stringify(value).match(/\d{4}-\d\d-\d\d/g) ?? [];

/** A party's name finds its matter, whichever of the two fields takes it. */
const namesAlike = (link: Ground, text: Ground): boolean =>
  link.slot?.isLink === true && link.slot.type === text.slot?.finds;

/** Whether two parts say the same. Where a name begins and ends is left to the broker. */
export function isAlike(one: Ground, other: Ground): boolean {
  const isOneName = namesAlike(one, other) || namesAlike(other, one);
  if (isOneName && one.mode === other.mode && one.span && other.span && overlaps(one.span, other.span)) return true;
  if (!isSameSlot(one, other) || one.mode !== other.mode) return false;
  if (isSameValue(one.value, other.value)) return true;
  if (!(one.source && other.source && one.span && other.span && overlaps(one.span, other.span))) return false;
  const type = one.slot?.declared.type;
  // One of two readings of a period may be cut at today.
  return type === "date" ? daysOf(one).some((day) => daysOf(other).includes(day)) : type !== "category";
}
