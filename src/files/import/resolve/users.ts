import sql from "sql-template-tag";
import { wallIsSeen } from "../../../access/admin/resemblances.ts";
import type { IdentityRules, TableRules } from "../../rules.ts";
import type { Values } from "../../tables.ts";
import { type Place, quoted } from "../findings.ts";
import type { Row } from "../source.ts";
import { active, roleAmong } from "../values/keywords.ts";
import { email, identifier, label, optionalLabel } from "../values/text.ts";
import { type Directory, type Entry, type Former, personKey } from "./directory.ts";
import { MADE_ID } from "./ids.ts";
import { unusedId } from "./recognise.ts";
import type { Resolver } from "./resolver.ts";

const KEPT_APART = "Taken as two people. If they are one, write the name the same way in every row";

export const fullName = (...parts: Values[string][]): string | undefined =>
  parts.filter(Boolean).join(" ") || undefined;

export const PERSON: TableRules["inputs"] = {
  first_name: { read: optionalLabel, headings: "given name" },
  last_name: { read: optionalLabel, headings: "surname, family name" },
};

/** A second account for one person would be outside that person's walls. */
const identity: IdentityRules = {
  called: ({ name, email }) => name ?? email,
  likeness: async ({ sight }) => ({
    columns: ["name", "email"],
    guarded: (from) =>
      from === "staged"
        ? sql`false`
        : sql`exists (select from walls w where w.user_id = e.id and ${wallIsSeen(sight.uploader)})`,
    clues: ({ name, email }) => ({
      "the same name": name && personKey(name).split(" ").sort().join(" "),
      "a former address": email,
    }),
    judge: (_reason, _user, { stored, listed }) => (!stored ? undefined : listed ? "possible" : "likely"),
  }),
};

export const userRules = (definedRoles: string[]): TableRules => ({
  identity,
  readers: { name: label, email, role: roleAmong(definedRoles), active },
  inputs: { id: { read: identifier, headings: "user id, staff id, employee id, employee code, lawyer id" }, ...PERSON },
  needs: [["name", "first_name"]],
  assumes: [["role"], "a new user is a viewer"],
  hints: "team",
  namedBy: ["email"],
  keys: { email: (user) => user.email?.toLowerCase(), name: ({ name }) => name && personKey(name) },
  stager: (resolver) => (row) => stageUser(resolver, row),
});

async function stageUser(resolver: Resolver, { values: cells, ...place }: Row): Promise<void> {
  const values = { ...cells, name: cells.name ?? fullName(cells.first_name, cells.last_name) ?? cells.name };

  const settle = async (isLastChance: boolean): Promise<void> => {
    // Whoever has the name or the address now comes before whoever had it.
    if (!cells.id && !isLastChance && formerUsers(await resolver.directory("users"), values).length > 0)
      return resolver.after("users", () => settle(true));
    await resolver.stage("users", place, { ...values, id: cells.id ?? (await idOfUser(resolver, place, values)) });
  };
  await settle(false);
}

/** An address identifies a user. Failing that a name does, unless it belongs to someone with another address. */
async function idOfUser(resolver: Resolver, place: Place, values: Values): Promise<string> {
  const users = await resolver.directory("users");
  const [byEmail] = users.find("email", values);
  const former = formerUsers(users, values).find(({ id, entry }) => id !== entry.id || !entry.listed);
  const namesakes = users.find("name", values).filter((user) => !values.email || !user.values.email);
  const known = byEmail ? [byEmail] : namesakes;
  // An account that was merged may have handed its address on, and its row is still not the other's.
  if (
    former &&
    (known.length === 0 ||
      (known.length === 1 && known[0] === former.entry && !users.find("name", values).includes(former.entry)))
  ) {
    resolver.tookAsOne("users", values, former.entry, "a former name or address");
    return former.id;
  }
  if (known.length > 1) resolver.findings.problem(place, "name", "Several users have this name. Add an id column.");
  return known[0]?.id ?? unusedId(users, values.email ? "email" : "name", values);
}

/** An address may pass to a successor, so a former one counts only with a name that went with it. */
function formerUsers(users: Directory, values: Values): Former[] {
  const named = users.formerly("name", values);
  if (!values.email) return named;
  const isNamed = ({ entry }: Former): boolean =>
    named.some((one) => one.entry === entry) || users.find("name", values).includes(entry);
  return [...users.formerly("email", values).filter(isNamed), ...named.filter(({ entry }) => !entry.values.email)];
}

