import type { Anchor } from "../../../language/tagging/anchor.ts";
import { covers, isCapitalised, isWithin, lengthOf, overlaps } from "../../../language/tokens.ts";
import { type Evidence, inSetting, type Option, SO_FAR, type Term } from "../choice.ts";
import type { Clause } from "../clause.ts";
import type { Draft } from "../draft.ts";
import { keyOfName } from "../keys.ts";
import { labelOf, seenFrom } from "../labels.ts";
import { isSameSlot, type Part } from "../reading.ts";
import type { Slot } from "../slots.ts";
import { isSure, kindOf } from "../units.ts";
import { withMode } from "./mode.ts";
import { fillings, tidy } from "./values.ts";

// From left to right, each name, date, amount and category value goes into a slot, or is passed over.

const MOST_LIMIT = 100;

export function placeAnchors(draft: Draft): void {
  const { clause } = draft;
  const texts = draft.parts.flatMap(({ source, span }) => (source === "text" && span ? span : []));
  // A value to write is given once.
  const isOpen = (part: Part): boolean =>
    !texts.some((text) => part.span && overlaps(text, part.span)) &&
    !((part.role === "set" || part.role === "shape") && draft.parts.some((other) => isSameSlot(other, part)));
  for (let at = 0; at < clause.tokens.length; at++) {
    const options = draft
      .once(`anchors ${at}`, () => optionsAt(draft, at))
      .filter(({ result: [part] }) => part && isOpen(part));
    if (options.length === 0) continue;
    draft.takeStock();
    const parts = draft.pick([passOver(clause, at), ...options.map((option) => afterOthers(draft, option))]);
    const span = parts[0]?.span;
    if (!span) continue;
    draft.add(...withMode(draft, parts, span));
    at = span.to - 1;
  }
}

function passOver(clause: Clause, at: number): Option<Part[]> {
  const [longest] = clause.anchors.filter(({ from }) => from === at).sort((a, b) => b.to - a.to);
  return { result: [], claims: [], terms: longest ? [["pass over", evidenceOf(clause, longest)]] : [] };
}

/** A second date tends to go where the first did not, and a second name where the first did. */
function afterOthers(draft: Draft, option: Option<Part[]>): Option<Part[]> {
  const [part] = option.result;
  const last = draft.parts.findLast(({ source }) => source === "anchor");
  if (!last?.span || !part?.span) return option;
  const isFilled = draft.parts.some(
    ({ role, record, field }) => role === part.role && record === part.record && field === part.field,
  );
  const joint = part.span.from - last.span.to < 3 ? draft.clause.wordAt(last.span.to) : "far";
  const key = option.terms[0]?.[0] ?? "";
  const standing = [
    `filled ${isFilled}`,
    `filled ${isFilled} ${joint} ${part.span.from === last.span.to}`,
    `filled ${isFilled} ${draft.frame.features.at(-1)}`,
  ];
  return {
    ...option,
    terms: [...option.terms, [`again ${part.role}`, standing], [key, standing], [key, SO_FAR]],
  };
}

function optionsAt(draft: Draft, at: number): Option<Part[]>[] {
  const anchors = draft.clause.anchors.filter(({ from }) => from === at);
  return anchors.flatMap((anchor) => [
    ...draft.slots.flatMap((slot) => slotOptions(draft, anchor, slot)),
    ...shapeOptions(draft, anchor),
  ]);
}

function slotOptions(draft: Draft, anchor: Anchor, slot: Slot): Option<Part[]>[] {
  const { clause, situation, earlier } = draft;
  const { role, record, field } = slot;
  const isOfIt = (part: Part): boolean => part.field === field && (part.role === role || part.role === "show");
  const wasSaid = earlier?.parts.some(isOfIt) ? ["was said"] : [];
  // A date that nothing labels is the record's usual one, never a column that some firm has added to it.
  const isAdded = slot.key === "own:date" && slot.traits.includes("own:false");
  // Nor is it the day on which a new record was finished.
  const isAnEnd = draft.request.act === "add" && slot.declared.type === "date" && "implies" in slot.declared;
  const isUnsaid = wasSaid.length === 0 && !labelOf(clause, slot.origin).span;
  if (isUnsaid && (isAdded || isAnEnd || (anchor.kind === "date" && replacesADate(draft)))) return [];
  return fillings(anchor, slot, situation.today).map(({ values, ways }) => {
    const span = { from: anchor.from, to: anchor.to };
    const parts = values.map((value): Part => ({ role, record, field, value, source: "anchor", span }));
    const [key, kind] = [`${role} ${slot.key}`, `${role} ${anchor.kind} ${slot.traits[0]}`];
    const fit = [
      ...seenFrom(labelOf(clause, slot.origin), anchor),
      ...slot.traits,
      ...ways,
      ...wasSaid,
      kindOf(anchor),
    ];
    const terms: Term[] = [
      inSetting(key),
      ...[key, kind].flatMap((one): Term[] => [
        [one, evidenceOf(clause, anchor)],
        [one, fit],
      ]),
      ...ways.flatMap((way): Term[] => [inSetting(way), [way, evidenceOf(clause, anchor)]]),
    ];
    return { result: parts, claims: parts, terms };
  });
}

