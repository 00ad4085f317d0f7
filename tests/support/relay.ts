import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/** Stands in front of a database, and counts each time that a client speaks after waiting for an answer. */
export async function relayTo(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  let trips = 0;
  const relay = createServer({ noDelay: true }, (client) => {
    const database = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    let isAnswered = true;
    client.on("data", () => {
      if (isAnswered) trips++;
      isAnswered = false;
    });
    database.on("data", () => {
      isAnswered = true;
    });
    client.on("error", () => database.destroy()).pipe(database);
    database.on("error", () => client.destroy()).pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(databaseUrl), { host }).href,
    /** The fewest of a few tries, since a new connection or a server's chores add their own. */
    async roundTripsOf(work: () => Promise<unknown>): Promise<number> {
      const counts: number[] = [];
      while (counts.length < 3) {
        const before = trips;
        await work();
        counts.push(trips - before);
      }
      return Math.min(...counts);
    },
    close: () => void relay.close(),
  };
}
