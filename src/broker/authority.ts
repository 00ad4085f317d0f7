import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import { NOTHING_OWN, type OwnSchema } from "../contracts/own.ts";
import { type Day, todayIn } from "../language/calendar.ts";
import { type Identity, KEEP_PLAN, type Transaction } from "../store/database.ts";

export interface Authority extends Identity {
  name: string;
  email: string | null;
  role: string;
  permissions: string[];
  firmName: string;
  timeZone: string;
  /** Whether the firm takes no change from anyone, whatever their permissions. */
  readOnly: boolean;
  today: Day;
}

/** Read afresh for every call, so that a change of role holds at once and nothing a brain claims can widen it. */
export async function readAuthority(
  tx: Transaction,
  { firmId, userId }: Identity,
  now: Date,
): Promise<{ authority: Authority; own: OwnSchema }> {
  const [row] = await tx.rows<Omit<Authority, keyof Identity | "today"> & { own: OwnSchema | null }>(
    sql`select *, (select read_only from firms) as "readOnly" from member_authority()`,
    KEEP_PLAN,
  );
  if (!row) throw new AtlasError("unauthenticated", "This account is no longer active.");
  const { own, ...member } = row;
  return { authority: { firmId, userId, ...member, today: todayIn(row.timeZone, now) }, own: own ?? NOTHING_OWN };
}
