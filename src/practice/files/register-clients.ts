import sql from "sql-template-tag";
import { ALL_EXAMPLES, describePlace, type Place, quoted } from "../../files/import/findings.ts";
import { nameKey, seen } from "../../files/import/resolve/directory.ts";
import { unusedId } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { fullName } from "../../files/import/resolve/users.ts";
import type { Row } from "../../files/import/source.ts";
import type { Values } from "../../files/tables.ts";
import { clientsCalled, compare, KEPT_APART, named } from "./clients.ts";

const TAKEN_AS_ONE = "Taken as one client wherever the name appears. If it is several, add their phone, email or id";
const WALLED_NAMESAKE = "A client of this name, with other details, is behind a wall. Give this one's id.";

const whichOne = (name: string): string =>
  `Several clients are called ${quoted(name)}. Say which, in a column with their city, phone or id.`;

function detailsOn(cells: Values): Values {
  const given = ["kind", "city", "email", "phone", "contact_person"].filter((field) => cells[`client_${field}`]);
  return Object.fromEntries(given.map((field) => [field, cells[`client_${field}`]]));
}

/** The clients that a register names on its matters' rows, gathered so that each is staged once. */
export class RegisterClients {
  private readonly gathered = new Map<string, { place: Place; values: Values; kind?: string }>();
  /** Rows that give nothing but a name. A later row may show that it is the name of two. */
  private readonly bare: { place: Place; name: string }[] = [];
  private walled: Set<string> | undefined;

  constructor(private readonly resolver: Resolver) {
    resolver.after("matters", () => this.finish());
  }

  /** `current` is the client of the stored matter that this row is, if any. */
  async idFor({ values: cells, ...place }: Row, current: Values[string]): Promise<Values[string]> {
    const person = fullName(cells.client_first_name, cells.client_last_name);
    const { name, kind } = named(cells.client, person, cells.client_company_name);
    if (!name) return cells.client_id === undefined ? name : cells.client_id;

    const clients = await this.resolver.directory("clients");
    // A column headed "Client" may hold ids.
    if (!cells.client_id && clients.get(name)?.hidden === false) return name;
    const values: Values = { name, ...detailsOn(cells) };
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

    if (!values.city && !values.email && !values.phone) this.bare.push({ place, name });
    const [best, next] = namesakes.filter(({ conflicting }) => !conflicting).sort((a, b) => b.agreeing - a.agreeing);
    if (best) {
      const isProven = compare({ email: values.email, phone: values.phone }, best.values).agreeing > 0;
      const isOnClientSheet = best.listed && !this.gathered.has(best.id);
      if (best.agreeing === next?.agreeing) findings.problem(place, "client", whichOne(name));
      else if (!isProven && !isOnClientSheet) findings.notice(TAKEN_AS_ONE, best.values.name ?? name, ALL_EXAMPLES);
      return best.id;
    }

    if (namesakes.length > 0) {
      findings.notice(KEPT_APART, name);
      this.walled ??= await this.walledClients();
      if (namesakes.some(({ id, stored }) => stored && this.walled?.has(id)))
        findings.problem(place, "client", WALLED_NAMESAKE);
    }
    return all.find(({ hidden }) => hidden)?.id ?? unusedId(clients, "name", values);
  }

  private async walledClients(): Promise<Set<string>> {
    const walls = await this.resolver.run.tx.rows<{ client_id: string }>(sql`select distinct client_id from walls`);
    return new Set(walls.map(({ client_id }) => client_id));
  }

  private async finish(): Promise<void> {
    const { resolver } = this;
    for (const [id, { place, values, kind }] of this.gathered)
      await resolver.stage("clients", place, { ...values, id }, { kind });
    for (const { place, name } of this.bare)
      if ((await clientsCalled(resolver, name)).length > 1) resolver.findings.problem(place, "client", whichOne(name));
  }
}
