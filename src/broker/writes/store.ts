import { randomUUID } from "node:crypto";
import sql, { empty } from "sql-template-tag";
import { z } from "zod";
import type { OperationName } from "../../contracts/operation.ts";
import type { ProposalStatus } from "../../contracts/proposal.ts";
import { jsonb, type Transaction } from "../../store/database.ts";
import type { Session } from "../session.ts";
import type { Draft } from "./draft.ts";

export interface StoredProposal extends Draft {
  id: string;
  operation: OperationName;
  status: ProposalStatus;
  expires_at: string;
}

const COLUMNS = sql`id, operation, matter_id, client_id, subject_version, changes, expires_at,
  case when status = 'pending' and expires_at <= now() then 'expired' else status end as status`;

export async function saveProposal(
  { tx, authority: { firmId, userId } }: Session,
  operation: OperationName,
  { matter_id, client_id, subject_version, changes }: Draft,
): Promise<StoredProposal> {
  const [saved] = await tx.rows<StoredProposal>(sql`
    insert into proposals (firm_id, id, user_id, operation, matter_id, client_id, subject_version, changes)
    values (${firmId}, ${randomUUID()}, ${userId}::text, ${operation}, ${matter_id}::text, ${client_id}::text,
      ${subject_version}, ${jsonb(changes)})
    returning ${COLUMNS}`);
  if (!saved) throw new Error("The proposal was not stored.");
  return saved;
}

/** The policy leaves only the caller's own, about records that they can still see. With `lock`, rivals wait. */
export async function findProposal(
  tx: Transaction,
  id: string,
  { lock = false } = {},
): Promise<StoredProposal | undefined> {
  if (!z.uuid().safeParse(id).success) return undefined;
  const [found] = await tx.rows<StoredProposal>(
    sql`select ${COLUMNS} from proposals where id = ${id} ${lock ? sql`for update` : empty}`,
  );
  return found;
}

export async function setStatus(tx: Transaction, id: string, status: ProposalStatus): Promise<void> {
  const set = await tx.rows(sql`update proposals set status = ${status} where id = ${id} returning id`);
  if (set.length === 0) throw new Error("The proposal was hidden while it was being settled.");
}
