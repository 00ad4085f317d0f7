import type { TurnRequest } from "../../contracts/dock.ts";
import { type JudgedReply, withoutQuery } from "./checks.ts";
import { type Judgement, judgeReply } from "./judge.ts";
import type { LabelledTurn } from "./question.ts";

const OFFERS_TRIED = 3;

/** Takes one turn as one person. */
export type Ask = (request: TurnRequest) => Promise<JudgedReply & { conversation_id: string }>;

interface Outcome extends Judgement {
  /** Absent if the turn failed, or was not sent. */
  reply?: JudgedReply;
}

export type PlayedTurn = LabelledTurn & Outcome;

/** Judges every turn. Those after a turn that is not right would make no sense, and are missed unsent. */
export async function play(turns: LabelledTurn[], ask: Ask, hidden: string[]): Promise<PlayedTurn[]> {
  const start = (): Send => conversation(ask, hidden);
  const send = start();
  const played: PlayedTurn[] = [];
  for (const [index, turn] of turns.entries()) {
    if (played.some(({ verdict }) => verdict !== "right")) {
      played.push({ ...turn, verdict: "missed", reason: "an earlier turn was not right" });
      continue;
    }
    const first = await send(turn);
    const outcome = first.verdict === "missed" ? await tryOffers(first, turns.slice(0, index), turn, start) : first;
    played.push({ ...turn, ...outcome });
  }
  return played;
}

type Send = (turn: LabelledTurn) => Promise<Outcome>;

/** Keeps between turns what the Dock would. */
function conversation(ask: Ask, hidden: string[]): Send {
  let id: string | undefined;
  let narrowed: string | undefined;
  let typed = "";
  return async ({ say, choose, page, expect }) => {
    typed += `${say ?? ""}\n`;
    // A label names the list, and cannot know how Atlas spells the filters that an earlier turn put on it.
    const onScreen = withoutQuery(narrowed) === page ? narrowed : page;
    try {
      const reply = await ask({ conversation_id: id, message: say, choice_id: choose, page: onScreen });
      id = reply.conversation_id;
      if (reply.kind === "view") narrowed = reply.navigation?.path;
      return { ...judgeReply(expect, reply, { hidden, typed }), reply };
    } catch (error) {
      return { verdict: "wrong", reason: `the turn failed: ${error instanceof Error ? error.message : error}` };
    }
  };
}

const offersIn = ({ reply }: Outcome) => (reply?.offers ?? reply?.choices ?? []).slice(0, OFFERS_TRIED);

/** A click closes the question, so each offer is tried in a conversation of its own. */
async function tryOffers(missed: Outcome, earlier: LabelledTurn[], turn: LabelledTurn, start: () => Send) {
  let outcome = missed;
  for (const place of offersIn(missed).keys()) {
    const send = start();
    for (const said of earlier) await send(said);
    const offer = offersIn(await send(turn))[place];
    const clicked = offer && (await send({ choose: offer.id, page: turn.page, expect: turn.expect }));
    if (clicked?.verdict === "leak") return clicked;
    if (clicked?.verdict === "right") outcome = { ...missed, verdict: "offered" };
  }
  return outcome;
}
