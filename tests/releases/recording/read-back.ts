import assert from "node:assert/strict";
import { FIRMS, RAO, type Stored, USERS } from "./fill-store.ts";
import type { Recorder } from "./recorder.ts";

export const RECORDS = ["clients", "matters", "hearings", "tasks", "invoices", "notes"];

/** Only the entries of the filled store are this late. */
const FILLED = "2090-01-01";

/** Reads all that the filled store holds, and changes no record. */
export async function readBack({ topic, http, atlas, record }: Recorder, { conversations, proposals }: Stored) {
  topic("every record is in the export");
  for (const firm of FIRMS) await record({ export: firm }, 0);

  topic("every record is in the lists");
  for (const name of RECORDS) for (const as of ["pedro", "olive"]) await http(as, `GET /v1/records/${name}`);
  for (const path of ["clients/c-1", "matters/m-1", "invoices/i-1"]) await http("pedro", `GET /v1/records/${path}`);
  for (const path of ["users", "walls", "matters/m-1", "matters/m-7"]) await http("anita", `GET /v1/admin/${path}`);

  topic("tokens and sessions work, and a revoked one does not");
  for (const as of [...USERS, "olive", "browser"]) await http(as, "GET /v1/me");
  await http("revoked", "GET /v1/me", undefined, 401);
  await http("rao-service", "GET /v1/me", undefined, 401);
  await atlas("token list --json");

  topic("walls, restrictions and roles hide what they hid");
  const hiddenFrom = { anita: "m-4", kavya: "m-5 m-7", imran: "m-4", vera: "m-2 m-4 m-5 m-7" };
  for (const [as, hidden] of Object.entries(hiddenFrom)) {
    const { rows } = await http(as, "GET /v1/records/matters");
    for (const id of hidden.split(" ")) {
      assert(!rows.some((row) => row.id === id));
      await http(as, `GET /v1/records/matters/${id}`, undefined, 404);
    }
  }
  for (const name of ["clients", "hearings", "tasks", "notes"]) await http("vera", `GET /v1/records/${name}`);
  await http("imran", "GET /v1/records/invoices");
  await http("kavya", "GET /v1/records/invoices", undefined, 403);
  await http("gopal", "GET /v1/records/matters", undefined, 403);
  await http("olive", "GET /v1/records/matters/m-2", undefined, 404);

  topic("conversations reopen, for their owner alone");
  const { otherFirm, ...own } = conversations;
  await http("pedro", "GET /v1/dock/conversations");
  for (const id of Object.values(own)) await http("pedro", `GET /v1/dock/conversations/${id}`);
  await http("olive", `GET /v1/dock/conversations/${otherFirm}`);
  await http("anita", `GET /v1/dock/conversations/${own.long}`, undefined, 404);

  topic("proposals read as they stood");
  for (const id of Object.values(proposals).flat()) await http("pedro", `GET /v1/proposals/${id}`);

  topic("the audit log and the feedback read");
  for (const as of ["anita", "olive"]) await http(as, `GET /v1/admin/audit?from=${FILLED}`);
  await atlas(`audit --firm ${RAO} --from ${FILLED} --limit 1000 --json`);
  await atlas(`feedback --firm ${RAO} --json`);
}
