import { Command } from "commander";
import { checkIntent } from "../../src/answers/guards/check-intent.ts";
import { checkPlan } from "../../src/answers/guards/check-plan.ts";
import { ALL_GUARDS } from "../../src/brain/guards.ts";
import { gistOf } from "../../src/brain/parser/gist.ts";
import { consider } from "../../src/brain/parser/parser.ts";
import { readingsOf } from "../../src/brain/parser/situation.ts";
import { type ToolIntent, toolIntent } from "../../src/contracts/tools.ts";
import weights from "../../src/practice/weights.json" with { type: "json" };
import { QUERY_TOOL } from "../../src/schema/params.ts";
import { findRecord } from "../../src/schema/schema.ts";
import { contextsOf } from "../../training/contexts.ts";
import { type Example, intentOf, study } from "../../training/examples.ts";
import { HELD_OUT, readFirms } from "../../training/lessons.ts";
import { examplesOf } from "../../training/variants.ts";
import { worldOf } from "../../training/worlds.ts";
import { MUTATIONS } from "./mutations.ts";

const flags = new Command("bench:guard")
  .description("Makes right plans wrong, and counts those that the guards pass. Run `npm run train -- --quick` first.")
  .option("--firms <slugs...>", "whose lessons give the right plans", HELD_OUT)
  .option("--show", "print each mutant that passes, and each right plan that does not")
  .parse()
  .opts<{ firms: string[]; show?: boolean }>();

const tally = { right: 0, turnedBack: 0, mutants: 0, passed: 0, asTheParser: 0 };

function tryOut(example: Example): void {
  const { context, lesson } = example;
  const { schema, catalog, requests } = worldOf(example);
  const studied = lesson.read.length === 1 ? study(example) : undefined;
  const intent = studied && intentOf(studied);
  const record = intent && findRecord(schema, intent.name.replace(QUERY_TOOL, ""));
  const mayRun = (one: ToolIntent): boolean => checkIntent(one, context, catalog).length === 0;
  if (!intent || !record || !mayRun(intent)) return;

  const objectionsTo = (one: ToolIntent): string[] =>
    checkPlan({ action: "fetch", intent: one }, context, catalog, ALL_GUARDS);
  const gistFor = (one: ToolIntent): string =>
    gistOf(
      readingsOf(one, schema, requests, context.today).flatMap((reading) => reading ?? []),
      schema,
      context.today,
    );
  const parsersGist = (): string | undefined => consider(context, catalog, requests, weights).candidates[0]?.gist;
  const said = [...context.history.slice(-1), context].map(({ message }) => message).join(" → ");

  const objections = objectionsTo(intent);
  tally.right++;
  tally.turnedBack += Math.min(objections.length, 1);
  if (flags.show && objections.length) console.log(`TURNED BACK ${said}\n    ${gistFor(intent)}\n    ${objections[0]}`);

  for (const [kind, mutate] of Object.entries(MUTATIONS))
    for (const mutant of mutate(intent.params, record).map((params) => toolIntent(intent.name, params))) {
      // One that is answered as the right plan is, such as "open" tasks that lose their status, is not wrong.
      if (!mayRun(mutant) || gistFor(mutant) === gistFor(intent)) continue;
      tally.mutants++;
      if (objectionsTo(mutant).length > 0) continue;
      tally.passed++;
      if (gistFor(mutant) === parsersGist()) tally.asTheParser++;
      if (flags.show) console.log(`PASSED ${kind}: ${said}\n    ${gistFor(intent)}\n    ${gistFor(mutant)}`);
    }
}

const firms = readFirms().filter(({ slug }) => flags.firms.includes(slug));
const contexts = await contextsOf(firms);
for (const [at, firm] of firms.entries()) examplesOf(firm, contexts[at] ?? []).forEach(tryOut);

const { right, turnedBack, mutants, passed, asTheParser } = tally;
console.log(`${passed} of ${mutants} mutants pass, and ${asTheParser} of those are the parser's own first reading.`);
console.log(`${turnedBack} of ${right} right plans are turned back.`);
process.exitCode = passed > 0 ? 1 : 0;
