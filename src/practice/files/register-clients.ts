import { ALL_EXAMPLES, describePlace, type Place, quoted } from "../../files/import/findings.ts";
import { type Directory, type Entry, nameKey, seen, standing } from "../../files/import/resolve/directory.ts";
import type { Group } from "../../files/import/resolve/group.ts";
import { unusedId } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { fullName } from "../../files/import/resolve/users.ts";
import type { Row } from "../../files/import/source.ts";
import type { Values } from "../../files/tables.ts";
import { compare, notRuledOut } from "./client-details.ts";
import { clientsCalled, KEPT_APART, named } from "./clients.ts";

const TAKEN_AS_ONE = "Taken as one client wherever the name appears. If it is several, add their phone, email or id";

const whichOne = (name: string): string =>
  `Several clients are called ${quoted(name)}. Say which, in a column with their city, phone or id.`;

function detailsOn(cells: Values): Values {
  const given = ["kind", "city", "email", "phone", "contact_person"].filter((field) => cells[`client_${field}`]);
  return Object.fromEntries(given.map((field) => [field, cells[`client_${field}`]]));
}

/** The clients that a register names on its matters' rows, gathered so that each is staged once. */
export class RegisterClients {
  private readonly gathered = new Map<string, { place: Place; values: Values; kind?: string }>();
  private readonly foundByName = new Set<string>();
  /** Rows that give nothing but a name. A later row may show that it is the name of two. */
  private readonly bare: { place: Place; name: string }[] = [];

  constructor(private readonly resolver: Resolver) {
    // Twice, so as to follow the rows that are put off themselves.
    resolver.after("matters", async () => resolver.after("matters", () => this.finish()));
  }

  /** `current` is the client of the stored matter that this row is, if any. */
  async idFor({ values: cells, ...place }: Row, current: Values[string]): Promise<Values[string]> {
    const person = fullName(cells.client_first_name, cells.client_last_name);
    const { name, kind } = named(cells.client, person, cells.client_company_name);
    if (!name) return cells.client_id === undefined ? name : cells.client_id;

    const clients = await this.resolver.directory("clients");
    // A column headed "Client" may hold ids.
    const byId = cells.client_id ? undefined : clients.withId(name);
    if (byId) return byId.id;
    const values: Values = { name, ...detailsOn(cells) };
    const written = cells.client_id ?? this.recognise(clients, place, values, current);
    const id = this.resolver.adopt("clients", written, values);
    // Under a name that the client has given up, a row says nothing new of it.
    if (id !== written) return id;
    const [entry, earlier] = [clients.get(id), this.gathered.get(id)];
    // A client that was found by a name keeps the one that it has.
    if (!cells.client_id && entry && !entry.hidden) {
      this.resolver.tookAsOne("clients", values, entry, "the same name, written otherwise");
      values.name = entry.values.name;
      if (entry.stored) this.foundByName.add(id);
    }
    if (earlier && nameKey(earlier.values.name ?? "") !== nameKey(values.name ?? ""))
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

  private recognise(clients: Directory, place: Place, values: Values, current: Values[string]): string {
    const { resolver } = this;
    const { findings } = resolver;
    const name = values.name ?? "";
    const namesakes = clients.group("name", values);
    const formers = clients.formerly("name", values);
    const owner = current ? clients.get(current) : undefined;
    const fitsOwner = owner && !compare(values, this.gathered.get(owner.id)?.values ?? {}).conflicting;
    if (fitsOwner && !owner.hidden && namesakes.members.has(owner)) return owner.id;

    const fitting = seen(formers).filter((former) => !compare(values, former.values).conflicting);
    const [best, next] = bestOf(namesakes, values);
    const ofOwner = (fitsOwner ? seen(formers) : fitting).find(({ entry }) => entry === owner);
    const former = ofOwner ?? (best ? undefined : fitting[0]);
    if (former) {
      if (!ofOwner && fitting.some(({ entry }) => entry !== former.entry))
        findings.problem(place, "client", whichOne(name));
      resolver.tookAsOne("clients", values, former.entry, "a former name");
      return former.id;
    }

    if (!values.city && !values.email && !values.phone) this.bare.push({ place, name });
    if (best) {
      const { entry } = best;
      const isProven = compare({ email: values.email, phone: values.phone }, entry.values).agreeing > 0;
      const isOnClientSheet = entry.listed && !this.gathered.has(entry.id);
      if (best.agreeing === next?.agreeing) findings.problem(place, "client", whichOne(name));
      else if (!isProven && !isOnClientSheet) findings.notice(TAKEN_AS_ONE, entry.values.name ?? name, ALL_EXAMPLES);
      return entry.id;
    }

    const hidden = namesakes.where(standing, "hidden");
    if (namesakes.members.size > hidden.size) findings.notice(KEPT_APART, name);
    const id = unusedId(clients, "name", values);
    if (hidden.size > 0 || formers.some((one) => one.hidden)) resolver.identities.holdBack("clients", id);
    return id;
  }

  private async finish(): Promise<void> {
    const { resolver } = this;
    for (const [id, { place, values, kind }] of this.gathered)
      await resolver.stage(
        "clients",
        place,
        { ...values, id, ...(this.foundByName.has(id) && { name: undefined }) },
        { name: values.name, kind },
      );
    const isShared = new Map<string, boolean>();
    for (const { place, name } of this.bare) {
      if (!isShared.has(name)) isShared.set(name, (await clientsCalled(resolver, name)).length > 1);
      if (isShared.get(name)) resolver.findings.problem(place, "client", whichOne(name));
    }
  }
}

/** The visible namesakes that no detail rules out, those that agree in most coming first. */
const bestOf = (namesakes: Group<Entry>, values: Values): { entry: Entry; agreeing: number }[] =>
  seen([...notRuledOut(namesakes, values)])
    .map((entry) => ({ entry, ...compare(values, entry.values) }))
    .filter(({ conflicting }) => !conflicting)
    .sort((a, b) => b.agreeing - a.agreeing);
