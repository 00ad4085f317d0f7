import { USERS } from "../../../access/tables.ts";
import type { Reference } from "../../rules.ts";
import type { Column, Table, Values } from "../../tables.ts";
import { quoted } from "../findings.ts";
import { phrasesIn } from "../match/headings.ts";
import type { Row } from "../source.ts";
import { orNil, orNothing, type Reader } from "../values/reader.ts";
import { identifier, label, optionalLabel } from "../values/text.ts";
import { seen } from "./directory.ts";
import type { Resolver } from "./resolver.ts";
import { exactUser, lawyerIn } from "./users.ts";

export const reference: Reader = orNothing(identifier);

/** A column such as `counsel_id` is given as it is, or by name under `counsel`. */
export function referenceFor({ name, field, isOwn }: Column, target: Table, isExact: boolean): Reference {
  if (isOwn)
    return {
      inputs: { [name]: { read: orNil(label), headings: field.headings } },
      naming: [name],
      idIn: async (resolver, row) => row.values[name] && exactUser(resolver, row, name, row.values[name]),
    };
  const byName = name.replace(/_id$/, "");
  const isUser = target.name === USERS.name;
  const ids = [...phrasesIn(field.headings).map((heading) => `${heading} id`), `${target.singular} id`];
  return {
    inputs: {
      [byName]: { read: optionalLabel, headings: `${field.headings ?? ""}, ${field.label}` },
      [name]: { read: reference, headings: ids.join() },
    },
    naming: [name, byName],
    async idIn(resolver, row) {
      const [id, text] = [row.values[name], row.values[byName]];
      if (id || !text) return id === undefined ? text : id;
      if (!isUser) return recordCalled(resolver, row, byName, target, text);
      return isExact ? exactUser(resolver, row, byName, text) : lawyerIn(resolver, row, byName, text);
    },
  };
}

/** The record with this id, or with this in the first field of its key. `among` narrows several. */
export async function recordCalled(
  resolver: Resolver,
  row: Row,
  input: string,
  { name, singular, plural, key: [field = "id"] }: Table,
  text: string,
  among: (values: Values) => boolean = () => true,
): Promise<string | null> {
  const directory = await resolver.directory(name);
  const byId = directory.get(text);
  const called = seen(directory.find("called", { [field]: text }));
  const all = called.length === 0 && byId && !byId.hidden ? [byId] : called;
  const found = all.length > 1 ? all.filter(({ values }) => among(values)) : all;
  if (found.length === 1) return found[0]?.id ?? null;
  const message = all.length
    ? `${all.length} ${plural} have the ${field} ${quoted(text)}. Give the id.`
    : `No ${singular} has the ${field} ${quoted(text)}.`;
  resolver.findings.problem(row, input, message);
  return null;
}
