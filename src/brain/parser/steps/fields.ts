import { plusDays } from "../../../language/calendar.ts";
import { overlaps, type Span } from "../../../language/tokens.ts";
import { isOwn } from "../../../schema/schema.ts";
import { adding, type Evidence, NOTHING, type Option, type Term } from "../choice.ts";
import type { Draft } from "../draft.ts";
import { isUntaught, OWN } from "../keys.ts";
import { type Label, labelOf, ME, seenFrom } from "../labels.ts";
import { isSamePart, isSameSlot, type Part, shapeOf } from "../reading.ts";
import { type Slot, WHEN } from "../slots.ts";
import { withMode } from "./mode.ts";

// What is said of each field without a value to point at: that it is so, is blank, is mine, or is what is asked for.
// Any word may be what tells, so "gone quiet" and "nikalni" get their meaning from lessons.

export function settleFields(draft: Draft): void {
  const said = draft.soFar();
  const taken = draft.parts.flatMap(({ span }) => span ?? []);
  const choices = draft.once(`fields ${said} ${taken.map(({ from, to }) => [from, to])}`, () => {
    const isGrouped = shapeOf(draft.parts, "group_by") !== undefined;
    return draft.slots.flatMap((slot) => {
      const isFilled = draft.isFilled(slot);
      const all = draft.once(`${slot.role} ${slot.record} ${slot.field} ${isGrouped} ${isFilled}`, () =>
        choicesFor(draft, slot, isGrouped, isFilled),
      );
      return all.map((options) => [NOTHING, ...options.map((option) => afterOthers(option, said, taken))]);
    });
  });
  for (const options of choices) {
    const fitting = options.filter(({ result }) => !result || !draft.parts.some((other) => clashes(result, other)));
    const part = draft.pick<Part | undefined>(fitting.length < options.length ? fitting : options);
    if (part) draft.add(...(part.mode ? [part] : withMode(draft, [part], part.span, false).flatMap(withOpposite)));
  }
}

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

const IS_TAKEN = ["its words are taken"];

function afterOthers({ result, terms, claims }: Option<Part>, said: Evidence, taken: Span[]): Option<Part> {
  const { span, role } = result;
  const key = terms[0]?.[0] ?? "";
  const more: Term[] =
    span && taken.some((other) => overlaps(span, other))
      ? [
          [key, said],
          [role, IS_TAKEN],
          [key, IS_TAKEN],
        ]
      : [[key, said]];
  return { result, terms, claims, more };
}

/** Each entry is one choice, of nothing or one of its options. */
function choicesFor(draft: Draft, slot: Slot, isGrouped: boolean, isFilled: boolean): Option<Part>[][] {
  const { clause, request } = draft;
  const { role, record, field, declared } = slot;
  const label = labelOf(clause, slot.origin);
  const option = (act: string, part: Partial<Part>, its = label, name = slot.key): Option<Part> =>
    optionFor(draft, slot, { role, record, field, span: its.span, ...part }, act, name, its);

  const values = declared.type === "option" ? Object.keys(declared.options) : [];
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
  const isPerson = declared.type === "ref" && declared.entity === "user";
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
  const again = draft.earlier?.parts.some((was) => isSamePart(was, part)) ? draft.terms(`same ${part.role}`) : [];
  const labelled: Term[] = label.span
    ? [
        [act, label.evidence],
        [kind, label.evidence],
        [`${act} labelled`, draft.clause.words],
        [`${part.role} ${name}`, label.match],
      ]
    : [];
  const option = adding(part, [
    ...draft.terms(key),
    [key, label.evidence],
    [act, slot.traits],
    ...labelled,
    ...again,
    ...slot.groups.flatMap((group) => draft.terms(`${act} ${group}`)),
  ]);
  // Whether it picks out a share is chosen next.
  const { mode: _mode, ...unsettled } = part;
  return { ...option, claims: [part.mode ? part : unsettled] };
}
