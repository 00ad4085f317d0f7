import type { Range } from "../../contracts/query.ts";
import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import { earlierIntent, earlierQuery } from "./earlier.ts";
import { chooseName } from "./names.ts";
import type { Item, Reading } from "./reading.ts";

/** Nouns for all of a person's day, and not for one type of record. */
const WHOLE_DAY = ["diary", "to do", "work", "kaam"];
const PADDING = /^(how is|scene|summary|overview|rundown|brief me|catch me up|(run|walk) me through|scheduled)$/;

/** The parts of "what is on Sana's plate tomorrow", any of which may be missing. */
interface Parts {
  cue?: Item;
  date?: Item;
  name?: Item;
  isMine: boolean;
}

/** One person's hearings and tasks: "what do I have tomorrow", "Sana's agenda this week". */
export function readAgenda(reading: Reading): ToolIntent {
  const { today } = reading.context;
  const earlier = earlierIntent(reading.context);
  const isAgain = earlier?.name === "get_agenda";
  const parts = partsOf(reading);
  const { cue, date, name, isMine } = parts;
  if (namesARecordType(reading) || (!isAgain && !opensAnAgenda(reading, parts))) reading.fail();

  const person = name && chooseName(reading, name, "tasks");
  if (person && person.entity !== "user") reading.fail(name);
  reading.use(date, name, ...reading.open.filter((item) => isPadding(item) || (cue && item.is("catchUp"))));
  reading.finish();
  if (!date && !name && !isMine && !cue) reading.fail();

  const before = isAgain ? earlier.params : {};
  const range = date ? daysOf(reading, date) : { gte: String(before.from ?? today), lte: String(before.to ?? today) };
  if (!range.lte || range.gt || range.lt) reading.fail(date);
  return toolIntent("get_agenda", {
    user_id: person?.text ?? (isMine ? "me" : (before.user_id ?? "me")),
    from: range.gte ?? today,
    to: range.lte,
  });
}

function partsOf({ open }: Reading): Parts {
  const date = open.find((item) => item.as("date"));
  return {
    cue: open.find((item) => (item.is("agenda") && !item.noun) || item.words === "to do"),
    date,
    name: open.find((item) => item.mayName("user")),
    isMine: open.some((item) => item.is("me")) || /^my /.test(date?.words ?? ""),
  };
}

/** "My hearings tomorrow" is a query. "My hearings and tasks tomorrow" is an agenda. */
function namesARecordType({ open }: Reading): boolean {
  const nouns = open.filter(({ noun, words }) => noun && !WHOLE_DAY.includes(words));
  const isBoth =
    nouns.length === 2 &&
    nouns.every(({ noun }) => noun === "hearings" || noun === "tasks") &&
    nouns[1]?.follows("and");
  return nouns.length > 0 && !isBoth;
}

/** Whether it asks for an agenda by itself, when the last answer was not one. */
function opensAnAgenda(reading: Reading, { cue, date, name, isMine }: Parts): boolean {
  if ((!cue && !date) || reading.said("only")) return false;
  // "What about tomorrow?" and "mine for tomorrow" change the last question.
  if (reading.said("instead") && earlierIntent(reading.context)) return false;
  if (!cue && earlierQuery(reading.context) && !reading.hasWord("what", "anything", "kya")) return false;
  if (isMine || name) return true;
  // "What's on tomorrow" and "what do we have" are about the whole firm.
  return cue !== undefined && !reading.said("we") && !cue.words.startsWith("what");
}

const isPadding = (item: Item): boolean =>
  item.is("agenda", "me", "instead", "upcoming") || Boolean(item.noun) || PADDING.test(item.words);

const daysOf = (reading: Reading, date: Item): Range =>
  reading.fork(date.as("date")?.ranges(reading.said("pastTense") ? "past" : "nearest") ?? []);
