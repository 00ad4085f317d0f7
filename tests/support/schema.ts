import { catalogFor } from "../../src/practice/catalog.ts";
import { schemaFor } from "../../src/practice/schema.ts";

/** Those of a firm that has added nothing of its own. */
export const SCHEMA = schemaFor();
export const RECORDS = SCHEMA.records;
export const CATALOG = catalogFor(SCHEMA);
