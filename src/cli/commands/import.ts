import { type Command, InvalidArgumentError, Option } from "commander";
import { AtlasError } from "../../contracts/errors.ts";
import type { Decision } from "../../contracts/identity.ts";
import { type Correction, DateOrder, ImportReport, Settlement } from "../../contracts/imports.ts";
import { AdminAddress, FirmName, FirmSlug, TimeZone } from "../../files/import/firm-details.ts";
import { describeProblems, describeReport, rejection } from "../../files/import/report.ts";
import { calendarClock, readSettings, Settings } from "../../settings.ts";
import type { Database } from "../../store/database.ts";
import { addCommand, type JsonFlag, parsedBy, print } from "../command.ts";
import { decided, describeResemblances } from "../decisions.ts";
import { progressBar } from "../progress.ts";
import { readImportedPapers } from "../read-papers.ts";
import { type StoreFlags, withStore } from "../store.ts";
import { show, warn } from "../terminal.ts";

const ENCODINGS = ["utf-8", "windows-1252", "utf-16le", "utf-16be"];

interface ImportFlags extends StoreFlags, JsonFlag {
  firm: string;
  name?: string;
  timeZone?: string;
  admin?: string;
  dryRun?: boolean;
  dateOrder?: DateOrder;
  encoding?: string;
  map?: Correction[];
  sheet?: Correction[];
  keep?: Settlement[];
  same?: Decision[];
  different?: Decision[];
}

export function addImportCommands(program: Command): void {
  addCommand(program, {
    usage: "import <paths...>",
    summary: "Load a firm's folder, CSV files or Excel workbook, all or nothing",
    examples: [
      "atlas import ./files --firm iyer-nair",
      "atlas import register.xlsx --firm iyer-nair --admin meera@example.com --dry-run",
      'atlas import cases.csv --firm iyer-nair --map "Brief from=client" --date-order month-first',
    ],
    store: true,
    json: true,
  })
    .requiredOption("--firm <slug>", "the firm's short name; a new one creates the firm", parsedBy(FirmSlug))
    .option("--name <name>", "the firm's full name", parsedBy(FirmName))
    .option("--time-zone <zone>", "the firm's time zone (a new firm's default: Asia/Kolkata)", parsedBy(TimeZone))
    .option("--admin <email>", 'create this admin: an address, or "Name <address>"', parsedBy(AdminAddress))
    .option("--dry-run", "show what would change, and save nothing")
    .option(
      "--map <[sheet:]heading=field>",
      'what a column holds: a field, "own:TYPE" for a new one, or "ignore"; repeatable',
      collect(toColumn),
    )
    .option(
      "--sheet <name=table>",
      'what a file or sheet holds: a table, "own" for a new one, or "ignore"; repeatable',
      collect(toSheet),
    )
    .option(
      "--keep <[conflict=]side>",
      'settle one conflict, or all, for "atlas" or "file"; repeatable',
      (text, earlier: Settlement[] = []) => [...earlier, toSettlement(text)],
    )
    .option("--same <table:id=id>", "a new record is the one that it resembles; repeatable", decided(true))
    .option("--different <table:id=id>", "it is another; repeatable", decided(false))
    .addOption(
      new Option("--date-order <order>", "how to read 05/08/2026 (default: by each column's values)").choices(
        DateOrder.options,
      ),
    )
    .addOption(
      new Option(
        "--encoding <name>",
        "of text files without a byte-order mark (default: utf-8, or else windows-1252)",
      ).choices(ENCODINGS),
    )
    .action(runImport);
}

async function runImport(paths: string[], flags: ImportFlags): Promise<void> {
  const { prepareImport } = await import("../../files/import/import-firm.ts");
  const { LAW_FILES } = await import("../../practice/files/rules.ts");
  const bar = progressBar();
  const importInto = await prepareImport(LAW_FILES, {
    ...flags,
    paths,
    corrections: [...(flags.sheet ?? []), ...(flags.map ?? [])],
    settle: flags.keep,
    decisions: [...(flags.same ?? []), ...(flags.different ?? [])],
    now: calendarClock(readSettings(Settings, process.env))(),
    onProgress: bar.update,
  });
  async function importAndRead(db: Database): Promise<ImportReport> {
    const { firmId, ...imported } = await importInto(db);
    const unread = flags.dryRun ? [] : await readImportedPapers(db, firmId, bar);
    return { ...imported, notices: [...imported.notices, ...unread] };
  }
  const report = await withStore(flags, importAndRead, { create: true }).catch(reportOf).finally(bar.clear);

  const described = [describeReport(report), ...describeResemblances(report.resemblances, "import")].join("\n\n");
  if (report.problem_count === 0) {
    const ending = flags.dryRun ? "This was a dry run: nothing was saved." : `Imported into ${flags.firm}.`;
    return print(flags, report, `${described}\n\n${ending}`);
  }
  if (flags.json) throw rejection(report);
  show(described);
  warn(`\n${describeProblems(report)}\n`);
  throw new AtlasError(
    "invalid",
    "Nothing was saved. Correct the files, or say what they hold with --map and --sheet.",
  );
}

function reportOf(error: unknown): ImportReport {
  const report = ImportReport.safeParse(error instanceof AtlasError && error.details);
  if (!report.success) throw error;
  return report.data;
}

const collect =
  (correction: (subject: string, to: string) => Correction) =>
  (text: string, earlier: Correction[] = []): Correction[] => {
    const [, subject, to] = text.match(/^(.+)=(.+)$/s) ?? [];
    if (!subject || !to) throw new InvalidArgumentError("It needs an equals sign between two names.");
    return [...earlier, correction(subject.trim(), to.trim())];
  };

const toSheet = (sheet: string, to: string): Correction => ({ sheet, to });

function toColumn(subject: string, to: string): Correction {
  const [, sheet, heading = subject] = subject.match(/^([^:]+):(.+)$/s) ?? [];
  return { sheet, heading, to };
}

function toSettlement(text: string): Settlement {
  const [, conflict, keep] = text.match(/^(?:(.+)=)?(.*)$/s) ?? [];
  const { data } = Settlement.safeParse({ conflict, keep });
  if (!data) throw new InvalidArgumentError('It must be "atlas" or "file", alone or after a conflict\'s id and "=".');
  return data;
}
