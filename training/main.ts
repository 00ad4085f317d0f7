import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { unreadWords } from "../src/brain/parser/unread.ts";
import { gistOf } from "../src/brain/parser/gist.ts";
import { derive } from "../src/brain/parser/derive.ts";
import { rank, withConfidence } from "../src/brain/parser/rank.ts";
import type { Part } from "../src/brain/parser/reading.ts";
import { wordOf } from "../src/brain/parser/units.ts";
import { Weights, type WeightsFile } from "../src/brain/parser/weights.ts";
import { packagePath } from "../src/package-path.ts";
import { catalogFor } from "../src/practice/catalog.ts";
import { calibrate } from "./calibrate.ts";
import { contextsOf } from "./contexts.ts";
import { type Example, study } from "./examples.ts";
import { Fitting, type Packed, SETTINGS } from "./fit.ts";
import { readFirms } from "./lessons.ts";
import { Random } from "./random.ts";
import { examplesOf, variantOf } from "./variants.ts";

const { values: flags } = parseArgs({
  options: {
    "held-out": { type: "string", default: "ahuja-bhalla" },
    quick: { type: "boolean" },
    underived: { type: "boolean" },
    report: { type: "string" },
  },
});

const began = performance.now();
const say = (line: string): void => console.log(`${((performance.now() - began) / 1000).toFixed(0).padStart(4)} s  ${line}`);
const report: string[] = [];
const shown = (parts: Part[]): string => parts.map(({ role, record, field, value, mode }) => [role, record, field, mode, JSON.stringify(value)].filter(Boolean).join(" ")).join(", ");

interface Prepared {
  example: Example;
  isHeld: boolean;
  isVariant: boolean;
  packed?: Packed;
  words: string[];
}

const firms = readFirms();
const contexts = await contextsOf(firms);
const fitting = new Fitting();
const random = new Random(7);
const heldOut = flags["held-out"].split(",");

function prepare(example: Example, isHeld: boolean, isVariant: boolean): Prepared {
  const studied = study(example);
  const derivation = studied && derive(studied.utterance, studied.known);
  const isWhole = derivation?.missing.length === 0;
  if (!isWhole && !isVariant) report.push(`UNDERIVED ${example.firm} ${example.lesson.say}\n    ${derivation ? shown(derivation.missing) : JSON.stringify(example.lesson.read)}`);
  const words = studied && isWhole && studied.known.every(({ request }) => request.act !== "refuse") ? studied.utterance.tagged.tokens.map(wordOf) : [];
  return { example, isHeld, isVariant, words, packed: isWhole && example.lesson.read.length > 0 && !flags.underived ? fitting.pack(derivation.made) : undefined };
}

const all = firms.flatMap((firm, at) => {
  const examples = examplesOf(firm, contexts[at] ?? []);
  // Of the firms with no columns of their own, every eighth run of lessons is held out.
  const isHeld = (place: number): boolean => heldOut.includes(firm.slug) || (!examples[0]?.context.own && Math.floor(place / 20) % 8 === 0);
  return examples.flatMap((example, place) => [
    prepare(example, isHeld(place), false),
    ...(!flags.underived && random.happens(Number(process.env.VARIANTS ?? 0.4)) ? [prepare(variantOf(example, examples, random), isHeld(place), true)] : []),
  ]);
});
const originals = all.filter(({ isVariant }) => !isVariant);
say(`${originals.length} lessons, of which ${report.length} cannot be derived`);

function fitted(some: Prepared[], confidence = {}): WeightsFile {
  const packedOf = (ones: Prepared[]): Packed[] => ones.flatMap(({ packed }) => packed ?? []);
  const own = some.filter(({ isVariant }) => !isVariant);
  const counts = new Map<string, number>();
  for (const word of own.flatMap(({ words }) => [...new Set(words)])) counts.set(word, (counts.get(word) ?? 0) + 1);
  const words = [...counts].flatMap(([word, count]) => (count >= 2 ? word : [])).sort();
  return { ...fitting.fit(packedOf(some), packedOf(own)), confidence, words };
}

if (process.env.SWEEP) {
  const base = { ...SETTINGS };
  for (const change of JSON.parse(process.env.SWEEP)) {
    Object.assign(SETTINGS, base, change);
    const packedOf = (ones: Prepared[]): Packed[] => ones.flatMap(({ packed }) => packed ?? []);
    const held = originals.filter(({ isHeld }) => isHeld);
    const file = fitting.fit(packedOf(all.filter(({ isHeld }) => !isHeld)), packedOf(originals.filter(({ isHeld }) => !isHeld)), [true, false].map((own) => packedOf(held.filter(({ example }) => Boolean(example.context.own) === own))));
    say(`${JSON.stringify(change)} ${Object.values(file.features).reduce((sum, row) => sum + row.length / 2, 0)} weights`);
  }
} else if (!flags.underived) {
  const trial = new Weights(fitted(all.filter(({ isHeld }) => !isHeld), { chance: 1 }));
  say(`fitted ${Object.values(trial.file.features).reduce((sum, row) => sum + row.length / 2, 0)} weights`);
  const tried = originals.filter(({ isHeld }) => isHeld).flatMap(({ example }) => {
    const studied = study(example);
    if (!studied) return [];
    const wanted = gistOf(studied.known, example.context.today);
    const candidates = rank(studied.utterance, catalogFor(studied.utterance.whole.vocabulary.schema), trial);
    return { example, wanted, candidates: candidates.map(({ gist, signs, read }) => ({ gist, signs, isRight: gist === wanted, isBlocked: unreadWords(read, trial).length > 0 })) };
  });
  say("tried");
  trial.file.confidence = calibrate(tried.map(({ candidates }) => candidates));
  const outcomes = tried.map((one) => ({ ...one, ranked: withConfidence(one.candidates, trial.file.confidence) }));
  for (const hasOwn of [true, false]) {
    const some = outcomes.filter(({ example }) => Boolean(example.context.own) === hasOwn);
    type One = (typeof some)[number];
    const share = (passes: (outcome: One) => unknown): string => `${((100 * some.filter(passes).length) / some.length).toFixed(1)}%`;
    const at = (least: number): string => {
      const answers = ({ ranked: [best] }: One): unknown => best && !best.isBlocked && !best.gist.startsWith("refuse") && best.confidence >= least;
      return `${least}: ${share((one) => (answers(one) ? one.ranked[0]?.isRight : one.wanted.startsWith("refuse")))}/${share((one) => answers(one) && !one.ranked[0]?.isRight)}`;
    };
    say(`${some.length} held out: by chance ${share(({ candidates }) => candidates[0]?.isRight)}, first ${share(({ ranked }) => ranked[0]?.isRight)}, top three ${share(({ ranked }) => ranked.slice(0, 3).some(({ isRight }) => isRight))}; ${[0.5, 0.6, 0.7, 0.8, 0.9].map(at).join("  ")}`);
  }
  for (const { example, wanted, ranked: [best] } of outcomes)
    if (!best?.isRight || best.isBlocked) report.push(`${best?.isRight ? "BLOCKED" : "MISREAD"} ${example.firm} ${best?.confidence.toFixed(2)} ${example.lesson.then ? "→ " : ""}${example.lesson.say}\n    want ${wanted}\n    got  ${best?.gist}`);
  writeFileSync(packagePath("src/practice/weights.json"), JSON.stringify(flags.quick ? trial.file : fitted(all, trial.file.confidence)));
}
if (flags.report) writeFileSync(flags.report, `${report.join("\n")}\n`);
say("done");
