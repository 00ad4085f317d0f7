import type { Context } from "../../contracts/context.ts";
import { withLabels } from "../conversations.ts";
import type { Session } from "../session.ts";
import { taughtContext } from "../teaching/apply.ts";
import type { Miss } from "./feedback.ts";

/** What the brain would be told if the asker typed the same words after the same turns today. */
export async function contextOfMiss(session: Session, { message, page, earlier }: Miss): Promise<Context> {
  const asked = earlier.at(-1)?.question;
  return {
    ...(await taughtContext(session, { message, page })).context,
    history: earlier.map((turn) => ({ message: turn.message, intent: turn.intent ?? undefined })),
    open_question: asked ? await withLabels(session, asked) : undefined,
  };
}
