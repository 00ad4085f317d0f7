import sql from "sql-template-tag";
import { LEGAL_SUFFIXES, nameWords } from "../../language/words.ts";
import type { Values } from "../columns.ts";
import { describePlace, type Place, quoted } from "../findings.ts";
import type { Row } from "../source.ts";
import { type Entry, nameKey, seen } from "./directory.ts";
import { recognise, unusedId } from "./recognise.ts";
import type { Resolver } from "./resolver.ts";
import { fullName } from "./users.ts";

const KEPT_APART = "Kept apart as different clients with one name";
const TAKEN_AS_ONE =
  "Taken as one client wherever the name appears. If it is several, add a column with their city, phone or id";

/** How each detail is compared. Where two clients of one name differ in any, they are two. */
const DETAILS: Record<string, (text: string) => string> = {
  city: nameKey,
  email: (text) => text.toLowerCase(),
  phone: (text) => text.replace(/\D/g, "").slice(-10),
};

function compare(one: Values, other: Values): { agreeing: number; conflicting: number } {
  // A company has many people to write to and to call.
  const isCompany = nameWords(one.name ?? "").some((word) => LEGAL_SUFFIXES.has(word));
  const verdicts = Object.entries(DETAILS).flatMap(([field, keyOf]) => {
    const [a, b] = [one[field], other[field]];
    if (!a || !b) return [];
    return keyOf(a) === keyOf(b) ? true : isCompany && field !== "city" ? [] : false;
  });
  return { agreeing: verdicts.filter(Boolean).length, conflicting: verdicts.filter((agrees) => !agrees).length };
}

function named(
  name: Values[string],
  person: string | undefined,
  company: Values[string],
): { name: Values[string]; kind?: string } {
  if (name) return { name };
  if (person) return { name: person, kind: "individual" };
  return company ? { name: company, kind: "company" } : { name };
}

export function stageClient(resolver: Resolver, { values: cells, ...place }: Row): Promise<void> {
  const { name, kind } = named(cells.name, fullName(cells.first_name, cells.last_name), cells.company);
  const values: Values = { ...cells, name };
  return recognise(resolver, "clients", place, values, {
    by: "name",
    defaults: { kind },
    mayBe: (stored) => compare({ city: values.city }, stored.values).conflicting === 0,
    onChanged: () =>
      resolver.findings.notice("Taken as the stored client of the same name, with new details", name ?? ""),
    onNamesake: () => resolver.findings.notice(KEPT_APART, name ?? ""),
  });
}

/** The id of the client that a row refers to, which must exist. */
export async function clientIn(resolver: Resolver, row: Row): Promise<Values[string]> {
  const { client_id: id, client: name } = row.values;
  if (id || !name) return id === undefined ? name : id;
  const found = await clientsCalled(resolver, name);
  if (found.length === 1) return found[0]?.id;
  const message = found.length
    ? `Several clients are called ${quoted(name)}. Give the id.`
    : `No client is called ${quoted(name)}.`;
  resolver.findings.problem(row, "client", message);
  return null;
}

export async function clientsCalled(resolver: Resolver, name: string): Promise<Entry[]> {
  const clients = await resolver.directory("clients");
  const byId = clients.get(name);
  return byId && !byId.hidden ? [byId] : seen(clients.find("name", { name }));
}

/** The clients that a register names on its matters' rows, gathered so that each is staged once. */
export class RegisterClients {
  private readonly gathered = new Map<string, { place: Place; values: Values; kind?: string }>();
  /** Rows that were matched to a client by its name alone. */
  private readonly unproven: { place: Place; name: string }[] = [];
  private walled: Set<string> | undefined;

  constructor(private readonly resolver: Resolver) {
    resolver.after("matters", () => this.finish());
  }

  /** `current` is the client of the stored matter that this row is, if any. */
  async idFor(row: Row, current: Values[string]): Promise<Values[string]> {
    const { values: cells, ...place } = row;
    const person = fullName(cells.client_first_name, cells.client_last_name);
    const { name, kind } = named(cells.client, person, cells.client_company_name);
    if (!name) return cells.client_id === undefined ? name : cells.client_id;

    const clients = await this.resolver.directory("clients");
    if (!cells.client_id && clients.get(name)?.hidden === false) return name;
    const details = {
      kind: cells.client_kind,
      city: cells.client_city,
      email: cells.client_email,
      phone: cells.client_phone,
    };
    const values: Values = { name, ...Object.fromEntries(Object.entries(details).filter(([, value]) => value)) };
    const id = cells.client_id ?? (await this.recognise(place, name, values, current));
    const [entry, earlier] = [clients.get(id), this.gathered.get(id)];
    if (earlier && nameKey(earlier.values.name ?? "") !== nameKey(name))
      this.resolver.findings.problem(
        place,
        "client",
        `${describePlace(earlier.place)} gives this client another name.`,
      );
    // A sheet of clients says more about one than a matter's row does.
    if (entry?.listed && !earlier) return id;
    if (entry && !entry.hidden && nameKey(entry.values.name ?? "") === nameKey(name)) values.name = entry.values.name;
    const merged = { place, kind, ...earlier, values: { ...values, ...earlier?.values } };
    this.gathered.set(id, merged);
    clients.list(id, merged.values);
    return id;
  }

  private async recognise(place: Place, name: string, values: Values, current: Values[string]): Promise<string> {
    const { findings } = this.resolver;
    const clients = await this.resolver.directory("clients");
    const all = clients.find("name", values);
    const namesakes = seen(all).map((entry) => ({ ...entry, ...compare(values, entry.values) }));
    const same = namesakes.find(({ id }) => id === current);
    if (same && !compare(values, this.gathered.get(same.id)?.values ?? {}).conflicting) return same.id;

    const [best, next] = namesakes.filter(({ conflicting }) => !conflicting).sort((a, b) => b.agreeing - a.agreeing);
    if (best && best.agreeing === next?.agreeing) findings.problem(place, "client", this.whichOne(name));
    else if (best && !best.agreeing) this.unproven.push({ place, name });
    else if (best?.agreeing === 1 && best.values.city && values.city)
      findings.notice(TAKEN_AS_ONE, `${name}, ${values.city}`);
    if (best) return best.id;

    if (namesakes.length > 0) {
      findings.notice(KEPT_APART, name);
      this.walled ??= await this.walledClients();
      if (namesakes.some(({ id, stored }) => stored && this.walled?.has(id)))
        findings.problem(
          place,
          "client",
          "A client of this name, with other details, is behind a wall. Give this one's id.",
        );
    }
    return all.find(({ hidden }) => hidden)?.id ?? unusedId(clients, "name", values);
  }

  private whichOne(name: string): string {
    return `Several clients are called ${quoted(name)}. Say which, in a column with their city, phone or id.`;
  }

  private async walledClients(): Promise<Set<string>> {
    const walls = await this.resolver.run.tx.rows<{ client_id: string }>(sql`select distinct client_id from walls`);
    return new Set(walls.map(({ client_id }) => client_id));
  }

  private async finish(): Promise<void> {
    const { resolver } = this;
    for (const [id, { place, values, kind }] of this.gathered)
      await resolver.stage("clients", place, { ...values, id }, { kind });
    for (const { place, name } of this.unproven) {
      if ((await clientsCalled(resolver, name)).length > 1)
        resolver.findings.problem(place, "client", this.whichOne(name));
      else resolver.findings.notice(TAKEN_AS_ONE, name);
    }
  }
}
