import { z } from "zod";
import { text } from "../../../answers/blocks.ts";
import type { Tool } from "../../../answers/catalog/tool.ts";
import { joinWith, quote } from "../../../answers/format.ts";
import { Digest } from "../../../contracts/read.ts";
import type { Schema } from "../../../schema/schema.ts";
import { recordsFound, Words, wordFound } from "../digest.ts";

export const globalSearch = (schema: Schema): Tool => ({
  name: "global_search",
  description:
    "Find words in names, contacts, titles, numbers, opposing parties, categories, tasks, notes and documents.",
  ability: "search names, numbers, tasks, notes and documents",
  parameters: z.strictObject({ query: Words.describe("The words to find") }),
  required_permission: "matters:read",
  describe: ({ query }) => `records matching ${quote(String(query))}`,
  present(result, { query }) {
    const { sections } = Digest.parse(result);
    const lead = text(`I found ${recordsFound(sections)} matching ${quote(String(query))}.`);
    return { kind: "answer", blocks: [lead, ...wordFound(schema, sections)] };
  },
});

/** The same for everyone, whether or not anything is hidden from them. */
export const CONFLICT_CAVEAT =
  "This covers only the records you may see, so it is not a clearance: a match may exist behind a wall or in a restricted matter.";

const MOST_NAMES = 10;

const partiesIn = (name: unknown): string[] => [...new Set([name].flat().map(String))];

export const conflictCheck = (schema: Schema): Tool => ({
  name: "conflict_check",
  description: "Find a party among clients, their contacts, opposing parties, matter titles, notes and documents.",
  ability: "run a conflict check",
  parameters: z.strictObject({
    name: z.union([Words, z.array(Words).min(1).max(MOST_NAMES)]).describe("The party's name as typed, or several"),
  }),
  required_permission: "matters:read",
  describe: ({ name }) => `conflicts with ${joinWith("or", partiesIn(name).map(quote))}`,
  present(result, { name }) {
    const { sections } = Digest.parse(result);
    const checks = partiesIn(name).flatMap((party) => {
      const its = sections.filter(({ about = party }) => about === party);
      return [text(`Conflict check on ${quote(party)}: I found ${recordsFound(its)}.`), ...wordFound(schema, its)];
    });
    return { kind: "answer", blocks: [...checks, text(CONFLICT_CAVEAT)] };
  },
});
