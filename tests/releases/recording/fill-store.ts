import assert from "node:assert/strict";
import type { Target } from "../support/call.ts";
import { OPERATIONS } from "./operations.ts";
import { createRecorder, type Recorder } from "./recorder.ts";

export const RAO = "rao-dsouza";
export const LAKE = "lake-chambers";
export const FIRMS = [RAO, LAKE];
export const USERS = ["anita", "pedro", "kavya", "imran", "vera", "gopal"];

export type Stored = Awaited<ReturnType<typeof fillStore>>;

const tokenIn = (link: string) => new URL(link).hash.replace("#token=", "");

/** Uses a release as two firms would, until its store holds some of everything. Adds their tokens to the target. */
export async function fillStore(target: Target) {
  const recorder = createRecorder(target);
  const { atlas } = recorder;
  await atlas(`import source/${RAO} --firm ${RAO} --name 'Rao & D’Souza' --json`);
  await atlas(
    `import source/${LAKE} --firm ${LAKE} --time-zone Europe/London --admin 'Olive Lake <olive@lake.example>' --json`,
  );
  const link = await giveCredentials(recorder, target);
  await administer(recorder);
  await sync(recorder);
  return { link, conversations: await converse(recorder), proposals: await propose(recorder) };
}

async function giveCredentials({ atlas, record }: Recorder, { callers }: Target) {
  async function issue(name: string, flags: string) {
    const { id, token } = await atlas(`token ${flags} --label ${name} --json`);
    callers[name] = { authorization: `Bearer ${token}` };
    return id;
  }
  for (const user of USERS) await issue(user, `--user ${user}@rao.example`);
  await issue("olive", "--user olive@lake.example");
  await issue("rao-service", `--service --firm ${RAO}`);
  await issue("lake-service", `--service --firm ${LAKE}`);
  await atlas(`token revoke ${await issue("revoked", "--user pedro@rao.example")} --json`);

  const invite = async () => tokenIn((await atlas("invite --user pedro@rao.example --json")).url);
  const session = await record({ request: "POST /v1/auth/session", body: { token: await invite() } }, 200);
  const { csrf_token } = session.body as { csrf_token: string };
  callers.browser = { cookie: session.cookie ?? "", "x-csrf-token": csrf_token };
  return invite();
}

async function administer({ http }: Recorder) {
  await http("anita", "POST /v1/admin/users", { name: "Zubin Irani", email: "zubin@rao.example", role: "associate" });
  await http("anita", "PATCH /v1/admin/users/u-5", { name: "Vera Thomas-Paul" });
  await http("anita", "POST /v1/admin/walls", { user_id: "u-5", client_id: "c-4", reason: "Holds shares" });
  await http("anita", "PUT /v1/admin/matters/m-7/team/u-4");
  await http("anita", "PATCH /v1/admin/matters/m-7", { restricted: true });
  // The source files still list these three.
  await http("anita", "DELETE /v1/admin/walls?user_id=u-4&client_id=c-2");
  await http("anita", "DELETE /v1/admin/walls?user_id=u-2&matter_id=m-6");
  await http("anita", "DELETE /v1/admin/matters/m-1/team/u-8");
}

async function sync({ http }: Recorder) {
  const hearings = [{ id: "host-1", matter_id: "m-6", date: "2026-10-05", purpose: "Mediation" }];
  await http("rao-service", "POST /v1/sync", { upsert: { hearings } });
  // The other firm's ids, so that a migration which joins without the firm shows.
  await http("lake-service", "POST /v1/sync", {
    upsert: {
      clients: [{ id: "c-1", name: "Elm Dairy" }],
      matters: [{ id: "m-1", number: "LC-1", title: "Elm Dairy licence", client_id: "c-1" }],
      invoices: [{ id: "i-1", matter_id: "m-1", number: "INV-101", amount: "700.00", paid_amount: "70.00" }],
    },
  });
}

async function converse({ http }: Recorder) {
  async function say(as: string, kind: string, body: object) {
    const reply = await http(as, "POST /v1/dock/turns", body);
    assert.equal(reply.kind, kind, JSON.stringify(reply));
    return reply;
  }
  const first = await say("pedro", "answer", { message: "open matters for Tamarind Foods" });
  const { conversation_id } = first;
  await http("pedro", `PUT /v1/dock/turns/${first.turn_id}/feedback`, { comment: "I wanted those on hold too" });
  for (const [kind, message, page] of [
    ["answer", "catch me up on this matter", "/matters/m-1"],
    ["answer", "how many matters by court"],
    ["answer", "what does my day look like"],
    ["answer", "conflict check Osprey Freight"],
    ["navigate", "go to invoices"],
    ["orient", "what can you do"],
    ["refuse", "write me a poem about the sea"],
    ["answer", "unpaid invoices"],
  ] as const) {
    await say("pedro", kind, { conversation_id, message, page });
  }
  const write = await say("pedro", "proposal", { message: "add a note to RD-2026-001: Client rang about costs" });
  await http("pedro", `POST /v1/proposals/${write.proposal.id}/confirm`);
  const unanswered = await say("pedro", "clarify", { message: "matters for Kamath" });
  const other = await say("olive", "answer", { message: "how many clients do we have" });
  return {
    long: conversation_id,
    write: write.conversation_id,
    unanswered: unanswered.conversation_id,
    otherFirm: other.conversation_id,
  };
}

async function propose({ http }: Recorder) {
  async function make(operation: object, ...steps: string[]) {
    const { id } = await http("pedro", "POST /v1/proposals", operation);
    for (const step of steps) await http("pedro", `POST /v1/proposals/${id}/${step}`);
    return id;
  }
  const undone = await make({ operation: "complete_task", task_id: "t-6" }, "confirm", "undo");
  const cancelled = await make({ operation: "add_note", matter_id: "m-1", body: "Never mind" }, "cancel");
  const confirmed = [];
  for (const operation of OPERATIONS) confirmed.push(await make(operation, "confirm"));
  const pending = [
    await make({ operation: "add_task", matter_id: "m-6", title: "Send the draft lease" }),
    await make({ operation: "correct_client", client_id: "c-4", email: "office@heron.example" }),
  ];
  return { undone, cancelled, confirmed, pending };
}
