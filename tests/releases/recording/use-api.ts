import { RAO } from "./fill-store.ts";
import { OPERATIONS } from "./operations.ts";
import { RECORDS } from "./read-back.ts";
import type { Recorder } from "./recorder.ts";

/** What a program does with a release: its routes, its MCP tools and its commands. */
export async function useApi(recorder: Recorder) {
  for (const use of [ask, list, write, useMcp, runPrograms, sync, upload, administer, runCommands]) await use(recorder);
}

async function ask({ topic, http, record }: Recorder) {
  topic("turns");
  const request = "POST /v1/dock/turns";
  const { conversation_id, turn_id } = await http("pedro", request, { message: "overdue tasks", page: "/tasks" });
  const query = { record: "invoices", filters: [], measure: "count", groupBy: "client_id" };
  await http("pedro", request, { conversation_id, query });
  await http("kavya", request, { message: "unpaid invoices" });
  await http("pedro", request, {}, 400);
  const headers = { accept: "text/event-stream" };
  await record({ as: "pedro", request, headers, body: { message: "how many clients" } }, 200);
  await http("pedro", `PUT /v1/dock/turns/${turn_id}/feedback`, { comment: "Too few" });
  await http("pedro", `DELETE /v1/dock/turns/${turn_id}/feedback`);
  await http("pedro", `DELETE /v1/dock/conversations/${conversation_id}`);

  topic("routes that need no sign-in");
  for (const path of ["/healthz", "/readyz", "/metrics", "/reference", "/v1/auth/options"]) {
    await http("nobody", `GET ${path}`);
  }
  await http("nobody", "GET /v1/me", undefined, 401);
}

async function list({ topic, http }: Recorder) {
  topic("lists and downloads");
  for (const path of [
    "matters?status=open&opened_on.gte=2026-04-01&sort=-number",
    "matters?not.status=closed&hearings=false",
    "matters?page=2&page_size=2",
    "hearings?date.gte=2026-07-15&counsel_id=me",
    "tasks?priority=high&priority=low",
    "invoices?client_id=Tamarind&amount.gt=100000",
  ]) {
    await http("pedro", `GET /v1/records/${path}`);
  }
  await http("pedro", "GET /v1/records/matters?client_id=Kamath", undefined, 409);
  await http("pedro", "GET /v1/colleagues");
  for (const name of RECORDS) await http("pedro", `GET /v1/downloads/${name}/csv`);
  await http("pedro", "GET /v1/downloads/matters/xlsx?status=open");
  await http("pedro", "GET /v1/downloads/hearings/ics");
}

async function write({ topic, http }: Recorder) {
  for (const operation of OPERATIONS) {
    topic(`${operation.operation} is proposed, confirmed and undone`);
    const { id, changes } = await http("pedro", "POST /v1/proposals", operation);
    const [{ record } = { record: "" }] = changes;
    for (const step of ["confirm", "undo"]) {
      await http("pedro", `POST /v1/proposals/${id}/${step}`);
      await http("pedro", `GET /v1/records/${record}`);
    }
  }
  topic("a write is refused");
  await http("vera", "POST /v1/proposals", { operation: "complete_task", task_id: "t-1" }, 403);
  await http("kavya", "POST /v1/proposals", { operation: "complete_task", task_id: "t-5" }, 404);
  await http("pedro", "POST /v1/proposals", { operation: "add_note", matter_id: "m-1" }, 400);
}

