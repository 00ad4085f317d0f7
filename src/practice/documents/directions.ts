import { formatDay } from "../../answers/format.ts";
import { countFrom, type Day, dayOf, MONTHS, type Span } from "../../language/calendar.ts";

// The next dates and time limits in an order's text.

export interface Found {
  kind: "hearing" | "task";
  sentence: string;
  /** Where the sentence starts in the text. */
  at: number;
  date: Day | null;
  remark?: string;
  time?: string;
  purpose?: string;
}

const MONTH = `(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")}|Sept)\\.?`;
const DATE = `(?:\\d\\d?[./-] ?\\d\\d?[./-] ?(?:\\d{4}|\\d\\d)|\\d\\d? ?(?:st|nd|rd|th)?(?: day)?(?: of)?[ -]${MONTH},?[ -]\\d{4}|${MONTH} \\d\\d?(?:st|nd|rd|th)?,? \\d{4})(?!\\d)`;
const WEEKDAY = "(?:\\w+day,? )?(?:the )?";

/** Day first, as Indian courts write it. */
function readDate(text: string): Day | undefined {
  const [day = 0, ...rest] = (text.match(/\d+/g) ?? []).map(Number);
  const named = MONTHS.findIndex((name) => text.toLowerCase().includes(name.slice(0, 3).toLowerCase())) + 1;
  const year = rest.at(-1) ?? 0;
  return dayOf(year < 100 ? 2000 + year : year, named || (rest[0] ?? 0), day);
}

const ONES =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER = `(?:\\d{1,3}|an?|(?:${TENS.join("|")})(?:[ -](?:${ONES.slice(0, 9).join("|")}))?|${ONES.join("|")})`;
const SPAN = `(?<!(?:hundred|hundred and) )\\b(?<count>${NUMBER})(?: \\([\\w -]+\\))? (?<working>working |clear |business )?(?<unit>day|week|fortnight|month)s?\\b['’]?`;

function readSpan({ count = "", unit = "" }: Record<string, string | undefined>): Span {
  const worth = (word: string): number =>
    ONES.indexOf(word) + 1 || (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : 1);
  const number = /\d/.test(count)
    ? Number(count)
    : count
        .toLowerCase()
        .split(/[ -]/)
        .reduce((sum, word) => sum + worth(word), 0);
  const name = unit.toLowerCase();
  return name === "fortnight"
    ? { count: number * 2, unit: "weeks" }
    : { count: number, unit: `${name}s` as Span["unit"] };
}

const LISTS =
  /\b(?:(?:re-?)?list(?:ed)?|re-?notif(?:y|ied)|put up|come up|adjourned|post(?:ed)?|stand over|s\.o\.|next date|call|returnable|fixed|appear before)(?!\w)/i;
const LISTED_ON = new RegExp(`(?<!dated )\\b(?:on|to|for|is|hearing:?|date:?) ${WEEKDAY}(${DATE})`, "gi");
const TIME = /\bat (\d\d?)(?:[.:](\d\d))? ?([ap])\.? ?m\b/i;
const PURPOSE = /\bfor ((?:[a-z'’-]+ ){0,5}?[a-z'’-]+)(?= on\b| before\b| at\b|[.,]|$)/;

const DIRECTS =
  /\b(?:shall|be \w+(?:ed|id|ne|de)|let|directed|granted|allowed|permitted|given|may|must|should|will|is to|are to|to file|liberty|undertakes?|if any)\b/i;
/** What was to be done once, or what a statute or a contract allows, is no direction. */
const RECOUNTS = /\b(?:was|were|had|provides|provided that the Act|stipulates|prescribes|requires)\b/i;
const LIMIT = new RegExp(
  [
    `(?<within>\\b(?:within|in) (?:a (?:further )?period of |the next |a further |further )?)?${SPAN}(?<after>(?:[^,;.](?!\\band\\b)){0,60})`,
    `\\b(?:on or before|by|not? later than) ${WEEKDAY}(?<by>${DATE})`,
    "\\bwithin the (?<same>same|said|aforesaid) (?:period|time)\\b",
  ].join("|"),
  "giy",
);
const FOLLOWS_ON = /^\s*(?:thereafter|thereof|therefrom|after that)/i;
const BEFORE_HEARING = /^\s*(?:before|prior to) the (?:next )?(?:date|hearing)|^\s*in advance(?: of the next|$)/i;
const FROM_TODAY =
  /^\s*(?:from|of) (?:today|now|(?:the date of )?this order|date\b(?! (?:of|on|when|the)\b)|the date(?: hereof|\s*$))/i;
const FROM_AN_EVENT = /^\s*(?:from|of|after|following|upon|on (?:receipt|service|being)|before|prior to)\b/i;

/** A stop after an abbreviation or within a number ends no sentence. */
const SENTENCE_END =
  /(?<!\b(?:\p{L}|Mrs?|Ms|Dr|Sh|Smt|Rs|Nos?|Ltd|Pvt|Co|vs|Adv|Sr|Ld|Ex))[.?!]["”’)]?\s+(?=[\p{Lu}\d("“])|\n\n|\n(?=\d{1,3}\.\s)/gu;

