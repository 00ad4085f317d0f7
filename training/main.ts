// Rebuilds src/practice/weights.json from evals/lessons. docs/parser.md explains how.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Weights } from "../src/brain/parser/weights.ts";
import { packagePath } from "../src/package-path.ts";
import { calibrate } from "./calibrate.ts";
import { contextsOf } from "./contexts.ts";
import { Fitting } from "./fit.ts";
import { HELD_OUT, readFirms } from "./lessons.ts";
import { plainExamples } from "./plain.ts";
import { fitted, type Prepared, prepare } from "./prepare.ts";
import { Random } from "./random.ts";
import { misreadings, summarise, type Tried, tryOut } from "./trial.ts";
import { examplesOf, inDisguise, variantOf } from "./variants.ts";

const { values: flags } = parseArgs({
  options: {
    "held-out": { type: "string", default: HELD_OUT.join() },
    quick: { type: "boolean" },
    report: { type: "string" },
  },
});

/** The share of lessons that are also taught in a variant. */
const VARIED = 0.3;
/** The share that are also taught in disguise. */
const DISGUISED = 0.35;
/** The lessons that tests and docs rest on are each taught in this many. */
const PROMISED_VARIANTS = 3;

const say = (line: string): void => console.log(`${(performance.now() / 1000).toFixed(0).padStart(4)} s  ${line}`);

const firms = readFirms();
const contexts = await contextsOf(firms);
const [fitting, random] = [new Fitting(), new Random(7)];
const [taught, held]: [Prepared[], Prepared[]] = [[], []];
for (const [at, firm] of firms.entries()) {
  const written = examplesOf(firm, contexts[at] ?? []);
  const examples = [...written, ...written.slice(0, 1).flatMap((first) => plainExamples(first, random))];
  for (const [place, example] of examples.entries()) {
    // These firms are held out whole, with their writers and their columns. So is an eighth of the plainer firms' lessons.
    const isHeld =
      flags["held-out"].split(",").includes(firm.slug) || (!example.context.own && Math.floor(place / 20) % 8 === 0);
    (isHeld ? held : taught).push(prepare(example, false, fitting));
    const variants = example.lesson.isPromised ? PROMISED_VARIANTS : Number(random.happens(VARIED));
    for (let count = 0; count < variants; count++)
      (isHeld ? held : taught).push(prepare(variantOf(example, examples, random), true, fitting));
    const disguised = random.happens(DISGUISED) ? inDisguise(example, random) : undefined;
    const prepared = disguised && prepare(disguised, false, fitting);
    if (prepared?.packed) (isHeld ? held : taught).push(prepared);
  }
}
const lessons = [...taught, ...held].filter(({ isVariant, example }) => !isVariant && !example.isDisguised);
const underived = lessons.flatMap(({ example: { firm, lesson }, missing }) =>
  missing ? `UNDERIVED ${firm} ${lesson.say}\n    ${missing}` : [],
);
say(`${lessons.length} lessons, of which ${underived.length} cannot be derived`);

const trial = new Weights(fitted(taught, fitting, { chance: 1 }));
const tried = held.flatMap(({ example, isVariant }) => (!isVariant && tryOut(example, trial)) || []);
const confidence = calibrate(tried.map(({ candidates }) => candidates));
const sortOf = ({ example }: Tried): string =>
  example.isDisguised ? "in disguise" : example.context.own ? "whole firms" : "plain firms";
for (const sort of new Set(tried.map(sortOf)))
  say(
    `Held out, ${sort}: ${summarise(
      tried.filter((one) => sortOf(one) === sort),
      confidence,
    )}`,
  );
if (flags.report) writeFileSync(flags.report, `${[...underived, ...misreadings(tried, confidence)].join("\n")}\n`);

const file = flags.quick ? { ...trial.file, confidence } : fitted([...taught, ...held], fitting, confidence);
writeFileSync(packagePath("src/practice/weights.json"), `${JSON.stringify(file)}\n`);
say(`Wrote ${Object.values(file.features).reduce((sum, row) => sum + row.length / 2, 0)} weights`);
