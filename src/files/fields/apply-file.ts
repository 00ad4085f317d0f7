import { quote } from "../../answers/format.ts";
import type { AppliedSchema, SchemaFile } from "../../contracts/endpoints/fields.ts";
import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import { OwnSchema } from "../../contracts/own.ts";
import { MAX_TEACHINGS, type StoredTeaching, waysToSay } from "../../contracts/teaching.ts";
import type { Declaration } from "../../schema/declaration.ts";
import { withFile } from "../../schema/own-file.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { readOwnSchema, saveOwnSchema } from "../../store/own-schema.ts";
import { deleteTeaching, insertTeaching, readTeachings } from "../../store/teachings.ts";
import { lockFirm } from "../import/load/firm.ts";
import { convertValues } from "./retype.ts";
import { wordChange } from "./summary.ts";
import { isFromFile, teachingsFrom } from "./words.ts";

/** Ends a transaction without committing it. */
class Foreseen {
  constructor(readonly applied: AppliedSchema) {}
}

/** For a host system or an operator, from whom no record is hidden. All or nothing, and safe to repeat. */
export function applySchemaFile(
  db: Database,
  builtIn: Declaration[],
  firmId: number,
  file: SchemaFile,
  { dryRun = false } = {},
): Promise<AppliedSchema> {
  async function apply(tx: Transaction): Promise<AppliedSchema> {
    await lockFirm(tx);
    const own = await readOwnSchema(tx);
    const stored = await readTeachings(tx);
    const [hadWords, taught] = [stored.filter(isFromFile), stored.filter((one) => !isFromFile(one))];
    const problems: string[] = [];
    const declared = withFile(own, file, builtIn, problems);
    const words = file.words ? teachingsFrom(file.words, builtIn, declared, taught, problems) : hadWords;
    if (problems.length > 0) throw new AtlasError("invalid", ["Nothing was changed.", ...new Set(problems)].join("\n"));
    if (taught.length + words.length > MAX_TEACHINGS)
      throw new AtlasError("too_large", `A firm can have ${MAX_TEACHINGS} saved questions and taught words.`);

    const next = parseOrReject(OwnSchema, declared);
    const applied = differences(own, next, file);
    if (sayings(words) !== sayings(hadWords)) applied.changed.push({ name: "words", change: sayings(words) || "none" });
    if (applied.added.length + applied.changed.length === 0) return applied;

    for (const { id } of hadWords) await deleteTeaching(tx, id);
    for (const word of words) await insertTeaching(tx, word);
    await saveOwnSchema(tx, next);
    for (const now of next.fields) {
      const was = own.fields.find(({ name }) => name === now.name);
      if (!was) continue;
      await convertValues({ tx, asAdmin: (read) => read(tx) }, was, now).catch((error) => {
        throw error instanceof AtlasError
          ? new AtlasError(error.code, `${now.name}: ${error.message}`, error.details)
          : error;
      });
    }
    const summary = `Applied a schema file: ${linesOf(applied).join(". ")}`;
    await appendAudit(tx, { firmId }, [
      { action: "fields", tool: "apply_schema", outcome: "executed", detail: { summary } },
    ]);
    if (dryRun) throw new Foreseen(applied);
    return applied;
  }
  return db.asLoader(firmId, apply).catch((error) => {
    if (error instanceof Foreseen) return error.applied;
    throw error;
  });
}

export const linesOf = ({ added, changed }: AppliedSchema): string[] => [
  ...added.map((name) => `Added ${name}`),
  ...changed.map(({ name, change }) => `Changed ${name}: ${change}`),
];

const sayings = (words: StoredTeaching[]): string =>
  words
    .map((word) => `${waysToSay(word).map(quote).join(" or ")} means ${quote(word.meaning)}`)
    .sort()
    .join(", ");

function differences(own: OwnSchema, next: OwnSchema, file: SchemaFile): AppliedSchema {
  const before = new Map([...own.types, ...own.fields].map((item) => [item.name, item]));
  const after = [...next.types, ...next.fields];
  const changes = after.map((now) => ({ name: now.name, change: wordChange(before.get(now.name) ?? now, now) }));
  const listed = [...file.record_types, ...file.fields].map(({ name }) => name);
  return {
    added: listed.filter((name) => !before.has(name)),
    changed: changes.filter(({ change }) => change),
    unlisted: [...before.keys()].filter((name) => !listed.includes(name)),
  };
}
