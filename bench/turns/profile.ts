import { Database, type Driver } from "../../src/store/database.ts";
import { watchedBroker } from "./broker.ts";
import { type Site, userAt } from "./site.ts";
import { median, timed } from "./timing.ts";

export const STAGES = {
  transaction: "begin and commit",
  authority: "authority, read twice",
  mentions: "finding names in the message",
  categories: "listing courts, cities and the like",
  brain: "the brain: parser, guards, wording",
  read: "resolving names, and the read",
  save: "saving the turn and its audit entry",
  code: "the broker's own code and guards",
};
type Stage = keyof typeof STAGES;
export type Profile = Record<Stage, number>;

const ROUNDS = 40;
const profileOf = (time: (stage: Stage) => number): Profile =>
  Object.fromEntries(Object.keys(STAGES).map((stage) => [stage, time(stage as Stage)])) as Profile;

function stageOf(statement: string, isPlanned: boolean): Stage {
  if (statement.includes("member_authority()")) return "authority";
  if (statement.includes("_values()")) return "categories";
  if (statement.includes("insert into")) return "save";
  return isPlanned ? "read" : "mentions";
}

async function profileOnce({ db }: Site, message: string): Promise<Profile> {
  const spent = profileOf(() => 0);
  /** Each moment is charged to the innermost stage. */
  let current: Stage = "code";
  async function during<Result>(stage: Stage, work: () => Promise<Result>): Promise<Result> {
    const outer = current;
    const running = Promise.resolve().then(work);
    current = stage;
    const ms = await timed(() => running);
    current = outer;
    spent[stage] += ms;
    spent[outer] -= ms;
    return running;
  }
  const driver: Driver = {
    ...db.driver,
    transaction: (setup, work) =>
      during("transaction", () =>
        db.driver.transaction(setup, (tx) => {
          const rows: typeof tx.rows = (statement) =>
            during(stageOf(statement.text, spent.brain > 0), () => tx.rows(statement));
          return during("code", () => work({ ...tx, rows }));
        }),
      ),
  };
  const broker = watchedBroker(new Database(driver), (brain) => (context) => during("brain", () => brain(context)));
  const whole = await timed(() => broker.takeTurn(userAt(0), { message }));
  return { ...spent, code: spent.code + whole };
}

/** Where a turn's time goes inside the broker, as medians. A statement's time is its whole round trip. */
export async function profileTurn(site: Site, message: string): Promise<Profile> {
  const rounds: Profile[] = [];
  while (rounds.length < ROUNDS) rounds.push(await profileOnce(site, message));
  return profileOf((stage) => median(rounds.map((round) => round[stage])));
}
