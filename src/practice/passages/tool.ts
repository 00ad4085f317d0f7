import { z } from "zod";
import { type Block, text, toMarkdown } from "../../answers/blocks.ts";
import type { Tool } from "../../answers/catalog/tool.ts";
import { formatCount, formatDay, joinWith, quote } from "../../answers/format.ts";
import { StorableText } from "../../contracts/dock.ts";
import { MAX_MESSAGE_LENGTH } from "../../contracts/limits.ts";
import { Digest } from "../../contracts/read.ts";
import { toolIntent } from "../../contracts/tools.ts";
import { QUERY_TOOL } from "../../schema/params.ts";
import { forScope, InScope, namesIn, ONE_RECORD, unmatchedIn } from "../digests/digest.ts";
import { documentPath } from "../documents/path.ts";

const Source = z.object({
  record: z.enum(["documents", "notes", "hearings"]),
  id: z.string(),
  matter: z.string(),
  title: z.string().nullable(),
  date: z.string().nullable(),
});
export type Source = z.infer<typeof Source>;

/** A note has no pages, so its `page` and `passage` are 0. */
export const Quote = Source.extend({ page: z.number(), passage: z.number(), is_ocr: z.boolean(), text: z.string() });
export type Quote = z.infer<typeof Quote>;

const Passages = Digest.extend({
  terms: z.array(z.string()).describe("The words that were looked for"),
  quotes: z.array(Quote),
  matters: z.array(z.string()).describe("The numbers of all that have a passage which fits as well as the best"),
  nearest: z.array(Source).describe("Where nothing fits, the documents that came closest"),
  meant: z.array(Source).describe("The order that the question pointed at"),
  lacks_order: z
    .boolean()
    .describe("It pointed at an order that could not be picked out, so the whole scope was searched"),
  unsearched: z.object({ documents: z.number(), being_read: z.number(), pages: z.number() }),
});
export type Passages = z.infer<typeof Passages>;

/** In characters. */
const ROOM = { reply: 2450, name: 80, terms: 120, matters: 420, shortest: 150 };
const CALLED = { notes: "note", hearings: "proceedings" };

const cut = (words: string, room: number): string =>
  words.length > room ? `${words.slice(0, room).replace(/\s+\S*$|\p{Cs}$/u, "")} …` : words;
const counted = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

function nameOf({ record, title, date }: Source): string {
  if (record !== "documents") return `${CALLED[record]}${date ? ` of ${formatDay(date)}` : ""}`;
  return `${cut(title ?? "", ROOM.name)}${date && !title?.includes(date.slice(0, 4)) ? ` (${formatDay(date)})` : ""}`;
}

function listed(sources: (Source | Quote)[], namesMatter: boolean): Block {
  const links = sources.map((one) =>
    one.record === "documents"
      ? { label: "page" in one ? `${nameOf(one)}, page ${one.page}` : nameOf(one), path: documentPath(one) }
      : undefined,
  );
  const items = sources.map((one, at) => {
    const matter = cut(one.matter, ROOM.name);
    const source = links[at] ? `${links[at].label}${namesMatter ? `, in ${matter}` : ""}` : `${matter}, ${nameOf(one)}`;
    return "text" in one ? `${source}${one.is_ocr ? ", read by OCR" : ""}: ${quote(one.text)}` : source;
  });
  return { type: "list", items, links };
}

function mattersOf(numbers: string[]): string {
  const fitting = numbers.filter(
    (_, at) => numbers.slice(0, Math.min(at + 1, ROOM.matters)).join(", ").length <= ROOM.matters,
  );
  const more = numbers.length - fitting.length;
  const all = joinWith("and", [...fitting, ...(more ? [`${formatCount(more)} more`] : [])]);
  return ` Passages that fit as well are in ${counted(numbers.length, "matter")}: ${all}.`;
}

