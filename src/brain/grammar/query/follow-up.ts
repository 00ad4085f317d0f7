import type { Filter, Query } from "../../../contracts/query.ts";
import type { Token } from "../../../language/tokens.ts";
import { slotOf } from "../../../records/params.ts";
import { findField, findRecord, recordNamed } from "../../../records/registry.ts";
import { earlierIntent, earlierQuery, idIn, listOnScreen } from "../earlier.ts";
import type { Item, Reading } from "../reading.ts";
import { type Draft, intersect } from "./draft.ts";

/** How a message leans on what came before. */
export interface Continuation {
  base: Query;
  /** narrow: "of those". replace: "what about". owner: "their", which keeps only who it was about. */
  how: "narrow" | "replace" | "owner";
  /** It changes the list on screen. */
  isView?: true;
}

const opensWith = ({ tokens }: Reading, ...words: string[]): boolean =>
  words.includes(tokens.find(({ plain }) => !["ok", "okay", "so", "thanks", "sir"].includes(plain))?.plain ?? "");

/** "Matters and their status" points within the message. "How many matters do they have" points before it. */
function pointsBack({ items, tokens }: Reading, word: Item): boolean {
  if (!word.is("pronoun")) return word.is("that") && !items.some((item) => item.as("record"));
  const earlier = items.filter(({ index }) => index < word.index);
  const previous = tokens[tokens.indexOf(word.tokens[0] as Token) - 1]?.plain ?? "";
  const isLocal =
    (word.words === "them" &&
      word.index > (items.at(-1)?.index ?? 0) &&
      /^(see|show|list|give|name)$/.test(previous)) ||
    (previous === "for" &&
      earlier.some((item) => item.as("verb") && earlier.some(({ isPlural, noun }) => noun && isPlural))) ||
    (earlier.some(({ noun }) => noun) &&
      !/^(do|does|did|has|is|for|of|from|to|by)$/.test(previous) &&
      !/^(he|she|him|his|her)$/.test(word.words) &&
      !(/^(it|its)$/.test(word.words) && earlier.every(({ noun, isPlural }) => !noun || isPlural)));
  return !isLocal && !earlier.some((item) => item.as("name"));
}

export function findContinuation(reading: Reading): Continuation | undefined {
  const { context } = reading;
  const { open } = reading;
  const nouns = open.filter((item) => item.as("record"));
  const hasName = open.some((item) => item.as("name"));
  const asks = Boolean(reading.said("count", "sum", "who", "when")) || reading.hasWord("which");
  const those = open.find(
    (item) =>
      item.is("those") &&
      !(item.next?.isAttached && item.next.noun && !item.next.isPlural) &&
      !nouns.some(({ index }) => index < item.index) &&
      !(
        item.words === "those" &&
        /^(with|where|that|which|in|who)$/.test(item.after[0] ?? "") &&
        nouns.length > 0 &&
        !context.history.length
      ),
  );
  const pronoun = reading.loose.find((item) => pointsBack(reading, item));
  const isLed =
    opensWith(reading, "and", "aur", "now", "also", "then", "but") ||
    Boolean(reading.said("instead")) ||
    opensWith(reading, "only", "just", "sirf", "except", "excluding", "without");
  const isWhole =
    nouns.length > 0 ||
    (Boolean(reading.said("who")) && open.some((item) => item.as("measure"))) ||
    (hasName &&
      open.some((item) => item.as("measure") || item.as("field") || item.as("verb") || item.is("contact", "count")));

  const screen = listOnScreen(context);
  const earlier = earlierQuery(context);
  const isAfterAnAnswer = earlier && earlierIntent(context)?.name !== "set_view";
  const namesTheList =
    open.some((item) => item.is("view", "clear", "hide")) ||
    (Boolean(reading.said("sort")) && !isAfterAnAnswer && !nouns.length);
  const fitsTheList =
    screen &&
    (!nouns.length ||
      nouns.some((item) => item.as("record")?.record === screen.record) ||
      !isWhole ||
      open.some((item) => item.is("no") || item.follows("with")));
  const isNarrowing =
    !isAfterAnAnswer &&
    !asks &&
    !reading.hasWord("what", "is", "are", "do", "does") &&
    !reading.said("breakdown", "wise") &&
    (Boolean(reading.said("only")) ||
      isLed ||
      (!isWhole && !hasName && !open.some((item) => item.as("measure") || item.as("field"))));
  reading.take("instead", "those");
  if (screen && fitsTheList && (namesTheList || isNarrowing) && !asks) {
    reading.take("view", "here");
    return {
      base: reading.take("clear") ? { record: screen.record, filters: [] } : screen,
      how: "replace",
      isView: true,
    };
  }
  if (screen && (reading.take("here", "view") || (those && !isAfterAnAnswer))) return { base: screen, how: "narrow" };
  if (!earlier)
    return those ||
      (pronoun && !hasName && !nouns.length && pronoun.is("pronoun")) ||
      (pronoun?.is("pronoun") && !hasName && pronoun.words !== "it")
      ? reading.fail(those ?? pronoun, "no_earlier_question")
      : undefined;

  reading.take("view");
  if (those || open.some((item) => item.noun && !item.isPlural && item.follows("that")))
    return { base: earlier, how: "narrow" };
  if (pronoun && !hasName)
    return {
      base: earlier,
      how:
        /^(them|it|that)$/.test(pronoun.words) &&
        !nouns.length &&
        !open.some((item) => item.as("measure") && earlier.record !== "invoices")
          ? "narrow"
          : "owner",
    };
  if (isLed)
    return isWhole && hasName && (asks || nouns.length === 0) && !reading.said("instead")
      ? undefined
      : { base: earlier, how: "replace" };
  if (!isWhole)
    return {
      base: earlier,
      how: open.some((item) => item.as("measure")) && earlier.record !== "invoices" ? "owner" : "replace",
    };
  // A bare "next date?" after a question about one matter.
  const isBare =
    open.every((item) => item.as("record") || item.as("field") || item.is("next", "last", "when")) &&
    !reading.said("we") &&
    (open.some((item) => item.is("next", "last")) || reading.tokens.length <= 2);
  return isBare && idIn(earlier.filters, "matter_id") ? { base: earlier, how: "owner" } : undefined;
}

