import { z } from "zod";
import { text } from "../../../answers/blocks.ts";
import type { Tool } from "../../../answers/catalog/tool.ts";
import { formatCount, joinWith } from "../../../answers/format.ts";
import { wordRead, wordUnrecorded } from "../../../answers/read.ts";
import { describeDays } from "../../../answers/reading.ts";
import { Digest } from "../../../contracts/read.ts";
import type { Params } from "../../../contracts/tools.ts";
import { Day, Name } from "../../../schema/params-schema.ts";
import type { Schema } from "../../../schema/schema.ts";
import { LIMITATION_DAYS } from "../attention.ts";
import { forUser, namesIn, unmatchedIn, wordFound } from "../digest.ts";

export const OTHERS_APPEAR = "Also listed, with someone else or nobody to appear";
/** The roles of those who go to court. */
export const IN_COURT = ["partner", "associate"] as const;

const User = Name.describe('A colleague\'s name or id, or "me"');
const daysOf = ({ from, to }: Params): string => describeDays({ gte: String(from), lte: String(to) });

export const getAgenda = (schema: Schema): Tool => ({
  name: "get_agenda",
  description: "One person's day or week: their hearings and their matters', the tasks due, and what is overdue.",
  ability: "tell you what your day looks like",
  parameters: z.strictObject({ user_id: User, from: z.iso.date(), to: z.iso.date() }),
  required_permission: "matters:read",
  references: { user_id: "user" },
  describe: (params, names) => `the diary${forUser(params, names)} ${daysOf(params)}`,
  present(result) {
    const digest = Digest.parse(result);
    const blocks = digest.sections.flatMap((section) =>
      section.title === OTHERS_APPEAR ? wordFound(schema, [section]) : wordRead(schema, section.read),
    );
    return unmatchedIn(digest) ?? { kind: "answer", blocks };
  },
});

export const needsAttention = (schema: Schema): Tool => ({
  name: "needs_attention",
  description: `One person's limitation dates within ${LIMITATION_DAYS} days, overdue tasks, hearings not updated, matters with no next date and clashes.`,
  ability: "tell you what needs your attention",
  parameters: z.strictObject({ user_id: User.optional() }),
  required_permission: "matters:read",
  references: { user_id: "user" },
  describe: (params, names) => `what needs attention${forUser(params, names)}`,
  present(result, params) {
    const digest = Digest.parse(result);
    const { count, sections } = digest;
    const kept = sections.filter(({ read }) => !read.unrecorded);
    const titles = (some: Digest["sections"]): string =>
      joinWith(
        "or",
        some.map(({ title }) => title.toLowerCase()),
      );
    const clear = kept.filter(({ read }) => read.count === 0);
    const unknown = sections.filter(({ read }) => read.unrecorded && read.count === 0);
    const whose = forUser(params, namesIn(digest)) || " for you";
    const lead = count
      ? `I found ${formatCount(count)} ${count === 1 ? "thing that needs" : "things that need"} attention${whose}.`
      : `I found nothing that needs attention${whose}.`;
    const rest = [
      clear.length ? `There are no ${titles(clear)}.` : "",
      unknown.length ? `The records that you can see hold too little to tell of ${titles(unknown)}.` : "",
    ].filter(Boolean);
    return (
      unmatchedIn(digest) ?? {
        kind: kept.length || count ? "answer" : "refuse",
        blocks: [text(lead), ...wordFound(schema, sections), ...rest.map(text)],
      }
    );
  },
});

const whoIn = ({ role }: Params, count?: number): string =>
  joinWith(
    count === 1 || count === 0 ? "or" : "and",
    (role ? [role] : [...IN_COURT]).map((one) => `${one}${count === 1 ? "" : "s"}`),
  );

export const whoIsFree = (schema: Schema): Tool => ({
  name: "who_is_free",
  description: "The partners and associates who have no hearing between two days.",
  ability: "tell you who is free",
  parameters: z
    .strictObject({ from: Day, to: Day, role: z.enum(IN_COURT).optional() })
    .refine(({ from, to }) => from <= to, "from is after to"),
  required_permission: "matters:read",
  describe: (params) => `the ${whoIn(params)} who are free ${daysOf(params)}`,
  present(result, params) {
    const { count, rows, sections } = Digest.parse(result);
    const unrecorded = sections[0]?.read.unrecorded;
    if (unrecorded) return { kind: "refuse", blocks: [text(wordUnrecorded(schema, unrecorded))] };
    const people = joinWith(
      "and",
      rows.map(({ name }) => String(name)),
    );
    const who = `${count ? formatCount(count) : "No"} ${whoIn(params, count)} ${count === 1 ? "is" : "are"} free`;
    const lead = `${who} ${daysOf(params)}${people && `: ${people}`}. That goes by the hearings that you may see.`;
    return { kind: "answer", blocks: [text(lead), ...wordFound(schema, sections)] };
  },
});
