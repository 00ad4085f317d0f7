import { add, type Drafters, loadRow, NOTHING_TO_CHANGE, obstacle, update } from "../../broker/writes/draft.ts";

export const CLIENT_DRAFTERS: Drafters<"add_client" | "correct_client"> = {
  async add_client(_session, { operation: _, ...values }) {
    const client = add("clients", values);
    return { matter_id: null, client_id: client.id, subject_version: null, changes: [client] };
  },

  async correct_client({ tx }, { operation: _, client_id, ...values }) {
    const client = await loadRow(tx, "clients", client_id);
    const changes = update(client, values);
    if (changes.length === 0) throw obstacle(NOTHING_TO_CHANGE);
    return { matter_id: null, client_id, subject_version: client.version, changes };
  },
};
