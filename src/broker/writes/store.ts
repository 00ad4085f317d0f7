import { randomUUID } from "node:crypto";
import sql, { empty } from "sql-template-tag";
import { z } from "zod";
import type { OperationName } from "../../contracts/operation.ts";
import type { ProposalStatus } from "../../contracts/proposal.ts";
import { jsonb, type Transaction } from "../../store/database.ts";
import type { Place } from "../../store/places.ts";
import { overtaken } from "../../store/races.ts";
import type { Session } from "../session.ts";
import type { Change, Draft } from "./change.ts";

export interface StoredProposal extends Draft {
  id: string;
  operation: OperationName;
  status: ProposalStatus;
  expires_at: string;
  replaced_by: string | null;
}

const COLUMNS = sql`id, operation, matter_id, client_id, personal_id, subject_version, expires_at, replaced_by, undoes,
  case when status in ('confirmed', 'undone') then coalesce(settled, changes) else changes end as changes,
  case when status = 'pending' and expires_at <= now() then 'expired' else status end as status`;

export async function saveProposal(
  { tx, authority: { firmId, userId } }: Session,
  operation: OperationName,
  draft: Draft,
  permission: string,
): Promise<StoredProposal> {
  const { matter_id, client_id, personal_id, subject_version, changes, undoes = null } = draft;
  const others = (link: keyof Place) => sql`${changes.flatMap(({ elsewhere }) => elsewhere?.[link] ?? [])}::text[]`;
  const [saved] = await tx.rows<StoredProposal>(sql`
    insert into proposals (firm_id, id, user_id, operation, matter_id, client_id, personal_id, subject_version, changes,
      permission, undoes, matter_ids, client_ids, personal_ids)
    values (${firmId}, ${randomUUID()}, ${userId}::text, ${operation}, ${matter_id}::text, ${client_id}::text,
      ${personal_id}::text, ${subject_version}, ${jsonb(changes)}, ${permission}, ${undoes}::uuid,
      ${others("matter_id")}, ${others("client_id")}, ${others("personal_id")})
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

/** The proposal, or the last that was made by editing it. */
export async function findLatest(
  tx: Transaction,
  id: string,
  { lock = false } = {},
): Promise<StoredProposal | undefined> {
  const found = await findProposal(tx, id, { lock });
  return found?.replaced_by ? findLatest(tx, found.replaced_by, { lock }) : found;
}

/** Notes the changes as confirming wrote them, where it assigned any value. */
export async function settle(tx: Transaction, id: string, changes: Change[]): Promise<void> {
  if (changes.some(({ provisional }) => provisional?.length))
    await tx.rows(sql`update proposals set settled = ${jsonb(changes)} where id = ${id}`);
}

export async function setStatus(
  tx: Transaction,
  id: string,
  status: ProposalStatus,
  replacedBy?: string,
): Promise<void> {
  const set = await tx.rows(
    sql`update proposals set status = ${status}, replaced_by = ${replacedBy ?? null}::uuid where id = ${id} returning id`,
  );
  if (set.length === 0) throw overtaken();
}
