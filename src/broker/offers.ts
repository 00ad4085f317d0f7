import { type Offered, offersOf, withNearest } from "../answers/catalog/offers.ts";
import { bareContext } from "./context.ts";
import { findTurn } from "./conversations.ts";
import type { Session } from "./session.ts";
import { asRemembered, withTypedWords } from "./teaching/apply.ts";

/** It names its turn, so that the next offer can still be tried once the first has been. */
export const offerId = (turnId: string, { place }: Offered): string => `${turnId}.${place}`;

export interface TakenOffer extends Offered {
  /** The message that it is a reading of. */
  message: string;
}

/** The offer with this id, if this conversation made it and it can still run. */
export async function findOffer(session: Session, conversationId: string, id: string): Promise<TakenOffer | undefined> {
  const stored = await findTurn(session.tx, conversationId, id.split(".")[0] ?? "");
  if (!stored) return undefined;
  const { plan, page, reworded, ...turn } = await asRemembered(session, stored);
  const message = reworded?.message ?? turn.message;
  const offering = withNearest(plan, turn.kind === "refuse" ? turn.intent : undefined, session.catalog);
  const offers = offersOf(offering, await bareContext(session, message, page), session.catalog);
  const offer = offers.find((one) => offerId(turn.id, one) === id);
  return offer && { ...offer, message, intent: withTypedWords(offer.intent, reworded, session.catalog) };
}
