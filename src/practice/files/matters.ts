import { type Directory, type Entry, type Former, seen } from "../../files/import/resolve/directory.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import { identifier, line, optionalLabel } from "../../files/import/values/text.ts";
import type { TableRules } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { matterStatus, restricted } from "./keywords.ts";
import { matterIdentity } from "./likeness.ts";
import { isFiled, MATTER_KEYS } from "./matter-keys.ts";
import { stageRegisterExtras } from "./register.ts";
import { RegisterClients } from "./register-clients.ts";
import { REGISTER_INPUTS } from "./register-inputs.ts";
import { spellOutMatter } from "./shorthand.ts";
import {
  byClient,
  byEvidence,
  byFormerNumber,
  byNumber,
  type Candidates,
  isBorneOut,
  NAMES_CLIENT,
  newId,
} from "./which-matter.ts";

export const matters: TableRules = {
  readers: { number: optionalLabel, title: line, case_number: optionalLabel, status: matterStatus, restricted },
  inputs: { id: { read: identifier, headings: "matter id, case id, file id" }, ...REGISTER_INPUTS },
  needs: [
    ["number", "case_number", "title", "cnr", "registration_number", "opposing_party", "petitioner"],
    ["client", "client_id", "client_company_name", "client_first_name", "petitioner"],
  ],
  updatedBy: ["number", "case_number", "cnr"],
  remarks: { next_date: "next_purpose", last_date: "last_proceedings" },
  spellOut: spellOutMatter,
  assumes: [["status", "is_closed", "closed_on"], "a new matter is open"],
  keys: MATTER_KEYS,
  identity: matterIdentity,
  namedBy: ["case_number"],
  mayVary: ["cnr", "judge", "stage", "side", "opposing_counsel", "result"],
  stager(resolver) {
    const clients = new RegisterClients(resolver);
    return (row) => stageMatter(resolver, row, clients);
  },
};

async function stageMatter(
  resolver: Resolver,
  row: Row,
  clients: RegisterClients,
  isLastChance = false,
): Promise<void> {
  const cells = await resolver.withIds("matters", row, "client_id");
  const values: Values = {
    ...cells,
    case_number: caseNumberOf(cells),
    title:
      cells.title ??
      (cells.petitioner && cells.respondent ? `${cells.petitioner} v. ${cells.respondent}` : cells.title),
    status: cells.status ?? (cells.is_closed === "true" ? "closed" : cells.is_closed === "false" ? "open" : undefined),
    // In a register that has no numbers of its own, the court's stands in.
    number: cells.number === undefined && !cells.id && /\d/.test(cells.cnr ?? "") ? cells.cnr : cells.number,
  };
  const matters =
    !cells.id || NAMES_CLIENT.some((field) => cells[field]) ? await resolver.directory("matters") : undefined;
  const unnamed = cells.id ? undefined : matters;
  const numbered = cells.id
    ? matters?.withId(cells.id)
    : unnamed &&
      choose(
        resolver,
        row,
        byNumber((by, wanted) => unnamed.find(by, wanted), values),
      );
  const formers = unnamed && numbered?.hidden !== false ? byFormerNumber(unnamed, values) : [];
  // Only when every row has been read is it known which matters have a row under the number that they have now.
  const later = (): void => resolver.after("matters", () => stageMatter(resolver, row, clients, true));
  if (seen(formers).length > 0 && !isLastChance) return later();
  const owner = seen(numbered ? [numbered] : [])[0] ?? seen(formers).find(isUnclaimed)?.entry;
  values.client_id = await clients.idFor(row, owner?.values.client_id);

  const title = values.title ?? (await titleFor(resolver, values));
  const identified = { ...values, title };
  const found = unnamed && which(resolver, row, unnamed, identified, numbered, formers);
  if (found?.reason && !isLastChance) return later();
  if (found?.reason && found.entry) resolver.tookAsOne("matters", identified, found.entry, found.reason);
  const known = cells.id ? numbered : found?.entry;
  const id = cells.id ?? found?.id ?? "";
  if (found?.isHidden) resolver.identities.holdBack("matters", id);
  const defaults = {
    title,
    number: values.number ?? (isFiled(values) ? values.case_number : id),
    status: values.closed_on ? "closed" : undefined,
  };
  if (!values.title && title) resolver.findings.notice("A new matter without a title is named after its parties");
  if (!cells.id && !values.number && !values.case_number && !values.title && !values.opposing_party)
    resolver.findings.problem(row, undefined, "Nothing here says which matter this is. Give it a number or a title.");
  const responsible = { before: known?.values.responsible_id, now: values.responsible_id };
  await resolver.stage("matters", row, { ...values, id, number: cells.number }, defaults);
  await stageRegisterExtras(resolver, row, resolver.identities.current("matters", id), responsible);
}

/** Court registers keep "WP 1078/2024" in up to three columns. */
function caseNumberOf({ case_number, registration_number, case_type: type, case_year: year }: Values): Values[string] {
  const number = (type && year ? registration_number : undefined) ?? case_number ?? registration_number ?? case_number;
  if (!number || !/^\d{1,7}(\/\d{2,4})?$/.test(number)) return number;
  return `${type ? `${type} ` : ""}${number}${year && !number.includes("/") ? `/${year}` : ""}`;
}

async function titleFor(
  resolver: Resolver,
  { client_id, opposing_party, case_number, number }: Values,
): Promise<Values[string]> {
  const client = client_id ? (await resolver.directory("clients")).get(client_id) : undefined;
  const name = client && !client.hidden ? client.values.name : undefined;
  const subject = case_number ?? number;
  if (name && opposing_party) return `${name} v. ${opposing_party}`;
  return name && subject ? `${name}: ${subject}` : undefined;
}

interface Found {
  id: string;
  entry?: Entry;
  /** Why it was taken for a matter whose number or title is another. */
  reason?: string;
  /** It is new as far as the uploader knows, and is in truth hidden from them. */
  isHidden?: boolean;
}

/** A matter that has a row of its own is not this row too, unless the two were merged. */
const isUnclaimed = ({ id, entry }: Former): boolean => id !== entry.id || !entry.listed;

function which(
  resolver: Resolver,
  row: Row,
  matters: Directory,
  values: Values,
  numbered: Entry | undefined,
  formers: Former[],
): Found {
  if (numbered && !numbered.hidden) return { id: numbered.id, entry: numbered };
  const renumbered = seen(formers).find(
    (one) => isUnclaimed(one) && (one.id !== one.entry.id || isBorneOut(one, values)),
  );
  if (renumbered) return { ...renumbered, reason: "a former number" };
  const ofClient = choose(resolver, row, byClient(matters, values));
  if (ofClient && !ofClient.hidden) return { id: ofClient.id, entry: ofClient };
  const evident = byEvidence(matters, values);
  const [only, ...others] = seen(evident).filter(isUnclaimed);
  if (only && others.every(({ entry }) => entry === only.entry)) return only;
  const isHidden = [numbered, ofClient, ...formers, ...evident].some((one) => one?.hidden);
  return { id: newId(matters, values), isHidden };
}

function choose({ findings }: Resolver, row: Row, candidates: Candidates): Entry | undefined {
  const found = candidates.map(seen).find((entries) => entries.length > 0);
  if (found && found.length > 1)
    findings.problem(row, undefined, `This could be any of ${found.length} matters. Give its own number or id.`);
  return found?.[0] ?? candidates.flat()[0];
}
