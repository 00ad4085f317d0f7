import { syncBatchOf } from "../../files/sync-batch.ts";
import { tablesOf } from "../../files/tables.ts";
import { schemaFor } from "../../practice/schema.ts";

/** The contract says only that a batch holds lists. A reader wants each built-in table spelled out. */
export const SyncBatch = syncBatchOf(tablesOf(schemaFor()), { isOpen: true });
