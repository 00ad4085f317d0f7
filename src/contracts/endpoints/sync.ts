import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { FIRM_RECORDS, TableName } from "../firm-records.ts";
import { ImportReport } from "../imports.ts";

export const MAX_SYNC_RECORDS = 5000;

/** Any field but the id may be left out. A default would then overwrite what is stored, so none is applied here. */
function changes({ shape: { id, ...fields } }: z.ZodObject): z.ZodObject {
  const optional = Object.entries(fields).map(([name, field]) => [
    name,
    (field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field).optional(),
  ]);
  return z.strictObject({ id, ...Object.fromEntries(optional) });
}

const { matter_team, walls, ...withIds } = FIRM_RECORDS;
const links = {
  matter_team: z.array(matter_team),
  walls: z.array(walls.partial({ client_id: true, matter_id: true, reason: true })),
};
const forEachWithId = <Item extends z.ZodType>(item: (record: z.ZodObject) => Item) =>
  Object.fromEntries(Object.entries(withIds).map(([table, record]) => [table, z.array(item(record))])) as Record<
    keyof typeof withIds,
    z.ZodArray<Item>
  >;

export const SyncBatch = z.strictObject({
  upsert: z
    .strictObject({ ...forEachWithId(changes), ...links })
    .partial()
    .default({}),
  delete: z
    .strictObject({ ...forEachWithId(() => z.string().min(1)), ...links })
    .partial()
    .default({})
    .describe("Ids, or for teams and walls the rows. A matter takes its records with it; a user is deactivated"),
});
export type SyncBatch = z.output<typeof SyncBatch>;

export const SyncResult = ImportReport.pick({ changes: true, notices: true }).extend({
  deleted: z.partialRecord(TableName, z.int()).describe("How many of the records named were there to delete"),
});
export type SyncResult = z.infer<typeof SyncResult>;

export const syncRecords = endpoint({
  method: "POST",
  path: "/v1/sync",
  summary: `For a host system: upsert and then delete up to ${MAX_SYNC_RECORDS} records, all or nothing`,
  caller: "service",
  body: SyncBatch,
  response: SyncResult,
});
