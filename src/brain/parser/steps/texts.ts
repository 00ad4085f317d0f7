import {
  covers,
  followsABreak,
  isCapitalised,
  isWithin,
  lengthOf,
  overlaps,
  type Span,
} from "../../../language/tokens.ts";
import { type Claim, type Evidence, inSetting, NOTHING, type Option } from "../choice.ts";
import type { Clause } from "../clause.ts";
import type { Draft } from "../draft.ts";
import { labelOf, seenFrom } from "../labels.ts";
import type { Slot } from "../slots.ts";
import { isSure, kindOf } from "../units.ts";
import { withMode } from "./mode.ts";

// Words that are kept as typed: a task's title, words to look for, or a name that fits no record.

const MOST_TEXTS = 5;

const takesText = ({ role, declared: { type } }: Slot): boolean =>
  type === "text" || type === "ref" || (type === "category" && role === "set");
const claimOf = ({ role, record, field }: Slot): Claim => ({ role, record, field, source: "text" });

export function keepTexts(draft: Draft): void {
  let slots = draft.slots.filter(takesText);
  for (let count = 0; count < MOST_TEXTS && slots.length > 0; count++) {
    const slot = draft.pick<Slot | undefined>([NOTHING, ...slotOptions(draft, slots, count)]);
    const span = slot && chooseSpan(draft, slot);
    if (!slot || !span) return;
    const text = draft.clause.textOf(span);
    const value = slot.declared.type === "ref" ? text.replace(/['’]s$/i, "") : text;
    draft.add(...withMode(draft, [{ ...claimOf(slot), value, span }], span));
    slots = slots.slice(slots.indexOf(slot));
  }
}

/** "Remind me to send Bolt the order" belongs to the one record that Bolt names. Its title keeps the name. */
export function fileByItsText(draft: Draft): void {
  const { clause, parts, request, slots } = draft;
  const links = request.act === "add" ? slots.filter(({ isLink }) => isLink) : [];
  const [link] = links;
  if (!link || "required" in link.declared || links.some((slot) => draft.isFilled(slot))) return;
  const names = clause.anchors.filter((anchor) => anchor.kind === "name");
  const fitting = names.filter(
    (name) =>
      name.entity === link.type &&
      name.isUnique &&
      name.match !== "near" &&
      isSure(name, clause.tokens, clause.vocabulary.lexicon) &&
      parts.some(({ source, span }) => source === "text" && span && isWithin(name, span)) &&
      !names.some((other) => other.entity === "user" && overlaps(other, name)),
  );
  const apart = fitting.filter((name) =>
    fitting.every((other) => !overlaps(other, name) || lengthOf(other) <= lengthOf(name)),
  );
  const isItsSubject = ({ from }: Span): boolean =>
    [1, 2].some((back) => clause.unitAt(from - back)?.kinds.includes("cue:about"));
  const [only, rival] = apart.length > 1 ? apart.filter(isItsSubject) : apart;
  if (only && !rival)
    draft.add({
      role: "set",
      field: link.field,
      value: only.text,
      source: "anchor",
      span: { from: only.from, to: only.to },
    });
}

function slotOptions(draft: Draft, slots: Slot[], count: number): Option<Slot>[] {
  return draft.once(`texts ${slots.length} ${count}`, () =>
    slots.map((slot, at) => {
      const { evidence } = labelOf(draft.clause, slot.origin);
      const [key, kind] = [`text ${slot.role} ${slot.key}`, `text ${slot.role} ${slot.type}`];
      const turn = count ? [`text number ${Math.min(count, 2)}`, `another ${at === 0}`] : [];
      const wasSaid = draft.earlier?.parts.some(({ field }) => field === slot.field) ? [inSetting("text again")] : [];
      return {
        result: slot,
        claims: [claimOf(slot)],
        terms: [
          inSetting(key),
          [kind, draft.clause.words],
          [key, evidence],
          [kind, evidence],
          [key, turn],
          [kind, [...slot.traits, ...turn]],
          ...wasSaid,
        ],
      };
    }),
  );
}

function chooseSpan(draft: Draft, slot: Slot): Span | undefined {
  const { clause, parts } = draft;
  if (clause.dictation && "long" in slot.declared && !draft.isFilled(slot)) return clause.dictation;
  const isFree = (index: number): boolean =>
    !parts.some(({ source, span }) => source === "text" && span && covers(span, index));
  const label = labelOf(clause, slot.origin);
  const keys = (end: string): string[] => [`${end} ${slot.role} ${slot.key}`, `${end} ${slot.role} ${slot.type}`, end];
  const free = clause.tokens.flatMap((_, index) => (isFree(index) && !cutsANumber(clause, index) ? index : []));
  if (free.length === 0) return undefined;

  const starts = free.map((from): Option<number> => {
    const skipped = [
      ...seenFrom(label, { from, to: from + 1 }),
      `skips ${Math.min(free.indexOf(from), 3)}`,
      `after a text ${!isFree(from - 1)}`,
    ];
    return {
      result: from,
      claims: [{ ...claimOf(slot), from }],
      terms: keys("start").flatMap((key) => [[key, edge(clause, from)] as const, [key, skipped] as const]),
    };
  });
  const from = draft.pick(starts);

  const stop = clause.tokens.findIndex((_, index) => index > from && !isFree(index));
  const ends = Array.from({ length: (stop < 0 ? clause.tokens.length : stop) - from }, (_, more): Option<number> => {
    const to = from + more + 1;
    const terms = keys("end").flatMap((key) => [
      [key, edge(clause, to)] as const,
      [key, held(clause, { from, to })] as const,
    ]);
    return { result: to, claims: [{ ...claimOf(slot), from, to }], terms };
  });
  const whole = ends.filter(({ result: to }) => !cutsANumber(clause, to));
  return { from, to: draft.pick(whole.length ? whole : ends) };
}

/** Whether the place just before a token is inside a record's number, as it is after the "MR" of "MR-2024-42". */
const cutsANumber = ({ anchors, tokens }: Clause, at: number): boolean =>
  /^[/-]$/.test(tokens[at]?.gap ?? "") &&
  anchors.some((one) => one.kind === "name" && one.match === "number" && one.from < at && at < one.to);

/** The place just before a token. */
function edge(clause: Clause, at: number): Evidence {
  return clause.once(`edge ${at}`, () => {
    const [before, token] = [clause.tokens[at - 1], clause.tokens[at]];
    const capitals = [before, token].map((one) => (one ? isCapitalised(one) : "none"));
    const anchors = clause.anchors.flatMap((anchor) => {
      const place =
        anchor.from === at
          ? "opens"
          : anchor.to === at
            ? "closes"
            : anchor.from === at + 1
              ? "soon opens"
              : covers(anchor, at)
                ? "cuts"
                : "";
      return place ? `${place} ${kindOf(anchor)}` : [];
    });
    const gap = (token?.gap ?? "$").replace(/\s+/g, " ").replace(/[“”‘’']/g, '"');
    const cuts = clause.units.some(({ from, to }) => from < at && at < to);
    return [
      ...new Set([
        ...clause.around({ from: at, to: at }),
        ...anchors,
        `gap ${gap}`,
        `capitals ${capitals}`,
        `cuts ${cuts}`,
      ]),
    ];
  });
}

function held(clause: Clause, span: Span): Evidence {
  return clause.once(`held ${span.from} ${span.to}`, () => {
    const kinds = clause.units
      .filter((unit) => isWithin(unit, span))
      .map(({ kinds: [kind = ""] }) => `holds ${kind.replace(/:.*/, "")}`);
    const exactly = clause.anchors
      .filter(({ from, to }) => from === span.from && to === span.to)
      .map((anchor) => `is ${kindOf(anchor)}`);
    const breaks = clause.tokens.slice(span.from + 1, span.to).filter(followsABreak).length;
    return [
      ...new Set([
        ...kinds,
        ...exactly,
        `breaks ${Math.min(breaks, 2)}`,
        `size ${Math.round(Math.log2(span.to - span.from) * 2)}`,
      ]),
    ];
  });
}
