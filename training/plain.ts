import { schemaFor } from "../src/practice/schema.ts";
import type { Example } from "./examples.ts";
import type { Random } from "./random.ts";

// Nobody writes a lesson as dull as "list the invoices", so these are made from the schema.

const LISTS = [
  "list the _",
  "list all _",
  "list _",
  "show all _",
  "show me all the _",
  "all _",
  "give me a list of our _",
  "what _ do we have?",
  "which _ are there",
];
const COUNTS = [
  "how many _",
  "how many _ do we have?",
  "how many _ are there",
  "count the _",
  "number of _",
  "tell me how many _ we have",
];
const SHARE = 0.4;

/** Questions with no condition about each of a firm's record types, in the circumstances of one of its lessons. */
export function plainExamples({ firm, lesson: { as }, context }: Example, random: Random): Example[] {
  const all = schemaFor(context.own).records.flatMap(({ name, plural }) =>
    [...LISTS, ...COUNTS].map((frame): Example => {
      const say = frame.replace("_", plural);
      return {
        firm,
        lesson: { as, say, read: [{ [name]: COUNTS.includes(frame) ? { measure: "count" } : {} }] },
        context: { ...context, message: say, mentions: [], history: [], current_context: { records: [] } },
      };
    }),
  );
  return all.filter(() => random.happens(SHARE));
}
