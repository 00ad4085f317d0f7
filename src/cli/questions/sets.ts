import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import { parseJson, parseLines } from "../../brain/evals/json.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { Question } from "./question.ts";

const Floor = z.strictObject({ right: z.int().min(0), wrong: z.int().min(0) });
/** The fewest right turns, and the most wrong ones, that a run of a whole set may have. */
export type Floor = z.output<typeof Floor>;

const Manifest = z.strictObject({
  now: z.iso.datetime({ offset: true }).optional(),
  held_back: z.array(z.string()).default([]),
  floor: Floor.optional(),
});
const Hidden = z.record(z.string(), z.array(z.string().min(1)));

export interface QuestionSet {
  name: string;
  /** The instant at which the labels are true. */
  now: Date;
  floor?: Floor;
  firms: { slug: string; folder: string }[];
  /** By asker, the texts that they must never be shown. */
  hidden: z.output<typeof Hidden>;
  questions: (Question & { batch: string })[];
}

export interface Selection {
  /** Names and ranges, such as "3,15-28". */
  batch?: string;
  tag?: string;
  /** For a set that does not give its own. */
  now?: string;
}

/** The set in `folder`, or those in the folders inside it, with only the selected questions. */
export function readSets(folder: string, selection: Selection): QuestionSet[] {
  const folders = [folder, ...foldersIn(folder).map((name) => join(folder, name))].filter(isSet);
  if (folders.length === 0)
    throw new AtlasError("not_found", `There are no questions in ${folder}. A set of them has a folder named firms.`);

  const named = selection.batch?.split(",") ?? [];
  const batches = folders.flatMap(batchesIn);
  const unknown = named.find((wanted) => !batches.some(({ name }) => name === wanted || isInRange(name, wanted)));
  if (unknown !== undefined) throw new AtlasError("invalid", `There is no batch "${unknown}" in ${folder}.`);

  const sets = folders.flatMap((path) => readSet(path, named, selection) ?? []);
  if (sets.length > 0) return sets;
  const tagged = selection.tag ? ` with the tag "${selection.tag}"` : "";
  throw new AtlasError("invalid", `There is no question${tagged} to run. A batch that is held back must be named.`);
}

function readSet(folder: string, named: string[], { tag, now }: Selection): QuestionSet | undefined {
  const read = <Value>(schema: z.ZodType<Value>, file: string): Value => {
    const path = join(folder, file);
    return parseJson(schema, existsSync(path) ? readFileSync(path, "utf8") : "{}", path);
  };
  const manifest = read(Manifest, "set.json");
  const batches = batchesIn(folder);
  // A slip in this list would let a batch be seen, which cannot be undone.
  const stray = manifest.held_back.find((held) => !batches.some(({ name }) => name === held));
  if (stray !== undefined) throw new AtlasError("invalid", `${folder} holds back "${stray}", but has no such batch.`);

  const isChosen = (name: string): boolean =>
    named.includes(name) ||
    (!manifest.held_back.includes(name) && (named.length === 0 || named.some((range) => isInRange(name, range))));
  const questions = batches
    .filter(({ name }) => isChosen(name))
    .flatMap(({ name, path }) =>
      parseLines(Question, readFileSync(path, "utf8"), path).map((question) => ({ ...question, batch: name })),
    )
    .filter(({ tags }) => !tag || tags.includes(tag));
  if (questions.length === 0) return undefined;

  const instant = manifest.now ?? now;
  if (!instant)
    throw new AtlasError("invalid", `Say when the answers in ${folder} are true: "now" in set.json, or ATLAS_NOW.`);
  return {
    name: basename(resolve(folder)),
    now: new Date(instant),
    floor: manifest.floor,
    firms: foldersIn(join(folder, "firms")).map((slug) => ({ slug, folder: join(folder, "firms", slug) })),
    hidden: read(Hidden, "hidden.json"),
    questions,
  };
}

const isSet = (folder: string): boolean => existsSync(join(folder, "firms"));

const foldersIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

/** batch-15.jsonl is "15", and cases.jsonl is "cases". */
const batchesIn = (folder: string): { name: string; path: string }[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".jsonl"))
    .map((file) => ({ name: basename(file, ".jsonl").replace(/^batch-/, ""), path: join(folder, file) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

function isInRange(name: string, range: string): boolean {
  const [, first, last] = /^(\d+)-(\d+)$/.exec(range) ?? [];
  return Number(first) <= Number(name) && Number(name) <= Number(last);
}
