import { isWithin, overlaps } from "../../language/tokens.ts";
import { findMeasure } from "../../schema/measures.ts";
import { linksOf } from "../../schema/schema.ts";
import { declarationOf, gistOf } from "./gist.ts";
import { ME } from "./labels.ts";
import type { ReadClause } from "./parse.ts";
import { isSamePart, isSameValue, type Part, shapeOf } from "./reading.ts";
import { WHEN } from "./slots.ts";

// When the answer to one reading would also serve someone who meant another.

interface Pair {
  one: ReadClause;
  other: ReadClause;
  /** Whether they make one request, and would be answered alike without these parts. */
  areAlikeBut(isLeftOut: (part: Part) => unknown): boolean;
}

/** Whether a part says which record is meant. */
function isAName(part: Part, read: ReadClause): boolean {
  const field = typeof part.value === "string" && !part.mode ? declarationOf(part, read) : undefined;
  return field?.type === "ref" ? field.entity !== "user" : field !== undefined && "names" in field;
}

const telling = ({ parts }: ReadClause): Part[] =>
  parts.filter(({ role, field }) => role !== "show" && field !== "measure");

/** The record that a reading shows with all its facts, whether it was asked about, opened or caught up on. */
function shownBy(read: ReadClause): Part | undefined {
  const { act, takes, record } = read.request;
  const [told, more] = telling(read);
  const isShown =
    ["catch_up", "open"].includes(act) || (takes === "question" && told?.field === `${record?.entity}_id`);
  return isShown && !more && !told?.mode ? told : undefined;
}

function showsTheSameRecord({ one, other }: Pair): boolean {
  const [shown, also] = [shownBy(one), shownBy(other)];
  // A page is not what a question about one fact asks for, nor an answer what "open it" does.
  const isAMove =
    one.request.act === "open" ? other.parts.some(({ role }) => role === "show") : other.request.act === "open";
  return shown !== undefined && !isAMove && shown.value === also?.value;
}

/** One name may be a client's, its matter's, or its contact's. The answer says which it took. */
function takesTheSameName({ one, other, areAlikeBut }: Pair): boolean {
  const name = one.parts.find((part) => part.span && isAName(part, one));
  const isItsWords = ({ span, source, mode }: Part): unknown =>
    source && !mode && span && name?.span && isWithin(span, name.span);
  // A client and the party against it are opposite sides.
  const { record } = one.request;
  const [top, below] = record ? linksOf(one.clause.vocabulary.schema, record).reverse() : [];
  const both = [...one.parts, ...other.parts].filter(isItsWords);
  const isOfAParty = (part: Part): boolean => declarationOf(part, one)?.type === "text" && isAName(part, one);
  const areSides = below !== undefined && both.some(({ field }) => field === top) && both.some(isOfAParty);
  return other.parts.some(isItsWords) && !areSides && areAlikeBut(isItsWords);
}

/** A diary is of hearings, with the day's tasks. */
function showsTheSameDay({ one, other }: Pair): boolean {
  const [diary, list] = one.request.act === "agenda" ? [one, other] : [other, one];
  const { record, takes } = list.request;
  if (diary.request.act !== "agenda" || takes !== "question" || !record?.assumes?.filter.range) return false;
  const isInTheDiary = ({ field, value, mode }: Part): boolean =>
    !mode &&
    (field === record.dateField || field === record.personField) &&
    diary.parts.some((part) => isSameValue(part.value, value));
  const isOfAnyone =
    list === one && !one.clause.says(ME) && diary.parts.every(({ span, field }) => !span || !field.endsWith("_id"));
  const isOfOne = list.parts.some(({ field }) => field === record.personField);
  return (
    (isOfOne || isOfAnyone) &&
    list.parts.some(({ field }) => field === record.dateField) &&
    telling(list).every(isInTheDiary)
  );
}

/** Its answer says where it looked, and it looks in the notes too. */
function quotesTheNotes({ one, other }: Pair): boolean {
  const { record, takes, act } = other.request;
  const isOfProse = takes === "question" && "long" in (record?.fields[record.searchField ?? ""] ?? {});
  const [words, more] = telling(other).filter((part) => !one.parts.some(({ value }) => value === part.value));
  const seeksWords = isOfProse && words?.field === record?.searchField && !more;
  return one.request.act === "ask_notes" && (act === "ask_notes" || seeksWords);
}

