import type { Database } from "../db/database.ts";
import { Findings } from "../importer/findings.ts";
import { asFirmLoader } from "../importer/load/firm.ts";
import { load } from "../importer/load/load.ts";
import { rejection } from "../importer/report.ts";
import { recordSources } from "../importer/source.ts";
import { FIRM_NAME, PARTNER } from "./people.ts";
import { demoRecords } from "./records.ts";

/** Loads an invented firm dated around `today`, or moves its dates there. `email` is a partner's. */
export function loadDemoFirm(db: Database, today: string): Promise<{ firmId: number; email: string }> {
  return asFirmLoader(db, { slug: "demo", name: FIRM_NAME, demo: true }, async (tx, firm) => {
    const findings = new Findings();
    await load(tx, firm, recordSources(demoRecords(today), findings), findings);
    if (findings.problemCount > 0) throw rejection(findings.report());
    return { firmId: firm.id, email: PARTNER.email };
  });
}
