import { readBody, readParams, readQuery } from "./input.ts";
import type { Route } from "./route.ts";
import type { Services } from "./services.ts";

/** A request whose caller is known, and of which nothing else has been checked. */
export interface Incoming {
  caller: unknown;
  params: Record<string, string>;
  queries: Record<string, string[]>;
  request: Request;
  remoteAddress: string | undefined;
}

export async function answer(route: Route, incoming: Incoming, services: Services): Promise<Response> {
  const { endpoint, handler, cleansText, readsBody } = route;
  const { params, queries, ...given } = incoming;
  const call = {
    ...given,
    params: readParams(params),
    query: readQuery(queries, endpoint.query),
    body: endpoint.body && !readsBody && (await readBody(given.request, endpoint.body, cleansText)),
  };
  const result = await handler(call as never, services);
  return result instanceof Response ? result : Response.json(result);
}
