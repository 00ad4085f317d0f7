import sql, { raw, type Sql } from "sql-template-tag";
import { decideWithin } from "../../../access/admin/merging.ts";
import { labelIn, openResemblances } from "../../../access/admin/resemblances.ts";
import type { Labelled } from "../../../contracts/admin.ts";
import type { Decision, Resemblance } from "../../../contracts/identity.ts";
import { jsonb } from "../../../store/database.ts";
import type { IdentityRules, Likeness } from "../../rules.ts";
import type { Table, Values } from "../../tables.ts";
import { quoted } from "../findings.ts";
import type { Run } from "../load/run.ts";
import { staged } from "../load/staging.ts";
import { type Identities, readFormerIdentities } from "./identities.ts";
import { MADE_ID } from "./ids.ts";
import { type Known, lookAlikes } from "./look-alikes.ts";

const pairOf = (table: string, id: string, like: string): string => JSON.stringify([table, id, like]);

/** The new records of an import that may be ones the firm has: what is asked about them, and what is answered. */
export class Resemblances {
  private readonly unused: Set<Decision>;
  private readonly apart: Set<string>;
  private readonly found: { records: string; id: string; like_id: string; reason: string; is_open: boolean }[] = [];

  constructor(private readonly run: Run) {
    const { decisions } = run;
    this.unused = new Set(decisions);
    this.apart = new Set(decisions.filter(({ same }) => !same).map((one) => pairOf(one.table, one.id, one.like_id)));
  }

  /** Applies the decisions about records that an earlier import added. Call it before any row is read. */
  async decideStored(): Promise<void> {
    const { tx, sight, decisions } = this.run;
    if (decisions.length === 0) return;
    const open = await openResemblances(tx, sight.uploader);
    const asked = new Set(open.map(({ table, record, like }) => pairOf(table, record.id, like.id)));
    const gone = new Set<string>();
    for (const decision of decisions) {
      const { table, id, like_id, same } = decision;
      if (!asked.delete(pairOf(table, id, like_id))) continue;
      if (gone.has(pairOf(table, id, "")) || gone.has(pairOf(table, like_id, ""))) continue;
      this.unused.delete(decision);
      if (same) gone.add(pairOf(table, id, ""));
      await decideWithin(tx, sight.uploader, decision);
    }
  }

  /** Call it while the rows that are hidden from the uploader are still staged, so that they are told of as any other. */
  async find(identities: Identities): Promise<void> {
    const { tx, staging, sight, vocabulary, findings } = this.run;
    for (const { table, rules } of vocabulary.shapes) {
      if (!rules.identity || !staging.count(table)) continue;
      const earlier = await openResemblances(tx, sight.uploader, { table: table.name, among: staged(table) });
      findings.resemblances.push(...earlier, ...(await this.findIn(table, rules.identity)));
    }
    for (const decision of this.unused)
      if (!identities.wasAdopted(decision) && !identities.isMerged(decision.table, decision.id))
        findings.notice(
          "A decision was passed over, as no such question is open",
          quoted(`${decision.table}:${decision.id}=${decision.like_id}`),
        );
  }

  private async findIn(table: Table, rules: IdentityRules): Promise<Resemblance[]> {
    const { tx, sight } = this.run;
    const isNew = sql`not exists (select from ${sight.visible(table)} where t.id = e.id)`;
    const anyStored = sql`exists (select from ${raw(table.name)})`;
    // A first import of files with ids says itself which records there are.
    const needed = await tx.rows(
      sql`select from ${staged(table)} e where ${isNew} and (${anyStored} or id ~ ${MADE_ID}) limit 1`,
    );
    if (needed.length === 0) return [];

    const likeness = await rules.likeness(this.run);
    const [added, stored] = [await this.added(table, likeness, isNew), await this.stored(table, likeness)];
    const taken = new Set(stored.map(({ id }) => id));
    return lookAlikes(added, stored, likeness).flatMap(({ record, like, reason }) => {
      const is_open = !this.apart.has(pairOf(table.name, record.id, like.id));
      // A row that only seems new to its uploader is left out, and says nothing of the record that has its id.
      if (!taken.has(record.id))
        this.found.push({ records: table.name, id: record.id, like_id: like.id, reason, is_open });
      if (like.hidden) return [];
      if (!is_open) this.use(table.name, record.id, like.id);
      return is_open
        ? { table: table.name, record: labelled(record), like: labelled(like), reason, guarded: like.guarded }
        : [];
    });
  }

  private use(table: string, id: string, like: string): void {
    for (const one of this.unused)
      if (one.table === table && one.id === id && one.like_id === like) this.unused.delete(one);
  }

  private added({ name }: Table, { columns, guarded }: Likeness, isNew: Sql): Promise<Known[]> {
    return this.run.tx.rows<Known>(sql`
      select id, coalesce(${labelIn(name)}, id) as label, ${valuesOf(columns)} as values, false as stored, true as listed, false as hidden,
        ${guarded("staged")} as guarded
      from ${raw(`staged_${name}`)} e where ${isNew} order by _position`);
  }

  /** Each record under what it is called now, and again under each identity that it has had. */
  private async stored(table: Table, { columns, guarded }: Likeness): Promise<Known[]> {
    const { tx, sight } = this.run;
    const records = await tx.rows<Known>(sql`
      select id, ${labelIn(table.name)} as label, ${valuesOf(columns)} as values, true as stored,
        id in (select id from ${staged(table)}) as listed, ${sight.touchesHidden(table, "e")} as hidden,
        ${guarded("stored")} as guarded
      from ${raw(table.name)} e order by id`);
    const formers = await readFormerIdentities(this.run, table);
    const merged = new Set(formers.map(({ former_id }) => former_id));
    const byId = new Map(records.filter(({ id }) => !merged.has(id)).map((record) => [record.id, record]));
    const earlier = formers.flatMap(({ id, facts }) => {
      const record = byId.get(id);
      return record ? { ...record, values: { ...facts, id } as Values } : [];
    });
    return [...byId.values(), ...earlier];
  }

  /** Call it once the rows are merged. One that was left out has no record, and so leaves no question. */
  async save(): Promise<void> {
    for (const table of new Set(this.found.map(({ records }) => records)))
      await this.run.tx.rows(sql`
        insert into resemblances (firm_id, records, id, like_id, reason, is_open)
        select current_firm(), f.* from jsonb_to_recordset(${jsonb(this.found)})
          as f (records text, id text, like_id text, reason text, is_open boolean)
        where records = ${table} and id in (select id from ${raw(table)}) and like_id in (select id from ${raw(table)})
        on conflict (firm_id, records, id, like_id) do update
          set reason = excluded.reason, is_open = excluded.is_open, borrowed_restriction = false`);
  }
}

const labelled = ({ id, label }: Known): Labelled => ({ id, label });

const valuesOf = (columns: string[]): Sql =>
  raw(`json_build_object(${["id", ...columns].map((name) => `'${name}', e.${name}`).join(", ")})`);
