import { setImmediate as nextTick } from "node:timers/promises";
import { findUser, listFirms } from "../../access/auth/directory.ts";
import { GUARDED_LAW } from "../../assemble.ts";
import { UNANSWERED } from "../../brain/evals/run.ts";
import { brainFromSettings } from "../../brain/from-settings.ts";
import { createBroker } from "../../broker/broker.ts";
import { TurnRequest } from "../../contracts/dock.ts";
import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import { importFirm } from "../../files/import/import-firm.ts";
import { readWaitingPapers } from "../../files/papers/reading.ts";
import { LAW_FILES } from "../../practice/files/rules.ts";
import type { Database } from "../../store/database.ts";
import type { Live } from "./live.ts";
import { type Ask, play } from "./play.ts";
import type { JudgedTurn } from "./report.ts";
import type { QuestionSet } from "./sets.ts";

/** Loads the sets' firms into an empty store, and puts each question to the broker as its asker, until a model is down. */
export async function runSets(
  db: Database,
  sets: QuestionSet[],
  { onTurn, live }: { onTurn?(turn: JudgedTurn): void; live?: Live } = {},
): Promise<JudgedTurn[]> {
  await loadFirms(db, sets);
  const judged: JudgedTurn[] = [];
  // None of the caller's variables, so that no model is asked and every machine gives the same figures.
  const brain = live?.brain ?? brainFromSettings({});
  for (const { name: set, now, hidden, questions } of sets) {
    const broker = createBroker({ db, brain, practice: GUARDED_LAW, now: () => now });
    for (const { batch, id, as, tags, turns } of questions) {
      if (live?.isDown()) return judged;
      const unanswered = live?.usage.unanswered;
      const user = await findUser(db, as);
      const ask: Ask = (request) => broker.takeTurn(user, parseOrReject(TurnRequest, request));
      for (const { reply, ...outcome } of await play(turns, ask, hidden[as] ?? [])) {
        const got = reply && { kind: reply.kind, message: reply.next_message_md };
        const turn: JudgedTurn = { set, batch, id, as, tags, ...outcome, got };
        if (live?.usage.unanswered !== unanswered && reply?.kind === "refuse" && turn.verdict !== "leak")
          Object.assign(turn, { verdict: "missed", reason: UNANSWERED });
        judged.push(turn);
        onTurn?.(turn);
      }
      // The embedded store never yields, and Ctrl-C would go unheard.
      await nextTick();
    }
  }
  return judged;
}

async function loadFirms(db: Database, sets: QuestionSet[]): Promise<void> {
  if ((await listFirms(db)).length > 0)
    throw new AtlasError("conflict", "This database already holds a firm. The questions need an empty one.");
  const firms = sets.flatMap(({ firms, now }) => firms.map((firm) => ({ ...firm, now })));
  const twice = firms.find(({ slug }, place) => firms.findIndex((firm) => firm.slug === slug) < place);
  if (twice) throw new AtlasError("invalid", `Two sets have a firm named ${twice.slug}. Run them one at a time.`);
  for (const { slug, folder, now } of firms) {
    const { firmId } = await importFirm(db, LAW_FILES, { firm: slug, paths: [folder], now });
    await readWaitingPapers(db, { firmId });
  }
}