export async function stageAdmin(resolver: Resolver, admin: string): Promise<void> {
  const [, written, email = admin] = admin.match(/^(.*?)\s*<(.+)>$/) ?? [];
  const address = email.toLowerCase();
  const [known] = (await resolver.directory("users")).find("email", { email: address });
  if (known) return;
  const name =
    written ||
    (address.split("@")[0] ?? "").replace(/[._-]+/g, " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
  const place = { sheet: "The admin" };
  const values = { name, email: address, role: "admin" };
  const id = await idOfUser(resolver, place, values);
  const listed = (await resolver.directory("users")).get(id)?.listed;
  if (listed) resolver.findings.problem(place, undefined, `${quoted(name)} is among the users. Put the address there.`);
  else await resolver.stage("users", place, { ...values, id });
}

/** "Priya Mehta / Sana Khan". A comma divides only full names, since "Mehta, Priya" is one person. */
export const namesIn = (cell: string): string[] =>
  cell
    .split(/[/;&]| and /)
    .flatMap((part) => (part.split(",").every((name) => /\S \S|@/.test(name)) ? part.split(",") : part))
    .map((name) => name.trim())
    .filter(Boolean);

/** The user with this id, address or full name. For whoever is let in or shut out, nothing less will do. */
export async function exactUser(resolver: Resolver, place: Place, field: string, text: string): Promise<string | null> {
  const found = await usersCalled(resolver, text);
  if (found.length === 0) resolver.findings.problem(place, field, `No user is called ${quoted(text)}.`);
  return onlyUser(resolver, place, field, text, found);
}

/** A lawyer as a register names them. One who is unknown becomes a user who cannot sign in. */
export async function lawyer(
  resolver: Resolver,
  place: Place,
  field: string,
  text: string,
  named: "in full" | "in part",
): Promise<string | null> {
  const users = await resolver.directory("users");
  const exact = await usersCalled(resolver, text);
  if (exact.length > 0) return onlyUser(resolver, place, field, text, exact);

  const remembered = named === "in part" && resolver.shortNames.get(text);
  if (remembered) return remembered;

  const fitting = users.all().filter(({ id, values }) => {
    // A name met earlier in the same register is no evidence of who else there is.
    if (!values.email && new RegExp(MADE_ID).test(id)) return false;
    return isShortFor(text, values.name ?? "");
  });
  if (fitting.length === 0 && named === "in part")
    fitting.push(
      ...new Set(users.formers.filter(({ values }) => isShortFor(text, values.name ?? "")).map(({ entry }) => entry)),
    );
  if (fitting.length > 0 && named === "in full") return exactUser(resolver, place, field, text);
  const [only] = fitting.length === 1 ? fitting : [];
  if (only) {
    resolver.findings.notice("Taken to be one person", `${quoted(text)} and ${only.values.name}`);
    resolver.shortNames.set(text, only.id);
  }
  if (fitting.length > 0) return onlyUser(resolver, place, field, text, fitting);
  if (text.includes("@")) return exactUser(resolver, place, field, text);

  for (const name of users.all().map(({ values }) => values.name ?? ""))
    if (isShortFor(text, name) || isShortFor(name, text))
      resolver.findings.notice(KEPT_APART, `${quoted(name)} and ${quoted(text)}`);
  const id = unusedId(users, "name", { name: text });
  const decided = resolver.adopt("users", id, { name: text });
  if (decided !== id) return decided;
  await resolver.stage("users", place, { id }, { name: text, role: "associate" });
  resolver.findings.notice("Added as users who cannot sign in until they are given an address", text);
  return id;
}

/** "Sana" and "S. Qureshi" are short for "Sana Qureshi". Initials alone are not. */
function isShortFor(short: string, full: string): boolean {
  const words = personKey(short).split(" ");
  const own = personKey(full).split(" ");
  return (
    words.some((word) => word.length > 1) &&
    words.every((word) => own.some((part) => part === word || part[0] === word))
  );
}

async function usersCalled(resolver: Resolver, text: string): Promise<Entry[]> {
  const users = await resolver.directory("users");
  const byId = users.withId(text);
  if (byId) return [byId];
  const by = text.includes("@") ? "email" : "name";
  const found = users.called(by, { [by]: text });
  if (found[0] && found.length === 1 && users.find(by, { [by]: text }).length === 0)
    resolver.tookAsOne("users", { name: text }, found[0], by === "name" ? "a former name" : "a former address");
  return found;
}

function onlyUser({ findings }: Resolver, place: Place, field: string, text: string, found: Entry[]): string | null {
  if (found.length > 1) {
    const names = found.map(({ id, values }) => `${values.name} (${values.email ?? id})`).join(" or ");
    findings.problem(place, field, `${quoted(text)} could be ${names}. Write the full name, or the address.`);
  }
  return found[0]?.id ?? null;
}

/** The lawyer whom a cell such as "Counsel" names. */
export async function lawyerIn(resolver: Resolver, row: Row, field: string, text: string): Promise<string | null> {
  const [first = text, ...others] = namesIn(text);
  if (others.length > 0)
    resolver.findings.notice(`Of several names, the first was taken as the ${field}`, quoted(text));
  return lawyer(resolver, row, field, first, "in part");
}
