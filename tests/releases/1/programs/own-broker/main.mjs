// node examples/own-broker/main.mjs ["a question" …]
import { takeTurn } from "./broker.mjs";

const LIBRARIAN = ["loans:read"];

/** @type {{ message?: string, choice_id?: string }[]} */
const sample = [
  { message: "loans of Rao" },
  { choice_id: "m-1" },
  { message: "open returns" },
  { message: "waive all fines" },
];
const asked = process.argv.slice(2).map((message) => ({ message, choice_id: undefined }));

let last;
for (const request of asked.length ? asked : sample) {
  last = await takeTurn(LIBRARIAN, request, last);
  console.log(`> ${request.message ?? `(chooses ${request.choice_id})`}\n${last.next_message_md.trim()}\n`);
}
