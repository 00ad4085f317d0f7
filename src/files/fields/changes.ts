import { quote } from "../../answers/format.ts";
import type { FieldChange, NewField, NewType, OwnSchemaInUse, TypeChange } from "../../contracts/endpoints/fields.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { OwnField, OwnSchema, OwnType } from "../../contracts/own.ts";
import type { Declaration } from "../../schema/declaration.ts";
import { addOwnField, addOwnType } from "../../schema/own-additions.ts";
import { changeOwnField, changeOwnType, ownItem, withoutOwn } from "../../schema/own-changes.ts";
import type { Database, Identity, Transaction } from "../../store/database.ts";
import { readOwnSchema } from "../../store/own-schema.ts";
import { convertValues } from "./retype.ts";
import { assertAdmin, heldElsewhere, type Redeclaring, redeclare } from "./session.ts";
import { wordChange, wordField } from "./summary.ts";
import { countRecords, countValues, eraseValues, heldValues } from "./values.ts";

/** An admin at work on what their firm has added to the built-in record types. */
export interface Editor {
  db: Database;
  admin: Identity;
  builtIn: Declaration[];
}

export const describeOwnSchema = ({ db, admin }: Editor): Promise<OwnSchemaInUse> =>
  db.asUser(admin, async (tx) => {
    await assertAdmin(tx);
    const own = await readOwnSchema(tx);
    const counts = Object.fromEntries(own.fields.map(({ name }) => [name, 0]));
    const tables = new Map(own.fields.map((field) => [`${field.record} ${field.guarded}`, field]));
    for (const kept of tables.values()) for (const { name, count } of await countValues(tx, kept)) counts[name] = count;
    for (const { name } of own.types) counts[name] = await countRecords(tx, name);
    return { ...own, counts };
  });

function pluralOf({ builtIn }: Editor, { types }: OwnSchema, record: string): string {
  const plural =
    builtIn.find(({ name }) => name === record)?.plural ?? types.find(({ name }) => name === record)?.label;
  if (!plural) throw new AtlasError("invalid", `There is no record type ${quote(record)}.`);
  return plural;
}

export const addField = (editor: Editor, given: NewField): Promise<OwnField> =>
  redeclare(editor.db, editor.admin, "add_field", async ({ own, save }) => {
    const plural = pluralOf(editor, own, given.record);
    const [next, field] = addOwnField(own, given);
    await save(next, `Added the field ${quote(field.label)} to ${plural}: ${wordField(field)}`);
    return field;
  });

export const changeField = (editor: Editor, name: string, change: FieldChange): Promise<OwnField> =>
  redeclare(editor.db, editor.admin, "change_field", async (session) => {
    const { own, save } = session;
    const was = ownItem(own.fields, name);
    const [next, now] = changeOwnField(own, name, change);
    const changes = wordChange(was, now);
    if (!changes) return was;
    await save(next, `Changed the field ${quote(was.label)} of ${pluralOf(editor, own, was.record)}: ${changes}`);
    await convertValues(session, was, now);
    return now;
  });

export const removeField = (editor: Editor, name: string): Promise<{ removed: true }> =>
  redeclare(editor.db, editor.admin, "remove_field", async (session) => {
    const { tx, own, save } = session;
    const field = ownItem(own.fields, name);
    await save(
      withoutOwn(own, name),
      `Removed the field ${quote(field.label)} of ${pluralOf(editor, own, field.record)}`,
    );
    await assertUnused(session, field.label, "values", async (reader) => (await heldValues(reader, field)).length);
    await eraseValues(tx, field);
    return { removed: true };
  });

export const addRecordType = ({ db, admin, builtIn }: Editor, given: NewType): Promise<OwnType> =>
  redeclare(db, admin, "add_record_type", async ({ own, save }) => {
    const parents = builtIn.filter(({ takesOwnTypes }) => takesOwnTypes).map(({ name }) => name);
    if (!parents.includes(given.parent)) throw new AtlasError("invalid", `parent must be ${parents.join(" or ")}.`);
    const [next, type] = addOwnType(own, given);
    await save(next, `Added the record type ${quote(type.label)}, under ${type.parent}`);
    return type;
  });

export const changeRecordType = ({ db, admin }: Editor, name: string, change: TypeChange): Promise<OwnType> =>
  redeclare(db, admin, "change_record_type", async ({ own, save }) => {
    const was = ownItem(own.types, name);
    const [next, now] = changeOwnType(own, name, change);
    const changes = wordChange(was, now);
    if (changes) await save(next, `Changed the record type ${quote(was.label)}: ${changes}`);
    return now;
  });

export const removeRecordType = ({ db, admin }: Editor, name: string): Promise<{ removed: true }> =>
  redeclare(db, admin, "remove_record_type", async (session) => {
    const { label } = ownItem(session.own.types, name);
    await session.save(withoutOwn(session.own, name), `Removed the record type ${quote(label)}`);
    await assertUnused(session, label, "records", (reader) => countRecords(reader, name));
    return { removed: true };
  });

async function assertUnused(
  { tx, asAdmin }: Redeclaring,
  label: string,
  contents: string,
  count: (reader: Transaction) => Promise<number>,
): Promise<void> {
  if (await asAdmin(count))
    throw new AtlasError("conflict", `${quote(label)} holds ${contents}, so it cannot be removed. Hide it instead.`);
  if (await count(tx)) throw heldElsewhere(`Removing ${quote(label)}`);
}
