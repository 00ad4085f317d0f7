import type { Catalog } from "../../answers/catalog/catalog.ts";
import { spokenSchema } from "../../language/spoken.ts";
import { catalogFor } from "../../practice/catalog.ts";
import type { RecordType } from "../../schema/declaration.ts";
import * as schema from "../../schema/schema.ts";

// The schema of the firm whose message is being read.

export const catalog = (): Catalog => catalogFor(spokenSchema());
export const findRecord = (name: string): RecordType | undefined => schema.findRecord(spokenSchema(), name);
export const recordNamed = (name: string): RecordType => schema.recordNamed(spokenSchema(), name);
export const relatedTo = (record: RecordType): RecordType[] => schema.relatedTo(spokenSchema(), record);
