import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import type { Run } from "../../brain/evals/run.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { readSettings, Settings, wholeNumber } from "../../settings.ts";
import { addCommand, type JsonFlag, parsedBy, print } from "../command.ts";
import { formatTable } from "../table.ts";

interface EvalFlags extends JsonFlag {
  live?: boolean;
  cases?: string;
  tag?: string;
  repeat: number;
  min: number;
  out?: string;
  junit?: string;
}

export function addEvalCommands(program: Command): void {
  addCommand(program, {
    usage: "eval",
    summary: "Put golden cases to the brain alone: the built-in grammar, or with --live the model",
    examples: ["atlas eval", "atlas eval --live --repeat 3 --min 90 --out eval.json --junit eval.xml"],
    json: true,
  })
    .option("--live", "ask the configured model, with no help from the grammar")
    .option("--cases <file>", "cases of your own, as JSON Lines")
    .option("--tag <tag>", "only the cases with this tag")
    .option("--repeat <times>", "how often to run each case", parsedBy(wholeNumber(1, 1000)), 1)
    .option("--min <percent>", "fail if fewer are right; a wrong run always fails", parsedBy(wholeNumber(0, 100)), 100)
    .option("--out <file>", "write the report as JSON")
    .option("--junit <file>", "write the report as JUnit XML")
    .action(runEval);
}

async function runEval(flags: EvalFlags): Promise<void> {
  const { evaluate } = await import("../../brain/evals/evaluate.ts");
  const { reportRows, toJUnit } = await import("../../brain/evals/report.ts");
  const { createLog } = await import("../../log.ts");
  const log = createLog(readSettings(Settings.pick({ ATLAS_LOG_LEVEL: true }), process.env).ATLAS_LOG_LEVEL);
  const onRun = ({ id, verdict, reasons }: Run): void => {
    if (!flags.json && verdict !== "right") console.log(`${verdict} ${id}: ${reasons.join("; ")}`);
  };

  const report = await evaluate(process.env, { ...flags, log, onRun });
  print(flags, report, formatTable(reportRows(report)));
  if (flags.out) write(flags.out, `${JSON.stringify(report, null, 2)}\n`);
  if (flags.junit) write(flags.junit, toJUnit(report));

  const { right, wrong, model_calls } = report.all;
  if (flags.live && model_calls === 0)
    throw new AtlasError("unavailable", "The model was never called, or never answered, so nothing was measured.");
  if (wrong > 0 || right * 100 < flags.min * report.runs.length) process.exitCode = 1;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
