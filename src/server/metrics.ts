import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";

export interface Metrics {
  registry: Registry;
  requests: Histogram<"method" | "route" | "status">;
  turns: Counter<"kind" | "planner">;
}

/** No label names a firm, a user or a record. */
export function createMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return {
    registry,
    requests: new Histogram({
      name: "atlas_http_request_duration_seconds",
      help: "Time from a request to the start of its response",
      labelNames: ["method", "route", "status"],
      buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30],
      registers: [registry],
    }),
    turns: new Counter({
      name: "atlas_turns_total",
      help: "Replies, by their kind and the planner that made them",
      labelNames: ["kind", "planner"],
      registers: [registry],
    }),
  };
}
