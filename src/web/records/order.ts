import type { RecordType } from "../../schema/declaration.ts";
import type { Schema } from "../../schema/schema.ts";

const FIRST = ["clients", "matters", "hearings", "tasks", "notes", "invoices"];

const place = ({ name }: RecordType): number => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

/** As a firm thinks of them. Any other record type follows. */
export const inOrder = ({ records }: Schema): RecordType[] => records.toSorted((a, b) => place(a) - place(b));
