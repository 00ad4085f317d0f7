import { randomUUID } from "node:crypto";
import sql from "sql-template-tag";
import { findTool } from "../../answers/catalog/catalog.ts";
import { quote } from "../../answers/format.ts";
import type { ListedTeaching, TeachingInput } from "../../contracts/endpoints/teaching.ts";
import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import { MAX_TEACHINGS, type Need, StoredTeaching, waysToSay } from "../../contracts/teaching.ts";
import { phraseKey } from "../../language/phrases.ts";
import { deleteTeaching, insertTeaching } from "../../store/teachings.ts";
import type { StoredTurn } from "../conversations.ts";
import type { Session } from "../session.ts";
import { auditTeaching } from "./audit.ts";
import { type Managed, teachingsToManage } from "./lapsed.ts";
import { needsOfCall, needsOfTexts } from "./needs.ts";
import { visibleAmong } from "./visible.ts";

// For an admin. Limits and clashes count only what they can see, since a refusal would tell of the rest.

const KINDS = { question: "saved question", word: "taught word" };

const listed = ({ needs, ...teaching }: Managed): ListedTeaching => ({
  ...teaching,
  names: needs.flatMap(({ words }) => words ?? []),
});

export const listTeachings = async (session: Session): Promise<ListedTeaching[]> =>
  (await teachingsToManage(session)).map(listed);

/** Adds one or, given an id, replaces it. */
export async function saveTeaching(session: Session, input: TeachingInput, id?: string): Promise<ListedTeaching> {
  const all = await teachingsToManage(session);
  const old = id === undefined ? undefined : oneOf(all, id);
  const others = all.filter((one) => one !== old);
  if (others.length >= MAX_TEACHINGS)
    throw new AtlasError(
      "conflict",
      `A firm can have ${MAX_TEACHINGS} saved questions and taught words. Remove one first.`,
    );
  const taken = new Set(others.flatMap(waysToSay).map(phraseKey));
  for (const wording of waysToSay(input)) {
    if (!phraseKey(wording)) throw new AtlasError("invalid", `${quote(wording)} holds no word that can be taught.`);
    if (taken.has(phraseKey(wording)))
      throw new AtlasError("conflict", `${quote(wording)} has a meaning already. Edit or remove that one.`);
  }

  const { meaning, needs } = input.kind === "word" ? { ...input, needs: [] } : await answered(session, input.turn_id);
  const teaching = parseOrReject(StoredTeaching, {
    ...input,
    id: old?.id ?? randomUUID(),
    meaning,
    needs: [...(await needsOfTexts(session, [...waysToSay(input), meaning])), ...needs],
  });
  if ((await visibleAmong(session, [teaching])).length === 0)
    throw new AtlasError("invalid", "That question names something that Atlas did not find, so it cannot be saved.");
  await deleteTeaching(session.tx, teaching.id);
  await insertTeaching(session.tx, teaching);
  await audit(session, old ? "Changed" : "Added", teaching);
  return listed({ ...teaching, lapsed: false });
}

export async function removeTeaching(session: Session, id: string): Promise<void> {
  const teaching = oneOf(await teachingsToManage(session), id);
  await deleteTeaching(session.tx, id);
  await audit(session, "Removed", teaching);
}

function oneOf(teachings: StoredTeaching[], id: string): StoredTeaching {
  const found = teachings.find((teaching) => teaching.id === id);
  if (!found) throw new AtlasError("not_found", "There is no such saved question or taught word.");
  return found;
}

/** The words of a question are kept, and not its call, so that "next week" and "my" are read afresh for each asker. */
async function answered(session: Session, turnId: string): Promise<{ meaning: string; needs: Need[] }> {
  const [turn] = await session.tx.rows<StoredTurn & { follows: boolean }>(sql`
    select message, reworded, page, kind, planner, intent,
      exists (select from turns e where e.conversation_id = t.conversation_id and e.position < t.position) as follows
    from turns t where id = ${turnId}`);
  if (!turn) throw new AtlasError("not_found", "There is no such reply.");
  const { message, reworded, page, kind, planner, intent, follows } = turn;
  if (kind !== "answer" || !intent || findTool(session.catalog, intent.name)?.proposes)
    throw new AtlasError("invalid", "Only a question that Atlas answered can be saved.");
  if (follows || page || planner === "code")
    throw new AtlasError("invalid", "A saved question must stand alone. Type it in a new conversation, on no page.");
  return { meaning: reworded?.message ?? message, needs: needsOfCall(session.catalog, intent) };
}

function audit(session: Session, verb: string, teaching: StoredTeaching): Promise<void> {
  const words = `${waysToSay(teaching).map(quote).join(" or ")} means ${quote(teaching.meaning)}`;
  const { kind, needs } = teaching;
  // The words of one that names something are for the operator alone, like all that is typed.
  const isOpen = needs.every(({ any }) => any.some(({ type }) => type === "permission"));
  return auditTeaching(session, `${verb} a ${KINDS[kind]}${isOpen ? `: ${words}` : ""}`, words, needs);
}
