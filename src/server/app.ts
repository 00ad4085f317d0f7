import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { AtlasError } from "../contracts/errors.ts";
import { authenticate } from "./authenticate.ts";
import { failureResponse } from "./failure.ts";
import { MAX_BODY_BYTES, readBody, readParams, readQuery, withBodyLimit } from "./input.ts";
import type { Route } from "./route.ts";
import { ROUTES } from "./routes/all.ts";
import { mountWebApp } from "./routes/web.ts";
import type { Services } from "./services.ts";

export function createApp(services: Services): Hono {
  const app = new Hono();
  for (const route of ROUTES) {
    const { method, path } = route.endpoint;
    app.on(method, path.replace(/\{(\w+)\}/g, ":$1"), (c) => serveRoute(route, c, services));
  }
  app.all("/v1/*", (c) => c.notFound());
  mountWebApp(app, services);

  app.notFound(({ req }) =>
    failureResponse(new AtlasError("not_found", `There is no route ${req.method} ${req.path}.`), services.log),
  );
  app.onError((error) => failureResponse(error, services.log));
  return app;
}

async function serveRoute(route: Route, c: Context, services: Services): Promise<Response> {
  const { endpoint, handler, maxBodyBytes = MAX_BODY_BYTES } = route;
  const caller = await authenticate(c.req.raw, route, services);
  const request = withBodyLimit(c.req.raw, maxBodyBytes);
  const call = {
    caller,
    params: readParams(c.req.param()),
    query: endpoint.query && readQuery(c.req.queries(), endpoint.query),
    body: endpoint.body && (await readBody(request, endpoint.body)),
    request,
    remoteAddress: (c.env as HttpBindings | undefined)?.incoming.socket.remoteAddress,
  };
  const answer = await handler(call as never, services);
  return answer instanceof Response ? answer : c.json(answer);
}
