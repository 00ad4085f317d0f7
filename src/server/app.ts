import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { AtlasError, type ErrorBody } from "../contracts/errors.ts";
import type { Identity } from "../store/database.ts";
import { answer } from "./answer.ts";
import { authenticate } from "./authenticate.ts";
import { failureResponse } from "./failure.ts";
import { crossOrigin } from "./headers.ts";
import { isHeavy } from "./heavy/threads.ts";
import { MAX_BODY_BYTES, withBodyLimit } from "./input.ts";
import type { Route } from "./route.ts";
import { ROUTES } from "./routes/all.ts";
import { mountWebApp } from "./routes/web.ts";
import type { Services } from "./services.ts";

/** nginx's status for a client that left before its answer. */
const CLIENT_LEFT = 499;
const WRONG_METHOD = 405;

export function createApp(services: Services): Hono {
  const { settings, log } = services;
  const app = new Hono();
  if (settings.ATLAS_ALLOWED_ORIGINS.length) app.use(crossOrigin(settings.ATLAS_ALLOWED_ORIGINS));
  for (const route of ROUTES) {
    const { method, path } = route.endpoint;
    app.on(method, patternOf(path), (c) => serveRoute(route, c, services));
  }
  for (const path of new Set(ROUTES.map(({ endpoint }) => endpoint.path)))
    app.all(patternOf(path), () => wrongMethod(path));
  app.all("/v1/*", (c) => c.notFound());
  mountWebApp(app, services);

  app.notFound(({ req }) =>
    failureResponse(new AtlasError("not_found", `There is no route ${req.method} ${req.path}.`), log),
  );
  app.onError((error) => failureResponse(error, log));
  return app;
}

const patternOf = (path: string): string => path.replace(/\{(\w+)\}/g, ":$1");

function wrongMethod(path: string): Response {
  const taken = ROUTES.filter(({ endpoint }) => endpoint.path === path && endpoint.status !== WRONG_METHOD);
  const allow = taken.map(({ endpoint }) => endpoint.method).join(", ");
  const body: ErrorBody = { error: { code: "invalid", message: `${path} takes only ${allow}.` } };
  return Response.json(body, { status: WRONG_METHOD, headers: { allow } });
}

async function serveRoute(route: Route, c: Context, services: Services): Promise<Response> {
  const started = performance.now();
  let caller: Partial<Identity> | undefined;
  let response: Response;
  try {
    const turnedAway = route.turnsAway?.(c.req.raw, services);
    if (!turnedAway) caller = await authenticate(c.req.raw, route, services);
    response = turnedAway ?? (await dispatch(route, c, caller, services));
  } catch (error) {
    const hasLeft = c.req.raw.signal.aborted;
    response = hasLeft ? new Response(null, { status: CLIENT_LEFT }) : failureResponse(error, services.log);
  }

  // The route as declared, since a real path or query string may hold a record's id or a name.
  const { method, path } = route.endpoint;
  const labels = { method, route: path, status: response.status };
  const elapsed = performance.now() - started;
  services.metrics.requests.observe(labels, elapsed / 1000);
  const line = { ...labels, ms: Math.round(elapsed), firm: caller?.firmId, user: caller?.userId };
  services.log[route.isProbe && response.ok ? "debug" : "info"](line, "request");
  return response;
}

function dispatch(route: Route, c: Context, caller: unknown, services: Services): Promise<Response> {
  const incoming = {
    caller,
    params: c.req.param(),
    queries: c.req.queries(),
    request: withBodyLimit(c.req.raw, route.maxBodyBytes ?? MAX_BODY_BYTES, route.tooLarge),
    remoteAddress: (c.env as HttpBindings | undefined)?.incoming.socket.remoteAddress,
  };
  const { threads } = services;
  return threads && isHeavy(route, c.req.raw) ? threads.answer(route, incoming) : answer(route, incoming, services);
}
