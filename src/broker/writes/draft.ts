import { randomUUID } from "node:crypto";
import { quote } from "../../answers/format.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { GivenValues, RecordOperation } from "../../contracts/operation.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { fieldOf, findField } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";
import { categoryKey, isSameValue, readValue } from "../../schema/values.ts";
import { holdsGuarded, parentLink, startOf } from "../../schema/writable.ts";
import { findCategories } from "../names/categories.ts";
import type { Session } from "../session.ts";
import { type Change, rowAfter, type Stored, type Values, withoutGuarded } from "./change.ts";
import { assertPermitted, readableType } from "./permissions.ts";
import { badValues, obstacle } from "./problems.ts";
import { loadRow } from "./rows.ts";

// The three changes that can be made to any record, worked out from its declaration.

/** What is undefined was not given. */
type Given = Partial<GivenValues>;

function readGiven(session: Session, record: RecordType, action: Change["action"], given: Given): Values {
  const names = Object.keys(given).filter((name) => given[name] !== undefined);
  for (const name of names) {
    const field = findField(record, name);
    if (!field?.stored || field.fixed)
      throw new AtlasError("invalid", `${quote(name)} is not a field of ${record.plural} that can be set.`);
  }
  assertPermitted(session, record, action, names);
  const needed = action === "add" ? storedFields(record).filter(({ field }) => field.required && !field.starts) : [];
  const values: Values = {};
  const problems: Record<string, string> = {};
  for (const name of new Set([...names, ...needed.map((one) => one.name)])) {
    const { value = null, problem } = readValue(fieldOf(record, name), given[name] ?? null);
    if (problem) problems[name] = problem;
    values[name] = value;
  }
  if (Object.keys(problems).length) throw badValues(record, problems);
  return values;
}

const following = (session: Session, { name }: RecordType, values: Values): Values =>
  session.practice.writes.rules[name]?.follow?.(values, session) ?? {};

function valid(session: Session, record: RecordType, change: Change): Change {
  const problems = session.practice.writes.rules[record.name]?.problems?.(change.values, rowAfter(change));
  if (problems) throw badValues(record, problems);
  return change;
}

export function add(session: Session, name: string, given: Given): Change {
  const record = readableType(session, name);
  const starts = storedFields(record).map(({ name, field }) => [name, startOf(field, session.authority)]);
  const values = readGiven(session, record, "add", given);
  const implied = [...starts, ...Object.entries(following(session, record, values))].filter(([, value]) => value);
  return valid(session, record, {
    action: "add",
    record: name,
    id: randomUUID(),
    values: { ...Object.fromEntries(implied), ...values },
  });
}

/** No change at all, when the record already has these values. */
export function correct(session: Session, { values: before, ...row }: Stored, given: Given): Change[] {
  const record = readableType(session, row.record);
  const differing = (values: Values): Values =>
    Object.fromEntries(
      Object.entries(values).filter(([name, value]) => !isSameValue(fieldOf(record, name), before[name], value)),
    );
  const asked = readGiven(session, record, "update", given);
  const values = differing({ ...following(session, record, differing(asked)), ...asked });
  const change = valid(session, record, { action: "update", ...row, before, values });
  if (Object.keys(values).length === 0) return [];
  // Taking a move back must not bring out a guarded value that was set meanwhile, so a move holds them all.
  const moves = (parentLink(session.schema, record) ?? "") in values;
  // Any other holds no more than it needs, and stays readable if its asker loses sight of money.
  return [moves || holdsGuarded(record, values) ? change : withoutGuarded(session.schema, change)];
}

export function orElse(changes: Change[], reason = "That would change nothing."): Change[] {
  if (changes.length === 0) throw obstacle(reason);
  return changes;
}

/** Spells each category as the firm does, unless it is this record's own spelling that is being corrected. */
async function respelt(session: Session, record: RecordType, given: Given, before: Values = {}): Promise<Given> {
  const typed = Object.entries(given).flatMap(([name, value]) =>
    typeof value === "string" && findField(record, name)?.type === "category" ? { name, key: categoryKey(value) } : [],
  );
  const changed = typed.filter(({ name, key }) => key !== categoryKey(before[name] ?? ""));
  const known = changed.length > 0 ? await findCategories(session) : {};
  const spelt = changed.map(({ name, key }) => [
    name,
    known[name]?.find((one) => categoryKey(one) === key) ?? given[name],
  ]);
  return { ...given, ...Object.fromEntries(spelt) };
}

export async function draftOperation(session: Session, asked: RecordOperation): Promise<Change[]> {
  const record = readableType(session, asked.record);
  if (asked.operation === "add_record")
    return [add(session, asked.record, await respelt(session, record, asked.values))];
  assertPermitted(session, record, asked.operation === "remove_record" ? "remove" : "update", []);
  const row = await loadRow(session, record.name, asked.id);
  if (asked.operation === "correct_record")
    return orElse(correct(session, row, await respelt(session, record, asked.values, row.values)));
  return [{ action: "remove", ...row, before: row.values, values: {} }];
}
