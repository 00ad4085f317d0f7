import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { parseJson } from "../src/brain/evals/json.ts";
import { Params } from "../src/contracts/tools.ts";
import { packagePath } from "../src/package-path.ts";

/** evals/lessons/README.md explains each key. */
const Lesson = z.strictObject({
  as: z.string(),
  say: z.string(),
  read: z.array(z.record(z.string(), Params)),
  page: z.string().optional(),
  // biome-ignore lint/suspicious/noThenProperty: it is the key's name in the files
  then: z.boolean().optional(),
});
export type Lesson = z.infer<typeof Lesson> & { isPromised?: boolean };

/** The firms whose lessons the first fit does without, so that they can show how it reads new ones. */
export const HELD_OUT = [
  "barua-khanna",
  "bhattacharya-rao",
  "chawla-dsouza",
  "gokhale-shaikh",
  "kapadia-menezes",
  "luthra-ansari",
  "naidu-fernandes",
  "rathore-jain",
  "saxena-mirza",
  "shenoy-mathai",
  "wadia-kulkarni",
];

/** Stands between two requests of one message. */
export const DIVIDER = "‖";

export interface Firm {
  slug: string;
  /** Its files, as `atlas import` takes them. */
  folder: string;
  now: Date;
  lessons: Lesson[];
}

export const messageOf = ({ say }: Lesson): string => say.replace(/ ?‖ ?/g, " ").trim();

/** A firm's lessons are in evals/lessons, and its files with its questions. */
export function readFirms(): Firm[] {
  const folder = packagePath("evals/lessons");
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .sort();
  const slugOf = (file: string): string => file.split(".")[0] ?? "";
  const lessonsIn = (file: string): Lesson[] =>
    readFileSync(join(folder, file), "utf8")
      .trim()
      .split("\n")
      .map((line, at) => ({
        ...parseJson(Lesson, line, `${file}, line ${at + 1}`),
        isPromised: file.includes(".tests."),
      }));
  return [...new Set(files.map(slugOf))].map((slug) => {
    const set = packagePath("evals/questions", slug);
    const { now } = JSON.parse(readFileSync(join(set, "set.json"), "utf8"));
    const lessons = files.filter((file) => slugOf(file) === slug).flatMap(lessonsIn);
    return { slug, folder: join(set, "firms", slug), now: new Date(now), lessons };
  });
}
