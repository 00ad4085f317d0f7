import { plusDays } from "../../language/calendar.ts";
import type { Anchor } from "../../language/tagging/anchor.ts";
import { lengthOf, overlaps, type Span } from "../../language/tokens.ts";
import { isLink } from "../../language/vocabulary.ts";
import { nameWords, splitWords } from "../../language/words.ts";
import { recordNamed } from "../../schema/schema.ts";
import type { Clause } from "./clause.ts";
import type { Situation } from "./draft.ts";
import { labelOf, ME } from "./labels.ts";
import { isSamePart, isSameSlot, isSameValue, type Part, type Reading } from "./reading.ts";
import { type Slot, slotsOf, WHEN } from "./slots.ts";
import { boundsOf, closed, fillings, isEither, tidy } from "./steps/values.ts";

// Finds where each part of a given reading comes from: an anchor, words as typed, the page or the earlier turn.

interface Source {
  /** The parts that it gives, which may say more than the one that was looked for. */
  parts: Part[];
  fit: number;
}

export function align(
  { request, parts }: Pick<Reading, "request" | "parts">,
  clause: Clause,
  situation: Situation,
  earlier?: Reading,
): Part[] {
  const { schema } = clause.vocabulary;
  const related = parts.flatMap(({ role, field }) => (role === "related" ? recordNamed(schema, field) : []));
  const slots = slotsOf(schema, request, related);
  const aligned: Part[] = [];
  for (const given of parts) {
    const slot = slots.find((one) => isSameSlot(one, given));
    const part = { ...given, value: tidied(given.value, slot) };
    if (aligned.some((one) => isSamePart(one, part))) continue;
    const taken = aligned.flatMap(({ source, span }) => (source === "anchor" && span ? span : []));
    const found = slot
      ? sourceOf(part, slot, clause, situation, taken, earlier)
      : part.role === "shape"
        ? boundOf(part, clause, taken)
        : [part];
    aligned.push(...found.filter((one) => !aligned.some((other) => isSamePart(one, other))));
  }
  return aligned;
}

function tidied(value: unknown, slot?: Slot): unknown {
  if (typeof value === "number" && slot) return String(value);
  if (typeof value !== "object" || value === null || slot?.declared.type === "span" || isEither(value)) return value;
  const range = Object.fromEntries(Object.entries(value).map(([bound, limit]) => [bound, String(limit)]));
  return Object.values(range).every((limit) => /^\d{4}-\d\d-\d\d$/.test(limit)) ? closed(range) : tidy(range);
}

/** The number of "top 5" or "more than 3". */
function boundOf(part: Part, clause: Clause, taken: Span[]): Part[] {
  if (part.field !== "limit" && part.field !== "having") return [part];
  const wanted = typeof part.value === "number" ? String(part.value) : part.value;
  const [anchor] = clause.anchors
    .filter(
      (one) =>
        one.kind === "quantity" && isSameFigure(tidy(one.range), wanted) && !taken.some((span) => overlaps(span, one)),
    )
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  if (anchor?.kind !== "quantity" || (part.value === 1 && !/\d/.test(clause.textOf(anchor)))) return [part];
  return [
    {
      ...part,
      value: part.field === "limit" ? part.value : tidy(anchor.range),
      source: "anchor",
      span: { from: anchor.from, to: anchor.to },
    },
  ];
}

