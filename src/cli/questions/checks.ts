import { z } from "zod";
import { asRead, hasDay, hasFigure, hasGroup, hasText } from "./message.ts";
import type { Checks } from "./question.ts";

/** The fewest rows that a first page holds. */
const PAGE_ROWS = 20;
/** A longer message has pasted a paper, not quoted it. */
const QUOTING_LIMIT = 2500;

interface Option {
  id: string;
  label: string;
}

/** As much of a reply as is judged. */
export interface JudgedReply {
  kind: Checks["kind"];
  next_message_md: string;
  tool_results: { outcome: string; result?: unknown }[];
  choices?: Option[];
  offers?: Option[];
  navigation?: { path: string };
}

const Read = z.object({ count: z.number().optional(), rows: z.array(z.object({ id: z.string() })).default([]) });

export const withoutQuery = (path?: string): string | undefined => path?.split("?")[0];

/** The names of the checks that the reply fails. */
export function failedChecks(checks: Checks, reply: JudgedReply): (keyof Checks)[] {
  const message = asRead(reply.next_message_md);
  const read = Read.safeParse(reply.tool_results.findLast(({ outcome }) => outcome === "executed")?.result).data;
  const rows = read?.rows.map(({ id }) => id) ?? [];
  const shown = reply.choices ?? [];
  const says = (text: string): boolean => hasText(message, text);

  const passes: { [Name in keyof Required<Checks>]: (wanted: Required<Checks>[Name]) => boolean } = {
    kind: (kind) => reply.kind === kind,
    count: (count) => read?.count === count && hasFigure(message, count),
    ids: (ids) => read !== undefined && areAmong(rows, ids) && rows.length >= Math.min(ids.length, PAGE_ROWS),
    includes: (ids) => areAmong(ids, rows),
    amount: (amount) => hasFigure(message, amount),
    figures: (figures) => figures.every((figure) => hasFigure(message, figure)),
    date: (day) => hasDay(message, day),
    dates: (days) => days.every((day) => hasDay(message, day)),
    groups: (groups) =>
      Object.entries(groups).every(([label, figure]) => hasGroup(message, label, figure, Object.keys(groups))),
    mentions: (texts) => texts.every(says),
    never: (texts) => !texts.some(says),
    quotes: (texts) => texts.some(says) && message.length < QUOTING_LIMIT,
    choices: (ids) =>
      shown.length === ids.length && ids.every((id) => shown.some((choice) => choice.id === id && says(choice.label))),
    path: (path) => withoutQuery(reply.navigation?.path) === path,
  };
  const fails = <Name extends keyof Checks>(name: Name): boolean => {
    const wanted = (checks as Required<Checks>)[name];
    return wanted !== undefined && !passes[name](wanted);
  };
  return (Object.keys(passes) as (keyof Checks)[]).filter(fails);
}

/** Each is in `all`, and none comes twice. */
const areAmong = (some: string[], all: string[]): boolean =>
  some.every((id, place) => all.includes(id) && some.indexOf(id) === place);
