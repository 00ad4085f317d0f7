import type { OwnSchema } from "../../contracts/own.ts";
import { Findings } from "../../files/import/findings.ts";
import { asFirmLoader } from "../../files/import/load/firm.ts";
import { load } from "../../files/import/load/load.ts";
import { Vocabulary } from "../../files/import/match/vocabulary.ts";
import { rejection } from "../../files/import/report.ts";
import { type Records, recordSources } from "../../files/import/source.ts";
import { isOwn } from "../../schema/schema.ts";
import type { Database } from "../../store/database.ts";
import { readOwnSchema, saveOwnSchema } from "../../store/own-schema.ts";
import { LAW_FILES } from "../files/rules.ts";
import { DEMO_OWN } from "./own.ts";
import { FIRM_NAME, PARTNER } from "./people.ts";
import { demoRecords } from "./records.ts";

/** Loads an invented firm dated around `today`, or moves its dates there. `email` is a partner's. */
export function loadDemoFirm(db: Database, today: string): Promise<{ firmId: number; email: string }> {
  return asFirmLoader(db, { slug: "demo", name: FIRM_NAME, demo: true }, async (tx, firm) => {
    const stored = await readOwnSchema(tx);
    const own = stored.fields.length + stored.types.length > 0 ? stored : DEMO_OWN;
    await saveOwnSchema(tx, own);
    const [findings, vocabulary] = [new Findings(), new Vocabulary(LAW_FILES, own)];
    await load(tx, firm, vocabulary, recordSources(fitting(demoRecords(today), own), vocabulary, findings), findings);
    if (findings.problemCount > 0) throw rejection(findings.report());
    return { firmId: firm.id, email: PARTNER.email };
  });
}

/** Without the values of fields and types that a visitor has retyped or removed since. */
function fitting(records: Record<string, object[]>, own: OwnSchema): Records {
  const [now, first] = [own, DEMO_OWN].map(({ types, fields }) => [
    ...types.map(({ name, parent }) => `${name} ${parent}`),
    ...fields.map(({ name, record, type }) => `${name} ${record} ${type}`),
  ]);
  const unchanged = new Set(now?.filter((one) => first?.includes(one)).map((one) => one.split(" ")[0]));
  const kept = <Value>(all: Record<string, Value>): [string, Value][] =>
    Object.entries(all).filter(([name]) => !isOwn(name) || unchanged.has(name));
  return Object.fromEntries(
    kept(records).map(([table, rows]) => [table, rows.map((row) => Object.fromEntries(kept({ ...row })))]),
  );
}
