// node examples/own-broker/main.mjs ["a question" …]
import { takeTurn } from "./broker.mjs";

const LIBRARIAN = ["loans:read"];

/** @type {{ message?: string, choice_id?: string }[]} */
const sample = [
  { message: "what books does Asha Rao have?" },
  { message: "how many overdue books does Rao have?" },
  { choice_id: "m-1" },
  // No field says which books are illustrated, so this is refused and not answered with all of hers.
  { message: "what illustrated books does Asha Rao have?" },
];
const asked = process.argv.slice(2).map((message) => ({ message, choice_id: undefined }));

/** @type {import("atlas-dock").Context["history"]} */
const history = [];
let last;
for (const request of asked.length ? asked : sample) {
  last = await takeTurn(LIBRARIAN, request, history, last);
  console.log(`> ${request.message ?? `(chooses ${request.choice_id})`}\n${last.next_message_md.trim()}\n`);
}