const WHO = ["client_id", "matter_id", "invoice_id"];
const isPerson = (record: string, field: string): boolean => {
  const declared = findField(recordNamed(record), field);
  return declared?.type === "ref" && declared.entity === "user";
};

/** The earlier filters, said of another record type. */
function carried(draft: Draft, { base, how }: Continuation): Filter[] {
  const { subject, reading } = draft;
  const owners = base.filters
    .flatMap((filter) => (filter.not ? [] : [filter, ...(filter.where ?? [])]))
    .filter(({ field, not }) => WHO.includes(field) && !not);
  const from = recordNamed(base.record);
  const people = base.filters
    .filter(({ field }) => isPerson(base.record, field) && subject.personField)
    .map((filter) => ({ ...filter, field: subject.personField ?? "" }));
  const move = (filter: Filter): Filter | undefined => {
    const field = findRecord(filter.field) ? undefined : draft.ownName(base.record, filter.field);
    return field ? { ...filter, field } : undefined;
  };
  const reach = (filter: Filter): Filter =>
    findField(subject, filter.field) ? filter : { field: `${filter.field.replace("_id", "")}s`, where: [filter] };

  const isAPerson = reading.hasWord("he", "she", "him", "his", "her") && people.length > 0;
  if (how === "owner" && (owners.length || people.length))
    return owners.length && !isAPerson ? owners.map(reach) : people;
  if (how === "owner" && !reading.said("pronoun", "that")) return [];
  if (how === "replace") {
    const dates = base.filters
      .filter(
        ({ field, range }) => field === from.dateField && range?.lte && subject.dateField && subject.name !== "matters",
      )
      .map((filter) => ({ ...filter, field: subject.dateField ?? "" }));
    const shared = base.filters
      .filter(({ field }) => !WHO.includes(field) && !isPerson(base.record, field) && field !== "status")
      .flatMap((filter) => move(filter) ?? []);
    return [...owners.map(reach), ...people, ...dates, ...shared];
  }
  // Which few came first, or passed a threshold, is in the rows, and history holds none.
  if (base.limit || base.having) reading.fail(reading.said("those", "pronoun", "that"), "no_earlier_question");
  if (draft.isRelated(base.record) && subject.entity !== "invoice" && subject.entity)
    return [{ field: base.record, where: base.filters }];
  return base.filters.map(
    (filter) =>
      move(filter) ??
      (findRecord(filter.field) && draft.isRelated(filter.field) && base.record === "matters"
        ? filter
        : reading.fail(reading.said("those", "pronoun"), "no_earlier_question")),
  );
}

