import type { RecordType } from "../../schema/record-type.ts";
import { RECORDS } from "../../schema/registry.ts";

const FIRST = ["clients", "matters", "hearings", "tasks", "notes", "invoices"];

const place = ({ name }: RecordType): number => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

/** As a firm thinks of them. Any other record type follows. */
export const RECORDS_IN_ORDER: RecordType[] = RECORDS.toSorted((a, b) => place(a) - place(b));