function wordUnsearched({ documents, being_read, pages }: Passages["unsearched"]): Block[] {
  const unreadable = documents - being_read;
  const why = [
    being_read && `${formatCount(being_read)} still being read`,
    unreadable && `${formatCount(unreadable)} with no readable text`,
  ];
  const sentences = [
    documents &&
      `${counted(documents, "document")} ${documents === 1 ? "was" : "were"} not searched: ${why.filter(Boolean).join(", ")}.`,
    pages && `${counted(pages, "page")} of those that were searched could not be read.`,
  ].filter(Boolean);
  return sentences.length ? [text(sentences.join(" "))] : [];
}

/** The last quotation gives up what the reply has no room for. */
function fitted(quotes: Quote[], excessOf: (some: Quote[]) => number): Quote[] {
  const [excess, last] = [excessOf(quotes), quotes.at(-1)];
  if (excess <= 0 || !last) return quotes;
  const room = last.text.length - excess - " …".length;
  const shortened = room >= ROOM.shortest ? [{ ...last, text: cut(last.text, room) }] : [];
  return fitted([...quotes.slice(0, -1), ...shortened], excessOf);
}

export const askNotes = (): Tool => ({
  name: "ask_notes",
  description: "Quote the documents (orders, pleadings, contracts), notes and proceedings that best answer a question.",
  ability: "quote what documents, notes and proceedings say",
  parameters: InScope.extend({
    about: StorableText.trim().min(1, "is empty").max(MAX_MESSAGE_LENGTH).describe("The question's words"),
    also: z.array(StorableText.max(40)).max(12).optional().describe("Other words that a passage may use"),
  }),
  required_permission: "matters:read",
  references: ONE_RECORD,
  // The further words are never repeated, so they need not be the user's.
  freeText: ({ about }) => [{ param: "about", text: String(about) }],
  describe: (params, names) =>
    `what the documents and notes${forScope(params, names)} say of ${quote(String(params.about))}`,
  // A matter's notes are few, and one may say it in quite other words.
  nearest: ({ matter_id, client_id }) =>
    matter_id || client_id ? toolIntent(`${QUERY_TOOL}notes`, matter_id ? { matter_id } : { client_id }) : undefined,
  present(result, params) {
    const found = Passages.parse(result);
    const { count, terms, quotes, matters, nearest, meant } = found;
    const sought = cut(joinWith("and", terms.map(quote)), ROOM.terms);
    const everywhere = `the documents, notes and proceedings${cut(forScope(params, namesIn(found)), ROOM.name)}`;
    const unsearched = wordUnsearched(found.unsearched);
    if (quotes.length === 0) {
      const offered = nearest.length ? [text("The nearest documents:"), listed(nearest, !params.matter_id)] : [];
      const nothing = text(
        sought
          ? `I found nothing about ${sought} in ${everywhere}.`
          : "I found nothing in that to look for. Name the point.",
      );
      return unmatchedIn(found) ?? { kind: "refuse", blocks: [nothing, ...unsearched, ...offered] };
    }

    const order = meant[0] && quote(cut(meant[0].title ?? "", ROOM.name));
    const isInOrder = meant.some(({ id }) => quotes[0]?.record === "documents" && quotes[0].id === id);
    const lead = !sought
      ? `This is how ${order} ends.`
      : order && !isInOrder
        ? `I found nothing about ${sought} in ${order}. This is from elsewhere in the file.`
        : `I looked for ${sought} in ${order && meant.length === 1 ? order : everywhere}.`;
    const where = count > quotes.length && !params.matter_id && matters.length > 1 ? mattersOf(matters) : "";
    const caveat = !found.lacks_order
      ? ""
      : params.matter_id || params.client_id
        ? "I found no such order among the dated documents, so this may not be from it. "
        : "Name a matter, and I can keep to that order. This may be from any paper. ";
    const reply = (some: Quote[]): Block[] => [
      text(caveat + lead + where),
      listed(some, !params.matter_id),
      ...unsearched,
    ];
    return { kind: "answer", blocks: reply(fitted(quotes, (some) => toMarkdown(reply(some)).length - ROOM.reply)) };
  },
});
