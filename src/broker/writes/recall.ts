import type { ToolIntent, ToolResult } from "../../contracts/tools.ts";
import type { Session } from "../session.ts";
import { cardFor } from "./card.ts";
import { findLatest } from "./store.ts";

/** What stands for a past request to write. Running it again would propose it again. */
export async function recallProposal(session: Session, intent: ToolIntent, id: string | null): Promise<ToolResult> {
  const call = { tool: intent.name, params: intent.params };
  const proposal = id && (await findLatest(session.tx, id));
  return proposal
    ? { ...call, outcome: "proposal", result: await cardFor(session, proposal) }
    : { ...call, outcome: "executed", result: { obstacle: "There is no proposal to show for this request." } };
}
