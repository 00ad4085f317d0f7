import type { Context } from "../../contracts/context.ts";
import { remembered } from "../context.ts";
import { lookAhead, prepare } from "../prepare.ts";
import type { Session } from "../session.ts";
import type { Miss } from "./feedback.ts";

/** What the brain would be told if the asker typed the same words after the same turns today. */
export async function contextOfMiss(session: Session, { message, page, earlier }: Miss): Promise<Context> {
  const { context } = await prepare(session, { message, page }, await lookAhead(session, { message }));
  return { ...context, ...(await remembered(session, earlier)) };
}
