import { quoted } from "../../files/import/findings.ts";
import { type Entry, nameKey } from "../../files/import/resolve/directory.ts";
import { recognise } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { fullName, PERSON } from "../../files/import/resolve/users.ts";
import type { Row } from "../../files/import/source.ts";
import { orNothing } from "../../files/import/values/reader.ts";
import { identifier, label, optionalLabel } from "../../files/import/values/text.ts";
import type { TableRules } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { compare, notRuledOut } from "./client-details.ts";
import { clientKind } from "./keywords.ts";
import { clientIdentity } from "./likeness.ts";

export const KEPT_APART = "Kept apart as different clients with one name";

/** A client may be named outright, as a person or as a company. The last two also tell its kind. */
export function named(
  name: Values[string],
  person: string | undefined,
  company: Values[string],
): { name: Values[string]; kind?: string } {
  if (name) return { name };
  if (person) return { name: person, kind: "individual" };
  return company ? { name: company, kind: "company" } : { name };
}

export const clients: TableRules = {
  readers: { name: label, kind: orNothing(clientKind) },
  inputs: {
    id: { read: identifier, headings: "client id, client code, client no, customer id, contact id" },
    ...PERSON,
    company: { read: optionalLabel, headings: "company name, organisation, organization" },
  },
  needs: [["name", "first_name", "company"]],
  keys: { name: ({ name }) => name && nameKey(name) },
  identity: clientIdentity,
  idPrefix: "cl",
  mayVary: ["contact_person"],
  stager: (resolver) => (row) => stageClient(resolver, row),
};

async function stageClient(resolver: Resolver, row: Row): Promise<void> {
  const cells = await resolver.withIds("clients", row);
  const { name, kind } = named(cells.name, fullName(cells.first_name, cells.last_name), cells.company);
  const values: Values = { ...cells, name };
  return recognise(resolver, "clients", row, values, {
    by: "name",
    defaults: { kind },
    mayBe: (stored) => compare({ city: values.city }, stored.values).conflicting === 0,
    narrow: (namesakes) => notRuledOut(namesakes, { city: values.city }),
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
  const byId = clients.withId(name);
  return byId ? [byId] : clients.called("name", { name });
}
