import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { Sql } from "sql-template-tag";
import { VERSION } from "../../version.ts";
import type { Driver, Transaction } from "../database.ts";
import { storeFiles } from "./layout.ts";
import { type Holder, readBytes, receive, type Step, send } from "./wire.ts";

/** A borrower's open transaction blocks everyone, so one that falls silent is dropped. */
const PATIENCE_MS = 60_000;
const GREETING_MS = 5000;

/** Runs other processes' transactions, for those who can read the store's folder. Gives the way to stop. */
export async function lend(driver: Driver, directory: string): Promise<() => Promise<void>> {
  const secret = randomBytes(32);
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("error", () => {});
    serveBorrower(socket, driver, secret).then(
      () => socket.end(),
      () => socket.destroy(),
    );
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  const { port } = server.address() as AddressInfo;
  const holder: Holder = { pid: process.pid, version: VERSION, port, secret: secret.toString("hex") };
  const path = storeFiles(directory).holder;
  writeFileSync(`${path}.new`, JSON.stringify(holder), { mode: 0o600 });
  renameSync(`${path}.new`, path);

  return async () => {
    rmSync(path, { force: true });
    await once(server.close(), "close");
  };
}

async function serveBorrower(socket: Socket, driver: Driver, secret: Buffer): Promise<void> {
  async function within<Result>(milliseconds: number, reading: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => socket.destroy(), milliseconds);
    return reading.finally(() => clearTimeout(timer));
  }
  const nextStep = () => within(PATIENCE_MS, receive<Step>(socket));
  const answer = (running: Promise<unknown>) =>
    running.then(
      (value) => send(socket, { value }),
      (error) => send(socket, { error: fieldsOf(error) }),
    );

  if (!timingSafeEqual(await within(GREETING_MS, readBytes(socket, secret.length)), secret)) throw new Error("Refused");
  const first = await nextStep();
  if (first.do !== "begin") throw new Error("Out of order");
  await answer(
    driver.transaction(first.setup, async (tx) => {
      send(socket, {});
      for (let step = await nextStep(); step.do !== "commit"; step = await nextStep()) await answer(run(step, tx));
    }),
  );
}

function run(step: Step, tx: Transaction): Promise<unknown> {
  if (step.do === "rows") return tx.rows({ text: step.text, values: step.values } as Sql);
  if (step.do === "script") return tx.script(step.text);
  if (step.do === "copy") return tx.copy(step.target, step.csv);
  throw new Error("Out of order");
}

const fieldsOf = (error: Error): object => ({
  ...Object.fromEntries(Object.entries(error).filter(([, value]) => typeof value === "string")),
  message: error.message,
});