function sentencesIn(text: string): { sentence: string; at: number }[] {
  const starts = [0, ...[...text.matchAll(SENTENCE_END)].map(({ 0: end, index }) => index + end.length)];
  return starts.map((at, place) => ({
    at,
    sentence: text
      .slice(at, starts[place + 1])
      .replace(/\s+/g, " ")
      .trim(),
  }));
}

function hearingsIn(sentence: string, ordered: Day | null): Omit<Found, "sentence" | "at">[] {
  const verb = sentence.search(LISTS);
  if (verb < 0 || RECOUNTS.test(sentence.slice(0, verb))) return [];
  const listing = sentence.slice(verb);
  const dates = [...listing.matchAll(LISTED_ON)].flatMap(({ 1: date = "" }) => readDate(date) ?? []);
  const [, hour, minutes = "00", half] = (dates.length === 1 && TIME.exec(listing)) || [];
  const time =
    hour && `${String((Number(hour) % 12) + (half?.toLowerCase() === "p" ? 12 : 0)).padStart(2, "0")}:${minutes}`;
  const purpose = dates.length === 1 ? PURPOSE.exec(listing)?.[1] : undefined;
  return dates.filter((date) => !ordered || date > ordered).map((date) => ({ kind: "hearing", date, time, purpose }));
}

interface Anchors {
  ordered: Day | null;
  hearing: Day | null;
  /** When the time limit before this one ends. */
  previous: Day | null;
}

function dueBy(
  groups: Record<string, string | undefined>,
  anchors: Anchors,
): Pick<Found, "date" | "remark"> | undefined {
  const { by, same, within, working, after = "" } = groups;
  if (same) return { date: anchors.previous, remark: "It ends with the time limit before it" };
  if (by) {
    const date = readDate(by);
    return date && (!anchors.ordered || date >= anchors.ordered) ? { date } : undefined;
  }
  const isBackwards = BEFORE_HEARING.test(after);
  if (!within && !isBackwards && !/^\s*time\b|^\s*(?:is|are) (?:granted|allowed|given)/i.test(after)) return undefined;
  const span = readSpan(groups);
  const length = `${span.count} ${span.count === 1 ? span.unit.slice(0, -1) : span.unit}`;
  const counted = (from: Day | null, called: string, lacking: string) =>
    from
      ? { date: countFrom(from, span, isBackwards), remark: `${length} ${called}, ${formatDay(from)}` }
      : { date: null, remark: lacking };
  if (working) return { date: null, remark: `It counts ${working.trim().toLowerCase()} days, so count it yourself` };
  if (isBackwards)
    return counted(anchors.hearing, "before the next date", "The order names no next date to count from");
  if (FOLLOWS_ON.test(after))
    return counted(
      anchors.previous,
      "from the end of the time limit before it",
      "It follows a time limit that has no date",
    );
  if (FROM_AN_EVENT.test(after) && !FROM_TODAY.test(after))
    return { date: null, remark: "It runs from an event, whose date the order does not give" };
  return counted(anchors.ordered, "from the document's date", "Give the document its date, and this can be counted");
}

function* limitsIn(sentence: string): Iterable<{ groups: Record<string, string | undefined>; end: number }> {
  for (let at = 0; at < sentence.length; at++) {
    LIMIT.lastIndex = at;
    const { 0: whole = "", groups } = LIMIT.exec(sentence) ?? {};
    if (!groups) continue;
    at += whole.length - (groups.after?.length ?? 0);
    yield { groups, end: at };
  }
}

/** `ordered` is the day of the order. A date that cannot be counted from the paper alone is null, and says why. */
export function directionsIn(text: string, ordered: Day | null): Found[] {
  const sentences = sentencesIn(text);
  const listed = sentences.flatMap((one) =>
    hearingsIn(one.sentence, ordered).map((hearing) => ({ ...one, ...hearing })),
  );
  const hearings = listed.filter((one) => one === listed.findLast(({ date }) => date === one.date));
  const anchors: Anchors = { ordered, hearing: hearings.map(({ date }) => date).sort()[0] ?? null, previous: null };
  const tasks: Found[] = [];
  for (const one of sentences) {
    for (const { groups, end } of limitsIn(one.sentence)) {
      const lead = one.sentence.slice(0, end);
      const due = DIRECTS.test(one.sentence) && !RECOUNTS.test(lead) && dueBy(groups, anchors);
      if (!due) continue;
      tasks.push({ kind: "task", ...one, ...due });
      anchors.previous = due.date;
    }
  }
  return [...hearings, ...tasks];
}
