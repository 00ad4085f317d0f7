import { type Directory, type Entry, nameKey, referenceKey, seen } from "../../files/import/resolve/directory.ts";
import { madeId } from "../../files/import/resolve/ids.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import { identifier, line, optionalLabel } from "../../files/import/values/text.ts";
import type { TableRules } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { numberKey } from "../../language/words.ts";
import { matterStatus, restricted } from "./keywords.ts";
import { stageRegisterExtras } from "./register.ts";
import { RegisterClients } from "./register-clients.ts";
import { REGISTER_INPUTS } from "./register-inputs.ts";
import { spellOutMatter } from "./shorthand.ts";

const NAMES_CLIENT = ["client", "client_first_name", "client_last_name", "client_company_name"];

/** A case number such as "Not yet filed" identifies nothing. */
const isFiled = ({ case_number }: Values): boolean => /\d/.test(case_number ?? "");

/** A matter that came without a number bears its case number or its id in place of one. */
const hasOwnNumber = ({ id, number, case_number }: Values): boolean =>
  Boolean(number) && number !== case_number && number !== id;

const clientAndTitle = ({ client_id, title }: Values): Values[string] => title && `${nameKey(title)}\n${client_id}`;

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
  keys: {
    number: ({ number }) => referenceKey(number),
    cnr: ({ cnr }) => (/\d/.test(cnr ?? "") ? referenceKey(cnr) : undefined),
    case_number: (matter) => (isFiled(matter) ? numberKey(matter.case_number ?? "") : undefined),
    unfiled: (matter) => (isFiled(matter) ? undefined : clientAndTitle(matter)),
    unnumbered: (matter) => (isFiled(matter) || hasOwnNumber(matter) ? undefined : clientAndTitle(matter)),
    title: ({ title }) => title && nameKey(title),
    client_id: ({ client_id }) => client_id,
  },
  namedBy: ["case_number"],
  mayVary: ["cnr", "judge", "stage", "side", "opposing_counsel", "result"],
  stager(resolver) {
    const clients = new RegisterClients(resolver);
    return (row) => stageMatter(resolver, row, clients);
  },
};

async function stageMatter(resolver: Resolver, row: Row, clients: RegisterClients): Promise<void> {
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
  const numbered = cells.id ? matters?.get(cells.id) : matters && choose(resolver, row, byNumber(matters, values));
  values.client_id = await clients.idFor(row, numbered?.hidden ? undefined : numbered?.values.client_id);

  const title = values.title ?? (await titleFor(resolver, values));
  const identified = { ...values, title };
  const known = numbered ?? (cells.id || !matters ? undefined : choose(resolver, row, byClient(matters, identified)));
  const id = cells.id ?? known?.id ?? (matters && newId(matters, identified)) ?? "";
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
  await stageRegisterExtras(resolver, row, id, responsible);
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

/** Sets of matters that a row may be, the surest first. */
type Candidates = Entry[][];

function choose({ findings }: Resolver, row: Row, candidates: Candidates): Entry | undefined {
  const found = candidates.map(seen).find((entries) => entries.length > 0);
  if (found && found.length > 1)
    findings.problem(row, undefined, `This could be any of ${found.length} matters. Give its own number or id.`);
  return found?.[0] ?? candidates.flat()[0];
}

/** With this number, or with this case number in this court. A CNR that stands in for a number is looked for too. */
function byNumber(matters: Directory, values: Values): Candidates {
  const numbered = matters.find("number", values);
  const withCnr = values.number === values.cnr ? matters.find("cnr", values) : [];
  // A list of changes may give the case number alone.
  const isAlone = ["court", "client_id", ...NAMES_CLIENT].every((input) => values[input] === undefined);
  const inCourt = withCaseNumber(matters, values).filter(
    (entry) => isAlone || nameKey(entry.values.court ?? "") === nameKey(values.court ?? ""),
  );
  return [numbered.filter((entry) => entry.values.number === values.number), numbered, withCnr, inCourt];
}

/** Of the same client: one whose court has been corrected, or one of this title that had no number until now. */
function byClient(matters: Directory, values: Values): Candidates {
  const recourted = withCaseNumber(matters, values).filter(
    (entry) => !entry.listed && entry.values.client_id === values.client_id,
  );
  const { client_id, title } = values;
  const titled = matters.find(values.number ? "unnumbered" : "unfiled", { client_id, title });
  const isNumbered = values.number || isFiled(values);
  return [recourted, titled.filter(({ listed }) => !listed || !isNumbered)];
}

/** Two matters that the firm has numbered apart are two, whatever their case numbers. */
const withCaseNumber = (matters: Directory, values: Values): Entry[] =>
  matters.find("case_number", values).filter((entry) => !values.number || !hasOwnNumber(entry.values));

function newId(matters: Directory, values: Values): string {
  const [number, caseNumber, title] = ["number", "case_number", "title"].map((by) => matters.keyOf(by, values));
  if (number) return madeId("m", ["number", number]);
  return madeId(
    "m",
    caseNumber ? ["case", caseNumber, nameKey(values.court ?? "")] : ["title", title, values.client_id],
  );
}
