import sql from "sql-template-tag";
import type { UpdateTemplate } from "../contracts/client-update.ts";
import { jsonb, type Transaction } from "./database.ts";

/** Nothing, for a firm that keeps to the standard wording. */
export async function readUpdateTemplate(tx: Transaction): Promise<UpdateTemplate | undefined> {
  const [row] = await tx.rows<{ template: UpdateTemplate }>(sql`select template from update_templates`);
  return row?.template;
}

/** One that is there already stays as it is. */
export async function insertUpdateTemplate(tx: Transaction, template: UpdateTemplate): Promise<void> {
  await tx.rows(sql`insert into update_templates values (current_firm(), ${jsonb(template)}) on conflict do nothing`);
}

export async function replaceUpdateTemplate(tx: Transaction, template: UpdateTemplate | undefined): Promise<void> {
  await tx.rows(
    template
      ? sql`insert into update_templates values (current_firm(), ${jsonb(template)})
            on conflict (firm_id) do update set template = excluded.template`
      : sql`delete from update_templates`,
  );
}
