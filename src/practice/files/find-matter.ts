import { quoted } from "../../files/import/findings.ts";
import { type Entry, seen } from "../../files/import/resolve/directory.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import type { Values } from "../../files/tables.ts";
import { clientIn, clientsCalled } from "./clients.ts";

/** The id of the matter that a row refers to: by id, number, case number or title. It must exist. */
export async function matterIn(resolver: Resolver, row: Row): Promise<Values[string]> {
  const { matter_id: id, matter_number: number, matter: name, client } = row.values;
  const text = number ?? name;
  if (id || !text) return [id, number, name].some((cell) => cell !== undefined) ? (id ?? null) : undefined;

  const matters = await resolver.directory("matters");
  const byId = matters.withId(text);
  const among = (find: (by: string, values: Values) => Entry[]): Entry[] => {
    const numbered = seen([...find("number", { number: text }), ...find("case_number", { case_number: text })]);
    const others = number && numbered.length ? [] : seen([...(byId ? [byId] : []), ...find("title", { title: text })]);
    return [...new Set([...numbered, ...others])];
  };
  const now = among((by, values) => matters.find(by, values));
  let found = now.length > 0 ? now : among((by, values) => matters.called(by, values));
  if (found.length > 1 && client) {
    const owners = (await clientsCalled(resolver, client)).map((entry) => entry.id);
    const theirs = found.filter(({ values }) => owners.includes(values.client_id ?? ""));
    if (theirs.length > 0) found = theirs;
  }
  if (found.length === 1) return found[0]?.id;
  const message = found.length
    ? `${found.length} matters answer to ${quoted(text)}. Give the matter's own number or id.`
    : `No matter has the number or title ${quoted(text)}.`;
  resolver.findings.problem(row, number ? "matter_number" : "matter", message);
  return null;
}

/** Accounting systems know only the client, which is enough where it has one matter. */
export async function onlyMatterOfClient(resolver: Resolver, row: Row): Promise<Values[string]> {
  const client_id = await clientIn(resolver, row);
  if (!client_id) return null;
  const found = seen((await resolver.directory("matters")).find("client_id", { client_id }));
  if (found.length === 1) {
    resolver.findings.notice("An invoice that names only its client was put under that client's one matter");
    return found[0]?.id;
  }
  const matters = found.length ? `${found.length} matters. Add a column with the matter's number` : "no matter to bill";
  resolver.findings.problem(row, "client_id", `This client has ${matters}.`);
  return null;
}
