import { describePlace, quoted } from "../../files/import/findings.ts";
import { nameKey, seen } from "../../files/import/resolve/directory.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import type { Values } from "../../files/tables.ts";
import { VERSUS } from "../matters/parties.ts";
import { ANSWERING_SIDES, FILING_SIDES } from "../matters/record.ts";
import { clientsCalled } from "./clients.ts";

// A register may name both sides of a case, and leave it to the reader which is the client.

const THE_STATE = /^(?:the )?(?:state(?:$| of | \()|union of india|u\.?o\.?i\b|c\.?b\.?i\b|govt\b|government of)/i;
const NAMES_CLIENT = ["client", "client_id", "client_first_name", "client_last_name", "client_company_name"];

type Sides = [first: string, second: string];

/** Whether two names may be of one party: "Lark Mills" is among "Lark Mills Ltd & Ors". */
function isSameParty(one: string, other: string): boolean {
  const [a, b] = [` ${nameKey(one)} `, ` ${nameKey(other)} `];
  return a.includes(b) || b.includes(a);
}

/** Fills in the client, the opposing party and the title from "A vs. B", or from a petitioner and a respondent. */
export async function spellOutParties(resolver: Resolver, row: Row): Promise<void> {
  const { values } = row;
  const [first, second, ...more] = values.client?.split(VERSUS) ?? [];
  if (first && second && more.length === 0 && (await clientsCalled(resolver, values.client ?? "")).length === 0) {
    values.title ||= `${first} v. ${second}`;
    Object.assign(values, { client: undefined, petitioner: first, respondent: second });
  }
  const { petitioner, respondent } = values;
  if (!petitioner && !respondent) return;

  const client = NAMES_CLIENT.some((input) => values[input])
    ? await nameOnRow(resolver, values)
    : await clientUnsaid(resolver, row);
  if (!client) return;

  const others = [petitioner, respondent].flatMap((party) => (party && !isSameParty(party, client) ? party : []));
  const side = sideOf(values);
  const opponent = others.length === 1 ? others[0] : side === undefined ? undefined : others[1 - side];
  // With one column of parties, the client is on the other side.
  if (opponent && opponent === petitioner && !respondent) values.respondent = client;
  if (opponent) values.opposing_party ||= opponent;
  const said = [values.opposing_party, values.title ?? (petitioner && respondent && `${petitioner} ${respondent}`)];
  const unsaid = others.filter((party) => !said.some((text) => text && isSameParty(text, party)));
  if (unsaid.length > 0) values.note = [values.note, `Parties: ${unsaid.join("; ")}`].filter(Boolean).join("\n");
}

const sideOf = ({ side }: Values): 0 | 1 | undefined =>
  new RegExp(ANSWERING_SIDES, "i").test(side ?? "")
    ? 1
    : new RegExp(FILING_SIDES, "i").test(side ?? "")
      ? 0
      : undefined;

async function nameOf(resolver: Resolver, id: Values[string]): Promise<string | undefined> {
  const client = id ? (await resolver.directory("clients")).get(id) : undefined;
  return (!client?.hidden && client?.values.name) || undefined;
}

async function nameOnRow(resolver: Resolver, values: Values): Promise<string | undefined> {
  const person = [values.client_first_name, values.client_last_name].filter(Boolean).join(" ");
  return values.client || person || values.client_company_name || nameOf(resolver, values.client_id);
}

/** A stored matter keeps its client, which no assumption may change. Otherwise the row is given one. */
async function clientUnsaid(resolver: Resolver, row: Row): Promise<Values[string]> {
  const { values } = row;
  const { petitioner, respondent } = values;
  const matters = await resolver.directory("matters");
  const byId = matters.get(values.id ?? "");
  const [known] = seen([...(byId ? [byId] : []), ...matters.find("number", values), ...matters.find("cnr", values)]);
  if (known) return nameOf(resolver, known.values.client_id);
  if (!petitioner || !respondent) {
    // A petition may be against nobody.
    if (respondent === null) values.client = petitioner;
    return values.client;
  }

  const title = values.title ?? `${petitioner} v. ${respondent}`;
  const alike = seen([...matters.find("case_number", values), ...matters.find("title", { title })]);
  const names = await Promise.all(alike.map((one) => one.stored && nameOf(resolver, one.values.client_id)));
  values.client =
    names.find((name) => name && (isSameParty(petitioner, name) || isSameParty(respondent, name))) ||
    (await assumeClient(resolver, row, [petitioner, respondent]));
  return values.client;
}

async function assumeClient(resolver: Resolver, row: Row, sides: Sides): Promise<string> {
  const { findings } = resolver;
  const side = sideOf(row.values);
  if (side !== undefined) return sides[side];
  const isClient = async (name: string): Promise<boolean> => (await clientsCalled(resolver, name)).length > 0;
  const isSecond = !(await isClient(sides[0])) && ((await isClient(sides[1])) || THE_STATE.test(sides[0]));
  const client = sides[isSecond ? 1 : 0];
  const remedy = findings.hasColumn(row.sheet, "respondent")
    ? `change the matter's client in Atlas, or for every row import with --map "${findings.headingOf(row.sheet, "respondent")}=client"`
    : 'change the matter\'s client in Atlas, or add a column "Appearing for"';
  findings.notice(
    `The file does not say whom the firm acts for. Both parties are kept, and one was assumed to be the client. If it is the other, ${remedy}`,
    `${quoted(client)} in ${describePlace(row)}`,
  );
  return client;
}
