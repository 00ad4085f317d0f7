import sql, { raw } from "sql-template-tag";
import type { Decision } from "../../../contracts/identity.ts";
import { jsonb } from "../../../store/database.ts";
import { isRestriction, type Table, type Values } from "../../tables.ts";
import { quoted } from "../findings.ts";
import type { Run } from "../load/run.ts";
import { staged } from "../load/staging.ts";

/** What a record was once known by. */
export interface FormerIdentity {
  id: string;
  /** Set where that was another record, since taken as this one. */
  former_id: string | null;
  facts: Values;
  /** Whether the record is hidden from the uploader. */
  hidden: boolean;
}

/** Where the rows under one id go. Without `facts`, a person has only just said so. */
interface Successor {
  id: string;
  facts?: Values;
}

const keyOf = (table: string, id: string): string => `${table}\n${id}`;

/** The ids that stand for other records: by an earlier merge, or by a decision that comes with this import. */
export class Identities {
  private readonly successors = new Map<string, Successor>();
  /** Of the successors, those that have a row in this import. */
  private readonly hasRow = new Map<string, boolean>();
  /** Of the successors, those that are not stored as far as the uploader knows. */
  private readonly unstored = new Set<string>();
  private readonly adopted = new Map<string, { table: Table; former_id: string; id: string; values: Values }>();
  private readonly restricted: { table: Table; column: string; id: string }[] = [];
  private readonly heldBack = new Map<string, Set<string>>();

  /** The serials of the former identities that this import's decisions gave. */
  readonly remembered: string[] = [];

  private constructor(private readonly run: Run) {}

  static async load(run: Run): Promise<Identities> {
    const identities = new Identities(run);
    for (const { table, rules } of run.vocabulary.shapes) {
      if (!rules.identity) continue;
      const same = run.decisions.filter((one) => one.table === table.name && one.same && one.id !== one.like_id);
      const stored = await visibleAmong(
        run,
        table,
        same.flatMap(({ id, like_id }) => [id, like_id]),
      );
      for (const { like_id } of same) if (!stored.has(like_id)) identities.unstored.add(keyOf(table.name, like_id));
      for (const { id, like_id } of same) if (!stored.has(id)) identities.lead(table.name, id, { id: like_id });
      // A record that was merged twice over has facts from each, and the last are its own.
      for (const { former_id, hidden, ...successor } of await readFormerIdentities(run, table, "merged")) {
        if (former_id && hidden) identities.holdBack(table.name, former_id);
        else if (former_id) identities.lead(table.name, former_id, successor);
      }
    }
    return identities;
  }

  private lead(table: string, id: string, successor: Successor): void {
    this.successors.set(keyOf(table, id), successor);
    this.hasRow.set(keyOf(table, successor.id), false);
  }

  /** The id that the record has now. */
  current(table: string, id: string): string {
    if (this.successors.size === 0) return id;
    const passed = new Set<string>();
    let now = id;
    // Decisions may form a chain, or by mistake a ring, whose records then stay as they are.
    for (let next = this.successors.get(keyOf(table, now)); next; next = this.successors.get(keyOf(table, now))) {
      if (passed.has(now)) return id;
      passed.add(now);
      now = next.id;
    }
    return now;
  }

  isMerged(table: string, id: string): boolean {
    return this.successors.get(keyOf(table, id))?.facts !== undefined;
  }

  /** As `current`, for the row that is the record. If a decision of this import applies, it is remembered with `values`. */
  adopt(table: Table, id: string, values: Values): string {
    const [key, now] = [keyOf(table.name, id), this.current(table.name, id)];
    if (now !== id && !this.isMerged(table.name, id) && !this.adopted.has(key))
      this.adopted.set(key, { table, former_id: id, id: now, values });
    return now;
  }

  noteRow(table: string, id: string): void {
    if (this.hasRow.size > 0 && this.hasRow.has(keyOf(table, id))) this.hasRow.set(keyOf(table, id), true);
  }

