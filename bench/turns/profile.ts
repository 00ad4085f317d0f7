import { Database, type Driver } from "../../src/db/database.ts";
import { watchedBroker } from "./broker.ts";
import { type Site, userAt } from "./site.ts";
import { median, timed } from "./timing.ts";

export type Step = [what: string, ms: number];

const ROUNDS = 60;
const gist = (statement: string): string => statement.replace(/\s+/g, " ").trim().slice(0, 70);

/** Where one turn's time goes, in order: each round trip to the database, and each call of the brain. */
export async function profileTurn({ db }: Site, message: string): Promise<Step[]> {
  let steps: Step[] = [];
  async function step<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    return work().finally(() => steps.push([what, performance.now() - began]));
  }
  const driver: Driver = {
    ...db.driver,
    async transaction(setup, work) {
      let mark = performance.now();
      const result = await db.driver.transaction(setup, (tx) => {
        steps.push(["begin", performance.now() - mark]);
        return work({ ...tx, rows: (statement) => step(gist(statement.text), () => tx.rows(statement)) }).finally(
          () => {
            mark = performance.now();
          },
        );
      });
      steps.push(["commit", performance.now() - mark]);
      return result;
    },
  };
  const broker = watchedBroker(new Database(driver), (brain) => (context) => step("the brain", () => brain(context)));

  const rounds: Step[][] = [];
  while (rounds.length < ROUNDS) {
    steps = [];
    const whole = await timed(() => broker.takeTurn(userAt(0), { message }));
    rounds.push([...steps, ["the broker's own code", steps.reduce((rest, [, ms]) => rest - ms, whole)]]);
  }
  return (rounds[0] ?? []).map(([what], index) => [what, median(rounds.map((round) => round[index]?.[1] ?? 0))]);
}
