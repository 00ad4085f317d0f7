import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import { earlierIntent, earlierQuery, idIn } from "./earlier.ts";
import { chooseName } from "./names.ts";
import { takeOneRecord } from "./pages.ts";
import type { Reading } from "./reading.ts";

export function readCatchUp(reading: Reading): ToolIntent {
  const { context } = reading;
  const cue = reading.open.find((item) => item.is("catchUp"));
  const status = reading.open.find((item) => item.all("field").some(({ field }) => field === "status"));
  const isAgain = earlierIntent(context)?.name === "catch_up";
  const isBareName = isAgain || !earlierQuery(context) || status;
  const isWhoIs =
    reading.said("who") &&
    reading.open.length === 1 &&
    reading.open[0]?.all("name").some(({ entity }) => entity === "client");
  if (
    !cue &&
    !isWhoIs &&
    !(
      isBareName &&
      !reading.said("only", "who", "where", "list", "total", "which") &&
      !reading.hasWord("have", "has", "do", "find", "anything", "everything", "look")
    )
  )
    reading.fail();
  // The status of a matter is one of its fields. That of a client is all of this.
  if (status && (status.follows("by", "per") || reading.open.some(({ noun, isPlural }) => noun && isPlural)))
    reading.fail();
  if (status && !cue && !reading.open.some((item) => item.all("name").some(({ entity }) => entity === "client")))
    reading.fail();
  reading.use(
    status,
    ...reading.open.filter(
      (item) =>
        item.is("catchUp") ||
        (cue && (item.is("me", "about", "latest") || /^(going on|look|looking|brief|current)$/.test(item.words))) ||
        (isAgain && item.is("instead")),
    ),
  );

  if (cue && !reading.open.length) {
    const [onPage] = context.current_context.records;
    const filters = earlierQuery(context)?.filters;
    const [matter_id, client_id] = ["matter_id", "client_id"].map((field) => idIn(filters, field));
    const earlier = matter_id ? { matter_id } : client_id && { client_id };
    const params =
      (reading.said("pronoun", "that") && earlier) ||
      (onPage && { [`${onPage.entity_type}_id`]: onPage.id }) ||
      earlier;
    return params ? toolIntent("catch_up", params) : reading.fail(cue, "no_page_record");
  }
  if (!cue && reading.open.some(({ noun }) => noun) && !status) reading.fail();
  // "Where do we stand on Acme's matters" is about Acme.
  const all = reading.open.find((item) => item.noun === "matters" && item.isPlural);
  if (all) reading.remove(all);
  const params = takeOneRecord(reading);
  reading.finish();
  return toolIntent("catch_up", params);
}

export function readAgenda(reading: Reading): ToolIntent {
  const { today } = reading.context;
  const earlier = earlierIntent(reading.context);
  const isAgain = earlier?.name === "get_agenda";
  const date = reading.open.find((item) => item.as("date"));
  const name = reading.open.find((item) => item.all("name").some(({ entity }) => entity === "user"));
  const nouns = reading.open.filter(({ noun, words }) => noun && !/^(diary|to do|work|kaam)$/.test(words));
  const isBoth =
    nouns.length === 2 &&
    nouns.every(({ noun }) => noun === "hearings" || noun === "tasks") &&
    nouns[1]?.follows("and");
  const isMine = Boolean(reading.open.find((item) => item.is("me"))) || /^my /.test(date?.words ?? "");
  const cue = reading.open.find((item) => (item.is("agenda") && !item.noun) || item.words === "to do");
  const isFollowUp = !isAgain && earlierQuery(reading.context) && !cue && !reading.hasWord("what", "anything", "kya");
  const isFirmWide = !isMine && !name && !isAgain && (Boolean(reading.said("we")) || !cue || /^what/.test(cue.words));
  const isAView = reading.said("only") && !isAgain;
  if (
    isFollowUp ||
    isAView ||
    isFirmWide ||
    (!cue && !date && !isAgain) ||
    (nouns.length > 0 && !isBoth) ||
    (reading.said("instead") && !isAgain && earlier)
  )
    reading.fail();

  const person = name && chooseName(reading, name, "tasks");
  if (person && person.entity !== "user") reading.fail(name);
  reading.use(
    date,
    name,
    ...reading.open.filter(
      (item) =>
        item.is("agenda", "me", "instead", "upcoming") ||
        (cue && item.is("catchUp")) ||
        item.noun ||
        /^(how is|scene|summary|overview|rundown|brief me|catch me up|run me through|walk me through|scheduled)$/.test(
          item.words,
        ),
    ),
  );
  reading.finish();
  if (!date && !name && !isMine && !cue) reading.fail();
  const before = isAgain ? earlier.params : {};
  const range = date
    ? reading.fork(date.as("date")?.ranges(reading.said("pastTense") ? "past" : "nearest") ?? [])
    : { gte: String(before.from ?? today), lte: String(before.to ?? today) };
  if (!range.lte || range.gt || range.lt) reading.fail(date);
  return toolIntent("get_agenda", {
    user_id: person?.text ?? (isMine ? "me" : (before.user_id ?? "me")),
    from: range.gte ?? today,
    to: range.lte,
  });
}