/** A ranking starts with its winner, and a list with its first. */
function startsWithIt({ one, other, areAlikeBut }: Pair): boolean {
  const { field, direction } = one.request.record?.sort ?? {};
  const order = shapeOf(one.parts, "sort") ?? `${direction === "desc" ? "-" : ""}${field}`;
  const isCut = shapeOf(one.parts, "limit") !== undefined && order !== "-figure";
  return (
    !isCut &&
    order === shapeOf(other.parts, "sort") &&
    areAlikeBut((part) => part.field === "sort" || (part.field === "limit" && part.value === 1))
  );
}

/** A list gives its sums, and what is owed is the sum of the bills that are unpaid. */
function givesTheSum({ one, other, areAlikeBut }: Pair): boolean {
  const { record } = one.request;
  const [over, its] = [one, other].map(
    ({ parts }) => record && findMeasure(record, String(shapeOf(parts, "measure")))?.over,
  );
  const isItsFlag = ({ field, value }: Part): boolean => value === true && field === (over ?? its);
  const isGrouped = ["group_by", "mode"].some((shape) => shapeOf(one.parts, shape));
  return (
    !isGrouped &&
    (over ? other.parts.some(isItsFlag) : its !== undefined) &&
    areAlikeBut((part) => part.field === "measure" || isItsFlag(part))
  );
}

/** Where no title in a named record has the words, the answer lists them all. */
const seeksATitleFirst = ({ one, other, areAlikeBut }: Pair): boolean => {
  const { record, takes } = one.request;
  const isATitle = ({ field, source }: Part): boolean => field === record?.searchField && source === "text";
  return (
    takes === "question" &&
    record?.naming !== undefined &&
    !record.entity &&
    one.parts.some(isATitle) &&
    !other.parts.some(isATitle) &&
    one.parts.some((part) => isAName(part, one)) &&
    areAlikeBut(isATitle)
  );
};

/** "No next date" is a flag, and is also to have no hearing to come. */
function lacksTheSame({ one, other, areAlikeBut }: Pair): boolean {
  const both = [...one.parts, ...other.parts];
  const flag = both.flatMap((part) => {
    const field = declarationOf(part, one);
    return field?.type === "flag" && field.awaits ? { name: part.field, ...field.awaits } : [];
  })[0];
  const isAhead = ({ record, field, value }: Part): boolean =>
    record === flag?.record && field === WHEN && value === "upcoming";
  const isTheFlag = ({ field, value, mode }: Part): boolean => field === flag?.name && value === true && !mode;
  const isAbsence = (part: Part): boolean =>
    isAhead(part) || isTheFlag(part) || (part.field === flag?.record && part.value === false);
  return (
    flag !== undefined &&
    [one, other].every(({ parts }) => parts.some((part) => isAhead(part) || isTheFlag(part))) &&
    areAlikeBut((part) => isAbsence(part) || (!part.mode && part.value === flag.within))
  );
}

/** More conditions on a change find the same record or none, and more known values are on its card for all to see. */
function saysMoreOfTheChange({ one, other, areAlikeBut }: Pair): boolean {
  const isItsOwn = (part: Part): boolean =>
    one.parts.includes(part) &&
    !other.parts.some(
      (its) =>
        isSamePart(its, part) || (its.span && part.span && overlaps(its.span, part.span) && its.field === part.field),
    ) &&
    (part.role === "where" || part.source === "anchor");
  return one.request.isChange === true && areAlikeBut(isItsOwn);
}

const WAYS = [
  showsTheSameRecord,
  takesTheSameName,
  showsTheSameDay,
  quotesTheNotes,
  startsWithIt,
  givesTheSum,
  seeksATitleFirst,
  lacksTheSame,
  saysMoreOfTheChange,
];

/** Whether the first message's answer holds all that the second asks for. */
export function answersToo(these: ReadClause[], those: ReadClause[], today: string): boolean {
  function covers(one: ReadClause, other: ReadClause): boolean {
    const areAlikeBut = (isLeftOut: (part: Part) => unknown): boolean => {
      const gistLeft = ({ request, parts, clause }: ReadClause): string =>
        gistOf([{ request, parts: parts.filter((part) => !isLeftOut(part)) }], clause.vocabulary.schema, today);
      return one.request === other.request && gistLeft(one) === gistLeft(other);
    };
    return areAlikeBut(() => false) || WAYS.some((way) => way({ one, other, areAlikeBut }));
  }
  const isCard = these.some(({ request }) => request.isChange);
  return (!isCard || these.length === those.length) && those.every((other) => these.some((one) => covers(one, other)));
}
