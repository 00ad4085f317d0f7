import { formatValue } from "../../answers/format.ts";
import { add, type Drafters, loadRow, onMatter, update } from "../../broker/writes/draft.ts";
import { fieldOf } from "../../schema/schema.ts";
import { matters } from "./record.ts";

export const MATTER_DRAFTERS: Drafters<"add_note" | "set_matter_status" | "add_matter" | "correct_matter"> = {
  async add_note({ tx, authority: { userId, today } }, { matter_id, body }) {
    const note = add("notes", { matter_id, body, author_id: userId, written_on: today });
    return onMatter(await loadRow(tx, "matters", matter_id), [note]);
  },

  async set_matter_status({ tx, authority }, { matter_id, status }) {
    const matter = await loadRow(tx, "matters", matter_id);
    const closed_on = status === "closed" ? authority.today : null;
    const changes = matter.values.status === status ? [] : update(matter, { status, closed_on });
    const already = formatValue(fieldOf(matters, "status"), status);
    return onMatter(matter, changes, `${matter.values.number} · ${matter.values.title} is already ${already}.`);
  },

  async add_matter({ tx, authority }, { operation: _, opened_on = authority.today, ...values }) {
    const client = await loadRow(tx, "clients", values.client_id);
    const matter = add("matters", { ...values, opened_on });
    return { matter_id: matter.id, client_id: client.id, subject_version: null, changes: [matter] };
  },

  async correct_matter({ tx }, { operation: _, matter_id, ...values }) {
    const matter = await loadRow(tx, "matters", matter_id);
    return onMatter(matter, update(matter, values));
  },
};
