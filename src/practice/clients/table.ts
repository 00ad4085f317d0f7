import type { Table } from "../../schema/table-type.ts";

export const clientColumns = { kind: "c.kind", city: "c.city", email: "c.email", phone: "c.phone" };

export const clients: Table = {
  alias: "c",
  atHand: { client_id: "c" },
  columns: () => ({ client_id: "c.id", name: "c.name", ...clientColumns }),
  indexed: { name: { source: "clients", id: "c.id", tag: "w" } },
};
