import type { Database } from "../../src/store/database.ts";
import { FIRM_ID } from "../turns/firm.ts";

/** Gives the reply's body. Any status but 200 is thrown. */
export type Send = (path: string, body?: unknown) => Promise<string>;

/** Gets ready, and gives the request to measure. */
type Job = (send: Send) => Promise<() => Promise<string>>;

const TURNS = "/v1/dock/turns";

const getting =
  (path: string): Job =>
  async (send) =>
  () =>
    send(path);

const filtering = (record: string, field: string, count: number, value: (index: number) => string): Job => {
  const pairs = Array.from({ length: count }, (_, index) => [field, value(index)]);
  return getting(`/v1/records/${record}?${new URLSearchParams(pairs)}`);
};
const caseNumber = (index: number): string => `CS ${1500 + index}/2025`;

const LONG_MESSAGE =
  "Good morning, I am preparing for the partners' meeting on Friday and would like to know how many open matters we " +
  "have for Acme Corp in the Delhi High Court that were opened last year, which of them have a hearing next week or " +
  "the week after, whether any invoices above 1 lakh are still unpaid or overdue on those matters, and who is " +
  "responsible for each of them, sorted by the next date if you possibly can";

/** Adds what the jobs need to a generated firm, once: contacts, and a page of the longest notes that an import takes. */
export const furnish = (db: Database): Promise<void> =>
  db.asOwner((tx) =>
    tx.script(`
      update clients set contact_person = 'Secretary of ' || name where contact_person is null;
      insert into notes (firm_id, id, matter_id, author_id, written_on, body)
      select ${FIRM_ID}, 'long-' || i, 'm-0', 'u-0', date '2026-07-01', repeat('The witness was heard at length. ', 1500)
      from generate_series(1, 25) i on conflict do nothing`),
  );

async function reopening(send: Send): ReturnType<Job> {
  const query = { record: "notes", filters: [{ field: "matter_id", values: ["m-0"] }] };
  let conversation_id: string | undefined;
  for (let turn = 0; turn < 31; turn++)
    ({ conversation_id } = JSON.parse(await send(TURNS, { query, conversation_id })));
  return () => send(`/v1/dock/conversations/${conversation_id}`);
}

export const JOBS: Record<string, Job> = {
  "a download of hearings grouped by matter": getting("/v1/downloads/hearings/csv?group_by=matter_id&measure=count"),
  "matters by one case number": filtering("matters", "case_number", 1, caseNumber),
  "matters by ten case numbers": filtering("matters", "case_number", 10, caseNumber),
  "hearings by ten case numbers": filtering("hearings", "case_number", 10, caseNumber),
  "invoices by ten numbers": filtering("invoices", "number", 10, (index) => `INV/${1500 + index}`),
  "clients by one word of a field with no index": filtering("clients", "contact_person", 1, () => "Rao"),
  "clients by ten words of that field": filtering("clients", "contact_person", 10, (index) => `Rao${index}`),
  "a message of 78 words": async (send) => () => send(TURNS, { message: LONG_MESSAGE }),
  "reopening 31 turns, each about 25 long notes": reopening,
};