/** "And last year?" has no word that could move the question to another of its dates. */
const replacesADate = ({ clause, earlier, request, slots }: Draft): boolean =>
  earlier?.request === request &&
  request.takes === "question" &&
  clause.units.every(({ kinds: [kind = ""] }) => /^(<date>|filler|cue:(and|instead))$/.test(kind)) &&
  slots.some((slot) => slot.declared.type === "date" && earlier.parts.some((part) => isSameSlot(part, slot)));

/** A number may also say how many to show, or bound a figure: "top 5", "more than 3 hearings". */
function shapeOptions(draft: Draft, anchor: Anchor): Option<Part[]>[] {
  if (anchor.kind !== "quantity" || draft.request.takes !== "question") return [];
  const optionFor = (field: string, value: unknown, record?: string): Option<Part[]> => {
    const parts: Part[] = [
      { role: "shape", record, field, value, source: "anchor", span: { from: anchor.from, to: anchor.to } },
    ];
    const key = record ? `${field} related` : field;
    const fit = record
      ? [...seenFrom(labelOf(draft.clause, record), anchor), `of ${keyOfName(draft.clause.vocabulary.schema, record)}`]
      : [];
    return {
      result: parts,
      claims: parts,
      terms: [inSetting(key), [key, evidenceOf(draft.clause, anchor)], [key, fit]],
    };
  };
  const count = Number(anchor.exact);
  const related = draft.parts.flatMap(({ role, field }) => (role === "related" ? field : []));
  return [
    ...(anchor.unit === "plain" && Number.isInteger(count) && count > 0 && count <= MOST_LIMIT
      ? [optionFor("limit", count)]
      : []),
    ...[undefined, ...related].map((record) => optionFor("having", tidy(anchor.range), record)),
  ];
}

function evidenceOf(clause: Clause, anchor: Anchor): Evidence {
  return clause.once(anchor, () => {
    const { tokens, anchors, vocabulary } = clause;
    const kind = kindOf(anchor);
    const how =
      anchor.kind === "name"
        ? `${anchor.match} ${anchor.isUnique}`
        : anchor.kind === "category"
          ? `${anchor.isPartial} ${anchor.values.length > 1}`
          : "";
    const sure = isSure(anchor, tokens, vocabulary.lexicon);
    const others = anchors.filter(
      (other) => other !== anchor && overlaps(other, anchor) && !(other.kind === "name" && other.entity === "task"),
    );
    const rivals = others.map((other) => {
      const place = isWithin(anchor, other)
        ? lengthOf(other) === lengthOf(anchor)
          ? "also"
          : "inside"
        : isWithin(other, anchor)
          ? "holds"
          : "crosses";
      return `${kind} ${place} ${kindOf(other)}${other.kind === "name" ? ` ${other.match}` : ""}`;
    });
    const senses = clause.units
      .filter((unit) => overlaps(unit, anchor))
      .flatMap(({ kinds }) => kinds.filter((one) => !one.includes("<")));
    const typed = tokens.slice(anchor.from, anchor.to);
    const isPrivate = sure && (anchor.kind === "name" || anchor.kind === "category");
    const isCommon = ({ key }: { key: string }): boolean => vocabulary.lexicon.knows(key);
    const words = typed
      .filter((token) => !isPrivate || isCommon(token))
      .map(({ plain }) => `is ${plain.replace(/\d/g, "0")}`);
    const unit = clause.units.find((one) => covers(one, anchor.from));
    return [
      ...new Set([
        kind,
        `${kind} ${how}`,
        `${kind} ${how} ${Math.min(lengthOf(anchor), 4)} ${sure}`,
        `sure ${sure}`,
        `capital ${typed.some(isCapitalised)} ${sure}`,
        `is a unit ${unit?.from === anchor.from} ${unit?.to === anchor.to}`,
        `common ends ${typed.slice(0, 1).every(isCommon)} ${typed.slice(-1).every(isCommon)}`,
        ...rivals,
        ...senses.map((sense) => `is also ${sense}`),
        ...words,
        ...clause.around(anchor),
      ]),
    ];
  });
}
