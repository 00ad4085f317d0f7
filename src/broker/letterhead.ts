import { joinWith, quote } from "../answers/format.ts";
import { AtlasError } from "../contracts/errors.ts";
import { Letterhead } from "../contracts/letterhead.ts";
import { appendAudit } from "../store/audit-log.ts";
import { readLetterhead, writeLetterhead } from "../store/letterhead.ts";
import type { Session } from "./session.ts";

/** It says where clients send money, so the audit log gets each new value in full. */
export async function changeLetterhead({ tx, authority }: Session, details: Letterhead): Promise<Letterhead> {
  if (!authority.permissions.includes("billing:write"))
    throw new AtlasError("forbidden", "Your role does not allow you to change the letterhead.");
  const was = await readLetterhead(tx);
  const changed = Letterhead.keyof().options.flatMap((part) =>
    details[part] === was[part] ? [] : `${part.replaceAll("_", " ")} to ${quote(details[part])}`,
  );
  if (changed.length === 0) return details;
  await writeLetterhead(tx, details);
  const summary = `Changed the letterhead: ${joinWith("and", changed)}`;
  await appendAudit(tx, authority, [{ action: "letterhead", outcome: "executed", detail: { summary } }]);
  return details;
}