function sourceOf(
  part: Part,
  slot: Slot,
  clause: Clause,
  { page, today }: Situation,
  taken: Span[],
  earlier?: Reading,
): Part[] {
  const { value } = part;
  const was = earlier?.parts.find(
    (one) =>
      one.role !== "shape" &&
      (typeof value === "boolean"
        ? one.field === part.field && typeof one.value === "boolean"
        : isSameValue(tidied(one.value, slot), value)),
  );
  const carried: Part[] | undefined = was && [
    { ...part, value: typeof value === "boolean" ? value : was.value, source: "earlier" },
  ];
  if (typeof value === "boolean" || slot.declared.type === "option" || value === ME) {
    const isSaid = labelOf(
      clause,
      value === ME ? ME : slot.origin + (typeof value === "string" ? `=${value}` : ""),
    ).span;
    return (!isSaid && carried) || [part];
  }
  if (page.some(({ entity_type, id }) => id === value && part.field === `${entity_type}_id`))
    return [{ ...part, source: "page" }];

  const sources = clause.anchors
    .filter((anchor) => !taken.some((span) => overlaps(span, anchor)))
    .flatMap((anchor) => fromAnchor(part, anchor, slot, clause, today));
  const [best] = sources.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
  if (best && (best.fit >= 1 || !carried)) return best.parts;
  const span = typeof value === "string" ? spanOf(value, clause) : undefined;
  return span && !carried
    ? [
        {
          ...part,
          value: slot.declared.type === "ref" ? clause.textOf(span).replace(/['’]s$/i, "") : clause.textOf(span),
          source: "text",
          span,
        },
      ]
    : (carried ?? [part]);
}

function fromAnchor(part: Part, anchor: Anchor, slot: Slot, clause: Clause, today: string): Source[] {
  const span = { from: anchor.from, to: anchor.to };
  // Of two that fit alike, the longer says more: "by Friday", "Delhi High Court".
  const size = lengthOf(anchor) / 1000;
  return fillings(anchor, slot, today).map(({ values }) => {
    const parts = values.map((value): Part => ({ ...part, value, source: "anchor", span }));
    const [first] = values;
    if (anchor.kind === "name") return { parts, fit: likeness(String(part.value), anchor.text, 0.5, -size) };
    if (anchor.kind === "category") {
      const fit = values.includes(part.value)
        ? 1 + 2 * size
        : likeness(String(part.value), clause.textOf(span), 0.6, size);
      return { parts, fit };
    }
    const ways = isEither(first) ? first.either : [first];
    // A day to be set is better taken from its own words than from the end of a range that holds them.
    const isAnEnd =
      slot.role === "set" &&
      anchor.kind === "date" &&
      anchor.ranges("nearest").some(({ gte, lte }) => gte && gte !== lte);
    if (ways.some((way) => isSameFigure(way, part.value))) return { parts, fit: 1 + (isAnEnd ? 0 : size) };
    const cut =
      slot.declared.type === "date" && slot.role === "where" ? cutAtToday(part.value, first, today) : undefined;
    if (cut === undefined) return { parts, fit: isNearly(part.value, first, slot) ? 0.8 + size : 0 };
    const when: Part[] =
      cut && slot.traits.includes("usual") && slot.origin.endsWith(".date") && !part.mode
        ? [{ role: "where", record: part.record, field: WHEN, value: cut }]
        : [];
    return { parts: [...parts, ...when], fit: 0.9 + size };
  });
}

/** The share of their telling words that two names have in common, or nothing if that is too small. */
function likeness(one: string, other: string, least: number, bonus: number): number {
  const [these = [], those = []] = [one, other].map((name) => nameWords(name).filter((word) => !isLink(word)));
  const share = these.filter((word) => those.includes(word)).length / Math.max(these.length, those.length, 1);
  return share >= least ? share + 0.02 + bonus : 0;
}

function isSameFigure(one: unknown, other: unknown): boolean {
  const asNumbers = (value: unknown): string =>
    JSON.stringify(value)?.replace(/"(\d+(?:\.\d+)?)"/g, (_, digits) => String(Number(digits)));
  return asNumbers(one) === asNumbers(other);
}

/** A reading may end a period at today, or start it there, where the words alone do not. */
function cutAtToday(given: unknown, found: unknown, today: string): "past" | "upcoming" | "" | undefined {
  const [wanted, said] = [boundsOf(given), boundsOf(found)];
  const isOpenEnd = (day = "9"): boolean => day >= plusDays(today, -1);
  if (wanted.gte && wanted.gte === said.gte && isOpenEnd(wanted.lte) && isOpenEnd(said.lte) && wanted.gte < today)
    return (wanted.lte ?? "9") <= today ? "past" : "";
  const isOpenStart = (day = ""): boolean => day <= plusDays(today, 1);
  if (wanted.lte && wanted.lte === said.lte && isOpenStart(wanted.gte) && isOpenStart(said.gte) && wanted.lte >= today)
    return (wanted.gte ?? "") >= today ? "upcoming" : "";
  return undefined;
}

/** People differ on whether "over 90 days" holds the 90th, and on when a morning ends. */
function isNearly(given: unknown, found: unknown, { declared }: Slot): boolean {
  const [wanted, said] = [given, found].map((value) => {
    const { gte, gt, lte, lt } = boundsOf(value);
    return [gte ?? gt, lte ?? lt];
  });
  const gap = (one: string, other: string): number =>
    declared.type === "date"
      ? Math.abs(Date.parse(one) - Date.parse(other)) / 86_400_000
      : Math.abs(Number.parseFloat(one) - Number.parseFloat(other));
  const isOneValue = typeof given === "string" || typeof found === "string";
  return (
    !isOneValue &&
    declared.type !== "span" &&
    (wanted ?? []).every((bound, at) => (bound && said?.[at] ? gap(bound, said[at]) <= 1 : !bound && !said?.[at]))
  );
}

/** Where a clause has these words. */
function spanOf(text: string, clause: Clause): Span | undefined {
  const keys = splitWords(text).map(({ key }) => key);
  const places = clause.tokens.flatMap((token, at) =>
    /[\p{L}\p{N}]/u.test(clause.message.slice(token.start, token.end)) ? at : [],
  );
  const at = places.findIndex((_, first) =>
    keys.every((key, more) => clause.tokens[places[first + more] ?? -1]?.key === key),
  );
  return at < 0 || keys.length === 0
    ? undefined
    : { from: places[at] ?? 0, to: (places[at + keys.length - 1] ?? 0) + 1 };
}
