import { NOTHING_OWN } from "../../contracts/own.ts";
import { Findings } from "../../files/import/findings.ts";
import { asFirmLoader } from "../../files/import/load/firm.ts";
import { load } from "../../files/import/load/load.ts";
import { Vocabulary } from "../../files/import/match/vocabulary.ts";
import { rejection } from "../../files/import/report.ts";
import { recordSources } from "../../files/import/source.ts";
import type { Database } from "../../store/database.ts";
import { LAW_FILES } from "../files/rules.ts";
import { FIRM_NAME, PARTNER } from "./people.ts";
import { demoRecords } from "./records.ts";

/** Loads an invented firm dated around `today`, or moves its dates there. `email` is a partner's. */
export function loadDemoFirm(db: Database, today: string): Promise<{ firmId: number; email: string }> {
  return asFirmLoader(db, { slug: "demo", name: FIRM_NAME, demo: true }, async (tx, firm) => {
    const findings = new Findings();
    const vocabulary = new Vocabulary(LAW_FILES, NOTHING_OWN);
    await load(tx, firm, vocabulary, recordSources(demoRecords(today), vocabulary, findings), findings);
    if (findings.problemCount > 0) throw rejection(findings.report());
    return { firmId: firm.id, email: PARTNER.email };
  });
}
