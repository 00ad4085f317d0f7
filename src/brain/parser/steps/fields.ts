import { plusDays } from "../../../language/calendar.ts";
import { isWithin, overlaps, type Span } from "../../../language/tokens.ts";
import { isOwn, linksOf, oncePer } from "../../../schema/schema.ts";
import { adding, inSetting, NOTHING, type Option, SO_FAR, type Term } from "../choice.ts";
import type { Draft } from "../draft.ts";
import { isUntaught, OWN } from "../keys.ts";
import { type Label, labelOf, ME, seenFrom, timesMeIsSaid } from "../labels.ts";
import { isSamePart, isSameSlot, type Part, shapeOf } from "../reading.ts";
import { type Slot, WHEN } from "../slots.ts";
import { withMode } from "./mode.ts";

// What is said of each field without a value to point at: that it is so, is blank, is mine, or is what is asked for.
// Any word may be what tells, so "gone quiet" and "nikalni" get their meaning from lessons.

type Choices = Option<Part | undefined>[][];

export function settleFields(draft: Draft): void {
  draft.takeStock();
  const before = [...draft.parts];
  // The "opened" of "opened in June" says which date, and is no status as well.
  const filled = draft.slots.filter((slot) => slot.declared.type === "date" && draft.isFilled(slot));
  const taken = [...before, ...filled.map(({ origin }) => labelOf(draft.clause, origin))].flatMap(
    ({ span }) => span ?? [],
  );
  const isGrouped = shapeOf(before, "group_by") !== undefined;
  for (const slot of draft.slots) {
    const isFilled = before.some((part) => isSameSlot(part, slot));
    for (const options of rememberedChoices(draft, slot, isGrouped, isFilled)) {
      const isInPlay = draft.parts.some((part) => isSameSlot(part, slot)) || options.some(({ result }) => result?.span);
      const part = draft.pick(isInPlay ? afterOthers(options, draft, taken) : options);
      if (part) draft.add(...(part.mode ? [part] : withMode(draft, [part], part.span, false).flatMap(withOpposite)));
    }
  }
}

const usualChoices = oncePer((_: Slot) => new Map<unknown, Choices>());

/** Most fields go unmentioned, and their options are then the same for every message. */
function rememberedChoices(draft: Draft, slot: Slot, isGrouped: boolean, isFilled: boolean): Choices {
  const { clause, request, earlier } = draft;
  const isSpokenOf =
    topicsOf(slot).some((topic) => labelOf(clause, topic).span) ||
    earlier?.parts.some(({ field }) => field === slot.field);
  const known = isSpokenOf ? clause.once(slot, () => new Map<unknown, Choices>()) : usualChoices(slot);
  const name = [request.takes === "question", isGrouped, isFilled, earlier].reduce<number>(
    (bits, is) => 2 * bits + (is ? 1 : 0),
    0,
  );
  let choices = known.get(name);
  if (!choices) {
    choices = choicesFor(draft, slot, isGrouped, isFilled).map((options) => [NOTHING, ...options]);
    known.set(name, choices);
  }
  return choices;
}

const valuesOf = ({ declared }: Slot): string[] => (declared.type === "option" ? Object.keys(declared.options) : []);

const topicsOf = oncePer((slot: Slot): string[] => [
  slot.origin,
  ...valuesOf(slot).map((value) => topicOf(slot, value)),
  ...(slot.type === "user" ? [ME] : []),
]);

/** A field's values are picked or excluded, never some of each: "without the closed and on hold ones". */
const clashes = (part: Part, other: Part): boolean =>
  isSameSlot(part, other) &&
  (part.mode === "not") !== (other.mode === "not") &&
  typeof part.value === "string" &&
  part.value !== ME &&
  !other.source;

/** "Billable v non-billable": a yes is compared with a no. */
const withOpposite = (part: Part): Part[] =>
  part.mode === "compare" && typeof part.value === "boolean" ? [part, { ...part, value: !part.value }] : [part];

const isOfMe = ({ role, value, span }: Part): boolean => role === "where" && value === ME && span !== undefined;

/** One "my" serves one condition. */
const isMeSpent = (part: Part, { parts, clause }: Draft): boolean =>
  isOfMe(part) && parts.filter((other) => isOfMe(other) && other.mode === part.mode).length >= timesMeIsSaid(clause);

/** The "Quiet" of Quiet Waters Trust is no condition. */
function isInAName({ role, span }: Part, { parts, clause, request: { record } }: Draft): boolean {
  const holders = role === "where" && span ? parts.filter((other) => other.span && isWithin(span, other.span)) : [];
  // The words of a matter's title may also say what kind it is, so only the name at the top of the line counts.
  return (
    record !== undefined && holders.some(({ field }) => field === linksOf(clause.vocabulary.schema, record).at(-1))
  );
}

