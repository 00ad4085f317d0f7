// The eval gate, on this product's own cases. It needs no broker and no data.
import { readFileSync } from "node:fs";
import { parseCases, reportOn, runCases } from "atlas-dock";
import { brain } from "./brain.mjs";

const cases = parseCases(readFileSync(process.argv[2] ?? new URL("cases.jsonl", import.meta.url), "utf8"));
const { all, runs } = reportOn(await runCases(brain, cases));

for (const { verdict, id, reasons } of runs) console.log(verdict, id, ...reasons);
process.exitCode = all.right === runs.length ? 0 : 1;
