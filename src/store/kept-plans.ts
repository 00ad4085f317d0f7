import { hash } from "node:crypto";
import type { Statement } from "./batches.ts";

const MOST_KEPT = 100;
/** A longer statement is a rare question, and its plan is large. */
const LONGEST_KEPT = 8000;

/** What to send for a statement: close these, parse it under `name` unless it is, and then run that. */
interface Use {
  toClose: string[];
  name: string;
  isParsed: boolean;
}

export const UNNAMED: Use = { toClose: [], name: "", isParsed: false };

/**
 * The statements that one connection has prepared, so that PostgreSQL parses each once, and stops planning it if one plan
 * suits all its values. A plan holds no row and no identity: the policies read those as it runs.
 */
export class KeptPlans {
  /** A Map keeps its order, so the one that was used longest ago comes first. */
  private readonly names = new Map<string, string>();
  /** Closes that may not have reached PostgreSQL, which skips all that follows a failure. */
  private unconfirmed: string[] = [];
  private toClose: string[] = [];

  /** Plans are kept apart by `scope`, and without one none is kept. */
  use({ text, keepsPlan }: Statement, scope: string | undefined): Use {
    if (!keepsPlan || scope === undefined || text.length > LONGEST_KEPT) return UNNAMED;
    const key = `${scope} ${text}`;
    const known = this.names.get(key);
    // Wherever it is sent, a name can run no other statement.
    const name = known ?? hash("sha256", key, "base64url");
    this.names.delete(key);
    this.names.set(key, name);
    if (known) return { toClose: [], name, isParsed: true };

    const toClose = [...this.toClose, name];
    this.toClose = [];
    for (const [oldest, itsName] of this.names) {
      if (this.names.size <= MOST_KEPT) break;
      this.names.delete(oldest);
      toClose.push(itsName);
    }
    this.unconfirmed.push(...toClose);
    return { toClose, name, isParsed: false };
  }

  /** Ends a round trip. A failure leaves some statements unparsed, and may be that of a plan which a migration outdated. */
  settle(hasFailed: boolean): void {
    if (hasFailed) {
      this.toClose = [...new Set([...this.toClose, ...this.unconfirmed, ...this.names.values()])];
      this.names.clear();
    }
    this.unconfirmed = [];
  }
}
