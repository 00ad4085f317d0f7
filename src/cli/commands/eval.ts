import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { z } from "zod";
import type { Run } from "../../brain/evals/run.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Log } from "../../log.ts";
import { packagePath } from "../../package-path.ts";
import { DatabaseUrl, readSettings, Settings, wholeNumber } from "../../settings.ts";
import type { Database } from "../../store/database.ts";
import { addCommand, type JsonFlag, parsedBy, print } from "../command.ts";
import { withScratchStore } from "../scratch-store.ts";
import { withStore } from "../store.ts";
import { formatTable } from "../table.ts";

interface EvalFlags extends JsonFlag {
  live?: boolean;
  withParser?: boolean;
  cases?: string;
  tag?: string;
  repeat: number;
  min: number;
  out?: string;
  junit?: string;
  questions?: string | true;
  batch?: string;
  wrong: number;
  show?: boolean;
  emptyDatabase?: string;
}

const QUESTION_FLAGS = "Labelled questions:";
/** What changes which questions run, who reads them or what they must reach, so that a set's floor no longer applies. */
const FLAGS_OVER_FLOORS = ["batch", "tag", "min", "wrong", "live"];

const NOT_MEASURED = "The model was never called, or never answered, so nothing was measured.";

const notPercent = "must be a number from 0 to 100";
const Percent = z.coerce.number({ error: notPercent }).min(0, notPercent).max(100, notPercent);

export function addEvalCommands(program: Command): void {
  addCommand(program, {
    usage: "eval",
    summary: "Put golden cases to the brain alone, or with --questions labelled questions to the whole of Atlas",
    examples: [
      "atlas eval",
      "atlas eval --live --repeat 3 --min 90 --out eval.json --junit eval.xml",
      "atlas eval --questions --batch 15-28 --show",
      "atlas eval --questions --live --batch round-1 --min 60 --wrong 2",
    ],
    json: true,
  })
    .option("--live", "ask the configured model, with no help from the parser")
    .addOption(
      new Option("--with-parser", "the same, but only for what the parser cannot read").implies({ live: true }),
    )
    .option("--cases <file>", "cases of your own, as JSON Lines")
    .option("--tag <tag>", "only the cases with this tag")
    .option("--repeat <times>", "how often to run each case", parsedBy(wholeNumber(1, 1000)), 1)
    .option("--min <percent>", "fail if fewer are right; a wrong golden case always fails", parsedBy(Percent), 100)
    .option("--out <file>", "write the report as JSON")
    .option("--junit <file>", "write the report as JUnit XML")
    .optionsGroup(QUESTION_FLAGS)
    .addOption(
      new Option("--questions [folder]", "run a folder of them (default: Atlas's own)").conflicts([
        "cases",
        "repeat",
        "junit",
      ]),
    )
    .option("--batch <names>", "only these batches, such as 3,15-28")
    .option("--wrong <percent>", "fail if more are wrong; a leak always fails", parsedBy(Percent), 0)
    .option("--show", "print each turn that is not right")
    .option("--empty-database <url>", "PostgreSQL, in place of a scratch store", parsedBy(DatabaseUrl))
    .action((flags: EvalFlags, command: Command) => {
      const isGiven = (name: string): boolean => ["cli", "implied"].includes(command.getOptionValueSource(name) ?? "");
      if (flags.questions !== undefined) return runQuestions(flags, !FLAGS_OVER_FLOORS.some(isGiven));
      const stray = command.options.find(
        (option) => option.helpGroupHeading === QUESTION_FLAGS && isGiven(option.attributeName()),
      );
      if (stray) throw new AtlasError("invalid", `${stray.long} needs --questions.`);
      return runGoldenCases(flags);
    });
}

async function runGoldenCases(flags: EvalFlags): Promise<void> {
  const { evaluate } = await import("../../brain/evals/evaluate.ts");
  const { reportRows, toJUnit } = await import("../../brain/evals/report.ts");
  const onRun = ({ id, verdict, reasons }: Run): void => {
    if (!flags.json && verdict !== "right") console.log(`${verdict} ${id}: ${reasons.join("; ")}`);
  };

  const report = await evaluate(process.env, { ...flags, log: await openLog(), onRun });
  print(flags, report, formatTable(reportRows(report)));
  if (flags.out) write(flags.out, `${JSON.stringify(report, null, 2)}\n`);
  if (flags.junit) write(flags.junit, toJUnit(report));

  const { right, wrong, model_calls } = report.all;
  if (flags.live && model_calls === 0) throw new AtlasError("unavailable", NOT_MEASURED);
  if (wrong > 0 || right * 100 < flags.min * report.runs.length) process.exitCode = 1;
}

async function runQuestions(flags: EvalFlags, useFloors: boolean): Promise<void> {
  const { belowFloors, belowPercent } = await import("../questions/floors.ts");
  const { goLive } = await import("../questions/live.ts");
  const { describeTurn, reportOn, reportRows } = await import("../questions/report.ts");
  const { runSets } = await import("../questions/run.ts");
  const { readSets } = await import("../questions/sets.ts");
  const { questions, batch, tag, emptyDatabase: database } = flags;
  const folder = typeof questions === "string" ? questions : packagePath("evals/questions");
  const sets = readSets(folder, { batch, tag, now: readSettings(Settings, process.env).ATLAS_NOW });
  const live = flags.live ? goLive(process.env, { ...flags, log: await openLog() }) : undefined;
  const run = (db: Database) =>
    runSets(db, sets, {
      live,
      onTurn(turn) {
        if (flags.show && !flags.json && turn.verdict !== "right") console.log(`${describeTurn(turn)}\n`);
      },
    });

  const turns = await (database ? withStore({ database }, run) : withScratchStore(run));
  const report = { ...reportOn(turns), usage: live?.usage };
  const usage = Object.entries(report.usage ?? {}).map(([name, count]) => `${name.replace("_", " ")}: ${count}`);
  print(flags, report, `${formatTable(reportRows(report))}\n\n${usage.join(", ")}`.trimEnd());
  if (flags.out) write(flags.out, `${JSON.stringify(report, null, 2)}\n`);
  if (live?.usage.model_calls === 0) throw new AtlasError("unavailable", NOT_MEASURED);
  if (live?.isDown()) throw new AtlasError("unavailable", "The model stopped answering, so the run was cut short.");

  const percent = { right: flags.min, wrong: flags.wrong };
  const shortfalls = useFloors ? belowFloors(report, sets, percent) : belowPercent(report.all, percent);
  for (const shortfall of shortfalls) console.error(shortfall);
  if (shortfalls.length > 0) process.exitCode = 1;
}

async function openLog(): Promise<Log> {
  const { createLog } = await import("../../log.ts");
  return createLog(readSettings(Settings.pick({ ATLAS_LOG_LEVEL: true }), process.env).ATLAS_LOG_LEVEL);
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
