import { Database, type Driver } from "../../src/store/database.ts";
import { relayTo } from "../../tests/support/relay.ts";
import { watchedBroker } from "./broker.ts";
import { QUESTIONS } from "./questions.ts";
import { startServer } from "./server.ts";
import { type Site, userAt } from "./site.ts";
import { medians } from "./timing.ts";

export const STAGES = {
  ahead: "prepare: authority, conversation, spellings",
  names: "prepare: names, categories, the page",
  parser: "plan: the parser",
  guards: "check",
  read: "run: resolving names, and the read",
  save: "record, and commit",
  code: "wording, and the broker's other code",
};
type Stage = keyof typeof STAGES;
export type Profile = Record<Stage | "roundTrips", number>;

const NAMES = Object.keys(STAGES) as Stage[];
const byStage = (time: (stage: Stage) => number) =>
  Object.fromEntries(NAMES.map((stage) => [stage, time(stage)])) as Record<Stage, number>;

async function profileOnce({ db }: Site, message: string): Promise<Record<Stage, number>> {
  const spent = byStage(() => 0);
  let [current, since, waiting] = ["code" as Stage, 0, 0];
  function enter(stage: Stage): void {
    const now = performance.now();
    spent[current] += now - since;
    [current, since] = [stage, now];
  }
  function stageOf(statement: string): Stage {
    if (/insert into (turns|audit_log)/.test(statement)) return "save";
    return spent.parser > 0 ? "read" : spent.ahead > 0 ? "names" : "ahead";
  }
  const driver: Driver = {
    ...db.driver,
    transaction: (opening, work) =>
      db.driver.transaction(opening, (tx) =>
        work({
          ...tx,
          async rows<Row>(...call: Parameters<typeof tx.rows>) {
            if (waiting++ === 0) enter(stageOf(call[0].text));
            const rows = await tx.rows<Row>(...call);
            if (--waiting === 0) enter("code");
            return rows;
          },
        }),
      ),
  };
  const broker = watchedBroker(new Database(driver), (locally) => async (context, check) => {
    enter("parser");
    const decision = await locally(context, (plan) => {
      enter("guards");
      const objections = check(plan);
      enter("parser");
      return objections;
    });
    enter("code");
    return decision;
  });
  since = performance.now();
  await broker.takeTurn(userAt(0), { message });
  enter("code");
  return spent;
}

/** Where each question's time goes inside the broker, as medians, and how many round trips the server makes for it. */
export async function profileTurns(site: Site, seconds: number): Promise<Profile[]> {
  const relay = await relayTo(site.url);
  const server = await startServer(["--database", relay.url]);
  const profiles: Profile[] = [];
  for (const { message } of QUESTIONS) {
    let spent = byStage(() => 0);
    const times = await medians(
      NAMES.map((stage, index) => async () => {
        if (index === 0) spent = await profileOnce(site, message);
        return spent[stage];
      }),
      seconds / QUESTIONS.length,
    );
    const roundTrips = await relay.roundTripsOf(() => server.ask(site.token, message));
    profiles.push({ ...byStage((stage) => times[NAMES.indexOf(stage)] ?? Number.NaN), roundTrips });
  }
  await server.stop();
  relay.close();
  return profiles;
}
