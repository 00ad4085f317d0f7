import { createHash } from "node:crypto";
import type { Settlement } from "../../../contracts/imports.ts";
import type { Column, Table } from "../../tables.ts";
import type { Findings } from "../findings.ts";
import type { StagedPlace } from "./staging.ts";

/** A value that both sides changed. */
export interface Conflict extends StagedPlace {
  table: Table;
  record: string;
  column: Column;
  stored: string | null;
  given: string | null;
}

/** It rests on both values, so that a choice between two settles nothing once either has changed. */
const idOf = ({ table, record, column, stored, given }: Conflict): string =>
  createHash("sha256")
    .update(JSON.stringify([table.name, record, column.name, stored, given]))
    .digest("hex")
    .slice(0, 10);

/** The conflicts of one import, and what a person has said of them. */
export class Conflicts {
  readonly all: (Conflict & { id: string; kept?: Settlement["keep"] })[] = [];
  private readonly choices: Map<string | undefined, Settlement["keep"]>;

  constructor(settlements: Settlement[] = []) {
    this.choices = new Map(settlements.map(({ conflict, keep }) => [conflict, keep]));
  }

  /** Gives the side that a person chose, if one has. */
  raise(conflict: Conflict): Settlement["keep"] | undefined {
    const id = idOf(conflict);
    const kept = this.choices.get(id) ?? this.choices.get(undefined);
    this.all.push({ ...conflict, id, kept });
    return kept;
  }

  noteUnmatched(findings: Findings): void {
    const raised = new Set(this.all.map(({ id }) => id));
    for (const id of this.choices.keys())
      if (id !== undefined && !raised.has(id))
        findings.notice("Not settled, as there is no such conflict or one of its values has changed", id);
  }
}
