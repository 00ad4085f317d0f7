import { z } from "zod";
import type { Tool } from "../../answers/catalog/tool.ts";
import { quote } from "../../answers/format.ts";
import { Digest, type Named } from "../../contracts/read.ts";
import type { Params } from "../../contracts/tools.ts";
import { nameWords } from "../../language/words.ts";
import { Name } from "../../schema/params-schema.ts";
import type { Schema } from "../../schema/schema.ts";
import { wordAgenda, wordBriefing, wordConflictCheck, wordSearch } from "./wording.ts";

const Words = Name.refine((words) => nameWords(words).length > 0, "holds no word");

export const OneRecord = z
  .strictObject({
    matter_id: Name.optional().describe("A matter's number, case number, parties or id"),
    client_id: Name.optional().describe("A client's name or id"),
  })
  .refine(({ matter_id, client_id }) => !matter_id !== !client_id, "Give matter_id or client_id, not both");
export const ONE_RECORD = { matter_id: "matter", client_id: "client" };

export function nameOfOne({ matter_id, client_id }: Params, names: Named[]): string {
  const [entity, given] = matter_id ? ["matter", matter_id] : ["client", client_id];
  return (
    names.find(({ entity_type, id }) => entity_type === entity && id === given)?.name ??
    `the ${entity} ${quote(String(given))}`
  );
}

const globalSearch = (schema: Schema): Tool => ({
  name: "global_search",
  description: "Find words in names, titles, numbers, opposing parties, tasks and notes.",
  ability: "search names, numbers, tasks and notes",
  parameters: z.strictObject({ query: Words.describe("The words to find") }),
  required_permission: "matters:read",
  describe: ({ query }) => `records matching ${quote(String(query))}`,
  present: (result, { query }) => ({ kind: "answer", blocks: wordSearch(schema, Digest.parse(result), String(query)) }),
});

const conflictCheck = (schema: Schema): Tool => ({
  name: "conflict_check",
  description: "Find a party among clients, opposing parties, matter titles and notes.",
  ability: "run a conflict check",
  parameters: z.strictObject({ name: Words.describe("The party's name, as typed") }),
  required_permission: "matters:read",
  describe: ({ name }) => `conflicts with ${quote(String(name))}`,
  present: (result, { name }) => ({
    kind: "answer",
    blocks: wordConflictCheck(schema, Digest.parse(result), String(name)),
  }),
});

const catchUp = (schema: Schema): Tool => ({
  name: "catch_up",
  description: "Where one matter or client stands: details, hearings, open tasks, latest notes and dues.",
  ability: "catch you up on a matter or a client",
  parameters: OneRecord,
  required_permission: "matters:read",
  references: ONE_RECORD,
  describe: (params, names) => `the latest on ${nameOfOne(params, names)}`,
  present: (result) => ({ kind: "answer", blocks: wordBriefing(schema, Digest.parse(result)) }),
});

const getAgenda = (schema: Schema): Tool => ({
  name: "get_agenda",
  description: "One person's day or week: their hearings, the tasks due, and what is overdue.",
  ability: "tell you what your day looks like",
  parameters: z.strictObject({
    user_id: Name.describe('A colleague\'s name or id, or "me"'),
    from: z.iso.date(),
    to: z.iso.date(),
  }),
  required_permission: "matters:read",
  references: { user_id: "user" },
  describe: () => "the diary",
  present: (result) => ({ kind: "answer", blocks: wordAgenda(schema, Digest.parse(result)) }),
});

export const digestTools = (schema: Schema): Tool[] =>
  [globalSearch, catchUp, getAgenda, conflictCheck].map((tool) => tool(schema));
