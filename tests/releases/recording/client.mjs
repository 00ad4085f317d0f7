// A program that uses the HTTP client, as docs/library.md shows it.
import { AtlasError, createClient, Operation, Proposal, Read, Reply } from "atlas-dock/client";

const atlas = createClient({ url: process.env.SERVER_URL, token: async () => process.env.SERVER_TOKEN });

const reply = Reply.parse(await atlas.takeTurn({ body: { message: "my hearings this week" } }));
const list = Read.parse(await atlas.listRecords({ params: { record: "matters" }, query: { status: "closed" } }));
const download = await atlas.downloadRecords({ params: { record: "invoices", format: "csv" } });
const body = Operation.parse({ operation: "add_note", matter_id: "m-1", body: "From a program" });
const { id } = Proposal.parse(await atlas.createProposal({ body }));
const { status } = await atlas.cancelProposal({ params: { id } });
const failure = await atlas.getRecord({ params: { record: "matters", id: "none" } }).catch((error) => error);

console.log(
  JSON.stringify({
    kind: reply.kind,
    closed: list.rows.map((row) => row.id),
    has_invoice: (await download.text()).includes("INV-101"),
    status,
    failure: failure instanceof AtlasError && failure.code,
  }),
);
