import type { Context } from "../contracts/context.ts";
import type { TurnRequest } from "../contracts/dock.ts";
import { AtlasError } from "../contracts/errors.ts";
import { NOTHING_OWN } from "../contracts/own.ts";
import type { StoredTeaching } from "../contracts/teaching.ts";
import { nameWords } from "../language/words.ts";
import { readTeachings } from "../store/teachings.ts";
import { bareContext, contextOn, pageRecords, referencesOf, remembered } from "./context.ts";
import { loadTurns, type StoredTurn } from "./conversations.ts";
import { findCategories, readVersions, type Versions } from "./names/categories.ts";
import { namesOf } from "./names/entities.ts";
import { findNames, spellingsIn } from "./names/mentions.ts";
import type { Spellings } from "./names/spellings.ts";
import { findOffer, type TakenOffer } from "./offers.ts";
import type { Firm, Session } from "./session.ts";
import { rewordFor } from "./teaching/apply.ts";
import type { Reworded } from "./teaching/rewording.ts";

// All that the brain will know, read under the caller's policies. It usually takes two round trips, since which names
// to look for depends on which of the words are in any.

const REMEMBERED_TURNS = 6;

interface Ahead {
  earlier: StoredTurn[];
  teachings: StoredTeaching[];
  spellings: Spellings;
  versions: Versions;
}

export interface Prepared {
  session: Session;
  /** Its message is put as the firm has taught. The brain and the guards know only those words. */
  context: Context;
  reworded?: Reworded;
  /** The reading that was clicked, of those that a refusal offered. */
  offer?: TakenOffer;
}

const typedIn = ({ message, choice_id, query }: TurnRequest): string => (choice_id || query ? "" : (message ?? ""));

/** What depends on the request alone, and so can be read beside the caller's authority. */
export async function lookAhead({ tx, practice }: Pick<Firm, "tx" | "practice">, request: TurnRequest): Promise<Ahead> {
  const typed = typedIn(request);
  const [earlier, teachings, spellings, versions] = await Promise.all([
    request.conversation_id ? loadTurns(tx, request.conversation_id, REMEMBERED_TURNS) : [],
    typed ? readTeachings(tx, nameWords(typed)) : [],
    spellingsIn({ tx, schema: practice.schemaFor(NOTHING_OWN) }, typed),
    readVersions(tx),
  ]);
  return { earlier, teachings, spellings, versions };
}

export async function prepare(session: Session, request: TurnRequest, ahead: Ahead): Promise<Prepared> {
  const { conversation_id, choice_id, query } = request;
  const offer = conversation_id && choice_id ? await findOffer(session, conversation_id, choice_id) : undefined;
  if (offer) return { session, offer, context: await bareContext(session, "", request.page) };

  const reworded = await rewordFor(session, typedIn(request), ahead.teachings);
  const message = reworded?.message ?? request.message ?? "";
  const hasWords = !choice_id && !query;
  // A saved question means the same on any page and after any other.
  const [page, earlier] = reworded?.isWhole ? [undefined, []] : [request.page ?? undefined, ahead.earlier];
  const [onPage, past, lastNamed, names, categories] = await Promise.all([
    pageRecords(session, page),
    remembered(session, earlier),
    hasWords ? namesOf(session, referencesOf(session, earlier.at(-1)?.intent)) : [],
    hasWords ? findNames(session, message, reworded ? undefined : ahead.spellings) : undefined,
    hasWords ? findCategories(session, ahead.versions) : {},
  ]);
  if (choice_id && !past.open_question?.options.some(({ choice }) => choice.id === choice_id))
    throw new AtlasError("invalid", "choice_id is not one of the choices that this conversation last offered.");
  return {
    session: { ...session, known: { named: [...onPage, ...lastNamed], lookups: names?.lookups } },
    context: {
      ...contextOn(session, message, page, onPage),
      ...past,
      ...(choice_id && { choice_id }),
      mentions: names?.mentions ?? [],
      categories,
    },
    reworded,
  };
}
