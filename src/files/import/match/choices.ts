import sql from "sql-template-tag";
import { jsonb, type Transaction } from "../../../store/database.ts";

/** What someone said that a column or a sheet holds. */
export interface Choice {
  /** The table of a column, or `SHEETS`. */
  subject: string;
  /** The key of the column's heading, or of the sheet's name. */
  heading: string;
  choice: string;
}

/** No table's name has a capital. */
export const SHEETS = "Sheets";

/** The corrections of a firm's earlier imports, and those of this one that are to join them. */
export class Choices {
  private readonly added = new Map<string, Choice>();

  constructor(private readonly earlier: Choice[] = []) {}

  static async read(tx: Transaction): Promise<Choices> {
    return new Choices(await tx.rows<Choice>(sql`select subject, heading, choice from import_choices`));
  }

  get(subject: string, heading: string): string | undefined {
    return this.earlier.find((one) => one.subject === subject && one.heading === heading)?.choice;
  }

  remember(subject: string, heading: string, choice: string): void {
    this.added.set(`${subject} ${heading}`, { subject, heading, choice });
  }

  async save(tx: Transaction): Promise<void> {
    if (this.added.size === 0) return;
    await tx.rows(sql`
      insert into import_choices select current_firm(), *
      from jsonb_to_recordset(${jsonb([...this.added.values()])}) as made (subject text, heading text, choice text)
      on conflict (firm_id, subject, heading) do update set choice = excluded.choice`);
  }
}
