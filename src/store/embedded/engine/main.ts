// The store's own thread.
import { parentPort, workerData } from "node:worker_threads";
import { createEngine, type Order } from "./engine.ts";

const obey = createEngine(workerData);
parentPort?.on("message", async (order: Order) => parentPort?.postMessage(await obey(order)));