/** Adds or replaces one part of the earlier query, and keeps the rest. */
export function continueQuery(draft: Draft, continuation: Continuation, said: Query): Query {
  const { base, how } = continuation;
  const { reading, subject } = draft;
  const isSame = base.record === subject.name;
  const owners = base.filters.filter(
    ({ field, not }) =>
      (WHO.includes(field) || (isPerson(base.record, field) && reading.hasWord("he", "she", "his", "her"))) && !not,
  );
  const keepsOnlyOwners = isSame && how === "owner" && owners.length > 0 && reading.items.some(({ noun }) => noun);
  let filters = isSame ? (keepsOnlyOwners ? owners : base.filters) : carried(draft, continuation);
  if (isSame && how === "narrow" && (base.limit ?? 0) > 1 && said.filters.length + Number(Boolean(said.measure)) > 0)
    reading.fail(reading.said("those", "pronoun"), "no_earlier_question");
  if (isSame && how === "narrow" && base.limit === 1 && said.filters.length > 0)
    reading.fail(reading.said("those", "pronoun", "that"), "no_earlier_question");

  const implied = subject.measures?.[base.measure ?? ""]?.over;
  if (implied && said.measure && said.measure !== base.measure && said.measure !== "count" && how !== "narrow")
    filters = filters.filter(({ field }) => field !== implied);
  for (const filter of said.filters) filters = withFilter(draft, how, filters, filter);
  if (!isSame || keepsOnlyOwners)
    return {
      ...said,
      measure:
        said.measure ??
        (base.measure === "count" && how === "replace" && !said.limit && !said.show ? "count" : undefined),
      filters,
    };

  const { record: _record, filters: _filters, ...shape } = said;
  const isNewShape =
    (Boolean(reading.said("list", "show", "which")) && reading.said("list", "show", "which")?.words !== "what") ||
    shape.show ||
    shape.sort;
  const kept =
    isNewShape && !shape.groupBy
      ? shape.show && !shape.sort
        ? { sort: base.groupBy ? undefined : base.sort, limit: base.groupBy ? undefined : base.limit }
        : {}
      : shape.groupBy
        ? { measure: base.measure }
        : shape.measure && !reading.said("instead", "and")
          ? {}
          : base;
  return {
    ...kept,
    ...Object.fromEntries(Object.entries(shape).filter(([, value]) => value !== undefined)),
    record: subject.name,
    filters,
  };
}

function withFilter(
  { subject, reading }: Draft,
  how: Continuation["how"],
  filters: Filter[],
  filter: Filter,
): Filter[] {
  const old = filters.find((one) => slotOf(one) === slotOf(filter));
  const isState = (one: Filter): boolean =>
    findField(subject, one.field)?.type === "flag" || (one.field === "status" && subject.name === "tasks");
  const isInstead = how === "replace" && !reading.said("only") && !filter.not;
  const rivals = (one: Filter): boolean =>
    one === old ||
    (isInstead && WHO.includes(filter.field) && WHO.includes(one.field) && !one.not) ||
    (isInstead && one.field === filter.field) ||
    (how === "replace" && !reading.said("only") && isState(filter) && isState(one) && filter.field !== "overdue");
  const rest = filters.filter((one) => !rivals(one));
  if (old?.where && filter.where && (!filter.not || old.not)) {
    const where = [
      ...old.where.filter((one) => !filter.where?.some(({ field }) => field === one.field)),
      ...filter.where,
    ];
    return [...rest, { ...old, ...filter, where }];
  }
  if (old?.values && filter.values && filter.not)
    return [...rest, { ...filter, values: [...old.values, ...filter.values] }];
  if (old?.range && filter.range && how === "narrow")
    return [...rest, { ...filter, range: intersect(old.range, filter.range) }];
  if (old?.values && how === "narrow" && !filter.values?.every((value) => old.values?.includes(value)))
    reading.fail(reading.said("those", "pronoun"));
  return [...rest, filter];
}
