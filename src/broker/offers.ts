import { type Offered, offersOf } from "../answers/catalog/offers.ts";
import { bareContext } from "./context.ts";
import { findTurn } from "./conversations.ts";
import type { Session } from "./session.ts";

/** It names its turn, so that the next offer can still be tried once the first has been. */
export const offerId = (turnId: string, { place }: Offered): string => `${turnId}.${place}`;

export interface TakenOffer extends Offered {
  /** The message that it is a reading of. */
  message: string;
}

/** The offer with this id, if this conversation made it and it can still run. */
export async function findOffer(session: Session, conversationId: string, id: string): Promise<TakenOffer | undefined> {
  const turn = await findTurn(session.tx, conversationId, id.split(".")[0] ?? "");
  if (!turn) return undefined;
  const offers = offersOf(turn.plan, await bareContext(session, turn.message, turn.page), session.catalog);
  const offer = offers.find((one) => offerId(turn.id, one) === id);
  return offer && { ...offer, message: turn.message };
}
