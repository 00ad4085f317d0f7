import assert from "node:assert/strict";
import { FIRMS, RAO, type Stored } from "./fill-store.ts";
import type { Recorder } from "./recorder.ts";

/** Takes up what the filled store left unfinished. */
export async function carryOn({ topic, http, atlas, record }: Recorder, { conversations, proposals, link }: Stored) {
  // The source goes first: once a file agrees with an edit, the file leads again.
  for (const [folder, title] of [
    ["source", "importing the source files again keeps edits and lifted walls"],
    ["export", "importing the release's export changes nothing"],
  ] as const) {
    topic(title);
    for (const firm of FIRMS) {
      const { changes } = await atlas(`import ${folder}/${firm} --firm ${firm} --json`);
      assert(changes.length > 0 && changes.every(({ added, updated }) => added + updated === 0));
    }
    await record({ export: RAO }, 0);
  }

  topic("an open question can be answered, and a conversation followed up");
  await http("pedro", "POST /v1/dock/turns", { conversation_id: conversations.unanswered, choice_id: "c-2" });
  await http("pedro", "POST /v1/dock/turns", { conversation_id: conversations.long, message: "only for Tamarind" });

  topic("a sign-in link works, once");
  await http("nobody", "POST /v1/auth/session", { token: link });
  await http("nobody", "POST /v1/auth/session", { token: link }, 401);

  topic("pending proposals can be confirmed, and confirmed ones undone");
  for (const id of proposals.pending) await http("browser", `POST /v1/proposals/${id}/confirm`);
  for (const id of proposals.confirmed) await http("pedro", `POST /v1/proposals/${id}/undo`);
  for (const id of [proposals.undone, proposals.cancelled]) {
    await http("pedro", `POST /v1/proposals/${id}/confirm`, undefined, 409);
  }
  await record({ export: RAO }, 0);
}
