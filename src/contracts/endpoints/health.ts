import { z } from "zod";
import { endpoint } from "../endpoint.ts";

const Ok = z.object({ ok: z.literal(true) });

export const getHealth = endpoint({
  method: "GET",
  path: "/healthz",
  summary: "Whether the process is alive. It does not touch the database",
  caller: "anyone",
  response: Ok,
});

export const getReadiness = endpoint({
  method: "GET",
  path: "/readyz",
  summary:
    "Whether the server can answer now: 503 while the database is away, or the embedded store's disk is nearly full",
  caller: "anyone",
  response: Ok,
});

export const getMetrics = endpoint({
  method: "GET",
  path: "/metrics",
  summary: "Prometheus metrics, for the bearer of ATLAS_METRICS_TOKEN or, where none is set, for this machine",
  caller: "anyone",
  response: "text/plain",
});
