import { lastImport, previewImport, runImport, undoImport } from "../../contracts/endpoints/imports.ts";
import { type ImportReport, MAX_UPLOAD_BYTES, type Upload } from "../../contracts/imports.ts";
import type { Identity } from "../../store/database.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";
import { loggingStranded } from "../stranded.ts";

/** Base64 takes four bytes for three, and the corrections a little more. */
const UPLOADS = {
  maxBodyBytes: Math.ceil((MAX_UPLOAD_BYTES * 4) / 3) + 2 ** 20,
  isTurn: true,
  heavy: "always",
} as const;

async function upload(caller: Identity, body: Upload, { db, now }: Services, dryRun: boolean): Promise<ImportReport> {
  const { importUpload } = await import("../../files/import/import-firm.ts");
  const { LAW_FILES } = await import("../../practice/files/rules.ts");
  const files = body.files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, "base64") }));
  const options = {
    corrections: body.corrections,
    dateOrder: body.date_order,
    settle: body.settle,
    decisions: body.decisions,
    dryRun,
    now: now(),
  };
  const { firmId: _own, ...report } = await importUpload(db, LAW_FILES, caller, files, options);
  return report;
}

const undoing = () => Promise.all([import("../../files/import/undo/undo.ts"), import("../../practice/files/rules.ts")]);

export const importRoutes: Route[] = [
  route(previewImport, ({ caller, body }, services) => upload(caller, body, services, true), UPLOADS),
  loggingStranded(route(runImport, ({ caller, body }, services) => upload(caller, body, services, false), UPLOADS)),
  route(lastImport, async ({ caller }, { db }) => {
    const [{ findLastImport }, { LAW_FILES }] = await undoing();
    return { last: await findLastImport(db, LAW_FILES, caller) };
  }),
  loggingStranded(
    route(
      undoImport,
      async ({ caller, params }, { db }) => {
        const [{ undoLastImport }, { LAW_FILES }] = await undoing();
        return undoLastImport(db, LAW_FILES, caller, params.id);
      },
      { heavy: "always" },
    ),
  ),
];
