import { z } from "zod";
import { text } from "../../../answers/blocks.ts";
import type { Tool } from "../../../answers/catalog/tool.ts";
import { formatCount, formatDay, joinWith, quote } from "../../../answers/format.ts";
import { StorableText } from "../../../contracts/dock.ts";
import { MAX_MESSAGE_LENGTH } from "../../../contracts/limits.ts";
import { Digest, type Row } from "../../../contracts/read.ts";
import { stem } from "../../../language/stem.ts";
import { splitWords } from "../../../language/words.ts";
import { forScope, InScope, namesIn, ONE_RECORD, unmatchedIn } from "../digest.ts";
import { kinOf } from "../relevance.ts";

/** `terms` are the words that were looked for, and `matters` the numbers of all that have such a passage. */
const Passages = Digest.extend({ terms: z.array(z.string()), matters: z.array(z.string()) });
export type Passages = z.infer<typeof Passages>;

/** The records that hold running text about a matter. */
export const WRITTEN = {
  notes: { title: "Notes", field: "body", day: "written_on", called: "note" },
  hearings: { title: "Proceedings", field: "proceedings", day: "date", called: "proceedings" },
};

const MOST_QUOTED = 3;
/** In characters. Together they keep a reply under 2,500. */
const ROOM = { passage: 380, name: 110, terms: 150, matters: 420 };

const cut = (words: string, room: number): string =>
  words.length > room ? `${words.slice(0, room).replace(/\s+\S*$|\p{Cs}$/u, "")} …` : words;

/** The stretch of a long text that holds the most terms, from the start of a sentence. */
function excerpt(body: string, terms: string[]): string {
  if (body.length <= ROOM.passage) return body;
  const held = splitWords(body).flatMap(({ key, start }) => {
    const term = terms.find((one) => key.startsWith(stem(one)) || kinOf(one).includes(key));
    return term ? { term, start } : [];
  });
  const within = (from: number): number =>
    new Set(held.filter(({ start }) => start >= from && start < from + ROOM.passage / 2).map(({ term }) => term)).size;
  const { start = 0 } = held.toSorted((one, other) => within(other.start) - within(one.start))[0] ?? {};
  const earliest = Math.max(0, start - ROOM.passage / 2);
  const before = body.slice(earliest, start);
  const from =
    earliest + (/^.*[.!?\n]\s*/s.exec(before) ?? (earliest ? /^\S*\s*/.exec(before) : null) ?? [""])[0].length;
  return `${from ? "… " : ""}${cut(body.slice(from), ROOM.passage)}`;
}

const kindOf = (row: Row) => WRITTEN[row.record as keyof typeof WRITTEN];
const dayOf = (row: Row): string => String(row[kindOf(row).day] ?? "");

function quoted(row: Row, terms: string[]): string {
  const { field, called } = kindOf(row);
  const source = `${cut(String(row.matter), ROOM.name)}, ${called}${dayOf(row) && ` of ${formatDay(dayOf(row))}`}`;
  return `${source}: ${quote(excerpt(String(row[field]), terms))}`;
}

function mattersOf(numbers: string[]): string {
  const fitting = numbers.filter(
    (_, at) => numbers.slice(0, Math.min(at + 1, ROOM.matters)).join(", ").length <= ROOM.matters,
  );
  const more = numbers.length - fitting.length;
  const listed = joinWith("and", [...fitting, ...(more ? [`${formatCount(more)} more`] : [])]);
  return `They are in ${formatCount(numbers.length)} ${numbers.length === 1 ? "matter" : "matters"}: ${listed}.`;
}

export const askNotes = (): Tool => ({
  name: "ask_notes",
  description: "Quote the notes and proceedings that best answer a question which no field does.",
  ability: "quote what notes and proceedings say",
  parameters: InScope.extend({
    about: StorableText.trim().min(1, "is empty").max(MAX_MESSAGE_LENGTH).describe("The question's words"),
  }),
  required_permission: "matters:read",
  references: ONE_RECORD,
  describe: (params, names) => `what the notes${forScope(params, names)} say of ${quote(String(params.about))}`,
  present(result, params) {
    const found = Passages.parse(result);
    const { count, rows, terms, matters } = found;
    const scope = cut(forScope(params, namesIn(found)), ROOM.name);
    const sought = cut(joinWith("and", terms.map(quote)), ROOM.terms) || "that";
    const nothing = text(`I found nothing about ${sought} in the notes or proceedings${scope}.`);
    if (count === 0) return unmatchedIn(found) ?? { kind: "refuse", blocks: [nothing] };

    const latest = rows.toSorted((one, other) => dayOf(other).localeCompare(dayOf(one))).slice(0, MOST_QUOTED);
    const some = count === 1 ? "1 passage" : `${formatCount(count)} passages`;
    const lead = `I looked for ${sought} in the notes and proceedings${scope}, and ${some} ${count === 1 ? "fits" : "fit"} best.`;
    const more = count > latest.length ? ` Here are the latest ${latest.length}.` : "";
    const where = more && !params.matter_id ? ` ${mattersOf(matters)}` : "";
    return {
      kind: "answer",
      blocks: [text(lead + where + more), { type: "list", items: latest.map((row) => quoted(row, terms)) }],
    };
  },
});