  wasAdopted({ table, id }: Decision): boolean {
    return this.adopted.has(keyOf(table, id));
  }

  /** A row's values, referring to records by the ids that they have now. */
  withCurrentIds({ columns }: Table, values: Values): Values {
    if (this.successors.size === 0) return values;
    const current = { ...values };
    for (const { name, refers } of columns)
      if (refers && values[name]) current[name] = this.current(refers, values[name]);
    return current;
  }

  /**
   * What a row under a former id says of the record that it became: nothing if that has a row of its own. It can restrict
   * the record, but neither opens it nor gives it back the names that were given up.
   */
  saidOfSuccessor(table: Table, formerId: string, values: Values): Values | undefined {
    const id = this.current(table.name, formerId);
    const { facts = {} } = this.successors.get(keyOf(table.name, formerId)) ?? {};
    const said: Values = { ...values, id };
    for (const column of table.columns) {
      const { name } = column;
      if (isRestriction(column) && values[name] === "true") this.restricted.push({ table, column: name, id });
      if (isRestriction(column) || (name in facts && facts[name] === values[name])) said[name] = undefined;
    }
    return this.hasRow.get(keyOf(table.name, id)) || this.unstored.has(keyOf(table.name, id)) ? undefined : said;
  }

  /** The row under this id is a record that is hidden from the uploader, so it is left out as that would be. */
  holdBack(table: string, id: string): void {
    this.heldBack.set(table, (this.heldBack.get(table) ?? new Set<string>()).add(id));
  }

  /** Call it once every row is staged. */
  async finish(): Promise<void> {
    const { tx, staging, findings } = this.run;
    for (const [table, ids] of this.heldBack)
      await tx.rows(sql`insert into ${raw(`unseen_${table}`)} select unnest(${[...ids]}::text[])`);
    for (const { table, column, id } of this.restricted) {
      await staging.flush(table);
      const bit = table.columns.findIndex(({ name }) => name === column);
      // A restriction that came with the merge stays Atlas's own, so that it outlasts this row.
      await tx.rows(sql`
        update ${staged(table)} set ${raw(column)} = true, _given = set_bit(_given, ${bit}::integer, 1) where id = ${id}
          and not exists (select from ${raw(table.name)} where id = ${id} and ${raw(column)} and ${column}::text = any (edited_in_atlas))`);
    }
    for (const { table, former_id, id, values } of this.adopted.values()) {
      const key = keyOf(table.name, id);
      if (this.unstored.has(key) && !this.hasRow.get(key))
        findings.problem({ sheet: "The decisions" }, undefined, `No ${table.singular} has the id ${quoted(id)}.`);
      // An id that a hidden record has, or had, stays that record's.
      const added = await tx.rows<{ serial: string }>(sql`
        insert into former_identities (firm_id, records, id, former_id, facts)
        select current_firm(), ${table.name}::text, ${id}, ${former_id}::text, identity_of(${table.name}, ${jsonb(values)})
        where not exists (select from ${raw(table.name)} where id = ${former_id})
          and not exists (select from former_identities f join ${raw(table.name)} using (id)
                          where records = ${table.name} and former_id = ${former_id})
        returning serial::text`);
      this.remembered.push(...added.map(({ serial }) => serial));
    }
  }
}

export function readFormerIdentities({ tx, sight }: Run, table: Table, only?: "merged"): Promise<FormerIdentity[]> {
  return tx.rows<FormerIdentity>(sql`
    select id, former_id, facts, ${sight.hides(table)} as hidden from former_identities f join ${raw(table.name)} t using (id)
    where records = ${table.name} and ${raw(only ? "former_id is not null" : "true")} order by id, f.serial`);
}

async function visibleAmong({ tx, sight }: Run, table: Table, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await tx.rows<{ id: string }>(
    sql`select id from ${sight.visible(table)} where id = any (${ids}::text[])`,
  );
  return new Set(rows.map(({ id }) => id));
}
