import sql, { raw } from "sql-template-tag";
import { moveReveals, USERS } from "../../../access/tables.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { isOfType } from "../../stored.ts";
import { type Column, isRestriction, type Table } from "../../tables.ts";
import { eachPart, type Part } from "../load/parts.ts";
import { any, noted, TOUCHED, tooLate, type Undoing } from "./steps.ts";

const permissionsOf = (row: string): string => `(select permissions from roles where name = ${row}.role)`;

/** For a user's columns, when to go back from row `t` to row `b` would let someone in, or further in. */
const ADMITS: Record<string, string> = {
  active: "b.active and not t.active",
  // A role that has been removed since cannot be gone back to.
  role: `(${permissionsOf("b")} <@ ${permissionsOf("t")}) is not true`,
  email: "b.email is not null and b.email is distinct from t.email",
};

const widens = (table: Table, column: Column): string | undefined =>
  isRestriction(column)
    ? `t.${column.name} and not b.${column.name}`
    : table.name === USERS.name
      ? ADMITS[column.name]
      : undefined;

/** The columns of a part that hold its values, and what it remembers of the file. */
const heldIn = (table: Table, { columns }: Part): string[] => [
  ...columns.filter((column) => !column.isOwn && !table.identity.includes(column)).map(({ name }) => name),
  ...(table.hasOwnFields ? ["own"] : []),
  ...["edited_in_atlas", "file_said", "listed_in"],
];

/** Gives the ids of the records that the import restricted, and that stay so. */
export async function restoreChanged(undoing: Undoing, table: Table): Promise<string[]> {
  const { tx, sight, findings } = undoing;
  const stillRestricted: string[] = [];
  for (const part of eachPart(table)) {
    const before = sql`${noted(table, part.name, "changed")} b`;
    const isSame = sql`t.id = b.id and ${isOfType(table, "t")}`;
    const touched = sql`select from ${before} left join ${part.name} t on ${isSame}
      where t.version is distinct from b.version or b.id not in (select id from ${sight.visible(table)})`;
    if (await any(undoing, touched)) throw tooLate(TOUCHED);
    if (part.name.text === table.storage.table) await refuseRevealingMoves(undoing, table);

    const kept = new Map(part.columns.map((column) => [column.name, widens(table, column)]));
    for (const column of part.columns) {
      const test = kept.get(column.name);
      if (!test) continue;
      const rows = await tx.rows<{ id: string }>(
        sql`select b.id from ${before} join ${part.name} t on ${isSame} where ${raw(test)}`,
      );
      if (isRestriction(column)) stillRestricted.push(...rows.map(({ id }) => id));
      if (rows.length > 0)
        findings.notice(
          "Left as the import made it, since undoing lets nobody see more",
          `${column.name} of ${table.plural}`,
        );
    }
    const values = heldIn(table, part).map((name) =>
      kept.get(name)
        ? `"${name}" = case when ${kept.get(name)} then t.${name} else b.${name} end`
        : `"${name}" = b.${name}`,
    );
    await tx.rows(sql`update ${part.name} t set ${raw(values.join())} from ${before} where ${isSame}`);
  }
  return stillRestricted;
}

/** A record cannot stay where it is, as that may be about to go. So where going back would show it, nothing is undone. */
async function refuseRevealingMoves(undoing: Undoing, table: Table): Promise<void> {
  const { parent, columns, storage } = table;
  if (!parent) return;
  const link = parent.name;
  // One that belongs to nothing is seen by the people whom it names.
  const people = columns.filter(({ refers, isOwn }) => refers === USERS.name && !isOwn);
  const handedBack = people.map(({ name }) => ` or b.${name} is not null and b.${name} is distinct from t.${name}`);
  const main = raw(storage.table);
  const revealing = sql`
    select from ${noted(table, main, "changed")} b join ${main} t on t.id = b.id and ${isOfType(table, "t")}
    where ${raw(`case when b.${link} is null then t.${link} is not null ${handedBack.join("")}
      when b.${link} <> t.${link} then ${moveReveals(link, "t", "b")} end`)}`;
  if (await any(undoing, revealing))
    throw new AtlasError(
      "conflict",
      `Undoing this import would show one of its ${table.plural} to someone who is kept from it now, so nothing was undone.`,
    );
}

/** Adds again the records that the import removed. */
export async function putBack(undoing: Undoing, table: Table): Promise<void> {
  const [{ tx }, main, link] = [undoing, raw(table.storage.table), table.parent && raw(table.parent.name)];
  const replaced =
    link &&
    sql`
    select from ${main} t where ${isOfType(table, "t")} and ${link} in (select ${link} from ${noted(table, main, "removed")} b)
      and id not in (select unnest(ids) from import_steps where records = ${table.name})`;
  if (replaced && (await any(undoing, replaced))) throw tooLate(TOUCHED);
  for (const part of eachPart(table)) {
    const names = [
      "firm_id",
      "id",
      "created_in_atlas",
      ...(table.storage.type ? ["type"] : []),
      ...heldIn(table, part),
    ];
    const list = raw(names.map((name) => `"${name}"`).join());
    await tx.rows(sql`insert into ${part.name} (${list}) select ${list} from ${noted(table, part.name, "removed")} b`);
  }
}