async function useMcp({ topic, record }: Recorder) {
  topic("MCP calls");
  const headers = { accept: "application/json, text/event-stream" };
  const message = (method: string, params: object) => ({ jsonrpc: "2.0", id: 1, method, params });
  const post = (body: object) => record({ as: "pedro", request: "POST /mcp", headers, body }, 200);
  const clientInfo = { name: "recorder", version: "1" };
  await post(message("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo }));
  for (const [name, given] of Object.entries({
    ask: { message: "hearings this week" },
    query_clients: { city: "Mumbai" },
    query_matters: { client_id: "Tamarind", not: { status: "closed" }, hearings: { date: { gte: "2026-07-15" } } },
    query_hearings: { matter_id: "RD-2026-001", limit: 2 },
    query_tasks: { assignee_id: "me", status: "open" },
    query_invoices: { client_id: "Kamath" },
    query_notes: { matter_id: "m-4" },
    global_search: { query: "vessel" },
    catch_up: { client_id: "c-1" },
    get_agenda: { user_id: "me", from: "2026-07-15", to: "2026-07-22" },
    conflict_check: { name: "Lotus Builders" },
    propose_operation: { operation: "add_task", matter_id: "RD-2026-001", title: "Pay the court fee" },
  })) {
    await post(message("tools/call", { name, arguments: given }));
  }
  await record({ request: "GET /mcp" }, 405);
}

async function runPrograms({ topic, record }: Recorder) {
  topic("the library's examples and the HTTP client");
  for (const node of ["own-broker/evaluate.mjs", "client.mjs"]) await record({ as: "pedro", node }, 0);
  const printed = (await record({ as: "pedro", node: "own-broker/main.mjs" }, 0)).body as { texts: string[] };
  // The other lines are Atlas's wording, not the example's.
  printed.texts = printed.texts.filter((line) => /^[>-] |on loan/.test(line));
}

async function sync({ topic, http }: Recorder) {
  topic("sync");
  const links = {
    matter_team: [{ matter_id: "m-20", user_id: "u-20" }],
    walls: [{ user_id: "u-3", matter_id: "m-20", reason: "Knows the parties" }],
  };
  const matter_id = "m-20";
  const upsert = {
    users: [{ id: "u-20", name: "Hema Joshi", email: "hema@rao.example", role: "associate" }],
    clients: [{ id: "c-20", name: "Maple Tools", kind: "company" }],
    matters: [
      { id: matter_id, number: "RD-2026-020", title: "Maple Tools recovery", client_id: "c-20" },
      { id: "m-1", court: null },
    ],
    hearings: [{ id: "h-20", matter_id, date: "2026-11-02" }],
    tasks: [{ id: "t-20", matter_id, title: "Send a notice" }],
    invoices: [
      { id: "i-20", matter_id, number: "INV-120", issued_on: "2026-07-02", amount: 900, paid_amount: "400.50" },
      { id: "i-1", paid_amount: "60000" },
      { id: "i-4", paid_amount: "2500" },
    ],
    notes: [{ id: "n-20", matter_id, body: "Sent by the host" }],
    ...links,
  };
  for (const _time of ["first", "again"]) await http("rao-service", "POST /v1/sync", { upsert });
  await http("pedro", "GET /v1/records/invoices");
  await http("kavya", "GET /v1/records/matters/m-20", undefined, 404);
  const gone = { users: ["u-20"], clients: ["c-20"], matters: [matter_id], invoices: ["i-3"], ...links };
  await http("rao-service", "POST /v1/sync", { delete: gone });
  await http("pedro", "GET /v1/records/invoices");
  await http("rao-service", "POST /v1/sync", { upsert: { tasks: [{ id: "t-21", matter_id, title: "Lost" }] } }, 400);
}

async function upload({ topic, http }: Recorder) {
  topic("uploads");
  const files = (text: string) => [{ name: "cases.csv", base64: Buffer.from(text).toString("base64") }];
  const body = {
    files: files("Brief from,Case No.,Court,NDOH\nRowan Textiles,CS/9/2026,Thane District Court,08/05/2027\n"),
    corrections: [{ sheet: "cases.csv", heading: "Brief from", to: "client" }],
    date_order: "month-first",
  };
  for (const path of ["imports/preview", "imports"]) await http("anita", `POST /v1/${path}`, body);
  await http("anita", "GET /v1/records/hearings?client_id=Rowan");
  await http("anita", "POST /v1/imports", { files: files("Client,Case No.,NDOH\nYew,CS/1/2026,31/02/2026\n") }, 400);
  await http("pedro", "POST /v1/imports", body, 403);
}

async function administer({ topic, http }: Recorder) {
  topic("administration");
  const admin = (method: string, path: string, body?: object) => http("anita", `${method} /v1/admin/${path}`, body);
  const { id } = await admin("POST", "users", { name: "Dev Anand", email: "dev@rao.example", role: "viewer" });
  await admin("PATCH", `users/${id}`, { name: "Dev Arora", email: "arora@rao.example", role: "associate" });
  await admin("POST", `users/${id}/sign-in-links`);
  await admin("DELETE", `users/${id}/credentials`);
  await admin("PUT", `matters/m-1/team/${id}`);
  await admin("POST", "walls", { user_id: id, matter_id: "m-1", reason: "A witness" });
  await admin("PATCH", "matters/m-7", { restricted: false });
  for (const path of ["matters/m-1", "clients?search=kamath", "matters?search=tamarind"]) await admin("GET", path);
  await admin("DELETE", `matters/m-1/team/${id}`);
  await admin("DELETE", `walls?user_id=${id}&matter_id=m-1`);
  await admin("PATCH", `users/${id}`, { active: false });
  await admin("GET", "audit?user_id=u-1&action=admin&to=2089-12-31");
  await http("pedro", "GET /v1/admin/users", undefined, 403);
  await http("browser", "DELETE /v1/auth/session");
}

async function runCommands({ topic, atlas }: Recorder) {
  topic("commands");
  await atlas("ask --as pedro@rao.example --page /matters/m-1 --json hearings in this matter");
  await atlas("token --user vera@rao.example --days 2 --json");
  await atlas(`user change --firm ${RAO} --user vera@rao.example --role accounts --json`);
  await atlas(`team add --firm ${RAO} --matter RD-2026-004 --user vera@rao.example --json`);
  await atlas(`wall add --firm ${RAO} --user vera@rao.example --client 'Sunil Kamath' --reason Neighbour --json`);
  await atlas("invite --user nobody@rao.example --json", 3);
}
