import { formatCell, formatCount, joinWith, quote } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter } from "../../broker/writes/change.ts";
import { findRow } from "../../broker/writes/rows.ts";
import type { Review } from "../../broker/writes/rulebook.ts";
import type { Filter } from "../../contracts/query.ts";
import type { Digest, Read } from "../../contracts/read.ts";
import { findField, recordNamed, type Schema } from "../../schema/schema.ts";
import { is, type Section } from "../digests/digest.ts";
import { FOUND_AS, sectionsFor } from "../digests/reads/conflicts.ts";
import { digest } from "../digests/reads/digest.ts";
import { CONFLICT_CAVEAT } from "../digests/tools/search.ts";
import { opponentsIn } from "../matters/parties.ts";

// The conflict check, as the card of a client or a matter shows it. It is the one that the Dock runs when asked.

interface Party {
  name: string;
  role: "new client" | "client" | "opponent";
  /** Its own records, which are bound to name it. */
  own: Filter;
}

const AGAINST = { [FOUND_AS.opponent]: "is the other side in" };

/** By role, what it means to be found so. */
const ADVERSE: Record<Party["role"], Record<string, string>> = {
  "new client": AGAINST,
  client: AGAINST,
  opponent: {
    [FOUND_AS.client]: "is on the other side here, and matches our client",
    [FOUND_AS.similarClient]: "is on the other side here, and is spelt like our client",
    [FOUND_AS.contact]: "is on the other side here, and matches the contact person of our client",
  },
};

const MOST_NAMED = 3;

async function partiesTo(session: Session, change: Change): Promise<Party[]> {
  const { record, id, action, values } = change;
  if (record === "clients")
    return [values.name, values.contact_person].flatMap((name) =>
      name ? { name, role: "new client", own: is("client_id", id) } : [],
    );
  if (record !== "matters" || !(values.client_id || values.opposing_party || values.title)) return [];
  const { client_id, opposing_party, title } = rowAfter(change);
  const client = (client_id && (await findRow(session, "clients", client_id))?.values.name) || "";
  const opponents = (party?: string | null, called?: string | null) => opponentsIn(party ?? "", called ?? "", client);
  // Those that the matter had were checked when it got them.
  const known = action === "add" ? [] : opponents(change.before.opposing_party, change.before.title);
  return [
    ...(values.client_id ? [{ name: client, role: "client", own: is("client_id", values.client_id) } as const] : []),
    ...opponents(opposing_party, title)
      .filter((name) => !known.includes(name))
      .map((name): Party => ({ name, role: "opponent", own: is("matter_id", id) })),
  ];
}

async function find(session: Session, { name, own }: Party): Promise<Digest["sections"]> {
  const sections = (await sectionsFor(session, name)).map(([title, query]): Section => {
    const has = (field: string) => findField(recordNamed(session.schema, query.record), field);
    const filters = has(own.field) ? [...query.filters, { ...own, not: true }] : query.filters;
    return [title, { ...query, filters, show: ["matter_id", "client_id"].filter(has) }];
  });
  const found = await digest({ session, params: {}, naming: { names: [], unmatched: [] } }, sections);
  return found.sections.filter(({ read }) => read.count > 0);
}

/** The matters, or else the clients, that a read's records are or belong to. */
function placesIn(schema: Schema, { query, rows, count }: Read): string {
  const record = recordNamed(schema, query.record);
  const all = rows.map((row) => {
    const link = ["matter_id", "client_id"].find((name) => row[name]);
    const place = link ? formatCell(record, row, link) : `a ${record.singular} in no matter`;
    return row.status === "closed" ? `${place} (closed)` : place;
  });
  const places = [...new Set(all)];
  const more = places.length - MOST_NAMED;
  const rest = count > rows.length ? ["more"] : more > 0 ? [`${formatCount(more)} more`] : [];
  return joinWith("and", [...places.slice(0, MOST_NAMED), ...rest]);
}

async function reviewOf(session: Session, party: Party): Promise<Review> {
  const found = await find(session, party);
  const name = quote(party.name);
  if (found.length === 0) return { warnings: [], checks: [`Conflict check on ${name}: nothing found.`] };

  const adverse = ADVERSE[party.role];
  const against = found.find(({ title }) => title === FOUND_AS.opponent)?.read.rows.map(({ id }) => id) ?? [];
  const isKnown = party.role === "client" || found.some(({ title }) => adverse[title]);
  // Being named is news only of a stranger, and not in the very matters that are against it.
  const isNews = ({ count, rows }: Read): boolean =>
    !isKnown && (count > rows.length || rows.some(({ matter_id }) => !against.includes(String(matter_id))));

  const review: Review = { warnings: [], checks: [] };
  for (const { title, read } of found) {
    const places = placesIn(session.schema, read);
    if (adverse[title]) review.warnings.push(`Possible conflict: ${name} ${adverse[title]} ${places}.`);
    else review[isNews(read) ? "warnings" : "checks"].push(`Conflict check on ${name}. ${title}: ${places}.`);
  }
  return review;
}

export async function checkIntake(session: Session, changes: Change[]): Promise<Review> {
  const reviews: Review[] = [];
  for (const change of changes.filter(({ action }) => action !== "remove")) {
    for (const party of await partiesTo(session, change)) reviews.push(await reviewOf(session, party));
  }
  return {
    warnings: reviews.flatMap(({ warnings }) => warnings),
    checks: reviews.length ? [...reviews.flatMap(({ checks }) => checks), CONFLICT_CAVEAT] : [],
  };
}
