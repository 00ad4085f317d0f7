import { closeSync, mkdirSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { AREAS, COURTS, OPPONENTS, PURPOSES, TIMES } from "../../src/practice/demo/phrases.ts";

export const HEADINGS = {
  users: "id,name,email,role,active",
  clients: "id,name,kind,city,email,phone",
  matters:
    "id,number,title,client_id,status,practice_area,court,case_number,opposing_party,responsible_id,opened_on,closed_on,restricted",
  hearings: "id,matter_id,date,time,purpose,counsel_id,outcome",
  invoices: "id,matter_id,number,issued_on,due_on,amount,paid_amount",
};
type Table = keyof typeof HEADINGS;
export const TABLES = Object.keys(HEADINGS) as Table[];

const USERS = 100;
const MATTERS_A_CLIENT = 5;
const HEARINGS_A_MATTER = 3;
const INVOICES_A_MATTER = 2;
const ROWS_A_WRITE = 5000;

const SYLLABLES = "ka ri mo na ve shu ta lo gin dra pe su ban chi ja vo mal te ru an".split(" ");
const CITIES = Object.keys(COURTS);

const pick = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;
const day = (index: number): string =>
  new Date(Date.UTC(2020, 0, 1 + ((index * 7919) % 2500))).toISOString().slice(0, 10);

/** Every client has a word of its own, so that the search indexes grow as a real firm's do. */
function clientName(index: number): string {
  const word = [...(index + SYLLABLES.length ** 2).toString(SYLLABLES.length)]
    .map((digit) => pick(SYLLABLES, Number.parseInt(digit, SYLLABLES.length)))
    .join("");
  return `${word[0]?.toUpperCase()}${word.slice(1)} ${pick(["Exports", "Pvt. Ltd.", "& Sons", "Industries"], index)}`;
}

/** Each table's size, and its rows with their cells in the order of its headings. */
function tablesOf(matters: number): Record<Table, [count: number, row: (index: number) => unknown[]]> {
  const clients = Math.ceil(matters / MATTERS_A_CLIENT);
  const user = (index: number): string => `u-${index % USERS}`;
  return {
    users: [USERS, (i) => [user(i), `Lawyer ${i}`, `lawyer${i}@bench.example`, "associate", "true"]],
    clients: [clients, (i) => [`c-${i}`, clientName(i), "company", pick(CITIES, i), `c${i}@bench.example`, `555${i}`]],
    matters: [
      matters,
      (i) => {
        const [court, caseType] = pick(Object.values(COURTS).flat(), i);
        const opponent = pick(OPPONENTS, i);
        const identity = [`m-${i}`, `B-${i}`, `${clientName(i % clients)} v. ${opponent}`, `c-${i % clients}`];
        const details = [pick(["open", "open", "closed"], i), pick(AREAS, i), court, `${caseType} ${i}/2025`, opponent];
        return [...identity, ...details, user(i), day(i), "", "false"];
      },
    ],
    hearings: [
      matters * HEARINGS_A_MATTER,
      (i) => [
        `h-${i}`,
        `m-${Math.floor(i / HEARINGS_A_MATTER)}`,
        day(i),
        pick(TIMES, i),
        pick(PURPOSES, i),
        user(i),
        pick(["heard", ""], i),
      ],
    ],
    invoices: [
      matters * INVOICES_A_MATTER,
      (i) => [
        `i-${i}`,
        `m-${Math.floor(i / INVOICES_A_MATTER)}`,
        `INV/${i}`,
        day(i),
        day(i + 1),
        `${10_000 + (i % 900) * 500}.00`,
        (i % 2) * 10_000,
      ],
    ],
  };
}

/** Writes an invented firm of this many matters as CSV files, and gives the number of rows. */
export function writeFirm(folder: string, matters: number): number {
  mkdirSync(folder, { recursive: true });
  const tables = tablesOf(matters);
  for (const table of TABLES) {
    const [count, row] = tables[table];
    const file = openSync(join(folder, `${table}.csv`), "w");
    writeSync(file, `${HEADINGS[table]}\n`);
    for (let start = 0; start < count; start += ROWS_A_WRITE)
      writeSync(
        file,
        stringify(Array.from({ length: Math.min(ROWS_A_WRITE, count - start) }, (_, at) => row(start + at))),
      );
    closeSync(file);
  }
  return TABLES.reduce((sum, table) => sum + tables[table][0], 0);
}
