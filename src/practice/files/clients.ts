import { quoted } from "../../files/import/findings.ts";
import { type Entry, nameKey, seen } from "../../files/import/resolve/directory.ts";
import { recognise } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { fullName, PERSON } from "../../files/import/resolve/users.ts";
import type { Row } from "../../files/import/source.ts";
import { orNothing } from "../../files/import/values/reader.ts";
import { identifier, label, optionalLabel } from "../../files/import/values/text.ts";
import type { TableRules } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { LEGAL_SUFFIXES, nameWords } from "../../language/words.ts";
import { clientKind } from "./keywords.ts";

export const KEPT_APART = "Kept apart as different clients with one name";

/** How each detail is compared. Where two clients of one name differ in any, they are two. */
const DETAILS: Record<string, (text: string) => string> = {
  city: nameKey,
  email: (text) => text.toLowerCase(),
  phone: (text) => text.replace(/\D/g, "").slice(-10),
};

export function compare(one: Values, other: Values): { agreeing: number; conflicting: number } {
  // A company has many people to write to and to call.
  const isCompany = nameWords(one.name ?? "").some((word) => LEGAL_SUFFIXES.has(word));
  const verdicts = Object.entries(DETAILS).flatMap(([field, keyOf]) => {
    const [a, b] = [one[field], other[field]];
    if (!a || !b) return [];
    return keyOf(a) === keyOf(b) ? true : isCompany && field !== "city" ? [] : false;
  });
  return { agreeing: verdicts.filter(Boolean).length, conflicting: verdicts.filter((agrees) => !agrees).length };
}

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