const IS_TAKEN = ["its words are taken"];

function afterOthers(options: Choices[number], draft: Draft, taken: Span[]): Choices[number] {
  return options.flatMap((option) => {
    const { result, terms } = option;
    if (!result) return option;
    if (draft.parts.some((other) => clashes(result, other)) || isMeSpent(result, draft) || isInAName(result, draft))
      return [];
    const isTaken = taken.some((other) => result.span && overlaps(result.span, other));
    return isTaken
      ? { ...option, terms: [...terms, [result.role, IS_TAKEN], [terms[0]?.[0] ?? "", IS_TAKEN]] }
      : option;
  });
}

/** Each entry is one choice, of nothing or one of its options. */
function choicesFor(draft: Draft, slot: Slot, isGrouped: boolean, isFilled: boolean): Option<Part>[][] {
  const { clause, request } = draft;
  const { role, record, field, declared } = slot;
  const label = labelOf(clause, slot.origin);
  const option = (act: string, part: Partial<Part>, its = label, name = slot.key): Option<Part> =>
    optionFor(draft, slot, { role, record, field, span: its.span, ...part }, act, name, its);

  const values = valuesOf(slot);
  const valued = (value: string, mode?: "not"): Option<Part> => {
    const its = labelOf(clause, topicOf(slot, value));
    return option(
      `${role} ${mode ?? "is"}`,
      { value, mode },
      its,
      `${slot.key}=${isOwn(value) || isUntaught(declared) ? OWN : value}`,
    );
  };
  const takesOne = role === "set" || field === WHEN;
  const isPerson = slot.type === "user";
  const me = labelOf(clause, ME);
  const fit = isPerson && me.span ? seenFrom(label, me.span) : [];
  const asMe = (one: Option<Part>): Option<Part> => ({ ...one, terms: [...one.terms, [`${role} me`, fit]] });
  const isShown =
    !record &&
    !isGrouped &&
    !("filterOnly" in declared) &&
    field !== WHEN &&
    role === "where" &&
    request.takes === "question";
  const mayBeBlank =
    !isFilled &&
    (label.span || isPerson || (isOwn(field) && role === "where")) &&
    !("filterOnly" in declared) &&
    !("required" in declared) &&
    field !== WHEN;
  const truths =
    declared.type === "flag" || (mayBeBlank && role === "where")
      ? [true, false]
      : mayBeBlank && label.span
        ? [false]
        : [];
  const isTimed =
    declared.type === "date" && role === "where" && label.span && !isFilled && !slot.traits.includes("usual");
  const { today } = draft.situation;
  const main = [
    ...truths.map((value) => option(`${role} ${declared.type === "flag" ? "" : "has "}${value}`, { value })),
    ...(isTimed
      ? [
          option("where ahead", { value: { gte: today } }),
          option("where gone", { value: { lte: plusDays(today, -1) } }),
        ]
      : []),
    ...(takesOne ? values.map((value) => valued(value)) : []),
    ...(isPerson && !(role === "set" && isFilled)
      ? [
          asMe(option(`${role} me`, { value: ME }, me)),
          ...(role === "where" ? [asMe(option("where not me", { value: ME, mode: "not" }, me))] : []),
        ]
      : []),
    ...(isShown && !isFilled ? [option("show", { role: "show" })] : []),
  ];
  return [
    ...(main.length ? [main] : []),
    ...(takesOne ? [] : values.map((value) => [valued(value), valued(value, "not")])),
  ];
}

function topicOf({ field, declared, origin }: Slot, value: string): string {
  if ("fieldsOf" in declared) return `${declared.fieldsOf}.${value}`;
  return field === "page" ? value.replace(/^my_/, "") : `${origin}=${value}`;
}

function optionFor(draft: Draft, slot: Slot, part: Part, act: string, name: string, label: Label): Option<Part> {
  const key = `${act} ${name}`;
  const kind = `${act} ${isUntaught(slot.declared) ? OWN : "any"}`;
  const again = draft.earlier?.parts.some((was) => isSamePart(was, part)) ? [inSetting(`same ${part.role}`)] : [];
  const labelled: Term[] = label.span
    ? [
        [act, label.evidence],
        [kind, label.evidence],
        [`${act} labelled`, draft.clause.words],
        [`${part.role} ${name}`, label.match],
      ]
    : [];
  const option = adding(part, [
    inSetting(key),
    [key, SO_FAR],
    [key, label.evidence],
    [act, slot.traits],
    ...labelled,
    ...again,
    ...slot.groups.map((group) => inSetting(`${act} ${group}`)),
  ]);
  // Whether it picks out a share is chosen next.
  const { mode: _mode, ...unsettled } = part;
  return { ...option, claims: [part.mode ? part : unsettled] };
}
