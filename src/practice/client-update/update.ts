import { formatDay } from "../../answers/format.ts";
import type { Authority } from "../../broker/authority.ts";
import type { ClientUpdate, UpdateTemplate } from "../../contracts/client-update.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import { is } from "../digests/digest.ts";
import { factsOf, gapsIn, standingOf } from "./facts.ts";
import { TOLD_OF } from "./subjects.ts";
import { wordUpdate } from "./template.ts";

/** Every row of a query, read as the sender. */
type ReadAll = (query: Query) => Promise<Row[]>;

/** For one matter, or for those of a client that are not closed. It reads matters, hearings and the client, and no note. */
export async function clientUpdate(
  readAll: ReadAll,
  { name, firmName, today }: Authority,
  template: UpdateTemplate,
  { record, id }: { record: string; id: string },
): Promise<ClientUpdate> {
  if (!TOLD_OF.includes(record)) throw new AtlasError("not_found", "An update is about a matter or a client.");
  const isOfClient = record === "clients";
  const scope = [is(isOfClient ? "client_id" : "matter_id", id)];
  const show = ["contact_person", isOfClient ? "name" : "client_id"];
  const [subject] = await readAll({ record, filters: [is("id", id)], show });
  if (!subject) throw new AtlasError("not_found", `There is no such ${isOfClient ? "client" : "matter"}.`);

  const current = isOfClient ? [is("status", "open", "on_hold")] : [];
  const matters = await readAll({
    record: "matters",
    filters: [...scope, ...current],
    show: ["case_number", "last_hearing"],
  });
  const [since = today] = matters.flatMap(({ last_hearing }) => (last_hearing ? String(last_hearing) : [])).sort();
  const diary = await readAll({
    record: "hearings",
    filters: [...scope, { field: "date", range: { gte: since } }],
    show: ["proceedings"],
  });

  const standings = matters.map((matter) => standingOf(matter, diary, today));
  const told = standings.filter(({ last, next }) => last || next).map(factsOf);
  const client = String(isOfClient ? subject.name : subject.client);
  const contact = String(subject.contact_person ?? client);
  const letter = { client, contact, sender: name, firm: firmName, today: formatDay(today) };
  return {
    text: told.length ? wordUpdate(template, letter, told) : "",
    warnings: matters.length ? standings.flatMap(gapsIn) : [`${client} has no open matter that you can see.`],
  };
}
