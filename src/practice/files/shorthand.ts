import { describePlace } from "../../files/import/findings.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import { spellOutParties } from "./parties.ts";

// What a clerk leaves unsaid, since any colleague would know it.

const AT_NIGHT = /(?<=^| )0([1-6])(?=:\d\d$)/;
const ENDED = /^(?:case )?(?:disposed|closed|decided|dismissed|decreed|withdrawn|settled)/i;
const ENDED_SECTION =
  /^(?:disposed(?:[ -]off?)?|closed|decided)(?: (?:matters|cases|files))?(?:\W+(?:in )?\d{4})?\W*$/i;

/** Excel takes a typed 2:30 for half past two at night. */
export function toCourtHours({ findings }: Resolver, row: Row, ...inputs: string[]): void {
  for (const input of inputs) {
    const written = row.values[input];
    if (!written || !AT_NIGHT.test(written)) continue;
    row.values[input] = written.replace(AT_NIGHT, (_, hour) => String(Number(hour) + 12));
    findings.notice("Read as a time in the afternoon, since no court sits between 01:00 and 07:00", describePlace(row));
  }
}

export async function spellOutMatter(resolver: Resolver, row: Row): Promise<void> {
  const { values, remarks, section } = row;
  toCourtHours(resolver, row, "next_time", "next_date");
  const closedBy = ENDED.test(remarks?.next_date ?? "") ? "next date" : ENDED_SECTION.test(section ?? "") && "section";
  if (closedBy && !values.next_date && !values.status && !values.is_closed) {
    values.status = "closed";
    resolver.findings.notice(`Taken as closed, as its ${closedBy} says`, describePlace(row));
  }
  await spellOutParties(resolver, row);
  const { categories, run } = resolver;
  await categories.respell(run.vocabulary.table("clients"), values, "client_");
  await categories.respell(run.vocabulary.table("hearings"), values, "next_");
}
